"""What commands write, and how they fail."""

import resource
import subprocess
from functools import partial
from pathlib import Path

import pytest

from tests.support.lab import command
from tests.support.terminal import COMMAND, ENVIRONMENT

SIMULATE = "simulate sound-to-sea --bots random --jobs 1 --json --games"
WRITERS = {
    "rows.csv": f"{SIMULATE} 30 --csv",
    "report.html": f"{SIMULATE} 2 --report",
    "deck.csv": "deck export sound-to-sea",
    "game.json": "play snorkelin --bots random --save",
}


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    with open("/dev/null") as nothing:  # noqa: PTH123
        monkeypatch.setattr("sys.stdin", nothing)
        yield lambda line: command(monkeypatch, capsys, *line.split())


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize("name", WRITERS)
def test_only_an_earlier_report_is_replaced_without_force(cli, name):
    line = f"{WRITERS[name]} {name}"
    Path(name).write_text("<!doctype html><title>Dear Gran</title>")
    before = files()
    status, _, errors = cli(line)
    assert (status, "--force" in errors, files()) == (2, True, before)
    assert cli(f"{line} --force")[0] == 0
    assert files() != before
    assert cli(line)[0] == (0 if name in ("rows.csv", "report.html") else 2)


@pytest.mark.parametrize(
    "line",
    [
        "tune snorkelin --vary rounds=1,2 --out mine.zip",
        "tune snorkelin --vary rounds=1,2 --report mine.zip",
        "probe snorkelin --report mine.zip",
        "compare snorkelin --variant players=3 --report mine.zip",
        "report games --csv mine.zip",
    ],
)
def test_every_command_refuses_before_it_plays(cli, line):
    Path("mine.zip").write_bytes(b"PK\x03\x04 photos")
    assert cli(line) == (2, "", "mine.zip is there already. Choose another name, or add --force.\n")


@pytest.mark.parametrize("name", WRITERS)
def test_a_write_that_fails_leaves_the_old_file(cli, name):
    cli(f"{WRITERS[name]} {name}")
    before = files()
    done = subprocess.run(
        [*COMMAND, *WRITERS[name].split(), name, "--force"],
        input="",
        capture_output=True,
        text=True,
        env=ENVIRONMENT | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=partial(resource.setrlimit, resource.RLIMIT_FSIZE, (200, 200)),
    )
    assert (done.returncode, done.stderr) == (2, f"{name} cannot be written: File too large.\n")
    assert files() == before


def test_a_run_with_no_finished_game_leaves_the_old_rows(cli):
    cli(f"{SIMULATE} 2 --csv rows.csv")
    before = Path("rows.csv").read_bytes()
    failing = "simulate snorkelin --jobs 1 --bots tests.support.lab_bots:Raises --records saved"
    assert cli(f"{failing} --csv rows.csv")[0] == 2
    assert Path("rows.csv").read_bytes() == before


def test_a_link_and_a_file_s_mode_are_kept(cli):
    Path("private.csv").touch(mode=0o600)
    Path("link.csv").symlink_to("private.csv")
    assert cli("deck export snorkelin link.csv")[0] == 0
    assert Path("private.csv").read_text("utf-8-sig").startswith("name,kind")
    assert Path("private.csv").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "line",
    [
        *(f"{line} loop.csv" for line in WRITERS.values()),
        f"{SIMULATE} 1 --records loop.csv",
        f"{SIMULATE} 1 --deck loop.csv",
        "compare snorkelin --variant deck=~loop.csv/x",
        "deck check snorkelin loop.csv/x",
        "deck print snorkelin loop.csv/x.pdf",
        "replay loop.csv",
        "db copy loop.csv copy.db",
        "serve --db loop.csv",
    ],
)
def test_a_path_that_leads_nowhere_is_a_mistake(cli, line):
    Path("loop.csv").symlink_to("loop.csv")
    status, _, errors = cli(line)
    assert (status, errors.count("\n"), "loop.csv" in errors) == (2, 1, True)


def test_an_endless_file_or_seed_is_a_mistake(cli):
    assert cli("replay /dev/zero") == (2, "", "/dev/zero is not a record: it is over 64 MB.\n")
    status, _, errors = cli(f"{SIMULATE} 1 --seed {'9' * 4299}")
    assert (status, "The seed has more digits" in errors) == (2, True)


@pytest.mark.parametrize("line", ["--version", "rules snorkelin", f"{SIMULATE} 1"])
def test_output_to_a_full_disk_is_one_message(line):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, *line.split()], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 2
    assert done.stderr == b"The command could not finish: No space left on device.\n"


def test_help_shows_no_value_after_a_switch(cli):
    status, out, _ = cli("simulate --help")
    assert (status, "--rotate" in out, "bool" in out) == (0, True, False)
