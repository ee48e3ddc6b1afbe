"""Adds up a score pad. A game with no `pad` part has a number for each round."""

from typing import Annotated

from msgspec import Struct

from beachdeck.core.annotations import Keyed, about
from beachdeck.core.errors import SetupError
from beachdeck.core.events import Message
from beachdeck.core.pad import ONE_TO_TEN, Entry, PadLine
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
    count = part.rounds(setup) if part else min(len(given) + 1, MOST_ROUNDS)
    seats = range(setup.players)
    rounds: list[list[Cell]] = []
    entries: list[list[Entry]] = []
    for row in (given + [[]] * count)[:count]:
        row = (row + [{}] * setup.players)[: setup.players]
        asked = [part.lines(setup, entry, own_deck) if part else _NUMBER for entry in row]
        rounds.append([Cell(lines, [], 0) for lines in asked])
        entries.append([_as_asked(entry, lines) for entry, lines in zip(row, asked, strict=True)])
    breakdown = part.score(setup, entries) if part else [_numbers(entries, at) for at in seats]
    for seat, sums in enumerate(breakdown):
        for line in sums:
            cell = rounds[line.get("round", 1) - 1][seat]
            cell.sums.append({key: value for key, value in line.items() if key != "cards"})
            cell.points += line["points"]
    scores = [sum(row[seat].points for row in rounds) for seat in seats]
    return Pad(rounds, scores, [seat for seat in seats if scores[seat] == max(scores)])


_NUMBER = [PadLine("points", "points", ONE_TO_TEN)]


def _numbers(entries: list[list[Entry]], seat: int) -> list[Message]:
    return [
        {"type": "points", "round": number, "points": sum(map(int, row[seat]["points"]))}
        for number, row in enumerate(entries, 1)
    ]


def _as_asked(entry: Entry, lines: list[PadLine]) -> Entry:
    """Without the lines that a correction, or a change of house rules, has taken away."""
    for line in lines:
        for tap in entry.get(line.name, []):
            if isinstance(tap, str) and tap not in line.keys:
                raise SetupError(f"The deck has no such card for the line {line.name}.")
    return {line.name: entry.get(line.name, []) for line in lines}
