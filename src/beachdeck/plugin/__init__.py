"""All that a game in another package imports. See docs/new-game.md."""

from beachdeck.core.cards import Card, unshuffled
from beachdeck.core.deck_rules import DeckRules
from beachdeck.core.encoder import Encoder
from beachdeck.core.events import SPECTATOR, Event, Message, View
from beachdeck.core.findings import finding
from beachdeck.core.measures import Measure, Played, Reading
from beachdeck.core.options import Option
from beachdeck.core.rng import Rng
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup
from beachdeck.core.state import DEAL, OVER, PLAY, draw_pile
from beachdeck.plugin.playing_cards import SUITS, playing_cards
from beachdeck.plugin.state import State

__all__ = [
    "DEAL",
    "OVER",
    "PLAY",
    "SPECTATOR",
    "SUITS",
    "Card",
    "DeckRules",
    "Encoder",
    "Event",
    "Measure",
    "Message",
    "Option",
    "Played",
    "Reading",
    "Rng",
    "Rules",
    "Setup",
    "State",
    "View",
    "draw_pile",
    "finding",
    "playing_cards",
    "unshuffled",
]
