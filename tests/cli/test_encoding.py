"""Output whose encoding lacks a card's letters, as a pipe's does on Windows."""

import io
import sys

import pytest

from beachdeck.cli import main

DECK = "name,kind,points,count\n海星,shell,1,20\nCrab,wildlife,2,20\n"


@pytest.mark.parametrize(
    "command",
    [
        "deck check sound-to-sea my.csv",
        "simulate sound-to-sea --deck my.csv --games 9 --seed 1 --bots random --jobs 1 --records .",
    ],
)
def test_a_name_that_cannot_be_written_is_escaped(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my.csv").write_text(DECK, encoding="utf-8")
    pipe = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdout", pipe)
    monkeypatch.setattr(sys, "argv", ["beachdeck", *command.split()])
    with pytest.raises(SystemExit) as ended:
        main()
    assert ended.value.code == 0
    assert rb"\u6d77\u661f" in pipe.buffer.getvalue()
