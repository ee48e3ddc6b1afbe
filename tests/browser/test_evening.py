"""One table for the evening, with a television that hosts."""

from playwright.sync_api import expect

from tests.support.groups import QUICK_GAME, finish

TELEVISION = (1920, 1080)


def test_a_television_hosts_two_games_while_players_react_leave_and_end_one(device, server):
    tv, ben = device(size=TELEVISION), device()
    tv.page.goto("/#play/snorkelin")
    tv.button("With friends").click()
    tv.page.get_by_role("group", name="This screen is").get_by_role("button", name="On").click()
    tv.button("Open a table").click()
    code = tv.until(lambda state: state["table"]["display"])["table"]["code"]
    ana = server.join(code, "Ana")
    ben.join(code, "Ben")
    ana.send("configure", options=QUICK_GAME["options"], settings=QUICK_GAME["settings"])
    tv.until(lambda state: state["table"]["settings"]["pace"] == 0)
    tv.button("Start").click()
    assert tv.until(lambda state: state["phase"] == "playing")["view"]["hand"] == []

    ben.button("React").click()
    ben.check_fit()
    ben.button("Well played").click()
    assert ana.expect("reaction") == {"type": "reaction", "seat": 1, "reaction": "cheer"}
    finish(ana, server.connect(code, ben.token))

    tv.button("Another game").click()
    tv.button("Sound to Sea").click()
    expect(ben.page.get_by_role("heading", level=1)).to_have_text("Sound to Sea")
    expect(ben.page.locator(".seat-list")).to_contain_text("1 win")
    tv.button("Start").click()
    ben.until(lambda state: state["phase"] == "playing")
    for who, action in (ben, "Leave the game"), (tv, "End the game"):
        who.button("Settings").click()
        who.button(action).click()
        who.page.get_by_role("dialog", name=action).get_by_role("button", name=action).click()
        expect(ben.page.locator(".home")).to_be_visible()
    ana.until(lambda client: (client.table["number"], client.state["phase"]) == (3, "lobby"))
    assert [seat["kind"] for seat in ana.table["seats"]] == ["human", "bot"]


def test_a_nudge_copies_the_link_and_whose_turn_it_is(device, server):
    ana = server.host(settings={"untimed": True})
    ben = device().join(ana.code, "Ben")
    ben.context.grant_permissions(["clipboard-read", "clipboard-write"])
    ana.send("start")
    ana.reaches("playing")
    ana.close()
    ben.button("Nudge").click()
    expect(ben.page.locator(".notices")).to_contain_text("Copied")
    copied = ben.page.evaluate("navigator.clipboard.readText()")
    assert copied == f"Your turn in Snorkelin’!\n{server.url}/t/{ana.code}"
