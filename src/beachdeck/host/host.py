"""All of a host's rooms. A table is in memory only while it is in use."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from weakref import WeakValueDictionary

from beachdeck.groups.groups import Groups
from beachdeck.groups.reporter import Reporter
from beachdeck.host.journal import follow_all, opened_table
from beachdeck.host.kept_editions import KeptEditions
from beachdeck.host.peers import Peers
from beachdeck.host.room import Room
from beachdeck.host.services import Services
from beachdeck.store import Conflict, Row, StoreError
from beachdeck.tables import commands, lobby
from beachdeck.tables.entries import write_entry
from beachdeck.tables.refused import Refused

# No vowels, so that a code spells nothing, and few letters that sound alike when read aloud.
CODE_LETTERS = "BCFGHJKLMQRSTWXZ"
CODE_LENGTH = 6


class Host:
    def __init__(
        self,
        services: Services,
        peers_for: Callable[[Room], Peers] = lambda room: Peers(),
        groups: Groups | None = None,
    ) -> None:
        self.services = services
        self.groups = groups
        self.editions = KeptEditions(services)
        self.rooms: dict[str, Room] = {}
        self._peers_for = peers_for
        self._users: Counter[str] = Counter()
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def close(self) -> None:
        for room in list(self.rooms.values()):
            await room.close()
        await self.services.stop()

    async def open_table(self, request: commands.NewTable, founder: str) -> str:
        now = self.services.clock.unix_time()
        today = datetime.fromtimestamp(now, UTC).date()
        edition = None
        if request.edition is not None:
            edition = await self.editions.about(request.edition, request.game)
        entry = write_entry(lobby.open_table(request, founder, today, edition))
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if edition:
                await self.editions.use(edition, code)
            try:
                await self.services.store.append(Row(code, 1, now, entry))
            except Conflict:
                continue
            except StoreError as error:
                raise self.services.store_failed(error) from None
            return code

    @asynccontextmanager
    async def room(self, code: str) -> AsyncIterator[Room]:
        """A table's room, up to date. It stays in memory until nobody uses it."""
        code = code.upper()
        if not (code.isascii() and code.isalpha() and len(code) == CODE_LENGTH):
            raise Refused("no_such_table")
        # Counted before the read, so that a room which opens meanwhile cannot close meanwhile.
        self._users[code] += 1
        try:
            yield await self._find(code)
        finally:
            self._users[code] -= 1
            if not self._users[code]:
                del self._users[code]
                self._vacate(code)

    async def _find(self, code: str) -> Room:
        if code not in self.rooms:
            texts = await self.services.read(code)
            async with self._loading.setdefault(code, asyncio.Lock()):
                if code not in self.rooms:
                    self.rooms[code] = await self._load(code, texts)
                    return self.rooms[code]
        room = self.rooms[code]
        if room.closed:
            raise Refused("no_such_table")
        if room.peers.shared:
            await room.catch_up()
        return room

    async def _load(self, code: str, texts: list[str]) -> Room:
        clock = self.services.clock
        table = opened_table(code, texts, clock)
        sound = await follow_all(table, texts[1:], clock)
        room = Room(self.services, table, damaged=not sound)
        if self.groups and (group := await self.groups.owner_of_table(code)):
            room.reporter = Reporter(self.groups, group)
        room.peers = self._peers_for(room)
        return room

    def _vacate(self, code: str) -> None:
        if room := self.rooms.get(code):
            self.services.spawn(self._close_when_still(room))

    async def _close_when_still(self, room: Room) -> None:
        """A commit that is under way must land first, or the next room would start without it."""
        code = room.table.code
        await room.settle()
        if code not in self._users and self.rooms.get(code) is room:
            del self.rooms[code]
            await room.close()
