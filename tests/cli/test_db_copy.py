import os
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from tests.support.lab import command

SAMPLE = Path(__file__).parents[1] / "store" / "samples" / "sqlite-1.sql"


@pytest.fixture
def copy(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    execute(f"{SAMPLE.read_text()}; PRAGMA journal_mode = WAL")
    return partial(command, monkeypatch, capsys, "db", "copy", "from.db", "to.db")


def execute(script):
    with closing(sqlite3.connect("from.db")) as database:
        database.executescript(script)


def rows(name):
    with closing(sqlite3.connect(name)) as database:
        return database.execute("SELECT * FROM journal").fetchall()


def names():
    return sorted(path.name for path in Path().iterdir())


def test_a_copy_is_one_file_and_says_nothing_of_sound_tables(copy):
    status, _, errors = copy()
    assert (status, errors, names()) == (0, "", ["from.db", "to.db"])
    assert rows("to.db") == rows("from.db")


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("UPDATE journal SET entry = substr(entry, 1, 9)", "cannot be read"),
        ("""UPDATE journal SET entry = '{"type": "teleported"}'""", "cannot be read"),
        ("DELETE FROM journal", "is missing"),
    ],
)
@pytest.mark.parametrize("position", [1, 3])
def test_a_damaged_table_is_named_and_copied_as_it_is(copy, damage, fault, position):
    code = max(rows("from.db"), key=lambda row: row[1])[0]
    execute(f"{damage} WHERE code = '{code}' AND position = {position}")
    status, _, errors = copy()
    assert (status, errors.count("\n")) == (0, 1)
    assert f"Table {code} is damaged: entry {position} {fault}." in errors
    assert rows("to.db") == rows("from.db")


@pytest.mark.parametrize("lost", [1, 700, 4096, 5000])
def test_a_source_that_is_cut_short_is_blamed_and_nothing_is_made(copy, lost):
    os.truncate("from.db", Path("from.db").stat().st_size - lost)
    status, _, errors = copy()
    assert (status, "from.db" in errors, "to.db" in errors) == (2, True, False)
    assert names() == ["from.db"]


def test_a_copy_that_fails_on_the_way_leaves_no_file(copy):
    execute("UPDATE journal SET stored_at = 'noon' WHERE position = 2")
    status, _, errors = copy()
    assert (status, "from.db cannot be used: it is damaged" in errors) == (2, True)
    assert names() == ["from.db"]


def test_a_backup_is_read_where_nothing_can_be_made_beside_it(copy, monkeypatch):
    # Root may write anywhere, so a link to nowhere stands in for the read-only disk.
    Path("from.db-shm").symlink_to("no/such/folder")
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert copy()[0] == 0
    Path("from.db-shm").unlink()
    assert rows("to.db") == rows("from.db")
