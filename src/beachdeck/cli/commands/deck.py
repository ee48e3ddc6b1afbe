"""`beachdeck deck`: check, export and print decks."""

import json
import shlex
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from beachdeck.cli import lab_flags as flags
from beachdeck.cli.errors import UserError, say, warn
from beachdeck.cli.outputs import check_outputs, write_whole
from beachdeck.core.cards import Card
from beachdeck.core.checks import refuse, require_own_decks
from beachdeck.core.deck_rules import deck_rules
from beachdeck.core.events import Message
from beachdeck.core.findings import Unreadable, in_words
from beachdeck.core.options import parse_options, spell_options, with_preset
from beachdeck.core.registry import find_game
from beachdeck.editions.deck_files import built_in_cards, load_edition, read_edition
from beachdeck.editions.edition import Edition
from beachdeck.editions.reading import Reading
from beachdeck.editions.writing import as_rows, write_rows

GameName = Annotated[str, typer.Argument(metavar="GAME", help="The game's name.")]

app = typer.Typer(help="Check, export and print decks.", no_args_is_help=True)

_CARD_FIELDS = ("id", "name", "kind", "points", "count", "pairs_with")


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@app.command()
def check(
    name: GameName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A deck file, or an edition.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Read a deck file or an edition, and print it as understood."""
    game = find_game(name)
    edition = read_edition(game, file)
    reading, manifest = edition.reading, edition.manifest
    faults, warnings = reading.verdict(game)
    pictures: dict[str, bytes] = {}
    if edition.picture_names():
        from beachdeck.editions.pictures import Redrawer

        pictures, lacking = edition.pictures(Redrawer().for_print)
        # A deck file needs its pictures only to be printed, but a table shows an edition's.
        if edition.plain:
            warnings = [*warnings, *lacking]
        else:
            faults = [*faults, *lacking]
    cards = () if faults else reading.cards
    if as_json:
        report = {
            "game": game.name,
            "cards": [{key: getattr(card, key) for key in _CARD_FIELDS} for card in cards],
            "total": sum(card.count for card in cards),
            "faults": _with_text(game.name, faults),
            "warnings": _with_text(game.name, warnings),
        }
        if not edition.plain:
            report["edition"] = {
                "title": manifest.title,
                "options": manifest.options,
                "faces": manifest.faces,
                "pictures": list(edition.by_card(pictures)),
                "back": manifest.back in pictures,
            }
        print(json.dumps(report, indent=2))
    if faults:
        refuse(game, faults, f"The deck in {file}")
    if not as_json:
        if not edition.plain:
            _show_edition(edition, pictures)
        _show(deck_rules(game).columns, cards, in_words(game.name, warnings))


def _with_text(game: str, findings: Sequence[Message]) -> list[Message]:
    texts = in_words(game, findings)
    return [found | {"text": text} for found, text in zip(findings, texts, strict=True)]


def _show_edition(edition: Edition, pictures: dict[str, bytes]) -> None:
    manifest = edition.manifest
    back = "its own back" if manifest.back else "the usual back"
    say(
        f"Edition: {manifest.title or 'untitled'}\n"
        f"House rules: {', '.join(spell_options(manifest.options)) or 'none'}\n"
        f"Pictures: {len(edition.by_card(pictures))} {manifest.faces} faces, and {back}\n"
    )


def _show(columns: Sequence[str], cards: Sequence[Card], warnings: Sequence[str]) -> None:
    from rich.cells import cell_len

    grid = [list(columns), *([getattr(row, c) for c in columns] for row in as_rows(cards))]
    widths = [max(map(cell_len, cells)) for cells in zip(*grid, strict=True)]
    lines = []
    for cells in grid:
        padded = []
        for column, cell, width in zip(columns, cells, widths, strict=True):
            gap = " " * (width - cell_len(cell))
            padded.append(gap + cell if column in ("points", "count") else cell + gap)
        lines.append("  ".join(padded).rstrip())
    lines += ["", f"{sum(card.count for card in cards)} cards of {len(cards)} kinds."]
    say("\n".join([*lines, *(f"Warning: {warning}" for warning in warnings)]))


@app.command()
def export(
    name: GameName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new .csv or .xlsx file.")],
    force: flags.Force = False,
) -> None:
    """Write the built-in deck as CSV or XLSX, to edit."""
    game = find_game(name)
    require_own_decks(game)
    form = _target_format(file, [".csv", ".xlsx"], force)
    write_whole(file, write_rows(game, as_rows(built_in_cards(game)), form))
    check = shlex.join(["beachdeck", "deck", "check", name, str(file)])
    say(f"Wrote {file}. Once you have edited it, try it with `{check}`.")


@app.command("print")
def print_deck(
    name: GameName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new .pdf file.")],
    deck: Annotated[Path | None, typer.Option(help="Print this deck file or edition.")] = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False)] = Paper.A4,
    options: flags.Options = None,
    preset: flags.Preset = None,
    force: flags.Force = False,
) -> None:
    """Make a PDF of poker-size cards and their backs, to cut out."""
    from beachdeck.printing import print_edition

    game = find_game(name)
    _target_format(file, [".pdf"], force)
    asked = with_preset(game.presets, preset, parse_options(options or ()))
    built_in = Edition.of(game, Reading(cards=built_in_cards(game)))
    try:
        printed = print_edition(load_edition(game, deck) if deck else built_in, paper.value, asked)
    except Unreadable as error:
        lines = [f"The deck in {deck} cannot be printed.", *in_words(game.name, error.faults)]
        raise UserError("\n  ".join(lines)) from None
    write_whole(file, printed.pdf)
    for warning in in_words(game.name, printed.warnings):
        warn(f"Warning: {warning}")
    say(
        f"Wrote {file}: {printed.cards} cards on {printed.pages} pages. "
        "Print it at actual size, on both sides, flipping on the long edge."
    )


def _target_format(file: Path, suffixes: list[str], force: bool) -> str:
    if file.suffix.lower() not in suffixes:
        endings = " or ".join(suffixes)
        raise UserError(f"The file's name must end in {endings}, and {file} does not.")
    check_outputs(file, force=force)
    return file.suffix.lower().removeprefix(".")
