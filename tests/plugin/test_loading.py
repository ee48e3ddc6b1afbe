import sys

import pytest

import beachdeck
from beachdeck.core.registry import installed_games
from beachdeck.editions.deck_files import playable_games
from beachdeck.tables.junior import is_junior
from beachdeck.testing import check_game
from tests.support.plugins import installed
from tests.support.tables import Bench

HEAD = "from crazy_eights import CrazyEights\n\nclass Game(CrazyEights):\n    name = 'mine'\n"


@pytest.fixture(autouse=True)
def forget_the_module():
    yield
    sys.modules.pop("mine", None)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import nowhere", "No module named 'nowhere'"),
        ("def (", "SyntaxError"),
        ("raise SystemExit(3)", "SystemExit(3)"),
        ("Game = 7", "not a subclass of Rules"),
        ("from beachdeck.plugin import Rules as Game", "lacks list_moves, new_state, view"),
        (HEAD + "    name = 'yours'", "calls itself 'yours'"),
        (HEAD + "    players = 4", "must be a range"),
        (HEAD + "    options = {'speed': 1}", "must each be an Option"),
    ],
)
def test_a_plugin_that_fails_is_reported_and_the_rest_still_run(source, cause, tmp_path, caplog):
    others = list(installed_games())
    (tmp_path / "mine.py").write_text(source)
    with installed(tmp_path, {"mine": "mine:Game"}):
        assert list(installed_games()) == others
        assert beachdeck.new_game("snorkelin", 2).to_move() == [0]
    assert "The game mine (mine:Game) could not load" in caplog.text
    assert cause in caplog.text


def test_a_plugin_whose_deck_cannot_be_read_is_reported_and_not_offered(tmp_path, caplog):
    others = list(playable_games())
    (tmp_path / "mine.py").write_text(HEAD + "    cards = classmethod(lambda cls: None)")
    with installed(tmp_path, {"mine": "mine:Game"}):
        assert list(playable_games()) == others
        with pytest.raises(beachdeck.SetupError, match=r"deck\.csv"):
            beachdeck.new_game("mine", 2)
    assert "The game mine could not load" in caplog.text
    assert "deck.csv" in caplog.text


def test_a_plugin_with_a_broken_catalogue_is_reported(tmp_path, caplog):
    (tmp_path / "mine.py").write_text(HEAD)
    (tmp_path / "locales" / "en").mkdir(parents=True)
    (tmp_path / "locales" / "en" / "words.json").write_text('{"game.title": }')
    with installed(tmp_path, {"mine": "mine:Game"}):
        assert "mine" not in installed_games()
    assert "words.json" in caplog.text


def test_a_plugin_cannot_take_a_built_in_games_name(tmp_path, caplog):
    (tmp_path / "a_usurper.py").write_text(HEAD + "    name = 'snorkelin'")
    with installed(tmp_path, {"snorkelin": "a_usurper:Game"}):
        assert beachdeck.new_game("snorkelin", 2).legal_moves(0)[0] == "flip 0"
    assert "another game has that name" in caplog.text


@pytest.mark.parametrize(
    ("presets", "offered"),
    [
        ({}, []),
        ({"junior": {"hand_size": 3}}, ["usual", "junior"]),
        ({"short": {"hand_size": 3}, "plain": {"hand_size": 5}}, ["short", "plain"]),
        ({"printed": {"hand_size": 7}}, ["printed"]),
    ],
)
def test_presets_that_are_all_variants_do_not_hide_the_game_itself(presets, offered, tmp_path):
    (tmp_path / "mine.py").write_text(f"{HEAD}    presets = {presets}")
    with installed(tmp_path, {"mine": "mine:Game"}):
        assert list(installed_games()["mine"].presets) == offered
        assert not is_junior(beachdeck.new_game("mine", 2).setup)


def test_a_game_may_be_a_lone_module(tmp_path):
    (tmp_path / "mine.py").write_text(HEAD)
    with installed(tmp_path, {"mine": "mine:Game"}):
        check_game("mine", "observations", "samples", games=1)


def test_in_a_game_with_no_sample_the_random_bot_stands_in(tmp_path):
    source = f"from beachdeck.plugin import Rules\n{HEAD}    sample = Rules.sample"
    (tmp_path / "mine.py").write_text(source)
    with installed(tmp_path, {"mine": "mine:Game"}):
        bench = Bench("mine", ["human", "human"])
        bench.connect("ben")
        bench.send("ben", "stand_in", seat=0)
        bench.wait(10)
        assert bench.state("ben")["moves"]
