"""Pick-a-Seal against the clock. The bot grabs the lowest slot every two seconds."""

import re

from beachdeck.core.registry import find_game
from beachdeck.games.pick_a_seal.text import seal
from tests.support.stacked import stacked
from tests.support.terminal import sit

FULL = "big-arm-goggles-fish-winter"


def race(*steps, **options):
    """You start with the seal in slots 0 and 1; the bot's starting seal fits nothing."""
    game = stacked("pick-a-seal", 2, ["small-autumn", FULL, "small-autumn"], **options)
    return sit(game, "\n", *steps, bot="tests.support.terminal:First")


def test_all_32_seals_look_different_without_colour():
    assert len({seal(card.id) for card in find_game("pick-a-seal").cards()}) == 32


def test_the_countdown_shows_the_grid_and_hides_the_starting_seals():
    shown, _ = race()
    countdown = shown[: shown.rindex("Get set")]
    assert seal("small-winter") in countdown
    assert seal(FULL) not in countdown
    assert seal(FULL) in shown


def test_bots_move_while_you_wait():
    _, played = race(5, "e6", 1.5)
    assert played == [(1, "grab 0"), (1, "grab 1"), (0, "grab 29"), (1, "grab 2")]


def test_a_bot_that_is_beaten_to_a_card_has_to_look_again():
    _, played = race(1.9, "a1", 2, "e6", 0.2)
    assert played == [(0, "grab 0"), (0, "grab 29"), (1, "grab 1")]


def test_you_are_told_when_a_bot_was_quicker():
    shown, played = race("a", 2.1, "1")
    assert ("That seal has already gone." in shown, played) == (True, [(1, "grab 0")])


def test_stray_keys_are_dropped_and_a_started_place_can_be_changed():
    _, played = race("7x \x1b", "aB2", "c\x7f3")
    assert played == [(0, "grab 7")]


def test_a_refused_slip_costs_time():
    shown, played = race("e6", "a2", 1.6, "a1", mistakes="refused")
    assert "more than one change" in shown
    assert [move for move in played if move[0] == 0] == [(0, "grab 0")]


def test_the_check_marks_the_break_and_what_a_wrong_caller_missed():
    shown, _ = race("a1", "a3", "a2", "d1", "a4", "f")
    assert f"!!{seal('small-goggles-fish-autumn')}" in shown
    assert "Still fitted: a5" in shown
    assert shown.rstrip().endswith("Press Enter when you are ready.\n\nYou left the game.")


def test_after_a_right_call_the_same_keys_pick_the_prize():
    game = stacked("pick-a-seal", 1, [FULL])
    _, played = sit(game, "\nfb1")
    assert played == [(0, "frozen"), (0, "reward 6")]


def test_a_game_with_no_keys_of_its_own_takes_its_notation(monkeypatch):
    monkeypatch.delattr("beachdeck.games.pick_a_seal.text.keys")
    shown, played = race("grab 78\x7f\n", "wave\n")
    assert ("'wave' is not a move" in shown, played) == (True, [(0, "grab 7")])


def test_a_hint_names_the_keys_to_press_with_a_reason_and_plays_nothing():
    shown, played = race("?", "z?")
    assert re.search(r"Hint: [a-e][1-6]\. \w", shown)
    assert ("There is no hint" in shown, played) == (True, [(0, "rest")])
