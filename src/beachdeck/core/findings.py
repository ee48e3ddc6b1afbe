"""What is wrong or doubtful in a deck, as keys with arguments."""

import re
from collections.abc import Sequence
from typing import Any

from beachdeck.core.events import Message
from beachdeck.core.setup import Setup
from beachdeck.core.words import Narrator

# Control characters, lone surrogates, line breaks, direction overrides, and what XML forbids.
UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069\ufffe\uffff]",
)
_MOST_QUOTED = 80


class Unreadable(Exception):
    """A file has faults that stop the reading."""

    def __init__(self, *faults: Message, game: str | None = None) -> None:
        super().__init__(*faults)
        self.game = game  # whose words they need, if any's
        self.faults = list(faults)


def finding(key: str, at: int | None = None, column: str | None = None, **details: Any) -> Message:
    """A fault or a warning, worded by `deck.finding.KEY`. `at` is its card's place in the deck."""
    given = {"at": at, "column": column, **details}
    return {"type": key} | {
        name: quoted(value) if isinstance(value, str) else value
        for name, value in given.items()
        if value is not None
    }


def quoted(text: str) -> str:
    """A user's text, made short and harmless enough to repeat in a message."""
    short = text if len(text) <= _MOST_QUOTED else text[:_MOST_QUOTED] + "…"
    return UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", short)


def located(findings: Sequence[Message], places: Sequence[tuple[int, str]]) -> list[Message]:
    """Findings in row order, each with the number and name that `places` gives its card."""
    placed = []
    for found in findings:
        if "at" in found:
            row, name = places[found["at"]]
            found = found | {"row": row} | ({"name": quoted(name)} if name else {})
        if "first" in found:
            found = found | {"first": places[found["first"]][0]}
        placed.append(found)
    return sorted(placed, key=lambda found: found.get("row", float("inf")))


def in_words(game: str | None, findings: Sequence[Message], language: str = "en") -> list[str]:
    narrator = Narrator(Setup(game, 0, {}, ()) if game else None, language=language)
    return [
        narrator.text("deck.where", found | {"cause": narrator.say("deck.finding", found)})
        for found in findings
    ]
