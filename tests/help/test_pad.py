from unittest.mock import Mock

import pytest

import beachdeck
from beachdeck.core.errors import SetupError
from beachdeck.editions.deck_files import make_setup
from beachdeck.games.snorkelin import pad as snorkelin_pad
from beachdeck.help.pad import add_up


def pad(game, rounds, players=2, own_deck=False, preset="family", **options):
    return add_up(make_setup(game, players, options, preset=preset), rounds, own_deck)


def asked(cell):
    return [line.name for line in cell.lines]


def test_creatures_with_the_same_points_both_score_until_one_is_called_a_twin():
    alike = {"reef": [5, 5, 5, 12]}
    added = pad("snorkelin", [[alike, alike | {"twins": [5]}]])
    assert added.scores == [27, 22]
    assert added.rounds[0][0].lines[1].keys == [5]
    assert asked(added.rounds[1][0]) == ["reef", "finished"]


def test_a_pad_asks_and_scores_only_what_the_house_rules_have():
    rounds = [[{"reef": [5, 5], "twins": [5], "finished": [1]}]]
    assert pad("snorkelin", rounds, finish_bonus=7).scores == [12, 0]
    printed = pad("snorkelin", rounds, preset="printed")
    assert (printed.scores, asked(printed.rounds[0][0])) == ([10, 0], ["reef"])
    assert len(pad("snorkelin", [], players=5, everyone_starts=True).rounds) == 5


def test_sound_to_sea_counts_both_cards_of_a_pair_and_each_line():
    first = {"pairs": [1, 4], "xs": [-3], "blackbeards": [-10], "bonus": [1]}
    added = pad("sound-to-sea", [[first, {"pairs": [5]}]], players=3)
    assert added.scores == [12, 12, 4]
    assert added.winners == [0, 1]
    assert "bonus" not in asked(pad("sound-to-sea", [], preset="junior").rounds[0][0])


def test_a_game_with_no_pad_of_its_own_takes_a_number_for_any_number_of_rounds():
    added = pad("pick-a-seal", [[{"points": [10, 2]}, {}], [{}, {"points": [3]}]])
    assert (added.scores, len(added.rounds)) == ([12, 3], 3)


def test_a_score_with_no_rival_is_no_win():
    assert pad("pick-a-seal", [[{"points": [9]}]], players=1).winners == []


def test_the_deck_is_read_no_more_often_for_more_seats_and_rounds(monkeypatch):
    read = Mock(wraps=snorkelin_pad.Config)
    monkeypatch.setattr(snorkelin_pad, "Config", read)
    pad("snorkelin", [], players=6, everyone_starts=True)
    assert read.call_count == 2  # to ask, and to score with the cards that were tapped


def test_a_card_that_the_deck_lacks_is_refused():
    with pytest.raises(SetupError, match="no such card"):
        pad("snorkelin", [[{"reef": ["shark"]}]], own_deck=True)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("name", ["snorkelin", "sound-to-sea"])
def test_tapping_a_game_that_was_played_gives_its_scores(name, seed):
    game = beachdeck.new_game(name, players=3, seed=seed, preset="family")
    bot = beachdeck.make_bot("normal", game.setup, seed=seed)
    rounds = {}
    while not game.over:
        seat = game.to_move()[0]
        game.play(seat, bot.choose(game.view(seat)))
    for seat, lines in enumerate(game.view(0)["breakdown"]):
        for line in lines:
            entry = rounds.setdefault(line.get("round", 1), [{}, {}, {}])[seat]
            if line["type"] == "finish_bonus":
                entry["finished"] = [1]
            elif "cards" in line:
                entry[line["type"]] = line["cards"][:: 2 if line["type"] == "pairs" else 1]
    assert pad(name, list(rounds.values()), 3, own_deck=True).scores == game.scores()
