"""What a table's journal holds. This is a stored format: add to it, and change nothing."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from beachdeck.core.options import Value
from beachdeck.core.records import CardRow

Help = Literal["head_start", "lit"]
Phase = Literal["lobby", "countdown", "playing", "pause", "over"]
SeatKind = Literal["human", "bot", "open"]
Mode = Literal["lesson", "daily"]


class Seat(Struct, frozen=True, omit_defaults=True):
    """Open while it has neither a member nor a bot's level."""

    avatar: int
    member: str | None = None  # the hash of a token; one member may hold several seats
    name: str | None = None
    level: str | None = None
    help: Help | None = None
    stand_in: bool = False
    wins: int = 0
    program: bool = False  # its member is no person, and said so on joining
    left: str | None = None  # the member who left in mid-game; a bot plays on under their name

    @property
    def kind(self) -> SeatKind:
        return "human" if self.member else "bot" if self.level else "open"

    @property
    def has_bot(self) -> bool:
        return self.level is not None or self.stand_in


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    pace: Annotated[float, Meta(ge=0, le=5)] = 1.2
    window: Annotated[float, Meta(ge=1, le=30)] = 6
    turn_clock: Annotated[float, Meta(ge=0, le=600)] = 0
    hints: bool = False
    walk_in: bool = False
    patient: bool = False
    untimed: bool = False

    def __post_init__(self) -> None:
        if 0 < self.turn_clock < 5:
            raise ValueError("`turn_clock` must be 0, or 5 to 600")


class Entry(Struct, frozen=True, omit_defaults=True, kw_only=True, tag=str.lower):
    """One change to a table."""

    time: int | None = None  # Unix time, at an untimed table, whose waits outlast a restart


class Opened(Entry, frozen=True):
    game: str
    options: dict[str, Value]
    deck: list[CardRow]
    seats: list[Seat]
    host: str
    settings: Settings
    mode: Mode | None = None
    day: str | None = None
    edition: str | None = None  # the id of the one whose pictures are shown
    display: bool = False  # the host is a screen for everyone to look at, with no seat


class Seated(Entry, frozen=True):
    seats: list[Seat]
    watching: list[Seat] | None = None  # players for whom the game has no seat; None is as before


class Configured(Entry, frozen=True):
    """None leaves a part as it was."""

    options: dict[str, Value] | None = None
    deck: list[CardRow] | None = None
    settings: Settings | None = None
    edition: str | None = None  # "" takes it away


class Hosted(Entry, frozen=True):
    member: str


class LessonStep(Struct, frozen=True, omit_defaults=True):
    seat: int
    move: str
    say: str | None = None


class Started(Entry, frozen=True):
    seats: list[Seat]
    seed: str
    order: list[int] | None = None
    script: list[LessonStep] | None = None


class Reopened(Entry, frozen=True):
    """Back to the lobby. A game that is not over counts for nobody."""

    seats: list[Seat]


class Switched(Entry, frozen=True):
    """To the lobby of another game."""

    game: str
    options: dict[str, Value]
    deck: list[CardRow]
    settings: Settings
    seats: list[Seat]
    watching: list[Seat]


class Ended(Entry, frozen=True):
    """The table is closed for good."""


class Advanced(Entry, frozen=True):
    """A pause or a countdown has ended."""


class Released(Entry, frozen=True):
    """A head start has ended."""


class Moved(Entry, frozen=True):
    seat: int
    move: str
    timed_out: bool = False


class Answered(Entry, frozen=True):
    """An answer in a window. No one else learns of it until the window closes."""

    seat: int
    move: str


class Closed(Entry, frozen=True):
    """A window has closed, and its answers are played."""


class Readied(Entry, frozen=True):
    member: str


class Undone(Entry, frozen=True):
    """A player's last move is taken back, with any that bots have made since."""

    moves: int = 1  # none, if it was an answer in a window that is still open


_encoder = msgspec.json.Encoder()
_decoder = msgspec.json.Decoder(
    Opened
    | Seated
    | Configured
    | Hosted
    | Started
    | Reopened
    | Switched
    | Ended
    | Advanced
    | Released
    | Moved
    | Answered
    | Closed
    | Readied
    | Undone
)


def write_entry(entry: Entry) -> str:
    return _encoder.encode(entry).decode()


def read_entry(text: str) -> Entry:
    entry: Entry = _decoder.decode(text)
    return entry
