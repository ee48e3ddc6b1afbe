"""Deals a game from a caller's arguments, a deck file among them."""

import os
from collections.abc import Mapping, Sequence

from beachdeck.core.game import Game, seed_text
from beachdeck.core.match import Match
from beachdeck.core.records import stacked
from beachdeck.core.registry import find_game, rules_for
from beachdeck.editions.deck_files import load_cards, make_setup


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
    """Deal a game. `deck` is a deck file's path; `order` stacks the first deal, top card first.

    `preset` names a set of options, which `options` override.
    """
    cards = None if deck is None else load_cards(find_game(name), deck)
    setup = make_setup(name, players, options, cards, preset)
    return Game(Match(rules_for(setup), seed_text(seed), stacked(setup, order)))
