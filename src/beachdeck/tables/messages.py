"""What a table tells its clients. docs/reference.md and the page's types are made from this."""

from typing import Annotated, Any

from msgspec import UNSET, Struct, UnsetType

from beachdeck.core.annotations import AnyView, Cards, Keyed, about
from beachdeck.core.options import Value
from beachdeck.tables.commands import Reaction
from beachdeck.tables.entries import Help, Mode, Phase, SeatKind, Settings
from beachdeck.tables.pacing import ClockKind, PacingName, SettingName


class CardInfo(Struct):
    id: str
    name: str
    kind: str
    points: int
    count: int
    pairs_with: str | None
    kind_name: str
    art: Annotated[list[str], about("Files of the game's `art` folder, bottom layer first.")]


class SetupInfo(Struct):
    game: str
    players: int
    options: dict[str, Value]
    cards: Cards
    own_deck: bool
    edition: Annotated[str | None, about("The id of the one whose pictures are shown.")] = None


class SeatInfo(Struct):
    kind: SeatKind
    name: str | None
    level: str | None
    avatar: Annotated[int, about("It follows the player from seat to seat.")]
    help: Help | None
    stand_in: Annotated[bool, about("A bot plays until its owner is back.")]
    program: bool
    wins: Annotated[int, about("At this table, in any game.")]


class WhyNot(Struct):
    """For each thing, the refusal that this client would get at this table, or `null`."""

    undo: Keyed | None
    hint: Keyed | None
    review: Keyed | None
    help: Keyed | None
    add_bot: Keyed | None
    add_local: Keyed | None


class TableInfo(Struct):
    code: str
    mode: Mode | None
    day: Annotated[str | None, about("The date of a daily deal.")]
    setup: SetupInfo
    settings: Settings
    pacing: PacingName
    adjustable: Annotated[list[SettingName], about("The settings that have any effect.")]
    junior: bool
    seats: list[SeatInfo]
    watching: Annotated[list[SeatInfo], about("Players for whom this game has no seat.")]
    number: Annotated[int, about("Which of the table's games this is, from 1.")]
    host: Annotated[int | None, about("The host's seat.")]
    hosting: bool
    display: Annotated[bool, about("Whether this client hosts with no seat.")]
    mine: Annotated[list[int], about("The seats that this client plays.")]
    passed_round: Annotated[bool, about("Whether they take turns with the device.")]
    joinable: bool
    why_not: WhyNot


class ClockInfo(Struct):
    kind: ClockKind
    seconds: Annotated[float, about("Left when the state was sent.")]
    length: float


class WindowInfo(Struct):
    answer: Annotated[str | None, about("Only a seat's own shows.")]


class LessonInfo(Struct):
    say: str | None
    step: int
    steps: int


class Racer(Struct):
    """What differs between two who race on one device. A move's `at` says whose it is."""

    seat: int
    at: str
    moves: list[str]
    lit: list[str] | None


class Sent(Struct, tag=lambda name: name.removesuffix("Sent").lower()):
    """A message to a client."""


class StateSent(Sent):
    """Follows `hello`, and every change."""

    version: Annotated[int, about("Never falls, even over a restart.")]
    at: Annotated[str, about("Opaque. It changes when this seat moves or its situation does.")]
    phase: Phase
    over: bool
    seat: Annotated[int | None, about("Whose view it is. On a shared device it follows the turn.")]
    next: Annotated[int | None, about("On a shared device, the seat whose state follows at once.")]
    undo: Annotated[bool, about("Whether `seat` may take back the last move.")]
    moves: Annotated[list[str], about("What this seat may play right now.")] = []
    view: Annotated[AnyView | None, about("As in Python; `null` in the lobby.")] = None
    log_from: Annotated[int, about("Cut your log back to this entry, then add `view.log`.")] = 0
    ready: Annotated[list[int], about("In a pause, the seats that are ready.")] = []
    clock: ClockInfo | None = None
    window: Annotated[WindowInfo | None, about("While everyone is asked at once.")] = None
    lit: Annotated[list[str] | None, about("The moves to light up, for a seat with help.")] = None
    lesson: LessonInfo | None = None
    seen: Annotated[int, about("Untimed: the log's length at its last move.")] | UnsetType = UNSET
    pausable: (
        Annotated[bool, about("Time counts, and only this client plays: hang up to pause.")]
        | UnsetType
    ) = UNSET
    racers: list[Racer] | UnsetType = UNSET
    table: Annotated[TableInfo, about("After `hello`, and when it changes.")] | UnsetType = UNSET


class RefusedSent(Sent):
    """A message did not act. `refusal.KEY` in the catalogues words the `reason`."""

    error: str
    reason: Keyed
    move: str | UnsetType = UNSET
    at: str | UnsetType = UNSET
    wait: Annotated[float, about("The seconds that a mistake has cost.")] | UnsetType = UNSET


class PingSent(Sent):
    """Answer at once with `pong`. Over 6 seconds of silence means that the connection is lost."""

    id: int


class PresenceSent(Sent):
    """Follows the first `state`, and each change to it."""

    away: list[int]
    excused: Annotated[list[int], about("Those of them whom a pause does not wait for.")]
    replaceable: Annotated[list[int], about("Those whom a bot may stand in for.")]
    loading: Annotated[list[int], about("The seats whose pictures the game waits for.")]
    spectators: int


class HintSent(Sent):
    """Answers `hint`."""

    at: str
    move: str
    why: Keyed | None


class DebriefSent(Sent):
    """Answers `debrief`, with what the game's coach says of the round just played."""

    debrief: dict[str, Any]


class ReactionSent(Sent):
    """A player's or a rival's."""

    seat: int
    reaction: Reaction


ToClient = StateSent | RefusedSent | PingSent | PresenceSent | HintSent | DebriefSent | ReactionSent
