"""Nothing that happens to a browser, a network or the server ends a game."""

import signal

from playwright.sync_api import expect

from tests.support.browser import DESKTOP

FLIP, DRAW = "Flip a card in your Reef.", "Draw from the Sea or the Pool."
OFFLINE = "Offline. Reconnecting…"


def prompt(device):
    return device.page.locator("#prompt")


def flip(device):
    expect(prompt(device)).to_have_text(FLIP)
    device.page.locator("#board .playable").first.click()
    expect(prompt(device)).to_have_text(DRAW)


def two_friends(device, **options):
    ana = device(**options).host("snorkelin", ["human", "human"], start=False, settings={"pace": 0})
    ben = device(**options).join(ana.code, "Ben")
    ana.button("Start").click()
    expect(prompt(ben)).to_have_text("Ana is flipping a card.")
    return ana, ben


def test_a_reload_and_a_second_tab_return_to_the_same_seat(device):
    ana = device(size=DESKTOP).host("snorkelin")
    tab = ana.context.new_page()
    tab.goto(ana.page.url)
    flip(ana)
    expect(tab.locator("#prompt")).to_have_text(DRAW)
    told = ana.page.locator(".log li").all_inner_texts()
    tab.close()
    ana.page.reload()
    expect(prompt(ana)).to_have_text(DRAW)
    expect(ana.page.locator(".log li")).to_have_text(told)


def test_a_lost_network_is_shown_and_mends_itself(device):
    ana = device().host("snorkelin")
    ana.excuse("ERR_INTERNET_DISCONNECTED")
    ana.context.set_offline(True)
    expect(prompt(ana)).to_have_text(OFFLINE)
    ana.page.locator("#board .playable").first.click()
    expect(ana.page.locator(".notice")).to_contain_text("did not count")
    ana.context.set_offline(False)
    expect(prompt(ana)).to_have_text(FLIP)
    ana.page.locator("#board .playable").last.click()
    expect(prompt(ana)).to_have_text(DRAW)


def test_a_silent_server_and_then_a_restarted_one(device, own_server):
    ana, ben = two_friends(device, on=own_server, size=DESKTOP)
    flip(ana)
    told = ana.page.locator(".log li").all_inner_texts()
    for player in (ana, ben):
        player.excuse("WebSocket connection")
        player.excuse("ERR_CONNECTION")

    own_server.process.send_signal(signal.SIGSTOP)
    expect(prompt(ana)).to_have_text(OFFLINE)
    own_server.kill()
    own_server.start()

    expect(prompt(ana)).to_have_text(DRAW)
    expect(ana.page.locator(".log li")).to_have_text(told)
    ana.play_until(lambda state: not state["moves"])
    flip(ben)


def test_a_bot_stands_in_and_hosting_passes_until_the_host_is_back(device):
    ana, ben = two_friends(device)
    ana.page.goto("about:blank")
    expect(prompt(ben)).to_have_text("Ana is away.")
    ben.button("Let a bot play").click()
    flip(ben)

    ben.button("Settings").click()
    expect(ben.page.locator(".seat-row").first).to_contain_text("A bot is standing in")
    expect(ben.page.get_by_role("group", name="Bot speed")).to_be_visible()

    ana.watch(ana.code)
    expect(ben.page.get_by_role("dialog")).to_contain_text("Ana is the host")
    expect(ben.page.locator(".seat-row").first).not_to_contain_text("standing in")
    ben.play_until(lambda state: not state["moves"])
    flip(ana)


def test_a_double_click_plays_one_move(device):
    ana = device().host("snorkelin")
    ana.page.locator("#board .playable").first.dblclick()
    ana.until(lambda state: state["view"]["step"] == "draw")
    ana.page.reload()
    expect(prompt(ana)).to_have_text(DRAW)
    assert [event["type"] for event in ana.state["view"]["log"]].count("flipped") == 1
