"""What Snorkelin' asks of a deck."""

from collections.abc import Iterator, Sequence

from beachdeck.core.cards import Card
from beachdeck.core.deck_rules import DeckRules
from beachdeck.core.events import Message
from beachdeck.core.findings import finding
from beachdeck.core.setup import Setup
from beachdeck.games.snorkelin.config import CORAL, CREATURE, HAND, KINDS, SHARK, SLOTS


def _cards_needed(setup: Setup) -> int:
    """K1: a hand and a Reef each, and one card to start the Pool."""
    return setup.players * (HAND + SLOTS) + 1


def _warnings(cards: Sequence[Card]) -> Iterator[Message]:
    creatures = sum(card.kind == KINDS[CREATURE] for card in cards)
    if creatures < SLOTS:
        yield finding("few_creatures", count=creatures, needed=SLOTS)


DECK = DeckRules(
    kinds=KINDS,
    scoreless=(KINDS[SHARK], KINDS[CORAL]),
    cards_needed=_cards_needed,
    warnings=_warnings,
)
