"""P1 to P10, and the options."""

from collections import Counter

import pytest

import beachdeck
from tests.support.stacked import events, refusal, stacked

PLAIN, FULL = "small-autumn", "big-arm-goggles-fish-winter"
ONE_FROM_PLAIN = [
    "big-autumn",
    "small-arm-autumn",
    "small-goggles-autumn",
    "small-fish-autumn",
    "small-winter",
]
SEALS = [card.id for card in beachdeck.new_game("pick-a-seal", 1).setup.cards]
# Two or three changes from PLAIN, so three or two from FULL: they fit neither.
MIDDLING = [seal for seal in SEALS if seal not in (PLAIN, FULL)]
MIDDLING = [s for s in MIDDLING if len(set(s.split("-")) - {"small", "autumn"}) in (2, 3)] * 2


def deal(grid=(), starts=(PLAIN, FULL), **options):
    top = [*starts, *[*grid, *MIDDLING][:30]]
    return stacked("pick-a-seal", len(starts), top, **options)


def verdicts(game):
    return {event["seat"]: event["verdict"] for event in events(game, "checked")}


def rest_all(game):
    for seat in game.to_move():
        game.play(seat, "rest")


def test_the_deck_is_three_of_each_of_32_seals():
    cards = deal().setup.cards
    assert Counter(card.count for card in cards) == {3: 32}
    assert len({card.id for card in cards}) == 32


def test_p1_seats_are_dealt_before_the_grid_and_shown_only_at_the_start():
    view = deal().view(0)
    assert [stack["top"] for stack in view["stacks"]] == [PLAIN, FULL]
    assert view["grid"] == MIDDLING[:30]
    dealt, started = view["log"]
    assert PLAIN not in str(dealt)
    assert started["cards"] == [PLAIN, FULL]


def test_p1_a_new_round_fills_the_gaps_lowest_first_and_moves_nothing_else():
    game = deal()
    for slot in (17, 4, 9, 6):
        game.play(0, f"grab {slot}")
    rest_all(game)
    first, second, *fresh = game.record()["order"][32:38]
    grid = MIDDLING[:30]
    grid[4], grid[6], grid[9], grid[17] = fresh
    assert fresh[0] != fresh[-1]
    assert game.view(0)["grid"] == grid
    assert [stack["top"] for stack in game.view(0)["stacks"]] == [first, second]


def test_p2_all_play_at_once_and_may_grab_any_card_but_only_once():
    game = deal()
    assert game.to_move() == [0, 1]
    game.play(1, "grab 5")
    game.play(1, "grab 6")
    assert game.view(0)["stacks"][1] == {"top": MIDDLING[6], "height": 3, "resting": False}
    assert refusal(game, 0, "grab 5") == "That seal has already gone."


@pytest.mark.parametrize("seal", SEALS)
def test_p3_a_card_fits_if_it_is_the_same_or_has_one_change(seal):
    game = deal([seal])
    game.play(0, "grab 0")
    rest_all(game)
    assert verdicts(game)[0] == ("won" if seal in [PLAIN, *ONE_FROM_PLAIN] else "unsound")


def test_p3_each_card_is_held_to_the_one_beneath_it_and_not_to_the_first():
    game = deal(["big-autumn", "big-winter", "small-arm-autumn"])
    for slot in range(3):
        game.play(0, f"grab {slot}")
    rest_all(game)
    assert events(game, "checked")[0]["broke"] == 3


def test_p4_a_call_stops_everyone_and_is_wrong_while_a_card_fits():
    game = deal(["small-winter"])
    game.play(0, "frozen")
    assert events(game, "called") == [{"type": "called", "seat": 0, "right": False}]
    assert game.view(1)["round"] == 2


def test_p4_a_call_is_judged_on_the_grid_as_it_then_is():
    game = deal(["small-winter"])
    game.play(1, "grab 0")
    game.play(0, "frozen")
    assert events(game, "called")[0]["right"]


def test_p5_the_caller_is_checked_first_and_a_wrong_call_loses_a_sound_stack():
    game = deal([FULL, FULL, "small-winter"])
    game.play(1, "grab 0")
    game.play(0, "grab 2")
    game.play(1, "frozen")
    assert list(verdicts(game).items()) == [(1, "wrong-call"), (0, "won")]
    assert game.scores() == [2, 0]


def test_p5_an_unsound_stack_is_lost_even_with_a_right_call_and_earns_no_reward():
    game = deal([FULL])
    game.play(0, "grab 0")
    game.play(0, "frozen")
    assert events(game, "called")[0]["right"]
    assert (game.scores(), game.view(0)["round"]) == ([0, 1], 2)


def test_p6_the_starting_card_is_won_alone_and_lost_cards_leave_the_game():
    game = deal()
    game.play(1, "grab 0")
    rest_all(game)
    assert game.scores() == [1, 0]
    assert game.view(0)["deck"] == 96 - 32 - 3


def test_p7_a_right_call_with_a_sound_stack_picks_a_reward_while_the_others_wait():
    game = deal()
    assert "only after" in refusal(game, 0, "reward 3")
    game.play(0, "frozen")
    assert game.to_move() == [0]
    assert game.legal_moves(0) == [f"reward {slot}" for slot in range(30)]
    refusal(game, 1, "grab 0")
    game.play(0, "reward 3")
    assert game.scores() == [2, 1]


def test_p7_an_empty_grid_gives_no_reward():
    game = deal()
    for slot in range(30):
        game.play(1, f"grab {slot}")
    game.play(0, "frozen")
    assert (game.scores(), game.view(0)["round"]) == ([1, 0], 2)


def test_p8_a_resting_seat_sits_out_and_all_resting_ends_the_round_with_no_reward():
    game = deal()
    game.play(0, "rest")
    assert game.to_move() == [1]
    refusal(game, 0, "grab 0")
    refusal(game, 0, "frozen")
    game.play(1, "rest")
    assert (game.scores(), game.to_move(), events(game, "called")) == ([1, 1], [0, 1], [])


def clear_grids(game, rounds):
    for _ in range(rounds):
        for slot in range(30):
            game.play(1, f"grab {slot}")
        rest_all(game)


def test_p9_the_game_ends_when_the_deck_cannot_deal_each_seat_and_ties_share_the_win():
    game = beachdeck.new_game("pick-a-seal", 5, seed=1)
    while not game.over:
        rest_all(game)
    assert game.view(0)["deck"] == 1
    assert (game.scores(), game.winners()) == ([13] * 5, [0, 1, 2, 3, 4])


def test_p9_a_grid_that_cannot_be_filled_is_played_short():
    game = deal(starts=(PLAIN, FULL, FULL))
    clear_grids(game, 2)
    assert [card is not None for card in game.view(0)["grid"]] == [True] * 27 + [False] * 3


def test_p10_stacks_show_only_top_and_height_until_the_check_lays_them_out():
    game = deal([PLAIN])
    game.play(0, "grab 0")
    assert game.view(None)["stacks"][0] == {"top": PLAIN, "height": 2, "resting": False}
    assert game.view(None)["check"] is None
    game.play(1, "frozen")
    laid_out = [stack["cards"] for stack in game.view(None)["check"]["stacks"]]
    assert laid_out == [[PLAIN, PLAIN], [FULL]]


@pytest.mark.parametrize(("players", "over"), [(2, False), (3, True)])
def test_last_round_full_ends_the_game_unless_the_deck_fills_seats_and_grid(players, over):
    game = deal(starts=(PLAIN, FULL, FULL)[:players], last_round="full")
    clear_grids(game, 2)
    assert game.over == over


def test_mistakes_refused_stops_a_wrong_grab_and_a_wrong_call():
    game = deal([PLAIN], mistakes="refused")
    assert game.legal_moves(0) == ["grab 0", "rest"]
    assert "more than one change" in refusal(game, 0, "grab 1")
    assert "still fits" in refusal(game, 0, "frozen")
    assert game.legal_moves(1) == ["frozen", "rest"]
