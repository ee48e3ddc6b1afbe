"""A tap in the lobby acts on what the player saw, and everyone is told what they need."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.support.boards import rows
from tests.support.slow_link import HOLD_MESSAGES


def names(device):
    return device.page.locator(".seat-list bdi")


@pytest.fixture
def guest(server):
    """Seats someone on a bare socket."""
    with ExitStack() as stack:
        yield lambda host, name: stack.enter_context(closing(server.join(host.code, name)))


def test_a_double_tap_removes_one_guest(device, guest):
    ana = device().host("snorkelin", ["human"] * 4, start=False)
    for name in ("Ben", "Cy", "Di"):
        guest(ana, name)
    expect(names(ana)).to_have_count(4)
    # The second tap comes once Cy is under the finger, and in a double tap's time by its stamp.
    ana.page.evaluate("Object.defineProperty(MouseEvent.prototype, 'timeStamp', { get: () => 0 })")
    ana.button("Remove: Ben").scroll_into_view_if_needed()
    ana.button("Remove: Ben").click()
    expect(names(ana)).to_have_text(["Ana", "Cy", "Di"])
    ana.page.mouse.down()
    ana.page.mouse.up()
    ana.button("Move up: Di").press("Enter")
    expect(names(ana)).to_have_text(["Ana", "Di", "Cy"])


def test_on_a_slow_link_no_tap_undoes_what_it_did_not_see(device, guest):
    ana = device().host("snorkelin", ["human", "human"], start=False)
    before = ana.state["table"]["setup"]["options"]
    ana.page.evaluate(HOLD_MESSAGES)
    ana.button("Add a bot").click()
    ana.page.get_by_text("House rules").click()
    for field in ana.page.locator(".lobby-rules details .segments").all()[:2]:
        field.locator("[aria-pressed=false]").first.click()
    guest(ana, "Ben")
    expect(names(ana)).to_have_text(["Ana", "Ben"])
    ana.page.evaluate("release()")
    expect(ana.page.locator(".notice")).to_contain_text("The seats had just changed")
    ana.until(lambda state: len(state["table"]["setup"]["options"].items() - before.items()) == 2)
    expect(names(ana)).to_have_text(["Ana", "Ben"])


def test_leave_is_heard_after_a_silent_cut(device):
    ana = device().host("snorkelin", ["human", "human"], start=False, settings={"turn_clock": 30})
    ben = device().join(ana.code, "Ben")
    expect(ben.page.locator(".facts div", has_text="Turn clock")).to_contain_text("30 s")
    ben.excuse("ERR_INTERNET_DISCONNECTED")
    ben.page.evaluate(HOLD_MESSAGES)
    ben.button("Leave").click()
    expect(ben.page.locator(".start-bar")).to_contain_text("Giving up your seat")
    ben.context.set_offline(True)
    expect(ben.page.locator(".start-bar")).to_contain_text("Offline")
    ben.page.evaluate("kept.length = 0; release()")
    ben.context.set_offline(False)
    expect(ana.page.locator(".notice")).to_have_text("Ben has left.")
    expect(ben.page.locator(".shelf")).to_be_visible()
    expect(ben.page.locator(".unfinished")).to_have_count(0)


def test_a_host_sees_who_is_away_and_can_leave(device, guest):
    ana = device().host("snorkelin", ["human"] * 3, start=False)
    ben = device().join(ana.code, "Ben")
    guest(ana, "Cy").close()
    expect(ana.page.locator(".start-bar")).to_contain_text("Cy is away.")
    ana.button("Leave").click()
    expect(ana.page.locator(".shelf")).to_be_visible()
    expect(ben.button("Start")).to_be_visible()


def test_a_host_is_told_that_the_deck_keeps_guests_out(device):
    deck = rows(*[(name, "creature", 1, 5) for name in "ABCDE"])
    ana = device().host("snorkelin", start=False, deck=deck, settings={"walk_in": True})
    expect(ana.page.locator(".seating")).to_contain_text("Nobody else can join")


def test_a_pasted_link_may_have_anything_around_it(device):
    ana, ben = device().host("snorkelin", ["human", "human"], start=False), device()
    ben.page.goto("/")
    ben.page.locator("#code").fill(f"Come! {ana.server.url}/t/{ana.code}?utm_source=x#top")
    ben.page.keyboard.press("Enter")
    expect(ben.button("Take a seat")).to_be_visible()
    ana.server.post(f"/api/tables/{ana.code}/join", name="Cy")
    ben.page.reload()
    expect(ben.page.locator(".start-bar")).to_contain_text("full, so you are watching")


def test_names_are_told_apart_and_keep_their_order(device, guest):
    ana = device().host(
        "snorkelin", ["human", "easy", "human", "human"], name="Splash", start=False
    )
    guest(ana, "נועה")
    guest(ana, "דוד")
    expect(names(ana).nth(1)).to_have_text("Splash the bot")
    ana.page.goto("/")
    line = ana.page.locator(".unfinished small")
    expect(line).to_contain_text("דוד")
    assert line.evaluate(_LEFT_OF, "נועה") < line.evaluate(_LEFT_OF, "דוד")


def test_a_player_who_went_home_is_called_back_for_a_rematch(device, guest):
    ana = device().host("snorkelin", ["human", "human"], start=False, **SHORT)
    guest(ana, "Ben").close()
    ana.button("Start").click()
    ana.button("Settings").click()
    ana.page.get_by_role("dialog").get_by_role("button", name="Let a bot play").click()
    ana.play_until()
    token = ana.page.evaluate(f"JSON.parse(localStorage['beachdeck.table.{ana.code}']).token")
    ana.page.goto("/")
    with closing(ana.server.connect(ana.code, token)) as host:
        host.send("rematch", lobby=True)
        expect(ana.page.locator(".rematch")).to_contain_text("playing Snorkelin’ again")
    ana.check_axe()
    ana.page.get_by_role("link", name="Go back").click()
    expect(ana.button("Start")).to_be_visible()
    expect(ana.page.locator(".rematch")).to_have_count(0)


SHORT = {"options": {"rounds": 1, "turn_limit": 5}, "settings": {"pace": 0, "window": 1}}

_LEFT_OF = """(line, name) => {
  const range = new Range(), texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  while (texts.nextNode() && !texts.currentNode.data.includes(name));
  const at = texts.currentNode.data.indexOf(name);
  range.setStart(texts.currentNode, at);
  range.setEnd(texts.currentNode, at + name.length);
  return range.getBoundingClientRect().left;
}"""
