import base64
import csv
import json
import re
import signal
import subprocess
import sys
import time
from contextlib import nullcontext, suppress
from pathlib import Path

import pytest

import beachdeck
from beachdeck.cli import lab_run
from beachdeck.core.registry import find_game
from beachdeck.lab.workers import WorkerError, WorkerPool

BOTS = "tests.support.lab_bots"
QUICK = ["sound-to-sea", "--bots", "random", "--seed", 2]


def test_the_worker_count_changes_neither_the_json_nor_the_rows(cli):
    arguments = ["simulate", "snorkelin", "--players", 3, "--games", 12, "--seed", 1, "--json"]
    alone = cli(*arguments, "--bots", "easy", "--jobs", 1, "--csv", "1.csv")
    assert cli(*arguments, "--bots", "easy", "--jobs", 2, "--csv", "2.csv") == alone
    assert Path("1.csv").read_text() == Path("2.csv").read_text()
    summary, rows = (
        json.loads(alone[1]),
        list(csv.DictReader(Path("1.csv").read_text().split("\n"))),
    )
    assert [int(row["game"]) for row in rows] == list(range(12))
    assert sum(int(row["moves"]) for row in rows) == summary["moves"]
    wins = sum(float(row["win_2"]) for row in rows)
    assert wins / 12 == pytest.approx(summary["win_share_by_seat"][2])
    assert sum(summary["endings"].values()) == 12


def test_a_run_with_no_seed_shows_the_one_that_repeats_it(cli):
    arguments = ["simulate", "pick-a-seal", "--players", 1, "--games", 2, "--jobs", 1]
    status, out, _ = cli(*arguments)
    assert status == 0
    assert cli(*arguments, "--seed", re.search(r"seed (\d+)", out)[1])[1] == out
    record = re.search(r"beachdeck replay (.+)", out)[1]
    assert beachdeck.replay(json.loads(Path(record).read_text())).over


def test_names_stay_text_and_the_report_stands_alone(cli):
    name = "=<b>[red]Turtle&amp;"
    deck = (find_game("sound-to-sea").folder() / "deck.csv").read_text()
    Path("deck.csv").write_text(deck.replace("Sea Turtle", name))
    arguments = ["--games", 5, "--jobs", 1, "--deck", "deck.csv", "--report", "r.html"]
    _, out, _ = cli("simulate", *QUICK, *arguments)
    report = Path("r.html").read_text()
    assert name in out
    assert "78 cards from deck.csv" in report
    assert "=&lt;b&gt;[red]Turtle&amp;amp;" in report
    assert name not in report
    assert "<svg" in report
    assert not re.search(r"<script|<link|src=|url\(|https?:", report)
    links = re.findall(r'href="data:application/json;base64,([^"]+)"', report)
    assert len(links) == report.count("href=") > 0
    assert all(beachdeck.replay(json.loads(base64.b64decode(link))).over for link in links)


def test_compare_takes_options_decks_players_and_bots(cli):
    deck = (find_game("sound-to-sea").folder() / "deck.csv").read_text()
    Path("a, b.csv").write_text(deck.replace("x,-2,8", "x,-2,2"))
    changes = ["default", "deck=a, b.csv,hand_size=5", "players=3,bots=easy,random,random"]
    arguments = [word for change in changes for word in ("--variant", change)]
    arguments += ["--games", 6, "--jobs", 1, "--option", "bonus_points=3"]
    status, out, _ = cli("compare", *QUICK, *arguments, "--json", "--report", "r.html")
    assert status == 0
    assert [
        (v["deck_size"], v["options"]["hand_size"], v["options"]["bonus_points"], v["bots"][0])
        for v in json.loads(out)["variants"]
    ] == [(78, 7, 3, "random"), (72, 5, 3, "random"), (78, 7, 3, "easy")]
    assert f"{changes[1]} against default" in Path("r.html").read_text()
    assert f"{changes[2]} against default" in cli("compare", *QUICK, *arguments)[1]


def test_a_finding_names_a_baseline_that_is_not_the_usual_game(cli):
    variants = ["--variant", "hand_size=5", "--variant", "players=4"]
    _, out, _ = cli("compare", *QUICK, *variants, "--games", 4, "--jobs", 1, "--json")
    assert "With players=4 in place of hand_size=5," in json.loads(out)["findings"][0]["text"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate chess", "The games are"),
        ("simulate snorkelin --players 9", "2 to 6"),
        ("simulate snorkelin --games 0", "--games must be"),
        ("simulate snorkelin --jobs 0", "--jobs must be"),
        ("simulate snorkelin --bots clever", "random, easy, normal, hard"),
        ("simulate snorkelin --players 4 --bots easy,hard", "each of the 4 seats"),
        ("simulate snorkelin --option rounds=3", "rounds must be"),
        ("simulate snorkelin --deck missing.csv", "missing.csv"),
        ("simulate snorkelin --report no/such/r.html", "cannot be written"),
        ("simulate snorkelin --csv .", "cannot be written"),
        ("simulate snorkelin --csv same --report same", "named twice"),
        ("compare snorkelin", "--variant"),
        ("compare snorkelin --variant rounds", "KEY=VALUE"),
        ("compare snorkelin --variant players=many", "2 to 6"),
        ("compare snorkelin --variant speed=2", "no option 'speed'"),
        ("probe snorkelin --games 0", "--games must be"),
        ("probe snorkelin --pace 0", "--pace must be"),
        ("probe snorkelin --plan cheat", "The habits are: never end the round;"),
        ("tune snorkelin", "an option: rounds, sharks"),
        ("tune snorkelin --vary rounds", "KEY=LOW..HIGH"),
        ("tune snorkelin --vary speed=1..2", "no option 'speed'"),
        ("tune snorkelin --vary finish_bonus=0..99", "from 0 to 20"),
        ("tune snorkelin --vary finish_bonus=5..1", "finish_bonus=1..5"),
        ("tune snorkelin --vary twins=count..once", "with commas"),
        ("tune snorkelin --vary rounds=1 --vary rounds=2", "varied twice"),
        ("tune snorkelin --vary rounds=2", "no other setting"),
        ("tune snorkelin --vary count:whale=1..2", "The cards are: sea-star"),
        ("tune snorkelin --vary size:crab=1..2", "count:CARD or points:CARD"),
        ("tune sound-to-sea --players 6 --vary hand_size=14..15", "cannot be played"),
        ("tune pick-a-seal --vary count:big=1..2", "its own deck only"),
        ("tune snorkelin --vary rounds=1 --minutes 9..3", "--minutes is written"),
        ("tune snorkelin --vary rounds=1 --minutes nan..nan", "--minutes is written"),
        ("tune snorkelin --vary rounds=1 --out e.csv", "must end in .zip"),
        ("tune snorkelin --vary rounds=1 --out no/such/e.zip", "cannot be written"),
    ],
)
def test_a_mistake_gets_one_clear_message_and_leaves_no_file(cli, arguments, cause):
    status, out, errors = cli(*arguments.split())
    assert (status, out) == (2, "")
    assert cause in errors
    assert not list(Path().iterdir())


@pytest.mark.parametrize("file", ["mine.csv", "mine.xlsx"])
@pytest.mark.parametrize(
    "line",
    [
        "simulate snorkelin --deck {file} --csv ./{file}",
        "simulate sound-to-sea --report {file}",
        "compare snorkelin --variant rounds=1 --report {file}",
        "tune snorkelin --vary rounds=1 --out {file}",
        "play snorkelin --save {file}",
    ],
)
def test_no_output_overwrites_a_deck(cli, line, file):
    cli("deck", "export", "snorkelin", file)
    deck = Path(file).read_bytes()
    status, _, errors = cli(*line.format(file=file).split())
    assert (status, "--force" in errors or "must end in .zip" in errors) == (2, True)
    assert Path(file).read_bytes() == deck


def test_a_run_replaces_the_files_of_the_last(cli):
    for games in (3, 2):
        outputs = ["--csv", "rows.csv", "--report", "r.html"]
        assert cli("simulate", *QUICK, "--games", games, "--jobs", 1, *outputs)[0] == 0
        assert len(Path("rows.csv").read_text().splitlines()) == 1 + games


@pytest.mark.parametrize("game", ["pick-a-seal", "snorkelin"])
def test_an_outside_bot_takes_a_seat_and_what_it_prints_spoils_no_json(cli, game):
    bots = f"{BOTS}:First,easy"
    _, out, errors = cli("simulate", game, "--bots", bots, "--games", 1, "--seed", 1, "--json")
    assert list(json.loads(out)["by_bot"]) == bots.split(",")
    assert "thinking aloud" in errors


@pytest.mark.parametrize(
    ("bot", "cause", "jobs"), [("Raises", "out of ideas", 2), ("Cheats", "'win now'", 1)]
)
def test_a_faulty_bot_is_reported_by_name_with_the_record(cli, bot, cause, jobs):
    bots = f"easy,{BOTS}:{bot}"
    status, _, errors = cli("simulate", "snorkelin", "--bots", bots, "--jobs", jobs, "--seed", 1)
    assert status == 2
    assert f"{BOTS}:{bot} in seat 1" in errors
    assert cause in errors
    record = json.loads(Path(re.search(r"so far: (.+)", errors)[1]).read_text())
    assert beachdeck.replay(record).to_move() == [1]


def test_a_worker_that_dies_is_reported(cli):
    status, _, errors = cli("simulate", "snorkelin", "--bots", f"{BOTS}:Crashes", "--jobs", 2)
    assert (status, errors) == (2, "A worker process died in the middle of a game.\n")


def test_the_games_played_before_the_workers_are_lost_are_kept(cli, monkeypatch):
    starts = iter(range(2))

    def start(task):
        if next(starts, None) is None:
            raise WorkerError("Lost.")
        return task

    monkeypatch.setattr(
        lab_run, "open_workers", lambda *_: nullcontext(WorkerPool(start, lambda: 1))
    )
    status, out, errors = cli("simulate", *QUICK, "--json")
    assert (status, errors) == (2, "Lost.\n")
    assert 2 <= json.loads(out)["games"] < 1000


def test_ctrl_c_in_the_middle_of_a_game_keeps_the_games_before(cli):
    bots = f"{BOTS}:PressesCtrlC,random"
    status, out, _ = cli("simulate", "sound-to-sea", "--bots", bots, "--jobs", 1, "--json")
    assert status == 130
    assert 0 < json.loads(out)["games"] < 9


def has_rows(draft):
    with suppress(FileNotFoundError):  # the trial that comes before the games
        return draft.stat().st_size


def test_ctrl_c_gives_what_a_shorter_run_would(cli):
    rows = Path("rows.csv")
    arguments = ["simulate", "pick-a-seal", "--bots", "random", "--seed", "1", "--json"]
    with subprocess.Popen(
        [
            sys.executable,
            "-m",
            "beachdeck",
            *arguments,
            "--games=9999999",
            "--jobs=2",
            "--csv",
            rows,
        ],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            while process.poll() is None and not any(map(has_rows, Path().glob(".*/rows.csv"))):
                time.sleep(0.02)
            process.send_signal(signal.SIGINT)
            out, errors = process.communicate()
        finally:
            process.kill()  # or a failure here would wait for all those games
    stopped = json.loads(out)
    games = stopped["games"]
    assert (process.returncode, errors) == (130, f"Stopped after {games:,} of 9,999,999 games.\n")
    assert len(rows.read_text().splitlines()) == games + 1
    shorter = json.loads(cli(*arguments, "--games", games, "--jobs", 1)[1])
    assert stopped == shorter | {"games_asked": 9999999}


def test_a_terminal_gets_a_progress_bar(cli, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, errors = cli("simulate", *QUICK, "--games", 3, "--jobs", 1, "--json")
    assert "3/3" in errors
    assert json.loads(out)["games"] == 3
