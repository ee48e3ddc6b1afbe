"""A server's groups. A table knows nothing of its group: the group looks through its journal.

That happens whenever someone looks at the group, and before old tables are deleted. A result has
an id that comes from its game, so it counts once however often, and by whomever, it is found.
"""

import hashlib
import logging
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Any

import msgspec

from beachdeck.core.words import Narrator
from beachdeck.groups.digest import Digest, Finish, Summary, digest
from beachdeck.groups.people import People, member_name
from beachdeck.groups.results import MOST_RESULTS, Placing, Result, Results
from beachdeck.groups.statements import insert
from beachdeck.store.base import Store
from beachdeck.store.groups import Circle, CircleTable
from beachdeck.tables.entries import Seat
from beachdeck.tables.refused import Refused

logger = logging.getLogger(__name__)

UNUSED_DAYS = 730
MOST_OPEN_TABLES = 50  # that are shown
# Of its finished tables, a look at a group checks only the latest for a rematch.
_RECENT = 50

_LENGTH = "(SELECT max(position) FROM journal WHERE journal.code = t.code)"
_LATEST = """
    SELECT * FROM circle_tables WHERE circle = :circle AND finished = {finished}
    ORDER BY changed_at DESC LIMIT {most}
"""
_OPEN = _LATEST.format(finished=0, most=MOST_OPEN_TABLES)
_CHANGED = f"SELECT code, circle, position FROM ({{tables}}) t WHERE position < {_LENGTH}"
_LIKELY = f"""
    SELECT * FROM ({_LATEST.format(finished=0, most=1000)}) a
    UNION ALL SELECT * FROM ({_LATEST.format(finished=1, most=_RECENT)}) b
"""
_NOTE = """
    UPDATE circle_tables
    SET position = :position, finished = :finished, changed_at = :changed_at, summary = :summary
    WHERE code = :code AND position < :position
"""
_NO_TABLE = "NOT EXISTS (SELECT 1 FROM journal WHERE journal.code = {}.code AND position = 1)"
# By another group's use and not by the clock alone, which may be wrong.
_UNUSED = """
    SELECT id FROM circles
    WHERE used_at < :now - :span AND used_at < (SELECT max(used_at) FROM circles) - :span
"""


class Groups:
    def __init__(
        self, store: Store, now: Callable[[], float], think: Callable[..., Awaitable[Any]]
    ) -> None:
        """`think(work, *arguments)` runs it where it holds up no table."""
        self.people = People(store, now)
        self.results = Results(store)
        self._store = store
        self._now = now
        self._think = think

    async def adopt(self, circle: Circle, code: str) -> None:
        """Make a new table the group's."""
        await self._store.change(insert(CircleTable(code, circle.id, 0, 0, self._now(), "")))

    async def owner_of(self, code: str) -> str | None:
        sql = "SELECT circle FROM circle_tables WHERE code = :code"
        return next((circle for (circle,) in await self._store.select(sql, code=code)), None)

    async def open_tables(self, circle: Circle) -> dict[str, Summary]:
        """The latest first. This brings the group's results up to date too."""
        for row in await self._store.select(_CHANGED.format(tables=_LIKELY), circle=circle.id):
            await self._look_through(*row)
        sql = f"SELECT code, summary FROM ({_OPEN}) t WHERE summary <> '' ORDER BY changed_at DESC"
        rows = await self._store.select(sql, circle=circle.id)
        return {code: msgspec.json.decode(summary, type=Summary) for code, summary in rows}

    async def catch_up(self) -> None:
        """Take every table's results. It must come before any table is deleted."""
        for row in await self._store.select(_CHANGED.format(tables="SELECT * FROM circle_tables")):
            await self._look_through(*row)

    async def sweep(self) -> None:
        """Forget the tables that have been deleted, and the groups that nobody uses."""
        for relation in ("circle_tables", "person_keys"):
            sql = f"DELETE FROM {relation} WHERE code <> '' AND {_NO_TABLE.format(relation)}"
            await self._store.change((sql, {}))
        span = UNUSED_DAYS * 86400.0
        for (circle,) in await self._store.select(_UNUSED, now=self._now(), span=span):
            await self.people.disband(circle)
            logger.warning("Deleted the group %s, unused for %d days", circle, UNUSED_DAYS)

    async def _look_through(self, code: str, circle_id: str, after: int) -> None:
        sql = "SELECT stored_at, entry FROM journal WHERE code = :code ORDER BY position"
        journal = [tuple(row) for row in await self._store.select(sql, code=code)]
        circle = await self.people.circle(circle_id)
        if not journal or circle is None:
            return
        found: Digest = await self._think(digest, code, journal, after)
        for finish in found.finishes if circle.results < MOST_RESULTS else ():
            record = msgspec.json.encode(finish.record).decode()
            await self.results.add(circle, await self._result(circle, code, finish), record)
        summary = found.summary
        if summary:
            await self._people_in(circle, summary.seats)
        finished = summary is None or summary.phase == "over"
        text = msgspec.json.encode(summary).decode()
        row = CircleTable(code, circle.id, len(journal), int(finished), journal[-1][0], text)
        await self._store.change((_NOTE, row._asdict()))

    async def _result(self, circle: Circle, code: str, finish: Finish) -> Result:
        people, words = await self._people_in(circle, finish.seats), Narrator()
        seats = [
            Placing(
                people[number],
                seat.name or words.text(f"avatar.{seat.avatar}"),
                finish.scores[number],
                number in finish.winners,
                seat.level,
                seat.avatar,
                seat.program,
            )
            for number, seat in enumerate(finish.seats)
        ]
        game = f"{code} {finish.number} {finish.time}"
        ended = datetime.fromtimestamp(finish.time, UTC)
        return Result(hashlib.sha256(game.encode()).hexdigest()[:16], finish.game, ended, seats)

    async def _people_in(self, circle: Circle, seats: list[Seat]) -> list[str | None]:
        """Who sits in each seat. Those who share a person's device are known by their names."""
        people: list[str | None] = [None] * len(seats)
        for holder in await self.people.of(circle.id):
            held = [n for n, seat in enumerate(seats) if seat.member == member_name(holder.id)]
            held.sort(key=lambda n: (seats[n].name != holder.name, seats[n].avatar))
            for number in held:
                people[number] = (
                    holder.id if number == held[0] else await self._child(circle, seats[number])
                )
        return people

    async def _child(self, circle: Circle, seat: Seat) -> str | None:
        try:
            return (await self.people.named(circle.id, seat.name or "")).id
        except Refused:  # the group is full, so they play as a guest
            return None
