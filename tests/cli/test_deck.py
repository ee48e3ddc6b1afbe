import json

import pytest

from beachdeck.cli import main
from beachdeck.core.registry import find_game
from beachdeck.editions.deck_files import built_in_cards, read_edition
from tests.support.decks import CARDS, CLEAN


@pytest.fixture
def deck(capsys, monkeypatch, tmp_path):
    """Runs `beachdeck deck ...` in an empty folder, for its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(line, text=None):
        if text is not None:
            (tmp_path / "my.csv").write_text(text, encoding="utf-8")
        monkeypatch.setattr("sys.argv", ["beachdeck", "deck", *line.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", ["snorkelin", "sound-to-sea"])
@pytest.mark.parametrize("file", ["deck.csv", "deck.XLSX"])
def test_an_exported_deck_is_the_built_in_one(deck, name, file):
    status, out, _ = deck(f"export {name} {file}")
    assert (status, f"`beachdeck deck check {name} {file}`" in out) == (0, True)
    assert read_edition(find_game(name), file).reading.cards == built_in_cards(find_game(name))


def test_check_prints_the_deck_as_understood_with_its_warnings(deck):
    status, out, _ = deck("check sound-to-sea my.csv", CLEAN + "[red]海龟,Wildlife,+1,3.0,")
    assert status == 0
    assert out.splitlines()[-5:] == [
        "X           x                 -2      8",
        "[red]海龟   wildlife           1      3",
        "",
        "47 cards of 6 kinds.",
        "Warning: Row 7 ([red]海龟): The count, 3, is odd, so one card can never pair.",
    ]


def test_check_as_json(deck):
    status, out, _ = deck("check sound-to-sea my.csv --json", CLEAN)
    cards = [dict(zip(card._fields[:6], card, strict=False)) for card in CARDS]
    report = {"game": "sound-to-sea", "cards": cards, "total": 44, "faults": [], "warnings": []}
    assert (status, json.loads(out)) == (0, report)


def test_faults_go_to_standard_error_and_cannot_drive_the_terminal(deck):
    text = CLEAN.replace("Piña", "\x1b[2J").replace(",20,", ",many,")
    status, out, errors = deck("check sound-to-sea my.csv --json", text)
    assert (status, [fault["row"] for fault in json.loads(out)["faults"]]) == (2, [2, 3])
    assert "Row 2 (Sea Turtle): The count" in errors
    assert "Row 3 (\ufffd[2J): The name has a control character" in errors


@pytest.mark.parametrize("command", ["export sound-to-sea", "print sound-to-sea --deck my.csv"])
def test_a_file_is_replaced_only_when_asked(deck, tmp_path, command):
    file = tmp_path / ("mine.pdf" if "print" in command else "mine.xlsx")
    file.write_text("precious")
    status, _, errors = deck(f"{command} {file.name}", "name,kind,points,count\nA,plant,1,2")
    assert (status, file.read_text()) == (2, "precious")
    assert "--force" in errors
    assert deck(f"{command} {file.name} --force")[0] == 0
    assert file.read_bytes().startswith((b"%PDF", b"PK"))


def test_a_missing_picture_stops_printing_but_not_play(deck, tmp_path):
    text = CLEAN.replace("pairs_with", "pairs_with,image").replace("20,", "20,,turtle.png")
    status, out, _ = deck("check sound-to-sea my.csv", text)
    assert status == 0
    assert "Warning: Row 2 (Sea Turtle): There is no picture “turtle.png”" in out
    status, _, errors = deck("print sound-to-sea cards.pdf --deck my.csv")
    assert (status, (tmp_path / "cards.pdf").exists()) == (2, False)
    assert "There is no picture “turtle.png”" in errors


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("check snorkelin none.csv", "none.csv cannot be read"),
        ("check chess none.csv", "There is no game 'chess'"),
        ("export pick-a-seal seals.csv", "takes no deck file"),
        ("export snorkelin deck.ods", "must end in .csv or .xlsx"),
        ("export snorkelin none/deck.csv", "cannot be written"),
        ("print snorkelin deck.csv", "must end in .pdf"),
    ],
)
def test_a_mistake_is_one_message_and_status_2(deck, line, cause):
    status, out, errors = deck(line)
    assert (status, out, errors.count("\n")) == (2, "", 1)
    assert cause in errors
