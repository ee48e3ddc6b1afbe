"""A view as an agent observes it: the fields that all games share, then the game's own."""

import zlib
from collections.abc import Iterator
from typing import Any, Final, final

from beachdeck.core.encoder import Encoder, Field
from beachdeck.core.events import View
from beachdeck.core.match import Match
from beachdeck.core.rules import Rules
from beachdeck.core.state import settle

# The keys that the engine gives every view, or that it knows the meaning of.
SHARED_KEYS: Final = {
    "seat",
    "to_move",
    "moves",
    "scores",
    "winners",
    "breakdown",
    "log",
    "prompt",
    "hand",
}
BUCKETS: Final = 512


@final
class Observer:
    """It is given views alone, so an observation can hold nothing that its seat does not know."""

    def __init__(self, rules: Rules[Any]) -> None:
        encoding = rules.parts.encoding
        self.version: int = 0 if encoding is None else encoding.VERSION
        self._encode = encode_any if encoding is None else encoding.encode
        self._encoder = Encoder(rules.setup)
        self._move_numbers: dict[str, int] = rules.move_numbers
        self._seats = range(rules.setup.players)
        specimen = Match(rules, "specimen")
        settle(specimen.state)
        self.fields: list[Field] = []
        self.size = len(self.observe(specimen.view(0), self.fields))

    def observe(self, view: View, fields: list[Field] | None = None) -> list[float]:
        out = self._encoder
        out.begin(view["seat"] or 0, fields)
        out.one_of("seat", view["seat"], self._seats)
        out.seats("to_move", view["to_move"])
        out.numbers("scores", out.from_me(view["scores"]))
        self._encode(view, out)
        return out.finish()

    def mask(self, view: View, size: int) -> bytearray:
        """A byte for each of `size` actions, which is 1 for the view's moves."""
        mask = bytearray(size)
        for move in view["moves"]:
            mask[self._move_numbers[move]] = 1
        return mask


def encode_any(view: View, out: Encoder) -> None:
    """For a game with no encoding of its own: the hand, and all else hashed into buckets."""
    out.piles("hand", [view.get("hand", [])])
    table = [0.0] * BUCKETS
    for key, value in view.items():
        if key not in SHARED_KEYS:
            for feature, amount in _features(key, value):
                table[zlib.crc32(feature.encode()) % BUCKETS] += amount
    out.numbers("table", table)


def _features(path: str, value: Any) -> Iterator[tuple[str, float]]:
    if isinstance(value, str):
        yield f"{path}={value}", 1
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from _features(f"{path}.{key}", inner)
    elif isinstance(value, list) and value and all(isinstance(each, str) for each in value):
        # A pile: what is in it, and what is on top.
        yield from ((f"{path}={each}", 1) for each in value)
        yield f"{path}.top={value[-1]}", 1
    elif isinstance(value, list):
        for at, inner in enumerate(value):
            yield from _features(f"{path}.{at}", inner)
    elif value is not None:
        yield path, value
