"""Pick-a-Seal with no other person: pauses, a lost network, the daily deal and bests."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

GAME = "pick-a-seal"
BESTS = "beachdeck.pick-a-seal.best.short.allowed"


def can_move(player):
    return player.until(lambda state: state["moves"])


def test_a_race_against_bots_waits_in_every_tab_while_the_rules_are_open(device, server):
    ana = device().host(GAME, ["human", "easy"])
    tab = ana.context.new_page()
    tab.goto(f"/t/{ana.code}")
    expect(tab.locator("#board")).to_be_visible()
    with closing(server.connect(ana.code)) as watcher:
        ana.button("Rules").click()
        while watcher.expect("presence")["away"] != [0]:
            pass
    tab.reload()
    expect(tab.locator("#prompt")).to_contain_text("Paused")
    ana.page.keyboard.press("Escape")
    expect(tab.locator("#prompt")).not_to_contain_text("Paused")
    can_move(ana)


def test_a_tap_made_offline_neither_lands_nor_blocks_the_next(device):
    ana = device().host(GAME, ["human"])
    ana.excuse("ERR_INTERNET_DISCONNECTED")
    can_move(ana)
    ana.context.set_offline(True)
    expect(ana.page.locator("#prompt")).to_contain_text("Offline")
    ana.page.locator('[data-slot="0"]').click()
    assert ana.page.locator(".seals-height").inner_text() == "1"
    ana.context.set_offline(False)
    expect(ana.page.locator("#prompt")).not_to_contain_text("Offline")
    ana.page.locator('[data-slot="1"]').click()
    grid = ana.until(lambda state: state["view"]["stacks"][0]["height"] == 2)["view"]["grid"]
    assert (bool(grid[0]), bool(grid[1])) == (True, False)


def test_a_spoiled_stack_gets_no_praise_and_the_last_full_grid_is_named(device):
    ana = device(motion=True).host(GAME, ["human"], options={"last_round": "full"})
    ana.page.evaluate(_NOTE_SHOUTS)

    def grab_all(view):
        return next((move for move in view["moves"] if move.startswith("grab")), "frozen")

    def emptied(round):
        return lambda state: state["view"]["round"] == round and not any(state["view"]["grid"])

    ana.play_until(emptied(1), grab_all)
    expect(ana.page.locator(".seals-tally")).to_contain_text("Round 1")
    ana.page.keyboard.press("f")
    ana.page.wait_for_function("() => window.shout")
    assert ana.page.evaluate("shout") == "But a seal did not fit!"
    state = ana.play_until(emptied(3), grab_all)
    assert state["view"]["deck"] == 3
    expect(ana.page.locator(".seals-tally")).to_contain_text("Last round")


@pytest.mark.parametrize(("zone", "day"), [("America/Denver", "06-01"), ("Asia/Tokyo", "06-02")])
def test_the_daily_deal_and_its_best_go_by_the_players_own_date(device, zone, day):
    ana = device()
    ana.context.new_cdp_session(ana.page).send(
        "Emulation.setTimezoneOverride", {"timezoneId": zone}
    )
    ana.page.clock.set_fixed_time("2030-06-02T01:00Z")
    saved = json.dumps({"game": 70, "day": f"2030-{day}", "daily": 60})  # as the release stored it
    ana.page.add_init_script(f"localStorage.setItem({BESTS!r}, {saved!r})")
    ana.page.goto(f"/#play/{GAME}")
    ana.button("Solo").click()
    expect(ana.page.locator(".to-beat")).to_have_text("Your best game: 70")
    ana.page.keyboard.press("Escape")
    with ana.page.expect_request("**/api/tables") as asked:
        ana.button("Today’s deal in Pick-a-Seal, 1 of 3 stars").click()
    assert asked.value.post_data_json["day"] == f"2030-{day}"


def test_a_solo_player_is_told_what_a_hint_costs(device):
    ana = device().host(GAME, ["human"])
    can_move(ana)
    ana.button("Hint").click()
    expect(ana.page.locator(".notice")).to_contain_text("does not count toward your bests")


_NOTE_SHOUTS = """() => new MutationObserver(() => {
  window.shout ??= document.querySelector(".seals-shout bdi")?.textContent;
}).observe(document.body, { subtree: true, childList: true })"""
