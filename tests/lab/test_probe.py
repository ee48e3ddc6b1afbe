import json
import re
from pathlib import Path

import pytest

import beachdeck
from beachdeck.core.match import Match
from beachdeck.core.state import settle
from beachdeck.lab import trials
from beachdeck.lab.observe import seat_bots
from beachdeck.lab.plans.habits import GRAB, NEVER_END, habits_for
from beachdeck.lab.plans.player import Planner
from tests.support.lab import install_dice, install_shells, variant
from tests.support.plugins import installed


@pytest.fixture
def probe(cli, monkeypatch):
    install_shells(monkeypatch)

    def run(line, *more):
        status, out, errors = cli("probe", *line.split(), *more, "--seed=1", "--jobs=1", "--json")
        assert status == 0, errors
        return json.loads(out)

    return run


def warnings(summary):
    return [finding for finding in summary["findings"] if finding["level"] == "warning"]


def example(summary, finding):
    return beachdeck.replay(summary["oddities"][finding["example"]]["record"])


@pytest.mark.parametrize(
    ("flaw", "players", "plan"),
    [
        ("waiting", 3, "always wait"),
        ("waiting", 1, "always wait"),
        ("wading", 2, "never walk, always wait"),
    ],
)
def test_a_planted_flaw_is_named_by_its_simplest_plan(probe, flaw, players, plan):
    summary = probe(f"shells --option flaw={flaw} --players {players} --games 1500")
    warning = warnings(summary)[0]
    assert f"“{plan}”" in warning["text"]
    assert "make “wait” cost more" in warning["text"]
    assert example(summary, warning).over
    assert summary["games"] == 1500


@pytest.mark.parametrize("players", [1, 2, 4])
def test_it_is_quiet_once_the_flaw_is_taken_out(probe, players):
    summary = probe(f"shells --players {players} --games 1000")
    assert not warnings(summary)
    assert "none clearly breaks the game" in summary["findings"][0]["text"]
    assert summary["plans"][0]["win_share"] == pytest.approx(summary["fair_share"], abs=0.15)


def test_a_plan_that_stalls_games_is_found_though_it_wins_none(probe):
    summary = probe("shells --option flaw=tide --games 500")
    (warning,) = warnings(summary)
    assert "“always wait”, 100% of games go on without end" in warning["text"]
    assert not example(summary, warning).over


def test_games_that_stall_with_no_plan_are_not_blamed_on_one(probe):
    summary = probe("sound-to-sea --preset printed --games 240", "--plan", "always ask")
    assert [warning["topic"] for warning in warnings(summary)] == ["ending"]


def test_hoarding_is_found_in_snorkelin_as_printed(probe):
    summary = probe("snorkelin --players 4 --option rounds=1 --games 130")
    assert GRAB in warnings(summary)[0]["text"]
    assert summary["plans"][0]["win_share"] > 0.6


def test_the_same_plan_loses_under_family(probe):
    summary = probe("snorkelin --preset family --games 60", "--plan", f"{GRAB}, {NEVER_END}")
    assert not warnings(summary)
    assert summary["plans"][0]["win_share"] < 0.3


def test_a_plan_cannot_see_hidden_cards():
    table = variant("snorkelin", bots="normal")

    def first_move(swap):
        match = Match(table.rules, "3")
        settle(match.state)
        face_down = match.state.reefs[0].face_down
        face_down.sort(reverse=swap)
        assert face_down[0] != face_down[-1]
        return Planner((GRAB,), seat_bots(table, 0, match)[0], match, 0).move_in(match, 0)

    assert first_move(False) == first_move(True)


def test_habits_come_from_the_games_own_moves():
    names = habits_for(variant("snorkelin").rules).keys()
    assert {"always draw pool", "never shark", "discard the lowest card"} <= names
    assert not [name for name in names if "number" in name]  # a slot's number means nothing


@pytest.mark.parametrize("line", ["pick-a-seal --preset junior", "crazy-eights --bots random"])
def test_a_race_and_an_outside_game_are_probed(probe, tmp_path, line):
    with installed(tmp_path / "games"):
        summary = probe(f"{line} --games 60")
    assert len(summary["tried"]) > 3
    assert summary["plans"][0]["confirmed"]


def test_a_game_with_no_bots_and_no_choices_is_said_to_be_so(probe, monkeypatch):
    install_dice(monkeypatch)
    summary = probe("dice --games 40")
    assert (summary["bots"], summary["plans"]) == (["random", "random"], [])
    assert ["no choice" in f["text"] or "`sample`" in f["text"] for f in summary["findings"]] == [
        1,
        1,
    ]


@pytest.mark.parametrize("games", [1, 2, 7, 30])
def test_very_few_games_claim_nothing(probe, games):
    summary = probe(f"shells --option flaw=waiting --games {games}")
    assert summary["games"] == games
    assert "too few games" in summary["findings"][0]["text"]


@pytest.mark.parametrize("line", ["probe shells", "tune shells --vary turns=2..9"])
@pytest.mark.parametrize("stop", [5, 20, 200, 390])
def test_ctrl_c_reports_what_there_is(cli, monkeypatch, line, stop):
    install_shells(monkeypatch)
    add_game, games = trials._add_game, iter(range(stop))

    def interrupted(*arguments):
        if next(games, None) is None:
            raise KeyboardInterrupt
        add_game(*arguments)

    monkeypatch.setattr(trials, "_add_game", interrupted)
    more = ["--out", "e.zip"] * line.startswith("tune")
    status, out, errors = cli(*line.split(), *more, "--games=400", "--jobs=1", "--report=r.html")
    played = int(re.search(r"Stopped after (\d+) of 400 games", errors)[1])
    assert (status, 0 < played <= stop) == (130, True)
    assert f"{played} game" in out
    assert "minutes a game" in Path("r.html").read_text()
    assert not Path("e.zip").exists()


def test_simulate_says_that_it_has_not_probed(cli):
    _, out, _ = cli("simulate", "snorkelin", "--games=1", "--jobs=1", "--json")
    assert "beachdeck probe snorkelin" in json.loads(out)["findings"][-1]["text"]
