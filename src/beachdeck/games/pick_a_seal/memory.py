"""What a seat that has watched the round knows of it."""

from typing import NamedTuple

from beachdeck.games.pick_a_seal.seals import NUMBERS
from beachdeck.plugin import NO_CARD, View


class Round(NamedTuple):
    dealt: list[int]  # the grid before the first grab
    stacks: list[list[int]]  # bottom card first; empty until the start, and kept after the check


def numbered(grid: list[str | None]) -> list[int]:
    return [NO_CARD if card is None else NUMBERS[card] for card in grid]


def latest_round(view: View) -> Round:
    log = view["log"]
    deal = len(log) - 1
    while log[deal]["type"] != "dealt":
        deal -= 1
    stacks: list[list[int]] = [[] for _ in view["stacks"]]
    for event in log[deal:]:
        if event["type"] == "started":
            stacks = [[NUMBERS[card]] for card in event["cards"]]
        elif event["type"] == "grabbed":
            stacks[event["seat"]].append(NUMBERS[event["card"]])
    return Round(numbered(log[deal]["grid"]), stacks)
