"""Adds up a score pad."""

from typing import Annotated

from msgspec import Struct

from beachdeck.core.annotations import Keyed, about
from beachdeck.core.errors import SetupError
from beachdeck.core.pad import Entry, PadLine, ScorePad
from beachdeck.core.registry import find_game
from beachdeck.core.setup import Setup

MOST_ROUNDS = 50


class Cell(Struct):
    """One seat's round."""

    lines: list[PadLine]
    sums: list[Keyed]
    points: int


class Pad(Struct):
    rounds: Annotated[list[list[Cell]], about("With one to spare, if a game has no set number.")]
    scores: list[int]
    winners: list[int]


def add_up(setup: Setup, given: list[list[Entry]], own_deck: bool = False) -> Pad:
    """`given` has each round's entries by seat. What it lacks is empty."""
    part = find_game(setup.game).parts.pad
    pad: ScorePad = (part.Pad if part else ScorePad)(setup, own_deck)
    count = pad.rounds or min(len(given) + 1, MOST_ROUNDS)
    seats = range(setup.players)
    rounds: list[list[Cell]] = []
    entries: list[list[Entry]] = []
    for row in (given + [[]] * count)[:count]:
        row = (row + [{}] * setup.players)[: setup.players]
        asked = [pad.lines(entry) for entry in row]
        rounds.append([Cell(lines, [], 0) for lines in asked])
        entries.append([_as_asked(entry, lines) for entry, lines in zip(row, asked, strict=True)])
    for seat, sums in enumerate(pad.score(entries)):
        for line in sums:
            cell = rounds[line.get("round", 1) - 1][seat]
            cell.sums.append({key: value for key, value in line.items() if key != "cards"})
            cell.points += line["points"]
    scores = [sum(row[seat].points for row in rounds) for seat in seats]
    winners = [seat for seat in seats if scores[seat] == max(scores)]
    return Pad(rounds, scores, winners if setup.players > 1 else [])  # a win needs a rival


def _as_asked(entry: Entry, lines: list[PadLine]) -> Entry:
    """Without the lines that a correction, or a change of house rules, has taken away."""
    for line in lines:
        for tap in entry.get(line.name, []):
            if isinstance(tap, str) and tap not in line.keys:
                raise SetupError(f"The deck has no such card for the line {line.name}.")
    return {line.name: entry.get(line.name, []) for line in lines}
