import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, SIDEWAYS, TABLET
from tests.support.seal_tables import slots_at
from tests.support.server import Socket
from tests.support.slow_link import HOLD_MESSAGES

GAME = "pick-a-seal"
FITS, MISFITS = (0, 1), (2, 3, 4, 5)

OVERFLOWS = """() => {
  const found = [];
  for (const part of document.querySelectorAll("html, #board, .seals-sheet")) {
    if (part.scrollHeight > part.clientHeight) found.push(`${part.className} scrolls`);
  }
  const board = document.querySelector("#board").getBoundingClientRect();
  for (const part of document.querySelectorAll("#board :is(.card, button, .seals-tally)")) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const over = [board.left - left, board.top - top, right - board.right, bottom - board.bottom];
    if (Math.max(...over) > 1) found.push(part.outerHTML.slice(0, 80));
  }
  return found;
}"""


def slot(player, number):
    return player.page.locator(f'[data-slot="{number}"]')


def own_stack(player):
    return player.page.locator(".seals-mine .seals-pile")


def can_move(player):
    return player.until(lambda state: state["moves"])


def acted(player, before):
    return player.until(lambda state: state["at"] != before["at"])


def check_every_size(player):
    for size in (SIDEWAYS, TABLET, DESKTOP, PHONE):
        player.resize(size)
        player.page.wait_for_function(f"() => ({OVERFLOWS})().length === 0")
        player.check_fit()


@pytest.fixture
def friends(server):
    """Seats a player with friends on bare sockets, and starts the game."""
    sockets = []

    def sit(player, count, helps=(), **fields):
        player.host(GAME, ["human"] * (count + 1), start=False, **fields)
        saved = player.page.evaluate(f"localStorage['beachdeck.table.{player.code}']")
        tokens = [json.loads(saved)["token"]]
        for name in ("Grandma Josephine Bright", "Bo", "Cleo", "Dmitri")[:count]:
            tokens.append(server.post(f"/api/tables/{player.code}/join", name=name)["token"])
        host, *others = [Socket(server, player.code, token) for token in tokens]
        sockets.extend([host, *others])
        for each in (host, *others):
            each.expect("state")
        for seat, help in helps:
            host.send("help", seat=seat, help=help)
        host.send("start")
        return others

    yield sit
    for each in sockets:
        each.close()


def playable(seat_them, player, wanted=lambda view: True):
    """Deals are random, so sit at new tables until the grid has what the test needs."""
    while True:
        others = seat_them()
        view = can_move(player)["view"]
        if slots_at(view, FITS) and wanted(view):
            return others


def two_in_a_row(view):
    """Two slots to grab one after the other, or None."""
    for first in slots_at(view, FITS):
        stacks = [{"top": view["grid"][first]}]
        for second in slots_at({**view, "stacks": stacks}, FITS):
            if second != first:
                return first, second
    return None


def test_a_game_against_a_bot_is_played_to_its_end_by_clicking(device):
    player = device(motion=True).host(GAME, ["human", "easy"], options={"copies": 2})
    page = player.page
    while not (state := player.until(lambda state: True))["over"]:
        target = None
        if state["phase"] == "pause":
            target = "[data-next]"
        elif state["moves"] and state["view"]["check"]:
            target = f'[data-slot="{state["moves"][0].split()[1]}"]'
        elif state["moves"]:
            fitting = slots_at(state["view"], FITS)
            target = f'[data-slot="{fitting[0]}"]' if fitting else ".seals-frozen"
        # The bot may take the card or end the round first, so click and look again.
        box = "target => document.querySelector(target)?.getBoundingClientRect()"
        if target and (found := page.evaluate(box, target)):
            page.mouse.click(found["x"] + found["width"] / 2, found["y"] + found["height"] / 2)
        page.wait_for_timeout(50)
    assert state["view"]["scores"][0] > 0
    expect(page.locator('[data-seat="0"] .badge-score')).to_have_text(
        str(state["view"]["scores"][0])
    )

    page.goto(f"/replay?table={player.code}&game=1&move=1")
    expect(page.locator(".seals-spread .card")).to_have_count(3)  # both starting cards, and a grab
    check_every_size(player)


def test_a_solo_game_is_played_by_keyboard_and_keeps_a_best(device):
    player = device().host(GAME, ["human"], mode="daily")
    page, keyboard = player.page, player.page.keyboard
    can_move(player)
    check_every_size(player)
    keyboard.press("ArrowDown")  # enters the grid
    chains = []
    while not player.state["over"]:
        state = can_move(player)
        view = state["view"]
        wanted = [int(state["moves"][0].split()[1])] if view["check"] else slots_at(view, FITS)
        if wanted:
            here = int(page.evaluate("document.activeElement.dataset.slot"))
            down, right = wanted[0] // 6 - here // 6, wanted[0] % 6 - here % 6
            keys = ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right
            for key in keys:
                keyboard.press(f"Arrow{key}")
        keyboard.press("Enter" if wanted else "f")
        state = acted(player, state)
        if state["phase"] == "playing":
            continue
        chains.append(state["view"]["check"]["stacks"][0]["count"])
        expect(page.locator(".seals-bests span").first).to_contain_text(f"chain: {max(chains)}")
        if not state["over"]:
            expect(player.button("Ready")).to_be_focused()
            keyboard.press("Enter")
    score = player.state["view"]["scores"][0]
    assert score >= sum(chains)
    expect(page.locator("#prompt")).to_have_text(f"You scored {score}!")
    check_every_size(player)
    player.check_axe()
    page.reload()
    player.button("See scores").click()
    expect(player.button("Share")).to_be_visible()
    page.goto(f"/#play/{GAME}")
    player.button("Solo").click()
    expect(page.get_by_text(f"Your best game: {score}")).to_be_visible()


def test_a_hinted_game_sets_no_best_even_after_a_reload(device):
    player = device().host(GAME, ["human"])
    can_move(player)
    player.button("Hint").click()
    expect(player.page.locator(".hint")).to_be_visible()
    player.page.reload()
    player.play_until(lambda state: state["phase"] == "pause")
    expect(player.page.locator(".seals-longest")).to_be_visible()
    expect(player.page.locator(".seals-bests")).to_have_count(0)


def test_the_lesson_points_at_each_move_and_ends_on_a_check(device):
    player = device()
    page = player.page
    can_move(player.host(GAME, mode="lesson"))
    expect(page.locator("#prompt")).to_contain_text("Find one just like it")
    check_every_size(player)
    slot(player, 0).click()
    expect(own_stack(player)).to_have_accessible_name(re.compile("Your stack of 1"))
    while player.state["phase"] != "pause":
        state = can_move(player)
        page.locator(".pointed").click()
        acted(player, state)
    expect(page.locator('[data-seat="0"] .seals-gain')).to_have_text("+8")
    expect(page.locator('[data-seat="1"]')).to_contain_text("2 changes at once: size, season.")
    expect(page.locator('[data-seat="1"] li').nth(3)).to_have_class("broke")
    player.button("Show it").click()
    expect(page.get_by_role("list", name="The longest chain")).to_be_visible()


def test_a_race_of_five_fits_every_screen_and_a_television(device, friends):
    player = device()
    friends(player, 4, [(0, "head_start"), (3, "lit")])
    can_move(player)
    page = player.page
    expect(page.locator(".seals-rival").nth(2)).to_contain_text("cards lit")
    expect(page.locator("#board :is(.lit, .playable, .pointed)")).to_have_count(0)
    television = device(size=DESKTOP).watch(player.code)
    expect(television.page.locator(".seals-pile")).to_have_count(5)
    for screen in (player, television):
        check_every_size(screen)
        screen.check_axe()


def test_the_fullest_check_fits_every_screen_and_marks_what_a_caller_missed(device, friends):
    player = device()
    others = playable(lambda: friends(player, 4), player)
    page = player.page
    kept = slots_at(can_move(player)["view"], FITS)[0]
    for turn, number in enumerate(sorted(set(range(30)) - {kept})):
        others[turn % 4].play(f"grab {number}")
    player.button("FROZEN!").click()
    mine = page.locator('[data-seat="0"]')
    expect(mine).to_contain_text("Too soon: the circled seal still fitted.")
    expect(mine.locator(".missed")).to_have_count(1)
    expect(page.locator(".seals-verdict li")).to_have_count(35)
    expect(page.locator(".seals-longest")).to_contain_text("Your chain: 1.")
    check_every_size(player)
    player.check_axe()


@pytest.mark.parametrize("beaten", [False, True])
def test_taps_show_at_once_and_are_dropped_behind_a_lost_race(device, friends, beaten):
    player = device()
    (rival,) = playable(lambda: friends(player, 1), player, two_in_a_row)
    first, second = two_in_a_row(player.state["view"])
    page = player.page
    page.evaluate(HOLD_MESSAGES)
    player.stop_time()
    slot(player, first).dblclick()
    slot(player, second).click()
    expect(own_stack(player)).to_have_accessible_name(re.compile("Your stack of 3"))
    expect(slot(player, first)).to_have_accessible_name(re.compile("Empty"))
    assert page.evaluate("kept.length") == 1
    if beaten:
        rival.play(f"grab {first}")
    page.evaluate("release()")
    if beaten:
        expect(own_stack(player)).to_have_accessible_name(re.compile("Your stack of 1"))
        expect(slot(player, second)).to_be_disabled()
        page.clock.run_for(500)
    player.button("Rest").click()
    state = player.until(lambda state: state["view"]["stacks"][0]["resting"])
    assert state["view"]["stacks"][0]["height"] == (1 if beaten else 3)
    assert (state["view"]["grid"][second] is not None) == beaten


def test_help_lights_what_fits_and_a_refused_mistake_costs_a_second(device, friends):
    player = device()
    playable(lambda: friends(player, 1, [(0, "lit")], options={"mistakes": "refused"}), player)
    page, view = player.page, player.state["view"]
    lit = page.locator(".seals-slot.lit").evaluate_all("all => all.map(one => +one.dataset.slot)")
    assert lit == slots_at(view, FITS)
    player.stop_time()
    slot(player, slots_at(view, MISFITS)[0]).click()
    expect(page.get_by_text("Oops! Look again…")).to_be_visible()
    page.clock.run_for(900)
    expect(slot(player, lit[0])).to_be_disabled()
    page.clock.run_for(200)
    expect(slot(player, lit[0])).to_be_enabled()
    expect(own_stack(player)).to_have_accessible_name(re.compile("Your stack of 1"))
