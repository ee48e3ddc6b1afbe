"""Finds the installed games, and checks a setup against one."""

import logging
from dataclasses import replace
from functools import cache, lru_cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

import msgspec

from beachdeck.core.errors import SetupError, shown
from beachdeck.core.options import Option, resolve_options
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup

logger = logging.getLogger(__name__)


@cache
def installed_games() -> dict[str, type[Rules[Any]]]:
    """Every game that loads, by name. One that does not is reported and left out."""
    games: dict[str, type[Rules[Any]]] = {}
    # Where two packages claim one name, the built-in game keeps it.
    entries = sorted(
        entry_points(group="beachdeck.games"),
        key=lambda entry: (entry.name, not entry.value.startswith("beachdeck."), entry.value),
    )
    for entry in entries:
        try:
            if entry.name in games:
                raise ValueError("another game has that name")
            games[entry.name] = _load(entry)
        except (Exception, SystemExit) as error:
            logger.warning("The game %s (%s) could not load: %r", entry.name, entry.value, error)
    return games


def _load(entry: EntryPoint) -> type[Rules[Any]]:
    """A game's class, once it is seen to have all that a list of the games will ask of it."""
    game = entry.load()
    if not (isinstance(game, type) and issubclass(game, Rules)):
        raise TypeError("it is not a subclass of Rules")
    if game.__abstractmethods__:
        raise TypeError(f"it lacks {', '.join(sorted(game.__abstractmethods__))}")
    if game.name != entry.name:
        raise ValueError(f"it calls itself {game.name!r}")
    if not (isinstance(game.players, range) and game.players):
        raise TypeError("its players must be a range of seat counts")
    if not all(isinstance(option, Option) for option in game.options):
        raise TypeError("its options must each be an Option")
    offered = [resolve_options(game.options, preset) for preset in game.presets.values()]
    defaults = resolve_options(game.options, {})
    if offered and "printed" not in game.presets and defaults not in offered:
        # The page opens on the first preset, and has no choice of none.
        game.presets = {"usual": {}, **game.presets}
    if not entry.value.startswith("beachdeck."):  # ours are tested, and starting should be quick
        for path in game.folder().glob("locales/*/*.json"):
            try:
                msgspec.json.decode(path.read_bytes(), type=dict[str, str | dict[str, str]])
            except msgspec.DecodeError as error:
                raise ValueError(f"{path}: {error}") from None
    return game


def find_game(name: object) -> type[Rules[Any]]:
    games = installed_games()
    if not isinstance(name, str) or name not in games:
        raise SetupError(f"There is no game {shown(name)}. The games are: {', '.join(games)}.")
    return games[name]


@lru_cache(maxsize=256)
def rules_for(setup: Setup) -> Rules[Any]:
    # The copy keeps a caller who edits `setup.options` from changing rules that are shared.
    return find_game(setup.game)(replace(setup, options=dict(setup.options)))
