from collections import Counter
from statistics import mean

import pytest

from beachdeck import make_bot, new_game
from beachdeck.bots import strategy_for
from beachdeck.core.events import SPECTATOR
from beachdeck.core.match import Match, state_view
from beachdeck.core.registry import rules_for
from beachdeck.core.rng import seeded
from beachdeck.core.state import OVER, START
from beachdeck.core.words import Narrator
from beachdeck.editions.deck_files import make_setup
from beachdeck.games.pick_a_seal.plans import Position
from tests.support.seal_tables import laid_out

LEVELS = ("easy", "normal", "hard")


def choices(level, game, count=200):
    bot, view = make_bot(level, game.setup, seed=1), game.view(0)
    return [bot.think(view) for _ in range(count)]


def moves(level, game, count=200):
    return Counter(choice.move for choice in choices(level, game, count))


def grab_seconds(level, game):
    return mean(seconds for move, seconds in choices(level, game, 50) if move != "frozen")


def reason(game, move, language="en"):
    why = strategy_for(rules_for(game.setup)).reason(game.view(0), move)
    narrator = Narrator(game.setup, you=0, names=["Ana", "Bo"], language=language)
    return why and narrator.say("why", why)


@pytest.mark.parametrize("level", LEVELS)
def test_a_card_takes_longer_to_find_when_few_fit(level):
    few, many = laid_out([0, 3], [1]), laid_out([0, 3], [0, 0, 1, 1, 1, 2, 2, 2])
    assert grab_seconds(level, few) > 1.5 * grab_seconds(level, many)


def test_stronger_levels_are_quicker_but_none_takes_under_a_second():
    game = laid_out([0, 3], [0, 0, 1, 1, 1, 2, 2, 2])
    easy, normal, hard = (grab_seconds(level, game) for level in LEVELS)
    assert easy > normal > hard
    assert min(choice.seconds for choice in choices("hard", game)) > 1


def test_weaker_levels_misgrab_and_call_too_soon_and_hard_never_does():
    game = laid_out([0, 3], [1, 3])
    easy, normal, hard = (moves(level, game, 1000) for level in LEVELS)
    assert easy["frozen"] > normal["frozen"] > 0
    assert 1000 == hard["grab 0"] > normal["grab 0"] > easy["grab 0"]
    assert easy["grab 1"] > 0


@pytest.mark.parametrize("level", LEVELS)
def test_where_mistakes_are_refused_none_is_tried(level):
    assert set(moves(level, laid_out([0, 3], [1, 3], mistakes="refused"))) == {"grab 0"}


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_calls_when_nothing_fits(level):
    assert set(moves(level, laid_out([0, 1], [3]))) == {"frozen"}


@pytest.mark.parametrize("tops", [[0], [0, 31]])
def test_hard_avoids_a_dead_end(tops):
    game = laid_out(tops, [2, 4])  # only seal 4 leads on, to the rest of the grid
    assert set(moves("hard", game, 10)) == {"grab 1"}


def test_hard_takes_the_card_that_a_rival_needs():
    assert set(moves("hard", laid_out([0, 0], [1, 2]), 20)) == {"grab 0", "grab 1"}
    assert set(moves("hard", laid_out([0, 6], [1, 2]), 20)) == {"grab 1"}


@pytest.mark.parametrize(
    ("deck", "scores", "slot"), [(0, [40, 30], 0), (0, [30, 40], 1), (30, [40, 30], 1)]
)
def test_hard_heads_for_a_call_only_when_that_wins_the_game(deck, scores, slot):
    view = laid_out([0, 31], [2, 4]).view(0) | {"deck": deck, "scores": scores}
    assert Position(view).best_slots() == [slot]


def test_hard_stops_the_round_once_its_stack_is_lost():
    game = laid_out([0, 1], [3, 3])
    game.play(0, "grab 0")
    assert set(moves("hard", game, 5)) == {"frozen"}
    assert "already" in reason(game, "frozen")


def test_a_hint_gives_only_a_true_reason():
    game = laid_out([0, 1], [0, 2, 3])
    assert reason(game, "grab 1") == "Only the fish is different."
    assert reason(game, "grab 1", "es") == "Solo cambia el pez."
    assert reason(game, "grab 2") is None
    assert reason(game, "frozen") is None
    game.play(1, "grab 2")
    assert reason(game, "grab 1").endswith("it is the one card that fits for Bo.")
    game.play(0, "grab 1")
    assert reason(game, "grab 0").endswith("no other card fits.")
    game.play(0, "grab 0")
    assert reason(game, "frozen") == "No card on the grid fits your top card."


@pytest.mark.parametrize("players", [1, 2, 5])
@pytest.mark.parametrize("options", [{}, {"mistakes": "refused", "last_round": "full"}])
def test_hard_plays_whole_games_without_a_slip(players, options):
    game = new_game("pick-a-seal", players, seed=players, options=options)
    bot, rng = make_bot("hard", game.setup, seed=1), seeded("who")
    while not game.over:
        seat = rng.pick(game.to_move())
        game.play(seat, bot.choose(game.view(seat)))
    checks = [event for event in game.view(None)["log"] if event["type"] == "checked"]
    assert {check["verdict"] for check in checks} == {"won"}


@pytest.mark.parametrize("players", [1, 3, 5])
def test_a_sample_gives_back_its_view_at_every_step(players):
    rules = rules_for(make_setup("pick-a-seal", players, None, None))
    match, rng = Match(rules, "7"), seeded("moves")
    guesses = set()
    while match.state.stage() != OVER:
        if movers := match.to_move():
            seat = rng.pick(movers)
            match.apply(seat, rng.pick(match.state.legal(seat)))
        else:
            match.state.advance()
        for seat in (0, SPECTATOR):
            guess = strategy_for(rules).sample(match.view(seat), rng)
            assert state_view(rules, guess, seat) == state_view(rules, match.state, seat)
            assert sorted(guess.cards()) == sorted(match.state.cards())
            if guess.stage() == START and guess.round == 1:
                guesses.add(tuple(guess.cards()))
    assert len(guesses) == 2
