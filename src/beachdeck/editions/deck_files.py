"""Deck files and editions on disk, the built-in decks among them."""

import logging
import os
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from beachdeck.core.cards import Card
from beachdeck.core.checks import checked_setup, refuse, require_own_decks
from beachdeck.core.errors import SetupError, shown
from beachdeck.core.findings import Unreadable, in_words
from beachdeck.core.options import with_preset
from beachdeck.core.registry import find_game, installed_games
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup
from beachdeck.core.words import title_of
from beachdeck.editions.edition import Edition, open_edition
from beachdeck.editions.published import Published, id_of, publish
from beachdeck.editions.reading import Reading

# Not this module's name: programs were told to listen under this one.
logger = logging.getLogger("beachdeck.core.decks")


def read_edition(game: type[Rules[Any]], path: str | os.PathLike[str]) -> Edition:
    """A deck file or an edition, with any faults in it. Raises only if it cannot be opened."""
    try:
        edition = open_edition(Path(path), game)
    except Unreadable as error:
        return Edition.of(game, Reading(faults=error.faults))
    except OSError as error:
        if Path(path).suffix.lower() in (".csv", ".xlsx"):
            require_own_decks(game)  # finding the file would not help
        raise SetupError(f"The deck file {path} cannot be read: {error.strerror}.") from None
    except (TypeError, ValueError):
        raise SetupError(f"The deck must be the path of a file, not {shown(path)}.") from None
    if edition.plain:
        require_own_decks(game)
    if edition.game is not game:
        found, wanted = title_of(edition.game.name), title_of(game.name)
        raise SetupError(f"{path} is an edition of {found}, not of {wanted}.")
    return edition


def load_edition(game: type[Rules[Any]], path: str | os.PathLike[str]) -> Edition:
    """A deck file or an edition with no faults. Its warnings are logged, and no picture is read."""
    edition = read_edition(game, path)
    reading = edition.reading
    if reading.faults:
        refuse(game, reading.verdict(game)[0], f"The deck in {path}")
    if reading.warnings:
        for line in in_words(game.name, reading.warnings):
            logger.warning("Warning: %s", line)
    return edition


def load_published(path: Path) -> Published:
    """An edition of any game, with its pictures drawn for the screen."""
    try:
        edition = publish(open_edition(path), "")
    except Unreadable as error:
        lines = [f"The edition {path} cannot be used.", *in_words(error.game, error.faults)]
        raise SetupError("\n  ".join(lines)) from None
    except OSError as error:
        raise SetupError(f"The edition {path} cannot be read: {error.strerror}.") from None
    # A folder has no one file to be known by.
    edition.about.id = id_of(msgspec.json.encode(edition.about) + edition.pictures)
    return edition


def load_setup(
    name: object,
    players: object,
    options: object = None,
    deck: str | os.PathLike[str] | None = None,
    preset: object = None,
) -> Setup:
    """As `make_setup`, from a deck file or an edition."""
    if deck is None:
        return make_setup(name, players, options, None, preset)
    edition = load_edition(find_game(name), deck)
    cards, house_rules = edition.reading.cards, edition.manifest.options
    return make_setup(name, players, options, cards, preset, house_rules)


@cache
def built_in_cards(game: type[Rules[Any]]) -> tuple[Card, ...]:
    if (fixed := game.cards()) is not None:
        return fixed
    path = game.folder() / "deck.csv"
    reading = read_edition(game, path).reading
    if reading.faults:
        refuse(game, reading.faults, f"The deck in {path}")
    return reading.cards


def playable_games() -> dict[str, type[Rules[Any]]]:
    """The installed games, less any whose own deck cannot be read. That one is reported."""
    return {name: game for name, game in installed_games().items() if _has_cards(game)}


@cache
def _has_cards(game: type[Rules[Any]]) -> bool:
    try:
        built_in_cards(game)
    except Exception as error:  # it is someone else's code
        logger.warning("The game %s could not load: %r", game.name, error)
        return False
    return True


def make_setup(
    name: object,
    players: object,
    options: object = None,
    cards: Sequence[Card] | None = None,
    preset: object = None,
    house_rules: Mapping[str, object] | None = None,
) -> Setup:
    """A checked setup, with the built-in deck unless `cards` is given.

    `house_rules` are an edition's options. The preset overrides them, and `options` override both.
    """
    game = find_game(name)
    options = {**(house_rules or {}), **with_preset(game.presets, preset, options)}
    return checked_setup(game, players, options, built_in_cards(game) if cards is None else cards)
