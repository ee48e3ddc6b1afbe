"""Deck files: reading, checking and writing them. docs/decks.md describes the form."""

import logging
import os
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NoReturn

from beachdeck.core.cards import Card
from beachdeck.core.decks.checks import DeckRules, card_faults, deal_fault, deck_rules
from beachdeck.core.decks.findings import finding, in_words, located
from beachdeck.core.decks.limits import MOST_BYTES, MOST_ROWS
from beachdeck.core.decks.reading import Reading, is_deck, read_bytes
from beachdeck.core.errors import SetupError, shown
from beachdeck.core.events import Message
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup

__all__ = [
    "DeckError",
    "DeckRules",
    "built_in_cards",
    "finding",
    "holds_deck",
    "load_cards",
    "load_deck",
    "read_file",
    "refuse",
    "require_own_decks",
    "require_playable",
]

logger = logging.getLogger(__name__)


class DeckError(SetupError):
    """A deck cannot be played. The text is English; `faults` can be put in any language."""

    def __init__(self, text: str, faults: Sequence[Message] = ()) -> None:
        super().__init__(text)
        self.faults = list(faults)


def refuse(game: type[Rules[Any]], faults: Sequence[Message], what: str = "The deck") -> NoReturn:
    lines = in_words(game.name, faults)
    listed = f" {lines[0]}" if len(lines) == 1 else "".join(f"\n  {line}" for line in lines)
    raise DeckError(f"{what} cannot be played.{listed}", faults)


def require_own_decks(game: type[Rules[Any]]) -> None:
    if game.cards() is not None:
        raise SetupError(f"{game.name} takes no deck file: it is played with its own deck only.")


def read_file(game: type[Rules[Any]], path: str | os.PathLike[str]) -> Reading:
    """A deck file as understood, with any faults in it. Raises only if it cannot be opened."""
    require_own_decks(game)
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise SetupError(f"The deck file {path} cannot be read: {error.strerror}.") from None
    except (TypeError, ValueError):
        raise SetupError(f"The deck must be the path of a file, not {shown(path)}.") from None
    return read_bytes(game, data)


def holds_deck(path: Path) -> bool:
    return path.is_file() and path.stat().st_size <= MOST_BYTES and is_deck(path.read_bytes())


def load_deck(game: type[Rules[Any]], path: str | os.PathLike[str]) -> Reading:
    """A deck file with no faults. Its warnings are logged."""
    reading = read_file(game, path)
    if reading.faults:
        refuse(game, reading.verdict(game)[0], f"The deck in {path}")
    if reading.warnings:
        for line in in_words(game.name, reading.warnings):
            logger.warning("Warning: %s", line)
    return reading


def load_cards(game: type[Rules[Any]], path: str | os.PathLike[str]) -> tuple[Card, ...]:
    return load_deck(game, path).cards


@cache
def built_in_cards(game: type[Rules[Any]]) -> tuple[Card, ...]:
    if (fixed := game.cards()) is not None:
        return fixed
    path = game.folder() / "deck.csv"
    reading = read_file(game, path)
    if reading.faults:
        refuse(game, reading.faults, f"The deck in {path}")
    return reading.cards


def require_playable(game: type[Rules[Any]], setup: Setup) -> None:
    """Raise SetupError unless the setup's cards make a game. They may come from anyone."""
    if (fixed := game.cards()) is not None:
        if fixed != setup.cards:
            require_own_decks(game)
        return
    if len(setup.cards) > MOST_ROWS:
        refuse(game, [finding("too_many_rows", most=MOST_ROWS)])
    _require_sound(game, setup.cards)
    if (fault := deal_fault(game, setup)) is not None:
        refuse(game, [fault])


@lru_cache(maxsize=64)
def _require_sound(game: type[Rules[Any]], cards: tuple[Card, ...]) -> None:
    if faults := list(card_faults(deck_rules(game), cards)):
        places = [(number, card.name) for number, card in enumerate(cards, 1)]
        refuse(game, located(faults, places))
