"""One connection at a table."""

import secrets
import statistics
from collections import deque

import msgspec
from msgspec import UNSET

from beachdeck.host.given import Clock, Connection
from beachdeck.host.refusals import explain
from beachdeck.tables.commands import Move
from beachdeck.tables.feed import Feed
from beachdeck.tables.messages import PingSent, PresenceSent, RefusedSent, Sent
from beachdeck.tables.refused import Refused
from beachdeck.tables.table import Table

# From 4000 up, a client should not try again.
DISMISSED = 4000
TRY_LATER = 1013
_PASSING = {"not_stored", "too_fast", "too_many_codes", "no_hello"}

_encode = msgspec.json.Encoder().encode


class Client:
    def __init__(self, connection: Connection, clock: Clock) -> None:
        self.id = secrets.token_hex(8)
        self.token = ""
        self.feed = Feed(None)
        self.presence: PresenceSent | None = None  # as last sent
        self.loading = False  # an edition's pictures
        self.round_trip = 0.0
        self.last_sent = 0.0
        self._connection = connection
        self._clock = clock
        self._round_trips: deque[float] = deque(maxlen=5)
        self._pings = 0
        self._pinged: float | None = None

    @property
    def member(self) -> str | None:
        return self.feed.member

    @property
    def is_timed(self) -> bool:
        """Whether enough pings have come back that one slow answer does not count."""
        return len(self._round_trips) >= 3

    async def send(self, message: Sent) -> None:
        self.last_sent = self._clock.now()
        await self._connection.send(_encode(message).decode())

    async def refuse(
        self, refusal: Refused, table: Table | None = None, move: Move | None = None
    ) -> None:
        why = explain(refusal, table, self.feed.seat)
        message = RefusedSent(why.error, why.reason, wait=refusal.reason.get("wait", UNSET))
        if move:
            message.move, message.at = move.move, move.at or UNSET
        await self.send(message)

    async def dismiss(self, refusal: Refused) -> None:
        await self.refuse(refusal)
        await self.close(TRY_LATER if refusal.reason["type"] in _PASSING else DISMISSED)

    async def close(self, code: int) -> None:
        await self._connection.close(code)

    async def ping(self) -> None:
        self._pings += 1
        self._pinged = self._clock.now()
        await self.send(PingSent(self._pings))

    def pong(self, number: object) -> bool:
        """Whether it answers the ping that is out."""
        if self._pinged is None or number != self._pings:
            return False
        self._round_trips.append(self._clock.now() - self._pinged)
        self._pinged = None
        self.round_trip = statistics.median_low(self._round_trips)
        return True
