"""`play`, `rules` and `replay`, run as a user runs them."""

import json
import os
import pty
import signal
import subprocess
import termios
from pathlib import Path

import pytest

import beachdeck
from beachdeck.cli import main
from tests.support.stacked import GAMES
from tests.support.terminal import COMMAND, ENVIRONMENT, run

RECORDS = Path(__file__).parent.parent / "records"


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """Runs a command that reads no input in this process, and gives its status and output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")

    def call(line):
        monkeypatch.setattr("sys.argv", ["beachdeck", *line.split()])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    return call


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_played_to_its_end_and_saved(name, tmp_path):
    save = tmp_path / "game.json"
    typed = "\nz" * 200 if name == "pick-a-seal" else "1\n" * 2000
    players = 1 if name == "pick-a-seal" else 3  # a race against bots would take real time
    flags = ["--players", players, "--seed", 1, "--bots", "random", "--save", save]
    done = run("play", name, *flags, typed=typed)
    game = beachdeck.replay(json.loads(save.read_bytes()))
    assert (done.returncode, done.stderr, game.over) == (0, "", True)
    assert ("You win!" in done.stdout) == (game.winners() == [0])


def test_the_flags_reach_the_game_and_the_end_of_input_leaves_it_cleanly(tmp_path):
    (tmp_path / "fish.csv").write_text(
        "name,kind,points,count\n" + "".join(f"Fish {n},creature,{n},9\n" for n in range(5))
    )
    line = "play snorkelin --bots random,easy,normal --seat 2 --option rounds=1 --deck fish.csv"
    done = run(*line.split(), "--seed", 8, "--save", "game.json", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Pearl (random), Finn (easy), You, Marina (normal)" in done.stdout
    assert done.stdout.endswith("You left the game.\nThe record is in game.json.\n")
    record = json.loads((tmp_path / "game.json").read_bytes())
    assert (record["seed"], record["options"]["rounds"], len(record["deck"])) == ("8", 1, 5)
    assert beachdeck.replay(record).to_move() == [2]


@pytest.mark.parametrize("leaving", ["Ctrl-C in the race", "Ctrl-D after it"])
def test_leaving_gives_the_terminal_back(leaving):
    ours, theirs = pty.openpty()
    before = termios.tcgetattr(theirs)
    with subprocess.Popen(
        [*COMMAND, "play", "pick-a-seal", "--players", "1"],
        stdin=theirs,
        stdout=theirs,
        stderr=subprocess.PIPE,
        env=ENVIRONMENT,
    ) as game:

        def read_until(text):
            shown = b""
            while text not in shown:
                shown += os.read(ours, 4096)
            return shown

        try:
            read_until(b"ready")
            os.write(ours, b"\n")
            read_until(b"Grab a seal")
            assert termios.tcgetattr(theirs) != before
            if leaving.startswith("Ctrl-C"):
                game.send_signal(signal.SIGINT)
                shown = b""
            else:
                os.write(ours, b"z")
                shown = read_until(b"ready")
                os.write(ours, b"\x04")
            assert b"\x1b[?25h" in shown + read_until(b"You left the game.")  # the cursor is back
            assert (game.wait(), game.stderr.read()) == (0, b"")
            assert termios.tcgetattr(theirs) == before
        finally:
            game.kill()
            os.close(ours)
            os.close(theirs)


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("play chess", "The games are:"),
        ("play snorkelin --players 9", "2 to 6 players"),
        ("play snorkelin --seat 3", "The seats are 0 to 2"),
        ("play snorkelin --bots clever", "There is no bot 'clever'"),
        ("play snorkelin --bots easy,easy --players 4", "leave room for 3"),
        ("play snorkelin --bots nowhere:Bot", "could not be imported"),
        ("play snorkelin --bots ./mine.py:Bot", "not its file: mine:Bot"),
        ("play snorkelin --option rounds", "KEY=VALUE"),
        ("play snorkelin --option rounds=3", "must be 2 or 1"),
        ("play snorkelin --deck missing.csv", "missing.csv"),
        ("play snorkelin --save nowhere/game.json", "cannot be written"),
        ("play snorkelin --save .", "cannot be written"),
        ("play snorkelin --pace nan", "--pace must be from 0 to 60"),
        ("play snorkelin --language ../en", "The languages are: en, es"),
        ("rules chess", "The games are:"),
        ("replay missing.json", "missing.json cannot be read"),
        ("replay .", "cannot be read"),
    ],
)
def test_a_mistake_gets_one_message_and_status_2(command, line, says):
    status, out, error = command(line)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert says in error


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(("language", "mark"), [("en", "Ruling:"), ("es", "Decisión:")])
def test_rules_prints_the_rulings_and_every_option(command, name, language, mark):
    status, out, _ = command(f"rules {name} --language {language}")
    assert (status, mark in out, "(card:" in out, "**" in out) == (0, True, False, False)
    assert all(f"\n{option}  " in out for option in beachdeck.new_game(name, 2).setup.options)


@pytest.mark.parametrize("path", sorted(RECORDS.iterdir()), ids=lambda path: path.stem)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_replay_tells_every_move_however_an_editor_saved_the_file(command, path, encoding):
    Path("game.json").write_text(path.read_text("utf-8"), encoding)
    moves = json.loads(path.read_bytes())["moves"]
    status, out, _ = command("replay game.json")
    assert status == 0
    assert all(f"{n}. Seat {seat}: {move}\n" in out for n, (seat, move) in enumerate(moves, 1))
    assert out.endswith(" wins.\n")


def test_replay_shows_hidden_cards_and_says_where_a_record_stops_or_goes_wrong(command):
    record = beachdeck.new_game("snorkelin", 2, seed=1).record() | {"moves": [[0, "flip 0"]]}
    Path("game.json").write_text(json.dumps(record))
    status, out, _ = command("replay game.json")
    assert (status, "Seat 1 was dealt: " in out, "stops here" in out) == (0, True, True)
    record["moves"].append([0, "\x1b[2J"])
    Path("game.json").write_text(json.dumps(record))
    status, out, error = command("replay game.json")
    assert (status, "1. Seat 0: flip 0" in out, "\x1b" in error) == (2, True, False)
    assert error.startswith("Move 2 ")


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\xfe\x00", b"name,kind", b"[]", b"{}", b"[" * 100_000, b"9" * 5000],
    ids=lambda content: repr(content[:9]),
)
def test_replay_refuses_what_is_no_record(command, content):
    Path("game.json").write_bytes(content)
    status, out, error = command("replay game.json")
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert "record" in error


def test_an_escape_in_a_file_name_never_reaches_the_terminal(tmp_path):
    done = run("play", "snorkelin", "--bots", "random", "--save", tmp_path / "\x1b[2J[red].json")
    assert "\x1b" not in done.stdout
    assert "[2J[red].json" in done.stdout
