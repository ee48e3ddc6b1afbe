"""The rivals: their habits, their words, and that an id works where a level does."""

from pathlib import Path

import pytest

import beachdeck
from beachdeck.bots import levels, make_bot
from beachdeck.core.match import Match
from beachdeck.core.registry import rules_for
from beachdeck.core.rivals import RIVALS
from beachdeck.core.words import catalogue
from beachdeck.editions.deck_files import make_setup
from beachdeck.games.snorkelin import strategy
from beachdeck.lab.job import make_variant
from beachdeck.lab.observe import play_in_detail
from beachdeck.lab.play import play
from tests.support.positions import SETUPS, positions
from tests.support.tables import Bench

GAMES = ["pick-a-seal", "snorkelin", "sound-to-sea"]


@pytest.fixture(autouse=True)
def brief_search(monkeypatch):
    monkeypatch.setitem(levels.BUDGETS, "hard", 200)


def choices(game, rival, games=3):
    """Its view and its choice, each time that it had more than one move against `normal`."""
    setup, made = make_setup(game, 2, preset="family"), []
    bot = make_bot(rival, setup, seed=1)

    def ask():
        if 0 in match.to_move() and len((view := match.view(0))["moves"]) > 1:
            made.append(({**view, "log": view["log"].copy()}, bot.think(view)))

    for seed in range(games):
        match = Match(rules_for(setup), str(seed))
        play(match, [make_bot(level, setup, seed=seed) for level in (rival, "normal")], ask)
    return made


def starting(moves, verb):
    return [move for move in moves if move.startswith(verb)]


@pytest.mark.parametrize("name", SETUPS)
def test_on_any_deck_each_plays_the_legal_move_that_its_view_alone_gives(name):
    setup = SETUPS[name]
    pairs = [[make_bot(rival, setup, seed=3) for _ in "ab"] for rival in RIVALS[:-1]]
    for at, match in enumerate(positions(setup, 1)):
        for seat in match.to_move() if at % 5 == 0 else []:
            for fast, by_view in pairs:
                move = by_view.choose(match.view(seat))
                assert move in match.legal_moves(seat)
                assert match.rules.moves[fast.move_in(match, seat)] == move


@pytest.mark.parametrize("game", GAMES)
def test_the_top_rival_plays_the_very_game_that_hard_does(game):
    def history(level):
        match = Match(rules_for(setup := make_setup(game, 2, preset="junior")), "1")
        play(match, [make_bot(each, setup, seed=1) for each in (level, "easy")])
        return match.history

    assert history(RIVALS[-1]) == history("hard") != history("normal")


@pytest.mark.parametrize(
    ("game", "rival", "verb", "always"),
    [
        ("snorkelin", "dozy", "shark", False),
        ("snorkelin", "puff", "protect", True),
        ("snorkelin", "gulp", "shark", True),
        ("sound-to-sea", "gulp", "take", True),
        ("sound-to-sea", "puff", "ask", True),
    ],
)
def test_a_rival_always_or_never_makes_its_kind_of_move(game, rival, verb, always):
    could = [choice.move for view, choice in choices(game, rival) if starting(view["moves"], verb)]
    assert {move.startswith(verb) for move in could} == {always}


def test_dozy_asks_for_one_thing_and_wobble_for_what_was_asked_of_it():
    asks = starting((choice.move for _, choice in choices("sound-to-sea", "dozy")), "ask")
    assert set(asks) == {"ask 1 wildlife"}
    copied = []
    for view, (move, _) in choices("sound-to-sea", "wobble"):
        heard = [e["category"] for e in view["log"] if e["type"] == "asked" and e["seat"] == 1]
        copied += [move == f"ask 1 {heard[-1]}"] if heard and view["step"] == "explore" else []
    assert set(copied) == {True}


def test_gulp_takes_a_seal_with_a_fish_more_often_than_zap_does():
    def fishy(rival):
        made = [(v, c.move) for v, c in choices("pick-a-seal", rival) if c.move.startswith("grab")]
        return sum("fish" in view["grid"][int(move[5:])] for view, move in made) / len(made)

    assert fishy("gulp") > fishy("zap") + 0.1


@pytest.mark.parametrize("game", GAMES)
def test_each_has_a_name_a_habit_and_a_picture(game):
    words, art = catalogue("en", game), beachdeck.__path__[0] + "/web/art"
    for rival in RIVALS:
        assert words[f"rival.{rival}"].lower() == rival
        assert words[f"rival.{rival}.habit"].startswith("{name} ")
        assert Path(art, f"rival-{rival}.svg").is_file()


def test_an_id_works_in_the_lab_and_the_lobby_and_lasts_into_another_game():
    variant = make_variant(make_setup("snorkelin", 2, preset="junior"), "dozy,finn")
    assert play_in_detail(variant, 0, 1).ending == "finished"
    bench = Bench("snorkelin", ["human", "dozy"], start=False)
    bench.send("ana", "add_seat", kind="zap")
    bench.send("ana", "set_seat", seat=1, kind="gulp")
    bench.send("ana", "switch_game", game="pick-a-seal")
    assert [seat.level for seat in bench.table.seats] == [None, "gulp", "zap"]


def test_a_game_with_no_rivals_says_so(monkeypatch):
    monkeypatch.delattr(strategy, "HAS_RIVALS")
    with pytest.raises(beachdeck.SetupError, match=r"no rivals\. Give random, easy"):
        make_bot("finn", SETUPS["reef-2"])
