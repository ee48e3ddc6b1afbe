"""What a client may ask of a table. The docstrings go into docs/reference.md."""

import re
from datetime import date
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from beachdeck.core.annotations import about
from beachdeck.core.records import CardRow
from beachdeck.editions.published import About
from beachdeck.tables.entries import Help, Mode

SeatNumber = Annotated[int, Meta(ge=0)]
Reaction = Literal["cheer", "laugh", "wow", "oops", "think", "love"]
Avatar = Annotated[int, Meta(ge=0, le=5)]
At = Annotated[str, Meta(max_length=40)]


class NewTable(Struct):
    game: str
    name: Annotated[str, about("The host's. A person of a group has theirs.")] = ""
    seats: Annotated[
        list[str], about("Each `human`, a bot, or `local` for the host's device.")
    ] = []
    options: Annotated[dict[str, Any] | None, about("They override `preset`.")] = None
    names: Annotated[list[str], about("Those of the `local` seats.")] = []
    deck: list[CardRow] | None = None
    settings: dict[str, Any] = {}
    start: Annotated[bool, about("Skips the lobby.")] = False
    mode: Annotated[Mode | None, about("Each picks its own seats and rules.")] = None
    preset: str | None = None
    day: Annotated[date | None, about("For `daily`: the player's own date, or a past one.")] = None
    edition: Annotated[str | None, about("An id, in place of `deck`.")] = None
    display: Annotated[bool, about("The caller hosts with no seat.")] = False
    avatar: Avatar | None = None


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


class Command(Struct, tag=_snake_case):
    """A message from a client."""


class Move(Command):
    """Echo the `at` of the state acted on. An old one never acts, so a repeat is safe."""

    move: Annotated[str, Meta(max_length=500)]
    at: At | None = None


class Undo(Command):
    """Takes back the last move, while the state's `undo` allows it."""

    at: At | None = None


class Ready(Command):
    """Ends a pause once every connected player has sent it; a minute does too."""


class StandIn(Command):
    """Hands a `replaceable` seat to a bot, until its owner is back."""

    seat: SeatNumber


class Rename(Command):
    """Renames a seat of the sender's own, in the lobby."""

    seat: SeatNumber
    name: str


class AddPlayer(Command):
    """Seats one more player on the sender's device, in the lobby."""

    name: str


class Leave(Command):
    """Gives up the sender's seats. In a game a bot plays on, and wins nothing for them."""


class React(Command):
    """Shows everyone a picture, once in two seconds at most."""

    reaction: Reaction


class HostCommand(Command):
    """Only the host may send one."""


class Start(HostCommand):
    """For the host, once every seat is filled."""


class CloseTable(HostCommand):
    """For the host: closes a lobby for good."""


class EndGame(HostCommand):
    """For the host: back to the lobby. The game counts for nobody."""

    number: Annotated[int | None, about("Only if that game is still on.")] = None


class SwitchGame(HostCommand):
    """For the host, between games. Everyone stays, and those who do not fit watch."""

    game: str
    preset: str | None = None


class Rematch(HostCommand):
    """For the host: again, with the first seat moved on; through the lobby if asked."""

    lobby: bool = False


class Configure(HostCommand):
    """For the host: changes those that it names. Only `settings` may change in play."""

    options: dict[str, Any] | None = None
    settings: dict[str, Any] | None = None


class SetDeck(HostCommand):
    """For the host, in the lobby. `null` is the built-in one."""

    deck: list[CardRow] | None


class SetEdition(HostCommand):
    """No client sends this. The host makes it, from an edition that it has looked up."""

    edition: About


class SeatCommand(HostCommand, kw_only=True):
    """Refused if the seats have changed since the `version` that the host was looking at."""

    version: int | None = None


class AddSeat(SeatCommand):
    """For the host, in the lobby. A seat command is refused if its `version` is out of date."""

    kind: str
    name: str | None = None


class SetSeat(SeatCommand):
    """Changes a seat, and removes any guest in it."""

    seat: SeatNumber
    kind: str
    name: str | None = None


class RemoveSeat(SeatCommand):
    """Removes a seat, and any guest in it."""

    seat: SeatNumber


class Order(SeatCommand):
    """The old seat numbers in their new order."""

    seats: list[int]


class GiveHelp(SeatCommand, tag="help"):
    """Gives a seat help in a race."""

    seat: SeatNumber
    help: Help | None


TableCommand = (
    Move
    | Undo
    | Ready
    | StandIn
    | Rename
    | AddPlayer
    | Leave
    | Start
    | CloseTable
    | EndGame
    | SwitchGame
    | Rematch
    | Configure
    | SetDeck
    | AddSeat
    | SetSeat
    | RemoveSeat
    | Order
    | GiveHelp
)
