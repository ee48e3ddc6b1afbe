"""What a client may ask of a table. docs/protocol.md says what each one does."""

import re
from datetime import date
from typing import Annotated, Any

from msgspec import Meta, Struct

from beachdeck.core.records import CardRow
from beachdeck.editions.published import About
from beachdeck.tables.entries import Help, Mode

SeatNumber = Annotated[int, Meta(ge=0)]
At = Annotated[str, Meta(max_length=40)]


class NewTable(Struct):
    game: str
    name: str = ""  # a person of a group has theirs already
    seats: list[str] = []
    options: dict[str, Any] | None = None
    names: list[str] = []
    deck: list[CardRow] | None = None
    settings: dict[str, Any] = {}
    start: bool = False
    mode: Mode | None = None
    preset: str | None = None
    day: date | None = None
    edition: str | None = None


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


class Command(Struct, tag=_snake_case):
    """A message from a client."""


class Move(Command):
    move: Annotated[str, Meta(max_length=500)]
    at: At | None = None


class Undo(Command):
    at: At | None = None


class Ready(Command):
    pass


class StandIn(Command):
    seat: SeatNumber


class Rename(Command):
    seat: SeatNumber
    name: str


class Leave(Command):
    pass


class HostCommand(Command):
    """Only the host may send one."""


class Start(HostCommand):
    pass


class CloseTable(HostCommand):
    pass


class Rematch(HostCommand):
    lobby: bool = False


class Configure(HostCommand):
    options: dict[str, Any] | None = None
    settings: dict[str, Any] | None = None


class SetDeck(HostCommand):
    deck: list[CardRow] | None


class SetEdition(HostCommand):
    """No client sends this. The host makes it, from an edition that it has looked up."""

    edition: About


class SeatCommand(HostCommand, kw_only=True):
    """Refused if the seats have changed since the `version` that the host was looking at."""

    version: int | None = None


class AddSeat(SeatCommand):
    kind: str
    name: str | None = None


class SetSeat(SeatCommand):
    seat: SeatNumber
    kind: str
    name: str | None = None


class RemoveSeat(SeatCommand):
    seat: SeatNumber


class Order(SeatCommand):
    seats: list[int]


class GiveHelp(SeatCommand, tag="help"):
    seat: SeatNumber
    help: Help | None


TableCommand = (
    Move
    | Undo
    | Ready
    | StandIn
    | Rename
    | Leave
    | Start
    | CloseTable
    | Rematch
    | Configure
    | SetDeck
    | AddSeat
    | SetSeat
    | RemoveSeat
    | Order
    | GiveHelp
)
