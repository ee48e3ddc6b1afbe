"""What to play. All that a game depends on follows from the job and the game's number."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from beachdeck.bots import BOTS, make_bot, strategy_for, usual_level
from beachdeck.bots.levels import BY_STRENGTH
from beachdeck.bots.outside import check_bot_name
from beachdeck.core.errors import SetupError
from beachdeck.core.registry import rules_for
from beachdeck.core.rivals import RIVALS
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup
from beachdeck.lab import PACE

MOST_GAMES = 10**9
PEOPLE = "people"  # in place of a bot's name, for games that were really played

# A game between random seats takes microseconds, and many times that when its events are read.
DETAILED_FIRST = 200
DETAILED_EVERY = 200

SKILL_FIRST = 24
SKILL_EVERY = 5
SKILL_EVERY_QUICK = 500
SKILL_MOST = 600


@dataclass(frozen=True)
class Variant:
    """A setup and who plays it. With `rotate`, the bots move up a seat each game."""

    setup: Setup
    bots: tuple[str, ...]
    rotate: bool = False
    label: str = ""
    deck: str | None = None  # its file's name

    @property
    def rules(self) -> Rules[Any]:
        return rules_for(self.setup)

    @property
    def real(self) -> bool:
        """Whether its games come from records, and are not played here."""
        return self.bots[0] == PEOPLE

    @property
    def mixed(self) -> bool:
        return len(set(self.bots)) > 1

    @property
    def quick(self) -> bool:
        """Whether it can be played with no views, events or clock."""
        return set(self.bots) == {"random"} and self.rules.race is None

    def seating(self, number: int) -> tuple[str, ...]:
        shift = number % len(self.bots) if self.rotate else 0
        return self.bots[-shift:] + self.bots[:-shift] if shift else self.bots


def make_variant(
    setup: Setup, bots: str | None, rotate: bool = False, label: str = "", deck: Path | None = None
) -> Variant:
    """`bots` is one name for all seats, or one a seat with commas between. None is the usual."""
    if bots is None:
        bots = usual_level(rules_for(setup))
    names = tuple(name.strip() for name in bots.split(","))
    if len(names) not in (1, setup.players):
        raise SetupError(
            f"Give one bot, or one for each of the {setup.players} seats, not {len(names)}."
        )
    for name in names:
        check_bot_name(name)
        if name in BOTS:
            make_bot(name, setup, seed=0)  # a game with no strategy has no level but random
    seated = names * (setup.players // len(names))
    return Variant(setup, seated, rotate, label, deck.name if deck else None)


def game_seed(run_seed: int, number: int) -> int:
    """`new_game` deals the same game from this seed."""
    return run_seed * MOST_GAMES + number


@dataclass(frozen=True)
class Job:
    """Every variant plays every deal. Several are each compared with the first."""

    variants: tuple[Variant, ...]
    games: int
    seed: int
    detail: bool = False  # read every game's events, even between random seats
    pace: float = PACE

    def game_seed(self, number: int) -> int:
        return game_seed(self.seed, number)

    def in_detail(self, number: int) -> bool:
        return self.detail or number < DETAILED_FIRST or number % DETAILED_EVERY == 0

    def skill_games(self, games: int) -> int:
        """How many games of `skill_job` go with the first `games` of this one."""
        variant = self.variants[0]
        every = SKILL_EVERY_QUICK if variant.quick else SKILL_EVERY
        # A search is slow enough that a short run must not be doubled.
        first = 1 if {"hard", RIVALS[-1]} & set(variant.bots) else SKILL_FIRST
        return min(games, first + games // every, SKILL_MOST)

    def skill_job(self) -> "Job | None":
        """The same deals, with the best of the bots against random seats."""
        if len(self.variants) > 1 or self.variants[0].real:
            return None
        setup, bots = self.variants[0].setup, self.variants[0].bots
        best = max(bots, key=lambda name: BY_STRENGTH.index(name) if name in BOTS else len(BOTS))
        if best == "random":
            if strategy_for(rules_for(setup)) is None:
                return None
            best = "normal"
        if setup.players == 1:
            return replace(self, variants=(Variant(setup, (best,)), Variant(setup, ("random",))))
        seats = (best, *["random"] * (setup.players - 1))
        return replace(self, variants=(Variant(setup, seats, rotate=True),))
