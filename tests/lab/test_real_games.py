"""Minutes in every report, and `report` on records."""

import csv
import json

import pytest

from beachdeck.core.records import write_record
from beachdeck.lab.observe import play_in_detail
from tests.support.lab import command, variant


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: command(monkeypatch, capsys, *arguments)


def save(folder, table, games, **more):
    """The games that `simulate --seed 0` plays."""
    folder.mkdir(exist_ok=True)
    for number in range(games):
        record = write_record(play_in_detail(table, number, number).match)
        (folder / f"{number:03}.json").write_text(json.dumps(record | more))


def figures(run, *arguments):
    status, out, err = run(*arguments, "--json", "--jobs", 1)
    assert status == 0, err
    return json.loads(out)


@pytest.mark.parametrize("game", ["pick-a-seal", "snorkelin", "sound-to-sea"])
def test_records_give_the_figures_that_simulating_them_gave(run, tmp_path, game):
    save(tmp_path / "games", variant(game, 2, "easy"), 6)
    simulated = figures(run, "simulate", game, "--games", 6, "--bots", "easy", "--seed", 0)
    real = figures(run, "report", "games")
    assert real.keys() >= simulated.keys()
    simulated["measures"].pop("seconds", None)  # a record has no times
    same = ["games", "moves", "minutes", "win_share_by_seat", "endings", "seats", "cards"]
    for key in (*same, "measures", "game_measures"):
        assert real[key] == simulated[key], key
    assert [each["text"] for each in real["findings"] if "too few games" in each["text"]]
    assert all(each["level"] == "note" or each["topic"] == "ending" for each in real["findings"])


def test_minutes_follow_the_pace_and_a_race_is_played_at_once(run):
    for game, at_once in (("snorkelin", 1), ("pick-a-seal", 3)):
        asked = ("simulate", game, "--players", 3, "--games", 5, "--bots", "easy", "--pace", 6)
        found = figures(run, *asked)
        assert found["minutes"]["value"] == pytest.approx(found["moves"] / 5 / 10 / at_once)
        assert "minutes a game, at 6 seconds a move" in " ".join(run(*asked)[1].split())
    asked = ("compare", "snorkelin", "--variant", "rounds=1", "--games", 5, "--bots", "easy")
    usual, short = (each["minutes"]["value"] for each in figures(run, *asked)["variants"])
    assert short < usual
    for pace in ("0", "nan", "1e9"):
        status, _, err = run("simulate", "snorkelin", "--pace", pace)
        assert (status, "--pace must be" in err) == (2, True)


def test_games_whose_rules_differ_are_never_pooled(run, tmp_path):
    save(tmp_path / "a", variant("snorkelin", 2, "easy", rounds=1), 2)
    save(tmp_path / "b", variant("snorkelin", 3, "easy", rounds=1), 3)
    save(tmp_path / "c", variant("snorkelin", 2, "easy", rounds=2), 1)
    found = figures(run, "report", ".", "--report", "all.html")
    sorts = [(s["games"], s["players"], s["options"]["rounds"]) for s in found["other_rules"]]
    assert (found["games"], found["players"], sorts) == (3, 3, [(2, 2, 1), (1, 2, 2)])
    page = (tmp_path / "all.html").read_text()
    assert (page.count("<h1>"), "Bots played" in page) == (3, False)
    assert run("report", ".")[1].count("really played") == 3
    status, _, err = run("report", ".", "--csv", "rows.csv")
    assert (status, "these differ" in err) == (2, True)


def test_copies_and_bad_files_are_left_out_by_name(run, tmp_path):
    games = tmp_path / "games"
    save(games, variant("snorkelin", 2, "easy", rounds=1), 2)
    record = json.loads((games / "000.json").read_text())
    (games / "copy.json").write_text(json.dumps(record, indent=1))
    (games / "half.json").write_text(json.dumps(record | {"moves": record["moves"][:3]}))
    (games / "illegal.json").write_text(json.dumps(record | {"moves": [[0, "pass"]]}))
    (games / "notes.json").write_text("{")
    status, out, err = run("report", "games", "--json", "--jobs", 2)
    found = json.loads(out)
    assert (status, found["games"], err.count("Left out")) == (0, 2, 4)
    whys = ["same game as", "not finished", "is illegal", "not JSON"]
    assert all(why in each["why"] for why, each in zip(whys, found["left_out"], strict=True))
    for path, why in (("notes", "not JSON"), ("gone", "cannot be read"), ("half", "no finished")):
        status, out, err = run("report", games / f"{path}.json")
        assert (status, out, why in err) == (2, "", True)


def test_players_are_named_as_text(run, tmp_path):
    seats = [{"name": "=<b>\x1b[2J"}, {"name": None, "level": "easy"}]
    save(tmp_path / "games", variant("snorkelin", 2, "easy", rounds=1), 3, seats=seats)
    found = figures(run, "report", "games", "--report", "r.html", "--csv", "r.csv")
    shares = [each["wins"]["value"] for each in found["by_player"].values()]
    assert shares == pytest.approx(found["win_share_by_seat"], abs=1e-6)
    assert "A bot had a seat in 3 games." in [each["text"] for each in found["findings"]]
    assert "=&lt;b&gt;" in (tmp_path / "r.html").read_text()
    assert "\x1b" not in run("report", "games")[1]
    with (tmp_path / "r.csv").open() as file:
        assert [row["bot_0"][:2] for row in csv.DictReader(file)] == ["'="] * 3
