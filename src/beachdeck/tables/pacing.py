"""How time works at a table. A table asks its pacing, and nothing else asks what kind it is."""

from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from beachdeck.core.rules import Rules
from beachdeck.tables.entries import Settings
from beachdeck.tables.refused import Refused

PacingName = Literal["race", "timed", "untimed"]
SettingName = Literal["pace", "untimed", "window", "turn_clock"]
Feature = Literal["undo", "review", "help"]
ClockKind = Literal["countdown", "pause", "window", "turn", "head_start", "idle"]

PAUSE = 60.0
IDLE = 45.0
# A shared device goes round in a window, with a cover screen before each seat.
PASSING_ROUND = 10.0


class MoveClock(NamedTuple):
    """After it, a seat's move is made for it: `move` if that is legal, or else a bot's."""

    kind: ClockKind
    seconds: float
    public: bool  # whether everyone watches it, or only its own seat
    move: str | None = None


@dataclass(frozen=True)
class Pacing:
    """Timed turns. The other pacings say how they differ."""

    game: type[Rules[Any]]
    settings: Settings

    name: ClassVar[PacingName] = "timed"
    # The settings that have any effect.
    adjustable: ClassVar[tuple[SettingName, ...]] = ("pace", "untimed", "window", "turn_clock")
    # What it lacks, and the refusal that says so.
    lacks: ClassVar[dict[Feature, str]] = {"help": "help_in_races"}
    # Whether a move waits until all seats seem equally far away, which needs their round trips.
    holds_moves: ClassVar[bool] = False
    # Whether those who share a device take turns with it, or all look at once.
    passes_device: ClassVar[bool] = True
    # Whether the others wait for a player who is to move.
    waits_for_moves: ClassVar[bool] = True
    # How long it waits for someone who is away before a bot may stand in. A table that waits at
    # all plays on with nobody connected, stores the time of each change, and is kept for long.
    patience: ClassVar[float] = 0

    def require(self, feature: Feature) -> None:
        if feature in self.lacks:
            raise Refused(self.lacks[feature])

    def most_sharing(self) -> int:
        """How many can play on one device."""
        return self.game.players[-1]

    def require_sharing(self, players: int) -> None:
        """Refuse a shared device at a table of this size, if it cannot have one."""

    def pause_seconds(self, one_device: bool) -> float | None:
        return None if one_device and self.settings.patient else PAUSE

    def window_seconds(self, one_device: bool, sharing: int) -> float | None:
        """`sharing` of the seats that are asked are on a shared device."""
        if sharing and one_device and self.settings.patient:
            return None
        return self.settings.window + PASSING_ROUND * sharing

    def closes_window_early(self, one_device: bool) -> bool:
        """Once all have answered. Among people, the timing would give a shark away."""
        return one_device

    def move_clock(self, others_wait: bool) -> MoveClock | None:
        seconds = self.settings.turn_clock
        return MoveClock("turn", seconds, public=True) if seconds else None

    def bot_seconds(self, reaction: float, share: float) -> float:
        """How long a bot seems to take, given its `reaction` time and a `share` of a usual move."""
        return self.settings.pace * share


class Untimed(Pacing):
    """Turns, for a game over days."""

    name = "untimed"
    adjustable = ("pace", "untimed")
    patience = 3 * 24 * 3600

    def pause_seconds(self, one_device: bool) -> None:
        return None

    def window_seconds(self, one_device: bool, sharing: int) -> None:
        return None

    def closes_window_early(self, one_device: bool) -> bool:
        return True

    def move_clock(self, others_wait: bool) -> None:
        return None


class Race(Pacing):
    """Everyone plays at once."""

    name = "race"
    adjustable = ()
    lacks: ClassVar[dict[Feature, str]] = {"undo": "no_undo", "review": "no_review"}
    holds_moves = True
    passes_device = False
    waits_for_moves = False

    def most_sharing(self) -> int:
        return 2 if self.game.race and self.game.race.face_to_face else 1

    def require_sharing(self, players: int) -> None:
        if players > self.most_sharing():
            raise Refused("no_sharing", face_to_face=self.most_sharing() > 1)

    def move_clock(self, others_wait: bool) -> MoveClock | None:
        rest = self.game.race.idle_move if self.game.race else None
        return MoveClock("idle", IDLE, public=False, move=rest) if others_wait else None

    def bot_seconds(self, reaction: float, share: float) -> float:
        return reaction


def pacings_of(game: type[Rules[Any]]) -> list[type[Pacing]]:
    """Those that a game can have, the usual one first."""
    return [Race] if game.race else [Pacing, Untimed]


def pacing_for(game: type[Rules[Any]], settings: Settings) -> Pacing:
    offered = pacings_of(game)
    if settings.untimed and Untimed not in offered:
        raise Refused("untimed_race")
    return (Untimed if settings.untimed else offered[0])(game, settings)
