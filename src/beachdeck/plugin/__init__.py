"""What a game is written with, built in or not. See docs/new-game.md."""

from beachdeck.core.cards import LONGEST_NAME, Card, unshuffled
from beachdeck.core.config import NO_CARD, Config
from beachdeck.core.copying import Copyable
from beachdeck.core.deck_rules import DeckRules
from beachdeck.core.encoder import Encoder
from beachdeck.core.events import SPECTATOR, Event, Message, View
from beachdeck.core.findings import finding
from beachdeck.core.hand import Hand
from beachdeck.core.measures import Measure, Played, Reading
from beachdeck.core.moves import NO_MOVE, Argument, Move, MoveTable, moves_for
from beachdeck.core.options import Option, Presets, option, options_of
from beachdeck.core.pad import ONE_TO_TEN, Entry, PadLine, ScorePad, Tap, TappedCards
from beachdeck.core.parts import Parts, RaceRules
from beachdeck.core.piles import count_in, draw_pile, insert_sorted, take_from
from beachdeck.core.rivals import RIVALS, Habit, Habitual
from beachdeck.core.rng import Rng
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup
from beachdeck.core.state import DEAL, NO_SEAT, OVER, PLAY, START, CompiledState, State, win_shares
from beachdeck.core.strategy import Choice, RuleOfThumb, Sampler, Strategy, Tracker, likely_shares
from beachdeck.core.teller import Teller
from beachdeck.core.text import aligned, counted
from beachdeck.core.words import Narrator
from beachdeck.plugin.playing_cards import SUITS, playing_cards

__all__ = [
    "DEAL",
    "LONGEST_NAME",
    "NO_CARD",
    "NO_MOVE",
    "NO_SEAT",
    "ONE_TO_TEN",
    "OVER",
    "PLAY",
    "RIVALS",
    "SPECTATOR",
    "START",
    "SUITS",
    "Argument",
    "Card",
    "Choice",
    "CompiledState",
    "Config",
    "Copyable",
    "DeckRules",
    "Encoder",
    "Entry",
    "Event",
    "Habit",
    "Habitual",
    "Hand",
    "Measure",
    "Message",
    "Move",
    "MoveTable",
    "Narrator",
    "Option",
    "PadLine",
    "Parts",
    "Played",
    "Presets",
    "RaceRules",
    "Reading",
    "Rng",
    "RuleOfThumb",
    "Rules",
    "Sampler",
    "ScorePad",
    "Setup",
    "State",
    "Strategy",
    "Tap",
    "TappedCards",
    "Teller",
    "Tracker",
    "View",
    "aligned",
    "count_in",
    "counted",
    "draw_pile",
    "finding",
    "insert_sorted",
    "likely_shares",
    "moves_for",
    "option",
    "options_of",
    "playing_cards",
    "take_from",
    "unshuffled",
    "win_shares",
]
