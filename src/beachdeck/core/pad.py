"""A score pad for a game with real cards: what it asks for, and what its taps stand for."""

from dataclasses import replace
from typing import Literal

from msgspec import Struct

from beachdeck.core.cards import Card
from beachdeck.core.events import Message
from beachdeck.core.setup import Setup

MOST_TAPS = 40

# The points that are printed on a card, or the id of a card in the owner's own deck.
Tap = int | str
# One seat's round: the taps on each line. A line that is ticked has one.
Entry = dict[str, list[Tap]]

ONE_TO_TEN: list[Tap] = list(range(1, 11))


class PadLine(Struct):
    """`points` takes any number besides its `keys`. Only one seat can tick a `claim`."""

    name: str
    how: Literal["points", "keys", "tick", "claim"]
    keys: list[Tap] = []
    most: int = MOST_TAPS


class ScorePad:
    """A number for each round. A game's `pad` part has a subclass, `Pad`, that uses its `State`."""

    rounds: int | None = None  # None if the game has no set number

    def __init__(self, setup: Setup, own_deck: bool) -> None:
        self.setup = setup
        self.own_deck = own_deck

    def lines(self, entry: Entry) -> list[PadLine]:
        """What to fill in for one seat's round."""
        return [PadLine("points", "points", ONE_TO_TEN)]

    def score(self, entries: list[list[Entry]]) -> list[list[Message]]:
        """A breakdown, as of a game that is over, from each round's entries by seat."""
        return [
            [
                {"type": "points", "round": number, "points": sum(map(int, entry["points"]))}
                for number, entry in enumerate(rounds, 1)
            ]
            for rounds in zip(*entries, strict=True)
        ]


class TappedCards:
    """A deck, with one more card for each number that was tapped."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._cards = list(setup.cards)

    def number(self, tap: Tap, kind: str) -> int:
        if isinstance(tap, str):
            return [card.id for card in self._cards].index(tap)
        name = f"#{len(self._cards)}"
        self._cards.append(Card(name, name, kind, tap, 2))
        return len(self._cards) - 1

    def setup(self) -> Setup:
        return replace(self._setup, cards=tuple(self._cards))
