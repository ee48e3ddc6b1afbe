"""What a group keeps of its tables: how each stands, and the results of its games."""

from collections.abc import Mapping
from datetime import UTC, date, datetime

import msgspec

from beachdeck.core.rivals import RIVALS
from beachdeck.core.words import Narrator
from beachdeck.groups.keys import MARK, hash_of, member_name
from beachdeck.groups.people import People, find_named
from beachdeck.groups.results import MOST_RESULTS, Placing, Result, Results
from beachdeck.store.base import Database, insert
from beachdeck.store.groups import Circle, CircleTable, OutsideTable, Person
from beachdeck.tables import lobby
from beachdeck.tables.entries import Phase, Seat
from beachdeck.tables.table import Finish, Table

# The summary of a table that cannot be played on.
_UNPLAYABLE = "null"
_LENGTH = "(SELECT max(position) FROM journal WHERE journal.code = circle_tables.code)"
# Its journal has grown since it was noted, as a crash may leave it, or its bots have yet to move.
BEHIND = f"""
    SELECT code FROM circle_tables WHERE summary <> '{_UNPLAYABLE}' AND (
        position < {_LENGTH} OR summary LIKE :bots_due
    )
"""
GIVE_UP = f"UPDATE circle_tables SET finished = 1, summary = '{_UNPLAYABLE}' WHERE code = :code"
BOTS_DUE = '%"bots_due":true%'
_STORED_AT = "SELECT stored_at FROM journal WHERE code = :code AND position = :position"
_NOTE = f"""
    UPDATE circle_tables SET position = :position, finished = :finished, summary = :summary,
        changed_at = coalesce(({_STORED_AT}), changed_at)
    WHERE code = :code
"""
_OPEN = """
    SELECT code, summary FROM circle_tables
    WHERE circle = :circle AND finished = 0 AND summary <> ''
    ORDER BY changed_at DESC
"""


class Summary(msgspec.Struct):
    """This is a stored format: add to it, and change nothing."""

    game: str
    phase: Phase
    seats: list[Seat]
    joinable: bool
    to_move: list[int]  # as everyone may know
    awaited: list[str]  # the members who are waited for; each may know only of themselves
    bots_due: bool = False
    kept_until: date | None = None
    # Who each player was when first seen in a game, so that a new name changes nothing.
    people: dict[str, str] = {}
    watching: list[Seat] = []


def summarise(table: Table, bots_due: bool) -> Summary:
    to_move = table.play.movers() if table.play else []
    awaited = [member for member in table.members() if table.waits_for(member)]
    deserted = not (table.members() or (table.display and not table.play))
    return Summary(
        table.game.name,
        "over" if table.ended or deserted else table.phase,
        table.seats,
        lobby.is_joinable(table),
        to_move,
        awaited,
        bots_due,
        table.kept_until,
        watching=table.watching,
    )


class Tables:
    """One group's."""

    def __init__(self, db: Database, circle: Circle, people: People, results: Results) -> None:
        self._db = db
        self._circle = circle
        self._people = people
        self._results = results

    async def adopt(self, code: str, now: float) -> None:
        await insert(self._db, CircleTable(code, self._circle.id, 0, 0, now, ""))

    async def open(self) -> dict[str, Summary]:
        """By code, the latest first."""
        rows = await self._db.select(_OPEN, circle=self._circle.id)
        return {code: msgspec.json.decode(summary, type=Summary) for code, summary in rows}

    async def behind(self) -> list[str]:
        sql = f"{BEHIND} AND circle = :circle AND finished = 0"
        rows = await self._db.select(sql, circle=self._circle.id, bots_due=BOTS_DUE)
        return [code for (code,) in rows]

    async def note_seat(self, code: str) -> None:
        """A person's seat at another's table must not be stranded when they go, either."""
        sql = "SELECT 1 FROM circle_tables WHERE circle = :circle AND code = :code"
        if not await self._db.select(sql, circle=self._circle.id, code=code):
            await insert(self._db, OutsideTable(self._circle.id, code))

    async def seating(self, person: str) -> list[str]:
        """The codes of those that a person may belong at, finished or not."""
        sql = """
            SELECT code FROM circle_tables WHERE circle = :circle AND summary LIKE :seat
            UNION SELECT code FROM outside_tables WHERE circle = :circle
        """
        seat = f'%"member":"{member_name(person)}"%'
        rows = await self._db.select(sql, circle=self._circle.id, seat=seat)
        return [code for (code,) in rows]

    async def note(self, table: Table, position: int, summary: Summary) -> None:
        """Take in the table as it stood at a position, with each game that has ended since."""
        sql = "SELECT position, summary FROM circle_tables WHERE code = :code"
        rows = await self._db.select(sql, code=table.code)
        if not rows or rows[0][0] > position:
            return
        noted, text = rows[0]
        before = msgspec.json.decode(text or _UNPLAYABLE, type=Summary | None)
        known, people = before.people if before else {}, await self._people.by_id()
        for finish in [each for each in table.finishes if noted < each.position <= position]:
            known = _identified(finish.seats, people, known)
            await self._add_result(table, finish, known)
        if summary.phase != "lobby":
            known = _identified(summary.seats, people, known)
        text = msgspec.json.encode(msgspec.structs.replace(summary, people=known)).decode()
        finished = int(summary.phase == "over")
        await self._db.execute(
            _NOTE, code=table.code, position=position, finished=finished, summary=text
        )

    async def _add_result(self, table: Table, finish: Finish, people: Mapping[str, str]) -> None:
        if self._circle.results >= MOST_RESULTS:
            return
        [(time,)] = await self._db.select(_STORED_AT, code=table.code, position=finish.position)
        seats = [
            Placing(
                people.get(_player(seat)),
                seat.name or _bots_name(seat),
                finish.scores[number],
                number in finish.winners,
                None if seat.left else seat.level,
                seat.avatar,
                seat.program,
                _id(_player(seat)) if _is_human(seat) and _player(seat) not in people else None,
            )
            for number, seat in enumerate(finish.seats)
        ]
        # From the game, so that it counts once however often, and by whomever, it is noted.
        id = _id(f"{table.code} {finish.number} {time}")
        result = Result(id, finish.game, datetime.fromtimestamp(time, UTC), seats)
        record = table.record(finish.number) | table.cast(finish.number)
        await self._results.add(result, msgspec.json.encode(record).decode())


def _id(text: str) -> str:
    return hash_of(text)[:16]


def _bots_name(seat: Seat) -> str:
    key = f"rival.{seat.level}" if seat.level in RIVALS else f"avatar.{seat.avatar}"
    return Narrator().text(key)


def _is_human(seat: Seat) -> bool:
    return bool(seat.member or seat.left) and not seat.program


def _player(seat: Seat) -> str:
    return f"{seat.member or seat.left} {seat.name}"


def _identified(
    seats: list[Seat], people: Mapping[str, Person], known: Mapping[str, str]
) -> dict[str, str]:
    """Which person each player is. A name is taken on trust only on a person's own device."""
    players = [seat for seat in seats if _is_human(seat)]
    found = {_player(seat): known[_player(seat)] for seat in players if _player(seat) in known}

    def claim(seat: Seat, person: Person | None) -> None:
        if person and person.id not in found.values():
            found.setdefault(_player(seat), person.id)

    def holder(seat: Seat) -> Person | None:
        return people.get((seat.member or seat.left or "").removeprefix(MARK))

    def namesake(seat: Seat) -> Person | None:
        return find_named(people.values(), seat.name or "")

    # Of several on one device, its owner is the one with their name, or else the first to sit.
    for seat in sorted(players, key=lambda seat: (namesake(seat) != holder(seat), seat.avatar)):
        claim(seat, holder(seat))
    for seat in filter(holder, players):
        claim(seat, namesake(seat))
    return found
