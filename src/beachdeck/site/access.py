"""Who may do what at the host in a browser: its owner anything, and a guest one table's things."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic
from typing import Any

import msgspec

from beachdeck.host import edition_calls, game_calls, record_calls, table_calls
from beachdeck.host.access import Access, UntrustedAccess
from beachdeck.host.calls import Call, Route
from beachdeck.host.host import Host
from beachdeck.host.rates import Allowance
from beachdeck.host.refusals import decode, too_large
from beachdeck.host.room import Room
from beachdeck.tables import commands
from beachdeck.tables.refused import Refused
from beachdeck.tables.table import Table

# Every table in a browser is its owner's, and no guest is let in with this, so it need not be
# secret. Stored tables hold its hash, and transport.js has it too: it can never change.
TOKEN = "this device"
# A minute, for all a table's guests. Each is stored, and no other player need move in between.
REARRANGEMENTS = 60

_REARRANGING = (commands.HostCommand, commands.AddPlayer, commands.Rename, commands.Leave)
_OF_A_TABLE = (table_calls.summary, table_calls.join, record_calls.record, record_calls.review)
_OF_AN_EDITION = (edition_calls.about, edition_calls.pictures)
_OF_A_GAME = (game_calls.rules, game_calls.ask)
_GUESTS_CALLS = (*_OF_A_TABLE, *_OF_AN_EDITION, *_OF_A_GAME, record_calls.replay)


class OwnerAccess(Access):
    def new_token(self, attempt: str | None = None) -> str:
        return TOKEN


class Guests:
    """Those of one table. Anyone can come again as somebody new, so they share their rations."""

    def __init__(self, host: Host, code: str) -> None:
        self.host = host
        self.code = code
        self.heavy_requests = Allowance(host.services.limits.heavy_requests, 60, monotonic())
        self.rearrangements = Allowance(REARRANGEMENTS, 60, monotonic())


class GuestAccess(UntrustedAccess):
    def __init__(self, guests: Guests) -> None:
        super().__init__(guests.host)
        self.code = guests.code
        self._guests = guests

    async def member_for(self, token: str, code: str) -> str:
        if token == TOKEN:
            raise Refused("wrong_token")
        return await super().member_for(token, code)

    @asynccontextmanager
    async def enter(self, code: str, member: str | None = None) -> AsyncIterator[Room]:
        if code.upper() != self.code:
            raise Refused("no_such_table")
        async with super().enter(code, member) as room:
            yield room

    def permit(self, command: commands.Command) -> None:
        """A guest may come to host the table, but brings no cards to somebody else's device."""
        untimed = isinstance(command, commands.Configure) and (command.settings or {}).get(
            "untimed"
        )
        if untimed or isinstance(command, commands.SetDeck):
            raise Refused("host_only")
        if isinstance(command, _REARRANGING):
            _take(self._guests.rearrangements)

    async def permit_call(self, route: Route, call: Call) -> None:
        if route.handler not in _GUESTS_CALLS:
            raise Refused("not_found")
        most = max(self.host.services.limits.body, route.most_bytes)
        if len(call.body) > most:
            raise too_large(most)
        if route.handler is table_calls.join:
            _take(self._guests.rearrangements)
        elif route.handler is not table_calls.summary:
            _take(self._guests.heavy_requests)
        async with self.enter(self.code) as room:
            if route.handler in _OF_AN_EDITION and call.path["id"] not in _editions(room.table):
                raise Refused("no_such_edition")
            # Any other could be made long enough to keep the table waiting.
            if route.handler is record_calls.replay and not _was_played(call.body, room.table):
                raise Refused("no_such_game")


def _take(allowance: Allowance) -> None:
    if not allowance.take(monotonic()):
        raise Refused("too_often")


def _finished_games(table: Table) -> range:
    return range(1, len(table.records) + (table.phase == "over") + 1)


def _editions(table: Table) -> list[str | None]:
    return [table.edition, *(table.cast(n).get("edition") for n in _finished_games(table))]


def _was_played(record: bytes, table: Table) -> bool:
    sent = decode(msgspec.json.Decoder(dict[str, Any]), record)
    played = (table.record(n) | table.cast(n) for n in _finished_games(table))
    return any(sent == msgspec.json.decode(msgspec.json.encode(each)) for each in played)
