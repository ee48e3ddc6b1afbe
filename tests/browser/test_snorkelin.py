import re

import pytest
from playwright.sync_api import expect

from tests.support.boards import INSTANT, Player, rows

GAME = "snorkelin"
SHORT = {"rounds": 1, "turn_limit": 6}


@pytest.fixture
def learner(device):
    return Player(device().host(GAME, mode="lesson", settings=INSTANT))


def teaches(move):
    return lambda state: state["moves"] == [move]


def test_two_rounds_are_played_by_tapping_cards(device):
    player = Player(device(motion=True).host(GAME, options={"turn_limit": 5}, settings=INSTANT))
    while not player.wait_for_turn()["over"]:
        player.tap_first()
    assert len(player.view["results"]) == 2
    for seat, points in enumerate(player.view["results"][-1]["points"]):
        expect(player.board.locator(f'[data-spot="reef-{seat}"] .tag')).to_have_text(f"+{points}")


def test_a_game_is_played_with_the_enter_key_alone(device):
    player = Player(device().host(GAME, options=SHORT, settings=INSTANT))
    player.tab_in()
    while not player.wait_for_turn()["over"]:
        player.move(player.press_enter)
    assert player.view["reefs"][0]["face_down"] == [False] * 5


def test_arrow_keys_move_a_visible_focus_that_survives_an_update(device):
    player = Player(device().host(GAME, settings=INSTANT))
    player.tab_in()
    player.page.keyboard.press("ArrowRight")
    second = player.button("Space 2: face down")
    expect(second).to_be_focused()
    expect(second).to_have_css("outline-style", "solid")
    player.cause_update()
    expect(second).to_be_focused()
    player.page.keyboard.press("ArrowDown")
    expect(player.board.locator(".hand :focus")).to_be_visible()


def test_the_lesson_teaches_coral_twins_and_sharks_and_the_learner_wins(learner):
    learner.follow_lesson(teaches("place manta-ray 2"))
    expect(learner.button("Space 1: Dolphin, 10 points, protected by coral")).to_be_visible()
    expect(learner.button("Space 3: Dolphin, 10 points, Twin")).to_be_visible()
    expect(learner.board.locator(".own .different")).to_contain_text("2 of 5 different")
    learner.follow_lesson(teaches("shark 1 1"))
    expect(learner.page.locator("#prompt")).to_contain_text("Use your shark")
    learner.check_fit()
    learner.device.check_axe()
    end = learner.follow_lesson()
    assert end["view"]["winners"] == [0]
    assert end["lesson"]["step"] == end["lesson"]["steps"]


@pytest.mark.parametrize(("twins", "marks"), [("once", 10), ("count", 0)])
def test_the_twins_that_scored_nothing_are_marked_when_the_round_is_over(device, twins, marks):
    options = {"rounds": 1, "reef_size": 6, "turn_limit": 5, "twins": twins}  # one is never flipped
    deck = rows(("Crab", "creature", 2, 40))
    player = Player(device().host(GAME, options=options, deck=deck, settings=INSTANT))
    player.device.play_until(choose=lambda view: view["moves"][0])
    expect(player.board.locator(".round-result")).to_be_attached()
    expect(player.board.locator(".twin")).to_have_count(marks)


def test_the_whole_pool_can_be_looked_through(learner):
    learner.follow_lesson(teaches("flip 4"))
    learner.tap(learner.button("See Pool"))
    pool = learner.page.get_by_role("dialog", name="Shallow Pool")
    names = ["Sea Star", "Sea Star", "Crab", "Sea Star"]
    expect(pool.get_by_role("listitem")).to_contain_text(names)
    learner.device.check_axe()
    learner.page.keyboard.press("Escape")
    expect(learner.button("See Pool")).to_be_focused()


def test_tapping_what_cannot_be_played_says_why(device):
    player = Player(device().host(GAME, settings=INSTANT))
    player.wait_for_turn()
    expect(player.board.locator(".playable")).to_have_count(5)
    player.tap(player.button("Deep Blue Sea"))
    expect(player.page.get_by_text("First flip a face-down card")).to_be_visible()
    player.tap_first()
    player.tap_first()
    player.tap(player.button("Space 5"))
    expect(player.page.get_by_text("First pick a card from your hand")).to_be_visible()


def test_a_shark_bites_on_its_own_turn_where_the_house_allows(device):
    # Half the deck is sharks, so one is soon held.
    creatures = [(f"Fish {number}", "creature", 1, 10) for number in range(6)]
    deck = rows(*creatures, ("Shark", "shark", 0, 60))
    seats = ["human", "random", "random"]
    player = Player(
        device().host(GAME, seats, options={"sharks": "anytime"}, deck=deck, settings=INSTANT)
    )
    while True:
        state = player.wait_for_turn()
        if state["view"]["step"] == "act" and any("shark" in move for move in state["moves"]):
            break
        player.tap_first(".pass.playable" if "pass" in state["moves"] else ".playable")
    player.tap(player.button(re.compile("^Shark, playable")))
    player.tap(player.board.locator(".whole.playable").first)
    player.tap_first("dialog .playable")
    assert ("sharked", 0) in player.events()
    expect(player.board.locator("dialog")).to_have_count(0)


def test_six_players_and_a_spectator_fit_every_screen(device):
    player = Player(device().host(GAME, ["human", *["easy"] * 5], settings=INSTANT))
    while len(player.wait_for_turn()["view"]["hand"]) < 7:
        player.tap_first(".pass" if player.view["step"] == "act" else ".playable")
    player.check_fit()
    player.device.check_axe()
    spectator = Player(device().watch(player.device.code))
    expect(spectator.board.locator(".reef")).to_have_count(6)
    expect(spectator.board.locator(".playable, .hand")).to_have_count(0)
    spectator.check_fit()


def test_a_replay_shows_every_hand_and_face_down_card(learner):
    learner.replay_lesson()
    expect(learner.board.get_by_label("Space 2: Shark, face down")).to_be_visible()
    expect(learner.board.get_by_label(re.compile("Holds: Sea Star, Crab.*Shark"))).to_be_visible()
    expect(learner.board.locator(".playable")).to_have_count(0)
    learner.check_fit()


def test_a_finish_opens_the_shark_window_with_its_clock(device):
    # No two cards are alike, so the first player finishes on the fifth turn.
    deck = rows(*[(f"Fish {number}", "creature", 1, 1) for number in range(40)])
    settings = {"pace": 0, "window": 30}
    player = Player(device().host(GAME, ["easy", "human"], deck=deck, settings=settings))
    while not player.device.until(lambda state: state["moves"] or state["window"])["window"]:
        player.tap_first(".pass" if player.view["step"] == "act" else ".playable")
    window = player.board.get_by_role("group", name="has five! Any sharks?")
    expect(window.get_by_role("button", name="Space")).to_have_count(5)
    assert window.locator(".tide > span").evaluate("tide => tide.getAnimations().length") == 1
    expect(player.page.locator("#prompt")).to_contain_text("You have no shark")
    player.tap(window.get_by_role("button", name="Pass"))
    player.device.until(lambda state: state["phase"] == "pause")
    expect(player.board.locator(".round-result")).to_contain_text("finished round 1")


@pytest.mark.parametrize(("motion", "flown"), [(True, ["Dolphin", "Coral"]), (False, [])])
def test_cards_travel_unless_motion_is_reduced(device, motion, flown):
    learner = Player(device(motion=motion).host(GAME, mode="lesson", settings=INSTANT))
    learner.page.evaluate("""() => {
      window.flown = [];
      const note = ({ addedNodes: [node] }) =>
        node?.matches?.(".flying") && flown.push(node.querySelector(".card-name").textContent);
      const watch = { childList: true, subtree: true };
      new MutationObserver((changes) => changes.forEach(note)).observe(document.body, watch);
    }""")
    learner.follow_lesson(teaches("protect 0"))
    assert learner.page.evaluate("flown") == flown


def test_a_hint_points_at_its_move(device):
    player = Player(device().host(GAME, settings=INSTANT))
    player.wait_for_turn()
    player.device.button("Hint").click()
    expect(player.board.locator(".pointed")).to_have_accessible_name(re.compile("face down"))
