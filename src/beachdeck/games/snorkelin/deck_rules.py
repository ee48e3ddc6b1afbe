"""What Snorkelin' asks of a deck."""

from collections.abc import Iterator, Sequence

from beachdeck.games.snorkelin.config import CORAL, CREATURE, KINDS, SHARK
from beachdeck.games.snorkelin.options import Options
from beachdeck.plugin import Card, DeckRules, Message, Setup, finding


def _cards_needed(setup: Setup) -> int:
    """A hand and a Reef each, and one card to start the Pool (K1)."""
    options = setup.read_options(Options)
    return setup.players * (options.hand_size + options.reef_size) + 1


def _warnings(cards: Sequence[Card]) -> Iterator[Message]:
    creatures = sum(card.kind == KINDS[CREATURE] for card in cards)
    needed = Options().reef_size
    if creatures < needed:
        yield finding("few_creatures", count=creatures, needed=needed)


DECK = DeckRules(
    kinds=KINDS,
    scoreless=(KINDS[SHARK], KINDS[CORAL]),
    cards_needed=_cards_needed,
    warnings=_warnings,
)
