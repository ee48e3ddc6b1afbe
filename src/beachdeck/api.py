"""Deals a game from a caller's arguments, a deck file among them."""

import os
from collections.abc import Mapping, Sequence

from beachdeck.core.game import Game, seed_text
from beachdeck.core.match import Match
from beachdeck.core.records import stacked
from beachdeck.core.registry import rules_for
from beachdeck.editions.deck_files import load_setup


def new_game(
    name: str,
    players: int,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    deck: str | os.PathLike[str] | None = None,
    order: Sequence[str] | None = None,
    preset: str | None = None,
) -> Game:
    """Deal a game. `deck` is the path of a deck file or of an edition.

    `order` stacks the first deal, top card first. `preset` names a set of options, which
    override an edition's, and which `options` override.
    """
    setup = load_setup(name, players, options, deck, preset)
    return Game(Match(rules_for(setup), seed_text(seed), stacked(setup, order)))
