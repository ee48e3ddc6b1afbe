"""All that a game may supply besides its rules. docs/new-game.md says how to write each part."""

from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType

from beachdeck.core.events import View


@dataclass(frozen=True)
class Parts:
    """Each is a module, with the names given here."""

    deck_rules: ModuleType | None = None  # DECK: the checks on a deck file
    encoding: ModuleType | None = None  # VERSION and encode(view, out): a view as numbers
    text: ModuleType | None = None  # picture(setup, view, words): the table in a terminal
    metrics: ModuleType | None = None  # MEASURES and measure(game): what the lab measures
    strategy: ModuleType | None = None  # strategy(rules): the game's own bots
    debrief: ModuleType | None = None  # debrief(setup, view): a word after each round
    schema: ModuleType | None = None  # Fields and Event: the types of its views and events
    pad: ModuleType | None = None  # Pad: a ScorePad for the real cards


def _every_move(view: View) -> list[str]:
    return list(view["moves"])


@dataclass(frozen=True)
class RaceRules:
    """What is special to a game in which several seats move at once, and speed counts."""

    # What a table plays for a seat that has gone idle.
    idle_move: str | None = None
    # The moves that are no mistake, to light up for a seat that is given help.
    safe_moves: Callable[[View], list[str]] = _every_move
    # Whether two can race on one device: the game hides nothing, and its board draws `racers`.
    face_to_face: bool = False
