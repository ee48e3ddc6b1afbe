"""Deck files."""

import csv
import os
from functools import cache
from pathlib import Path
from typing import Any

from beachdeck.core.cards import Card, slug
from beachdeck.core.errors import SetupError
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup


@cache
def built_in_cards(game: type[Rules[Any]]) -> tuple[Card, ...]:
    return game.cards() or load_cards(game, game.folder() / "deck.csv")


def load_cards(game: type[Rules[Any]], path: str | os.PathLike[str]) -> tuple[Card, ...]:
    """The cards of a deck file."""
    with Path(path).open(encoding="utf-8", newline="") as file:
        return tuple(
            Card(
                slug(row["name"]),
                row["name"],
                slug(row["kind"]),
                int(row["points"]),
                int(row["count"]),
                slug(row.get("pairs_with") or "") or None,
            )
            for row in csv.DictReader(file)
        )


def require_playable(game: type[Rules[Any]], setup: Setup) -> None:
    """Raise SetupError unless the setup's cards make a game."""
    if game.cards() not in (None, setup.cards):
        raise SetupError(f"{game.name} is played with its own deck only.")
