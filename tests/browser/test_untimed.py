"""Two cousins play one game over days, each on their own phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import BRISK
from tests.support.boards import idly, rows
from tests.support.server import Server

# The server's clock is ahead by the hours that a file has bytes.
AHEAD = """
import os, time
now = time.time
time.time = lambda: now() + os.path.getsize({!r}) * 3600
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("days")
    (folder / "hours").touch()
    with Server(folder, *BRISK, prelude=AHEAD.format(str(folder / "hours"))) as running:
        running.hours = folder / "hours"
        yield running


def move_on(server, hours):
    with server.hours.open("a") as file:
        file.write("." * hours)


def take_turn(player):
    player.until(lambda state: state["moves"])
    return player.play_until(lambda state: not state["moves"], choose=idly)


def test_a_turn_waits_for_days_and_the_home_page_calls_its_player_back(device, server):
    ana, ben = device(touch=True), device(touch=True)
    ana.context.add_init_script("localStorage['beachdeck.pace'] = 0")
    ana.page.goto("/#play/snorkelin")
    ana.button("With friends").tap()
    ana.page.get_by_label("Your name").fill("Ana")
    ana.page.get_by_role("group", name="Untimed").get_by_role("button", name="On").tap()
    ana.button("Open a table").tap()
    ana.code = ana.until(lambda state: True)["table"]["code"]
    ben.join(ana.code, "Ben")
    ana.button("Start").tap()
    ben.until(lambda state: state["phase"] == "playing")
    ben.host("sound-to-sea", name="Ben")  # a later game, which would otherwise be listed first
    ben.page.clock.install()
    ben.page.goto("/")
    games = ben.page.locator(".unfinished li")
    expect(games.last).to_contain_text("Snorkelin")
    expect(ben.page).to_have_title("Beachdeck")

    take_turn(ana)
    expect(ana.page.locator("#prompt")).to_contain_text("You can leave")
    ben.page.clock.fast_forward("01:00")
    expect(games.first).to_contain_text("Snorkelin’Your turn")
    expect(ben.page).to_have_title("Your turn! · Beachdeck")

    move_on(server, hours=71)
    ana.watch(ana.code)
    expect(ana.page.locator("#prompt")).to_contain_text("You can leave")
    expect(ana.button("Let a bot play")).to_have_count(0)
    move_on(server, hours=2)
    ana.watch(ana.code).button("Let a bot play").tap()
    ana.until(lambda state: state["moves"])

    games.first.get_by_role("link").tap()
    recap = ben.page.get_by_role("dialog", name="Since your last move")
    expect(recap).to_contain_text("Ana flipped")
    expect(recap).to_contain_text("You flipped")
    ben.check_axe()
    ben.button("Carry on").tap()
    ana.until(lambda state: not state["table"]["seats"][1]["stand_in"])
    take_turn(ana)
    ben.until(lambda state: state["moves"] and state["view"]["turn"] == 1)
    expect(recap).to_have_count(0)  # he saw that turn as it was played


def test_a_finish_waits_for_an_absent_players_answer_and_the_result_for_their_look(device):
    deck = rows(*[(f"Find {at}", "creature", 1, 1) for at in range(60)], ("Shark", "shark", 0, 1))
    fields = {"deck": deck, "options": {"reef_size": 3}, "settings": {"untimed": True, "pace": 0}}
    ana = device(touch=True).host("snorkelin", ["human", "human"], start=False, **fields)
    ben = device(touch=True).join(ana.code, "Ben")
    ana.button("Start").tap()
    finisher, rival = ana, ben
    while not take_turn(finisher)["window"]:
        finisher, rival = rival, finisher
    rival.page.goto("/")
    expect(rival.page.locator(".unfinished")).to_contain_text("Your turn")
    assert finisher.state["clock"] is None

    rival.page.locator(".unfinished a").tap()
    recap = rival.page.get_by_role("dialog", name="Since your last move")
    expect(recap.get_by_text("flipped")).to_have_count(1)
    rival.button("Carry on").tap()
    rival.page.locator(".pass.playable").tap()
    rival.until(lambda state: state["phase"] == "pause")
    rival.page.goto("/")
    finisher.button("Ready").tap()
    expect(finisher.page.locator("#prompt")).to_contain_text("Waiting for")
    assert (finisher.state["phase"], finisher.state["clock"]) == ("pause", None)
    rival.page.locator(".unfinished a", has_text="Your turn").tap()
    expect(rival.page.locator(".round-result")).to_be_visible()


def test_nobody_waits_three_days_for_a_program_that_has_stopped(device, server):
    fields = {"settings": {"untimed": True, "pace": 0}, "start": False}
    ana = device(touch=True).host("snorkelin", ["human", "human"], **fields)
    server.post(f"/api/tables/{ana.code}/join", name="Agent", program=True)
    ana.until(lambda state: state["table"]["seats"][1]["program"])
    ana.button("Start").tap()
    take_turn(ana)
    expect(ana.page.locator("#prompt")).to_have_text("Agent is away.")
    ana.button("Let a bot play").tap()
    ana.until(lambda state: state["moves"])
