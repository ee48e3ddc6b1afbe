"""The record format: a game as its setup, its seed and its moves."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import msgspec

from beachdeck.core.cards import Card
from beachdeck.core.checks import checked_setup
from beachdeck.core.errors import RecordError, SetupError, shown
from beachdeck.core.match import Match
from beachdeck.core.options import Value
from beachdeck.core.registry import find_game, rules_for
from beachdeck.core.setup import Setup

FORMAT = 1


class CardRow(msgspec.Struct):
    """A `Card` as JSON holds it."""

    id: str
    name: str
    kind: str
    points: int
    count: int
    pairs_with: str | None = None
    kind_name: str = ""


class Record(msgspec.Struct):
    format: int
    game: str
    players: int
    options: dict[str, Value]
    deck: list[CardRow]
    seed: str  # JavaScript and SQLite would lose a 128-bit number
    order: list[str] | None
    moves: list[tuple[int, str]]


def to_rows(cards: Sequence[Card]) -> list[CardRow]:
    return [CardRow(*card) for card in cards]


def to_cards(rows: Sequence[CardRow]) -> tuple[Card, ...]:
    return tuple(Card(*msgspec.structs.astuple(row)) for row in rows)


def stacked(setup: Setup, order: object) -> list[int] | None:
    """An order of card ids as card numbers, once it is seen to be the whole deck."""
    if order is None:
        return None
    if not isinstance(order, list | tuple) or not all(isinstance(card, str) for card in order):
        raise SetupError("The order must be a list of card ids, top card first.")
    wanted, given = Counter({card.id: card.count for card in setup.cards}), Counter(order)
    faults = [
        f"{given[card]} of {shown(card)} where the deck has {wanted[card]}"
        for card in given | wanted
        if given[card] != wanted[card]
    ]
    if faults:
        more = "; and more" if faults[5:] else ""
        raise SetupError(f"The order must list every card. It has {'; '.join(faults[:5])}{more}.")
    numbers = rules_for(setup).card_numbers
    return [numbers[card] for card in order]


def write_record(match: Match) -> dict[str, Any]:
    setup = match.rules.setup
    return {
        "format": FORMAT,
        "game": setup.game,
        "players": setup.players,
        "options": dict(setup.options),
        "deck": [_written(card) for card in setup.cards],
        "seed": match.seed,
        "order": None if match.order is None else [setup.cards[c].id for c in match.order],
        "moves": [[seat, match.rules.moves[move]] for seat, move in match.history],
    }


def _written(card: Card) -> dict[str, Any]:
    return {key: value for key, value in card._asdict().items() if value != ""}


def open_record(data: object) -> tuple[Match, list[tuple[int, str]]]:
    """A record's game before its first deal, and its moves, which are not yet checked."""
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is int and version != FORMAT:
        raise RecordError(
            f"This record has format {shown(version)}; this release reads format {FORMAT}."
        )
    try:
        record = msgspec.convert(data, Record)
        game = find_game(record.game)
        cards = to_cards(record.deck)
        setup = checked_setup(game, record.players, record.options, cards)
        if setup.cards != cards:
            raise SetupError("Its deck is not the one that its options make.")
        return Match(rules_for(setup), record.seed, stacked(setup, record.order)), record.moves
    except (msgspec.ValidationError, SetupError, UnicodeError) as error:
        raise RecordError(f"This is not a valid record: {error}") from None
