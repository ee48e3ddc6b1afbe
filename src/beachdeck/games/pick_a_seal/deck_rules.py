"""What Pick-a-Seal asks of the deck that its options make."""

from functools import lru_cache

from beachdeck.games.pick_a_seal.config import Config
from beachdeck.plugin import DeckRules, Setup


@lru_cache(maxsize=64)
def _cards_needed(setup: Setup) -> int:
    config = Config(setup)
    return config.cards_needed(config.slots)


DECK = DeckRules(cards_needed=_cards_needed)
