"""What servers on one database tell each other. Any notice may be lost."""

import msgspec

from beachdeck.core.events import Message
from beachdeck.tables.commands import Move, Reaction


class Notice(msgspec.Struct, tag=str.lower):
    server: str
    code: str


class Stored(Notice):
    """The store's own word that the journal has grown."""

    position: int


class Here(Notice):
    """Who is connected to the table at this server."""

    round_trips: dict[str, float]
    spectators: int
    asks: bool = False  # for the same from the others
    loading: list[str] = []


class Reacted(Notice):
    seat: int
    reaction: Reaction


class Raced(Notice):
    """A move for the server that holds the race."""

    member: str | None
    sender: str
    move: Move


class Lost(Notice):
    """Such a move did not act."""

    sender: str
    move: Move
    reason: Message


class Echo(Notice):
    """A server times how long a notice takes by sending one to itself."""

    sent: float


decoder = msgspec.json.Decoder(Stored | Here | Reacted | Raced | Lost | Echo)
