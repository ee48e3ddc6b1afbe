"""Playing a turn game from the menu."""

import json

import pytest

import beachdeck
from beachdeck.cli.errors import UserError
from tests.support.stacked import deck_file, stacked
from tests.support.terminal import sit

FIRST, BITER = "tests.support.terminal:First", "tests.support.terminal:Biter"
FIVE = ["sea-star", "crab", "clownfish", "jellyfish", "pufferfish"]


def shells():
    top = ["pelican", "sea-oats", "blackbeard", "whelk", "lighthouse", "sunset"]
    return stacked("sound-to-sea", 2, top, hand_size=3)


@pytest.mark.parametrize("typed", ["3", "shell", "ASK pearl SH", " 3 \r", "pearl\n3"])
def test_a_move_is_picked_by_its_number_or_its_words(typed):
    _, played = sit(shells(), f"{typed}\n")
    assert played[0] == (0, "ask 1 shell")


def test_words_that_fit_several_moves_narrow_the_menu():
    shown, played = sit(shells(), "for s\n2\n")
    assert "Which one?" in shown
    assert played[0] == (0, "ask 1 sound-to-sea")


@pytest.mark.parametrize("typed", ["0", "6", "-1", "1.5", "²", "9" * 5000, "!", "kraken", ""])
def test_anything_else_plays_nothing(typed):
    shown, played = sit(shells(), f"{typed}\n")
    assert played == []
    assert ("No move matches" if typed else "Which one?") in shown


def test_an_illegal_move_is_refused_in_a_players_words_and_enter_plays_an_only_move():
    game = stacked("sound-to-sea", 2, ["whelk", "sunset", "pelican", "blackbeard"], hand_size=2)
    shown, played = sit(game, "blackbeard\n\n", you=1, bot=FIRST)
    assert "You hold a wildlife card, so you must give one." in shown
    assert played == [(0, "ask 1 wildlife"), (1, "give pelican")]


def test_another_hand_is_never_shown():
    shown, _ = sit(shells(), "q\n")
    assert "Blackbeard" in shown
    assert not {"Whelk", "Lighthouse", "Sunset"} & set(shown.replace(",", " ").split())


def test_spanish_is_typed_without_accents():
    game = stacked("sound-to-sea", 2, ["x", "pelican", "whelk"], hand_size=3)
    shown, played = sit(game, "pelicano\n", language="es")
    assert "Descartas Pelícano." in shown
    assert played[0] == (0, "discard pelican")


def test_r_shows_the_rules_with_this_games_options():
    shown, played = sit(shells(), "r\nq\n")
    assert ("Ruling:" in shown, "hand_size=3" in shown, played) == (True, True, [])


def window(your_hand, answer, bot):
    """Seat 0 finishes on its fifth turn; seat 1 holds a shark, and you are seat 2."""
    hands = ["dolphin"] * 5 + ["shark"] + ["manta-ray"] * 4 + your_hand
    top = hands + FIVE + ["seahorse"] * 5 + ["octopus"] * 5
    game = stacked("snorkelin", 3, top, rounds=1)
    turns = "1\n1\npass\n" + "1\n1\npass\n1\n" * 3
    shown, played = sit(game, turns, answer, you=2, bot=bot)
    return shown[shown.index("Pearl has five different") :], played[-2:]


def test_the_shark_window_asks_once_and_plays_the_answers_in_seat_order():
    shown, _ = window(["shark"] * 5, "space 2\n", FIRST)
    assert shown.count("Shark, or pass?") == 1
    assert "passed" not in shown[: shown.index("Chomp! Your Shark ate Pearl’s Crab.")]


def test_the_shark_window_asks_before_an_earlier_shark_bites_and_yours_is_then_kept():
    shown, _ = window(["shark"] * 5, "space 2\n", BITER)
    assert shown.index("Shark, or pass?") < shown.index("Chomp! Finn’s Shark")
    assert "Your Shark" not in shown


def test_with_no_shark_there_is_nothing_to_ask():
    shown, played = window(["crab"] * 5, "", FIRST)
    assert "Shark, or pass?" not in shown
    assert played == [(1, "pass"), (2, "pass")]
    assert "Reef in round 1: Octopus ×5" in shown


def test_a_cards_name_is_never_read_as_markup(tmp_path):
    deck = deck_file(tmp_path, "[red]Eel[/blue] :fish:,creature,1,40")
    shown, _ = sit(beachdeck.new_game("snorkelin", 2, deck=deck), "1\n1\n")
    assert "Put the [red]Eel[/blue] :fish: in space 1" in shown


def test_a_faulty_bot_is_named_and_the_game_so_far_is_saved(tmp_path):
    save = tmp_path / "game.json"
    with pytest.raises(UserError, match=r"terminal:Cheat in seat 1 played 'draw pool'.*game\.json"):
        sit(stacked("snorkelin", 2, []), "1\n" * 3, bot="tests.support.terminal:Cheat", save=save)
    assert beachdeck.replay(json.loads(save.read_bytes())).to_move() == [1]


def test_a_hint_names_a_move_on_the_menu_and_plays_nothing():
    shown, played = sit(shells(), "?\n")
    assert ("Hint: Ask Pearl for a" in shown, played) == (True, [])


def test_a_hint_works_in_the_shark_window():
    shown, _ = window(["shark"] * 5, "?\n", FIRST)
    assert "Hint: Pass" in shown or "Hint: Send a shark at Pearl" in shown


def test_a_reef_fits_80_columns_however_long_the_names(tmp_path):
    deck = deck_file(tmp_path, "Leafy Sea Dragon of the South,creature,10,60")
    shown, _ = sit(beachdeck.new_game("snorkelin", 2, deck=deck), "1\n1\npass\n", "1\n" * 16)
    reefs = [line for line in shown.splitlines() if line.startswith("  Leafy Sea … 10")]
    assert max(map(len, reefs)) == 80
