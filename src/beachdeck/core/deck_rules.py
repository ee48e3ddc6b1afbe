"""The checks on a deck's cards, wherever they came from."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from beachdeck.core.cards import LONGEST_NAME, MOST_CARDS, MOST_POINTS, Card, slug
from beachdeck.core.events import Message
from beachdeck.core.findings import UNPRINTABLE, finding
from beachdeck.core.rng import Rng
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup
from beachdeck.core.state import settle

Check = Callable[[Sequence[Card]], Iterable[Message]]

REQUIRED_COLUMNS = ("name", "kind", "points", "count")


def _nothing(cards: Sequence[Card]) -> Iterable[Message]:
    return ()


@dataclass(frozen=True)
class DeckRules:
    """What a game asks of a deck. Its `deck_rules` module holds one, as `DECK`."""

    kinds: tuple[str, ...] | None = None  # None allows any
    scoreless: tuple[str, ...] = ()  # the kinds whose points never count
    pairs: bool = False  # whether there is a `pairs_with` column
    cards_needed: Callable[[Setup], int] | None = None  # None finds out by a trial deal
    faults: Check = _nothing
    warnings: Check = _nothing  # asked only of cards that have no fault
    special: tuple[str, ...] = ()  # where any kind is allowed, those that the rules know by name

    @property
    def columns(self) -> tuple[str, ...]:
        return (*REQUIRED_COLUMNS, "pairs_with") if self.pairs else REQUIRED_COLUMNS


@cache
def deck_rules(game: type[Rules[Any]]) -> DeckRules:
    part = game.parts.deck_rules
    if part is not None:
        rules: DeckRules = part.DECK
        return rules
    if game.cards() is not None:
        return DeckRules(cards_needed=lambda setup: 0)  # no one can change a fixed deck
    header = (game.folder() / "deck.csv").read_bytes().partition(b"\n")[0]
    return DeckRules(pairs=b"pairs_with" in header)


def card_faults(rules: DeckRules, cards: Sequence[Card]) -> Iterator[Message]:
    """All that is wrong with the cards, however many play."""
    if not cards:
        yield finding("no_cards")
        return
    first: dict[str, int] = {}
    for at, card in enumerate(cards):
        yield from _name_faults(at, card)
        yield from _kind_faults(rules, at, card)
        yield from _number_faults(at, card)
        if card.id and first.setdefault(card.id, at) != at:
            yield finding("name_twice", at, "name", first=first[card.id])
    by_id = {card_id: cards[at] for card_id, at in first.items()}
    for at, card in enumerate(cards):
        if card.pairs_with is not None:
            yield from _partner_faults(rules, at, card, by_id.get(card.pairs_with))
    total = sum(card.count for card in cards if 0 < card.count <= MOST_CARDS)
    if total > MOST_CARDS:
        yield finding("too_many_cards", count=total, most=MOST_CARDS)
    yield from rules.faults(cards)


def _text_fault(at: int, column: str, text: str) -> Message | None:
    if not text.strip():
        return finding("blank", at, column)
    if len(text) > LONGEST_NAME:
        return finding("too_long", at, column, most=LONGEST_NAME)
    return finding("unprintable", at, column) if UNPRINTABLE.search(text) else None


def _name_faults(at: int, card: Card) -> Iterator[Message]:
    if fault := _text_fault(at, "name", card.name):
        yield fault
    elif card.id != slug(card.name):
        # An id with no space in it is also what keeps a move's words apart.
        yield finding("wrong_id", at, "name", value=card.id, wanted=slug(card.name))


def _kind_faults(rules: DeckRules, at: int, card: Card) -> Iterator[Message]:
    if fault := _text_fault(at, "kind", card.kind):
        yield fault
    elif rules.kinds is not None and card.kind not in rules.kinds:
        yield finding("unknown_kind", at, "kind", value=card.kind, kinds=list(rules.kinds))
    elif card.kind != slug(card.kind):
        yield finding("wrong_id", at, "kind", value=card.kind, wanted=slug(card.kind))
    elif card.kind_name and (fault := _text_fault(at, "kind", card.kind_name)):
        yield fault
    elif card.kind_name and card.kind != slug(card.kind_name):
        yield finding("wrong_id", at, "kind", value=card.kind, wanted=slug(card.kind_name))


def _number_faults(at: int, card: Card) -> Iterator[Message]:
    if abs(card.points) > MOST_POINTS:
        yield finding("out_of_range", at, "points", least=-MOST_POINTS, most=MOST_POINTS)
    if not 1 <= card.count <= MOST_CARDS:
        yield finding("out_of_range", at, "count", least=1, most=MOST_CARDS)


def _partner_faults(
    rules: DeckRules, at: int, card: Card, partner: Card | None
) -> Iterator[Message]:
    if not rules.pairs:
        yield finding("no_pairs", at, "pairs_with")
    elif partner is None:
        yield finding("partner_missing", at, "pairs_with", value=card.pairs_with)
    elif partner.pairs_with != card.id:
        yield finding("partner_one_way", at, "pairs_with", value=partner.name)


def deal_fault(game: type[Rules[Any]], setup: Setup) -> Message | None:
    """Why sound cards cannot be dealt to this many players under these options."""
    total = sum(card.count for card in setup.cards)
    cards_needed = deck_rules(game).cards_needed
    if cards_needed is not None:
        needed = cards_needed(setup)
        if total >= needed:
            return None
        return finding("too_few_cards", count=total, players=setup.players, needed=needed)
    try:
        settle(game(setup).new_state(Rng(1, 2, 3, 4), None, None))
    except (LookupError, ValueError):
        return finding("cannot_deal", count=total, players=setup.players)
    return None


def scoreless_warnings(rules: DeckRules, cards: Sequence[Card]) -> Iterator[Message]:
    for at, card in enumerate(cards):
        if card.points and card.kind in rules.scoreless:
            yield finding("points_ignored", at, "points", value=card.kind)
