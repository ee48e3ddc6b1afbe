import re

import pytest
from playwright.sync_api import expect

from tests.support.boards import INSTANT, Player, rows

GAME = "sound-to-sea"
SHORT_DECK = rows(
    ("Pelican", "wildlife", 1, 6),
    ("Live Oak", "plant", 2, 6),
    ("Whelk", "shell", 2, 6),
    ("Lighthouse", "landmark", 3, 6),
    ("X", "x", -2, 2),
    ("Blackbeard", "blackbeard", -10, 1),
)


@pytest.fixture
def learner(device):
    return Player(device().host(GAME, mode="lesson", settings=INSTANT))


def unmatched(count, kinds=("wildlife", "plant", "shell", "landmark", "sound-to-sea")):
    """A deck in which nothing pairs, so that every deal plays alike."""
    return rows(*[(f"Find {at}", kinds[at % len(kinds)], 1, 1) for at in range(count)])


def test_a_game_is_played_by_tapping_cards(device):
    seats, options = ["human", "easy", "easy"], {"hand_size": 4}
    host = device(motion=True).host
    player = Player(host(GAME, seats, options=options, deck=SHORT_DECK, settings=INSTANT))
    while not player.wait_for_turn()["over"]:
        player.tap_first(".playable:not(.draw-rest)")
    for seat, cards in enumerate(player.view["pairs"]):
        pairs = player.board.locator(f'[data-spot="mat-{seat}"] .laid .pair')
        expect(pairs).to_have_count(len(cards) // 2)


def test_a_game_is_played_with_the_enter_key_alone(device):
    options = {"hand_size": 4}
    player = Player(device().host(GAME, options=options, deck=SHORT_DECK, settings=INSTANT))
    player.tab_in()
    while not player.wait_for_turn()["over"]:
        player.move(player.press_enter)
    assert player.view["winners"]


def test_the_lesson_earns_the_bonus_and_leaves_the_rival_with_blackbeard(learner):
    learner.follow_lesson(lambda state: state["moves"] == ["take whelk"])
    expect(learner.button("Whelk, 2 points, Shell, Match, playable")).to_be_visible()
    expect(learner.board.locator(".own .progress")).to_have_accessible_name(
        "Pairs still needed for the bonus of 15: Shell, Landmark."
    )
    learner.check_fit()
    learner.device.check_axe()
    end = learner.follow_lesson()
    assert end["view"]["winners"] == [0]
    assert {("bonus", 0), ("caught", 1)} <= set(learner.events())


def test_a_double_tap_draws_once_and_draw_the_rest_draws_what_is_due(learner):
    learner.follow_lesson(lambda state: state["view"]["step"] == "refill")
    sent = learner.moves_sent()
    learner.tap(learner.button("Deck"), count=2)
    assert learner.moves_sent() == sent + 1
    learner.tap(learner.button("Draw the rest (2)"))
    learner.device.until(lambda state: state["view"]["step"] == "pay")
    assert learner.moves_sent() == sent + 3


def test_the_only_answer_to_an_ask_still_waits_for_a_tap(device):
    host = device().host(
        GAME, ["human", "human"], start=False, deck=unmatched(9), options={"hand_size": 1}
    )
    asker, asked = Player(host), Player(device().join(host.code, "Ben"))
    host.button("Start").click()
    asker.wait_for_turn()
    asker.tap_first()
    assert len(asked.wait_for_turn()["moves"]) == 1
    expect(asker.board.locator(".ask")).to_contain_text("Ben, do you have a wildlife card?")
    expect(asked.board.locator(".ask")).to_contain_text("Do you have a wildlife card?")
    assert asked.moves_sent() == 0
    asked.tap_first()
    assert ("gave", 1) in asked.events()


def test_a_discard_that_cannot_be_taken_says_why(device):
    # Whatever is dealt, someone gets an X and pays for it with a Whelk.
    deck = rows(("Whelk", "shell", 2, 14), ("Scallop", "shell", 2, 1), ("X", "x", -2, 2))
    player = Player(device().host(GAME, deck=deck, options={"hand_size": 8}, settings=INSTANT))
    while player.wait_for_turn()["view"]["step"] == "opening":
        player.tap_first()
    player.tap(player.board.locator(".discards button").first)
    notice = player.page.get_by_text("Ask someone first.").bounding_box()
    line = player.page.locator(".status-line").bounding_box()
    assert notice["y"] >= line["y"] + line["height"]


def test_an_ask_that_would_end_the_game_is_warned_of(device):
    player = Player(
        device().host(GAME, deck=unmatched(2), options={"hand_size": 1}, settings=INSTANT)
    )
    player.wait_for_turn()
    expect(player.page.locator("#prompt")).to_contain_text("ends the game")
    player.tap(player.button("Wildlife"))
    assert player.moves_sent() == 0
    expect(player.board.locator(".whole.playable")).to_have_text("Ends the game!")
    player.tap_first()
    player.device.until(lambda state: state["over"])


def test_the_standstill_rule_is_explained_when_it_applies(device):
    player = Player(device().host(GAME, deck=unmatched(40), settings=INSTANT))
    while not player.wait_for_turn()["view"]["standstill"]:
        expect(player.board.locator(".standstill")).to_have_count(0)
        player.tap_first()
    expect(player.board.locator(".standstill")).to_contain_text("even a full hand takes a card")


def test_six_players_twelve_cards_and_a_spectator_fit_every_screen(device):
    seats, options = ["human", *["easy"] * 5], {"hand_size": 12}
    player = Player(
        device().host(GAME, seats, deck=unmatched(80), options=options, settings=INSTANT)
    )
    player.wait_for_turn()
    cards = player.board.locator(".hand button")
    expect(cards).to_have_count(12)
    kinds = [card.get_attribute("aria-label").split(", ")[2] for card in cards.all()]
    assert kinds == sorted(kinds, key=kinds.index)
    player.check_fit()
    player.device.check_axe()
    spectator = Player(device().watch(player.device.code))
    expect(spectator.board.locator(".towel")).to_have_count(6)
    spectator.check_fit()


def test_a_seat_can_be_asked_from_its_pairs_for_an_own_decks_category(device):
    deck = unmatched(30, kinds=("grandma's-attic", "<b>toys</b>"))
    player = Player(device().host(GAME, ["human", "easy", "easy"], deck=deck, settings={"pace": 5}))
    player.wait_for_turn()
    player.tap(player.board.locator('[data-spot="mat-2"] button'))
    player.device.check_axe()
    toys = player.board.get_by_role("dialog").get_by_role("button", name="<b>toys</b>")
    player.move(lambda: player.tap(toys))
    assert ("asked", 0) in player.events()
    expect(player.board.locator("dialog")).to_have_count(0)


def test_a_replay_shows_every_hand_and_offers_no_move(learner):
    learner.replay_lesson()
    hands = learner.board.locator(".open-hand")
    expect(hands).to_have_count(2)
    expect(hands.last).to_have_accessible_name(re.compile("Holds: Wild Horse.*Blackbeard"))
    expect(learner.board.locator(".playable")).to_have_count(0)
    learner.check_fit()
