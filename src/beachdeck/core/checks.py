"""Checks that players, options and cards make a game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NoReturn

from beachdeck.core.cards import MOST_ROWS, Card
from beachdeck.core.deck_rules import card_faults, deal_fault, deck_rules
from beachdeck.core.errors import SetupError, shown
from beachdeck.core.events import Message
from beachdeck.core.findings import finding, in_words, located
from beachdeck.core.options import Value, as_whole, resolve_options, spell
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup
from beachdeck.core.words import title_of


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
        title = title_of(game.name)
        raise SetupError(f"{title} takes no deck file: it is played with its own deck only.")


def checked_setup(
    game: type[Rules[Any]], players: object, options: object, cards: Sequence[Card]
) -> Setup:
    """Raises SetupError unless these make a game. They may come from anyone."""
    count = as_whole(players)
    if count is None or count not in game.players:
        allowed = f"{game.players[0]} to {game.players[-1]}"
        raise SetupError(f"{title_of(game.name)} takes {allowed} players, not {shown(players)}.")
    setup = _setup(game, count, resolve_options(game.options, options), tuple(cards))
    if game.cards() is None:
        if len(setup.cards) > MOST_ROWS:
            refuse(game, [finding("too_many_rows", most=MOST_ROWS)])
        _require_sound(game, setup.cards)
    elif tuple(cards) not in (game.cards(), setup.cards):
        require_own_decks(game)
    if (fault := deal_fault(game, setup)) is not None:
        _refuse_deal(game, setup, fault)
    return setup


def _setup(
    game: type[Rules[Any]], players: int, options: dict[str, Value], cards: tuple[Card, ...]
) -> Setup:
    return Setup(game.name, players, options, game.cards_under(options) or cards)


def _refuse_deal(game: type[Rules[Any]], setup: Setup, fault: Message) -> NoReturn:
    """Names each option that leaves the deal shorter of cards than its default would."""
    blamed = []
    for option in game.options:
        usual = setup.options | {option.name: option.default}
        other = deal_fault(game, _setup(game, setup.players, usual, setup.cards))
        if other is None or _shortfall(other) < _shortfall(fault):
            blamed.append(f"{option.name}={spell(setup.options[option.name])}")
    if blamed:
        refuse(game, [fault | {"options": blamed}], f"With {', '.join(blamed)}, the deck")
    refuse(game, [fault])


def _shortfall(fault: Message) -> int:
    return int(fault.get("needed", 0) - fault["count"])


@lru_cache(maxsize=64)
def _require_sound(game: type[Rules[Any]], cards: tuple[Card, ...]) -> None:
    if faults := list(card_faults(deck_rules(game), cards)):
        places = [(number, card.name) for number, card in enumerate(cards, 1)]
        refuse(game, located(faults, places))
