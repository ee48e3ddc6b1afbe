"""The Python API keeps the promises of docs/programs.md."""

import copy
import json
import pickle
import random
from itertools import islice

import pytest
from numpy import int64

import beachdeck
from beachdeck import IllegalMove, RecordError, SetupError, new_game, replay
from tests.support.stacked import GAMES, at_random

each_game = pytest.mark.parametrize("name", GAMES)


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


# Wrong for every argument, None and whole numbers apart.
WRONG = {
    "bool": True,
    "float": 2.0,
    "nan": float("nan"),
    "text": "two",
    "long text": "x" * 100_000,
    "half a character": "\ud800",
    "bytes": b"\x00",
    "list": [1],
    "set": {1},
    "dict": {1: 2},
    "object": object(),
    "deep list": nested(20_000),
    "endless number": 10**5000,
}
each_wrong = pytest.mark.parametrize("wrong", WRONG)


def under_way(name, moves=12):
    game = new_game(name, 3, seed=5)
    for _ in islice(at_random(game, 5), moves + 1):
        pass
    return game


def views(game):
    return [game.view(seat) for seat in (None, *range(game.setup.players))]


def raises_briefly(error, call, *arguments, **keywords):
    with pytest.raises(error) as raised:
        call(*arguments, **keywords)
    assert len(str(raised.value)) < 600 or "deck" in keywords  # a path is given in full


def test_the_errors_are_value_errors():
    assert all(issubclass(error, ValueError) for error in (IllegalMove, RecordError, SetupError))


@each_game
def test_a_seed_fixes_the_game_whatever_the_global_generator_does(name):
    first = under_way(name)
    random.seed(99)
    assert views(under_way(name)) == views(first)
    assert views(new_game(name, 3, seed=5)) != views(new_game(name, 3, seed=-5))


def test_games_with_no_seed_get_long_ones_of_their_own():
    seeds = {int(new_game("snorkelin", 2).record()["seed"]) for _ in range(20)}
    assert len(seeds) == 20
    assert max(seeds).bit_length() > 120


def test_the_setup_has_every_option_and_no_secret():
    setup = new_game("snorkelin", 4, seed=7, options={"rounds": 1}).setup
    assert list(vars(setup)) == ["game", "players", "options", "cards"]
    assert (setup.game, setup.players) == ("snorkelin", 4)
    assert setup.options == {
        "rounds": 1,
        "sharks": "finish",
        "face_down": "count",
        "turn_limit": 40,
        "everyone_starts": False,
        "twins": "count",
        "finish_bonus": 0,
        "hand_size": 5,
        "hand_limit": 6,
        "reef_size": 5,
    }


def wreck(value):
    for part in list(value.values() if isinstance(value, dict) else value):
        if isinstance(part, dict | list):
            wreck(part)
    value.clear()


@each_game
def test_what_a_caller_is_given_is_plain_json_and_theirs_to_change(name):
    game = under_way(name, moves=10_000)
    before = json.dumps([views(game), game.record(), game.setup.options])
    assert json.loads(before) == [views(game), game.record(), game.setup.options]
    wreck([*views(game), game.record(), game.setup.options, game.scores(), game.winners()])
    assert json.dumps([views(game), game.record(), game.setup.options]) == before


@each_game
def test_a_view_agrees_with_the_game(name):
    game = under_way(name)
    for seat in range(3):
        view = game.view(seat)
        assert (view["seat"], view["moves"]) == (seat, game.legal_moves(seat))
        assert (view["scores"], view["winners"]) == (game.scores(), [])
        assert bool(view["moves"]) == (seat in game.to_move())
    spectator = game.view(None)
    assert (spectator["seat"], spectator["moves"], spectator.get("hand", [])) == (None, [], [])


@each_game
def test_a_finished_game_has_winners_and_takes_no_more_moves(name):
    game = under_way(name, moves=10_000)
    best = [seat for seat, score in enumerate(game.scores()) if score == max(game.scores())]
    assert (game.over, game.to_move(), game.legal_moves(0), game.winners()) == (True, [], [], best)
    with pytest.raises(IllegalMove, match="The game is over"):
        game.play(*game.record()["moves"][-1])


@each_game
@pytest.mark.parametrize(
    "twin_of",
    [lambda game: pickle.loads(pickle.dumps(game)), copy.deepcopy, lambda g: replay(g.record())],
    ids=["pickle", "deepcopy", "record"],
)
def test_a_copy_of_an_unfinished_game_plays_on_alike_and_apart(name, twin_of):
    game = under_way(name)
    twin = twin_of(game)
    list(at_random(game, 1))
    assert not twin.over
    list(at_random(twin, 1))
    assert views(twin) == views(game)


def test_errors_and_setups_survive_pickling():
    game = new_game("snorkelin", 2)
    with pytest.raises(IllegalMove) as raised:
        game.play(1, "flip 0")
    error, setup = pickle.loads(pickle.dumps((raised.value, game.setup)))
    assert str(error) == "It is not your turn. Seat 0 plays now."
    assert (error.reason, setup) == ({"type": "not_your_turn", "seat": 0}, game.setup)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ({"name": "chess"}, "no game 'chess'.*pick-a-seal, snorkelin, sound-to-sea"),
        ({"players": 7}, "Snorkelin\N{RIGHT SINGLE QUOTATION MARK} takes 2 to 6 players, not 7"),
        ({"options": {"round": 1}}, "no option 'round'.*rounds, sharks"),
        ({"options": {"rounds": 3}}, "rounds must be 2 or 1, not 3"),
        ({"options": {"rounds": True}}, "not True"),
        ({"options": {"turn_limit": 4}}, "from 5 to 200"),
        ({"order": ["crab"]}, "1 of 'crab' where the deck has 9"),
        ({"order": ["kraken"]}, "1 of 'kraken' where the deck has 0"),
        ({"deck": "no-such-deck.csv"}, "no-such-deck.csv"),
        ({"name": "pick-a-seal", "deck": "any.csv"}, "its own deck"),
    ],
)
def test_a_setup_error_names_the_cause_and_what_is_allowed(arguments, says):
    with pytest.raises(SetupError, match=says):
        new_game(**{"name": "snorkelin", "players": 2} | arguments)


@each_wrong
def test_new_game_refuses_a_wrong_value_for_any_argument(wrong):
    value = WRONG[wrong]
    for change in [
        *({name: value} for name in ("name", "players", "seed", "options", "deck", "order")),
        {"options": {"turn_limit": value}},
        {"order": [value]},
    ]:
        raises_briefly(SetupError, new_game, **{"name": "snorkelin", "players": 2} | change)


@each_wrong
def test_make_bot_refuses_a_wrong_value_for_any_argument(wrong):
    good = {"level": "random", "setup": new_game("snorkelin", 2).setup, "seed": 1}
    for name in good:
        raises_briefly(SetupError, beachdeck.make_bot, **good | {name: WRONG[wrong]})


@pytest.mark.parametrize("wrong", [*WRONG, -1, 2])
def test_a_wrong_seat_or_move_is_refused_and_changes_nothing(wrong):
    game, value = new_game("snorkelin", 2), WRONG.get(wrong, wrong)
    before = views(game)
    for ask in (game.view, game.legal_moves):
        with pytest.raises(ValueError, match=r"There is no seat .{1,100}The seats are 0 to 1"):
            ask(value)
    raises_briefly(IllegalMove, game.play, value, "flip 0")
    raises_briefly(IllegalMove, game.play, 0, value)
    assert views(game) == before


@pytest.mark.parametrize("move", ["", "flip", "flip 5", "flip 00", "flip -1", "FLIP 0", "flip 0 "])
def test_only_the_exact_notation_is_a_move(move):
    with pytest.raises(IllegalMove, match="is not a move in this game"):
        new_game("snorkelin", 2).play(0, move)


@each_wrong
def test_replay_refuses_a_wrong_value_anywhere_in_a_record(wrong):
    record, value = under_way("snorkelin").record(), WRONG[wrong]
    raises_briefly(RecordError, replay, value)
    changes = [{field: value} for field in record if field != "seed" or wrong[-4:] != "text"]
    changes += [{"moves": [move]} for move in (value, [value, "flip 0"], [0, value])]
    changes += [{"options": {"rounds": value}}, {"order": [value]}, {"deck": [value]}]
    first, *others = record["deck"]
    changes += [{"deck": [first | {key: value}, *others]} for key in ("kind", "points", "count")]
    for change in changes:
        raises_briefly(RecordError, replay, record | change)


def test_replay_names_a_missing_field():
    record = under_way("snorkelin").record()
    for field in record:
        with pytest.raises(RecordError, match=field):
            replay({key: value for key, value in record.items() if key != field})


def test_replay_names_the_illegal_move_and_says_why():
    record = new_game("snorkelin", 2, seed=1).record() | {"moves": [[0, "flip 0"], [0, "pass"]]}
    with pytest.raises(RecordError, match=r"Move 2 \(seat 0, 'pass'\) is illegal: First draw"):
        replay(record)


def test_replay_refuses_a_move_after_the_end_and_a_format_from_the_future():
    record = under_way("snorkelin", moves=10_000).record()
    with pytest.raises(RecordError, match="The game is over"):
        replay(record | {"moves": [*record["moves"], [0, "pass"]]})
    with pytest.raises(RecordError, match="has format 2; this release reads format 1"):
        replay({"format": 2})


def test_numpy_integers_count_as_whole_numbers():
    plain = beachdeck.new_game("snorkelin", 2, seed=7, options={"rounds": 1})
    game = beachdeck.new_game("snorkelin", int64(2), seed=int64(7), options={"rounds": int64(1)})
    plain.play(0, "flip 0")
    game.play(int64(0), game.legal_moves(int64(0))[0])
    assert json.dumps(game.record()) == json.dumps(plain.record())
    assert json.dumps(game.view(int64(1))) == json.dumps(plain.view(1))
