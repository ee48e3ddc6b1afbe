"""The house rules that change a game's size or its scoring, on stacked decks."""

import pytest

import beachdeck
from tests.support.stacked import at_random, events, play, refusal, stacked

SMALL = {"reef_size": 3, "hand_size": 1, "rounds": 1}


def small_reefs(own, theirs, **options):
    return stacked("snorkelin", 2, ["octopus", "crab", *own, *theirs], **SMALL | options)


def flip_through(game, turns):
    for turn in range(turns):
        play(game, f"flip {turn // 2}", "draw sea", "pass")


def test_a_small_reef_finishes_with_as_many_creatures_and_earns_the_bonus():
    game = small_reefs(["crab", "dolphin", "octopus"], ["dolphin"] * 3, finish_bonus=7)
    assert game.legal_moves(0) == ["flip 0", "flip 1", "flip 2"]
    assert "not a move" in refusal(game, 0, "flip 3")
    flip_through(game, 5)
    assert game.scores() == [19, 20]
    play(game, "pass")
    assert game.scores() == [19 + 7, 30]
    assert game.view(0)["breakdown"][0][1] == {"type": "finish_bonus", "round": 1, "points": 7}
    assert events(game, "scored")[0]["bonus"] == 7


def test_twins_score_once_as_the_round_goes_and_when_turned_up():
    game = small_reefs(["crab", "dolphin", "octopus"], ["dolphin"] * 3, twins="once")
    flip_through(game, 5)
    assert game.scores() == [19, 10]
    play(game, "pass")
    assert game.scores() == [19, 10]
    assert game.view(0)["results"][0]["counted"][1] == ["dolphin"]


def test_a_sharked_finish_and_the_turn_limit_earn_no_bonus():
    top = ["octopus", "shark", "crab", "dolphin", "octopus", *["dolphin"] * 3]
    game = stacked("snorkelin", 2, top, **SMALL, finish_bonus=7, turn_limit=5, hand_limit=9)
    flip_through(game, 5)
    play(game, "shark 0 1", "flip 2", "draw sea", "pass", *["draw sea", "pass"] * 4)
    assert (game.over, game.scores()) == (True, [9, 30])


def test_a_sixth_slot_is_a_slot_like_any_other():
    game = beachdeck.new_game("snorkelin", 2, seed=1, options={"reef_size": 6})
    play(game, "flip 5")
    assert game.legal_moves(0) == ["draw sea", "draw pool"]
    assert game.view(0)["reefs"][0]["face_down"] == [True] * 5 + [False]


def test_a_hand_dealt_over_the_limit_is_discarded_down_to_it():
    game = stacked("snorkelin", 2, [], hand_size=4, hand_limit=2)
    assert game.view(0)["hand_sizes"] == [4, 4]
    play(game, "flip 0", "draw pool", "pass", *["discard sea-star"] * 3)
    assert (game.to_move(), game.view(0)["hand_sizes"]) == ([1], [2, 4])


@pytest.mark.parametrize(("attributes", "absent"), [(5, []), (4, ["arm"]), (3, ["arm", "small"])])
def test_fewer_attributes_leave_out_seals_and_keep_their_ids(attributes, absent):
    every = [card.id for card in beachdeck.new_game("pick-a-seal", 1).setup.cards]
    options = {"attributes": attributes, "copies": 7}
    cards = beachdeck.new_game("pick-a-seal", 1, options=options).setup.cards
    assert [card.id for card in cards] == [c for c in every if not any(w in c for w in absent)]
    assert (len(cards), {card.count for card in cards}) == (2**attributes, {7})


def test_a_small_grid_of_fewer_seals_keeps_the_rule_of_one_change():
    grid = ["big-autumn", "small-winter", "big-winter", "small-autumn", "big-fish-winter"]
    grid += ["small-goggles-autumn"]
    options = {"rows": 2, "columns": 3, "attributes": 4, "mistakes": "refused"}
    game = stacked("pick-a-seal", 1, ["small-autumn", *grid], **options)
    assert game.view(0)["grid"] == grid
    assert game.legal_moves(0) == ["grab 0", "grab 1", "grab 3", "grab 5", "rest"]
    assert "not a move" in refusal(game, 0, "grab 6")


def test_a_deck_smaller_than_the_grid_is_played_short():
    game = beachdeck.new_game("pick-a-seal", 2, options={"attributes": 3})
    assert game.view(0)["grid"].count(None) == 30 - (24 - 2)


def test_enough_pairs_end_sound_to_sea_at_once():
    game = beachdeck.new_game("sound-to-sea", 3, seed=4, options={"pairs_to_end": 3})
    for _ in at_random(game, 4):
        assert max(map(len, game.view(None)["pairs"])) < 6
    (ended,) = events(game, "ended")
    assert len(game.view(None)["pairs"][ended["collector"]]) >= 6
    assert game.view(None)["deck"] > 0
