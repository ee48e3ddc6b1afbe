"""The interface that a game gives to everything else."""

import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from beachdeck.core.cards import Card
from beachdeck.core.events import Event, Message, View
from beachdeck.core.options import Option, Presets, Value
from beachdeck.core.parts import Parts, RaceRules
from beachdeck.core.rng import Rng
from beachdeck.core.setup import Setup
from beachdeck.core.state import State

S = TypeVar("S", bound=State)

_NOT_A_FACE = re.compile(r"back|cover|setting(-dark)?|(icon|kind)-.*|.*-badge")
_ART_FORMATS = (".jpeg", ".jpg", ".png", ".webp", ".svg")


@cache
def drawings(folder: Path) -> dict[str, str]:
    """The files of a game's pictures, by name. An SVG file wins over another of its name."""
    files = sorted((folder / "web" / "art").glob("*"))
    return {f.stem: f.name for form in _ART_FORMATS for f in files if f.suffix.lower() == form}


class Rules(ABC, Generic[S]):
    """The class describes a game; an instance is that game under one setup.

    Instances are shared between games in progress, so they never change once made.
    """

    name: ClassVar[str]
    players: ClassVar[range]
    options: ClassVar[tuple[Option, ...]] = ()
    presets: ClassVar[Presets] = {}
    parts: ClassVar[Parts] = Parts()
    # None for a game that is played in turns.
    race: ClassVar[RaceRules | None] = None

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.moves = self.list_moves()
        self.move_numbers = {move: number for number, move in enumerate(self.moves)}
        self.card_numbers = {card.id: row for row, card in enumerate(setup.cards)}

    @classmethod
    def folder(cls) -> Path:
        return Path(sys.modules[cls.__module__].__file__ or "").parent

    @classmethod
    def cards(cls) -> tuple[Card, ...] | None:
        """The cards of a game with a fixed deck; None where `deck.csv` lists them."""
        return None

    @classmethod
    def cards_under(cls, options: Mapping[str, Value]) -> tuple[Card, ...] | None:
        """`cards`, for a fixed deck that the options change."""
        return cls.cards()

    @classmethod
    def art(cls, card: Card) -> list[str]:
        """The files in `web/art` that make a card's picture, bottom layer first."""
        drawn = drawings(cls.folder())
        # A card of someone's own that is called Back must not look face down.
        own = None if _NOT_A_FACE.fullmatch(card.id) else card.id
        names = (own, f"kind-{card.kind}", "kind-other")
        return [drawn[name] for name in names if name in drawn][:1]

    @classmethod
    def card_facts(cls, card: Card) -> Message:
        """What the rules make of a card, so that a board need not work it out again."""
        return {}

    @abstractmethod
    def list_moves(self) -> list[str]:
        """The notation of every move there can be. A move's place here is its number."""

    @abstractmethod
    def new_state(self, rng: Rng, order: list[int] | None, log: list[Event] | None) -> S:
        """A game before its first deal, which `order` stacks, top card first."""

    @abstractmethod
    def view(self, state: S, seat: int) -> Mapping[str, Any]:
        """What a seat, or SPECTATOR, sees: a new dictionary, with a `prompt` for what is next."""

    def sample(self, view: View, rng: Rng) -> S:
        """A whole state, with no log, that would show this view. `rng` deals what is hidden.

        A turn game with no `strategy` module gets every level of bot by writing this.
        """
        raise NotImplementedError

    def why_not(self, state: S, seat: int, move: int) -> Message:
        """Why a seat that may move may not play this. It may use only what the seat knows.

        `"mistake": True` marks a slip that costs time in a race.
        """
        return {"type": "not_now"}

    def breakdown(self, state: S) -> list[list[Message]]:
        """Once a round is over: for each seat, the lines whose `points` add up to its score."""
        return [[{"type": "total", "points": score}] for score in state.scores()]

    def secrets(self, state: S) -> dict[str, Any]:
        """The hidden cards, for stepping through a finished game with everything showing."""
        return {}

    def pace(self, view: View) -> float:
        """How long a bot should seem to take over this move, as a share of an ordinary one."""
        return 1.0

    def rulebook_numbers(self) -> dict[str, int]:
        """The numbers that the rules text needs, besides the options."""
        return {}
