"""A group's finished games, and the standings that they add up to."""

from collections import Counter
from collections.abc import AsyncIterator, Mapping
from datetime import datetime, timedelta, timezone, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

import msgspec

from beachdeck.groups.people import People, find_named
from beachdeck.store.base import Database, insert
from beachdeck.store.groups import Circle, Person, ResultRow

PAGE = 20
MOST_RESULTS = 100_000

_ROWS_AT_ONCE = 500
_COUNT = """
    INSERT INTO tallies VALUES (:circle, :person, :game, :month, :played, :won)
    ON CONFLICT (circle, person, game, month)
    DO UPDATE SET played = tallies.played + excluded.played, won = tallies.won + excluded.won
"""
_LATEST = """
    SELECT about FROM results WHERE circle = :circle AND (ended, id) < (:ended, :id)
    ORDER BY ended DESC, id DESC LIMIT :most
"""
_STANDINGS = """
    SELECT person, sum(played), sum(won) FROM tallies
    WHERE circle = :circle AND month LIKE :months AND :game IN ('', game)
    GROUP BY person
"""
_THIS_ONE = "FROM results WHERE circle = :circle AND id = :id"


class Placing(msgspec.Struct):
    person: str | None  # None for a bot, or a guest from outside the group
    name: str
    score: int
    won: bool
    level: str | None = None  # a bot's
    avatar: int | None = None
    program: bool = False
    guest: str | None = None  # tells one guest from another, in all of a table's games
    claims: str | None = None  # the person whose name a guest gave; worked out at each reading


class Result(msgspec.Struct):
    """This is a stored format: add to it, and change nothing."""

    id: str
    game: str
    ended: datetime
    seats: list[Placing]
    entered_by: str | None = None  # for a game that was played with real cards
    counts: bool = True  # in the standings; it is worked out each time that the result is read


class HeadToHead(msgspec.Struct):
    """The games in which someone scored more than this person, the same, and less."""

    person: str
    name: str
    ahead: int = 0
    level: int = 0
    behind: int = 0


class Score(NamedTuple):
    played: int = 0
    won: int = 0


def time_zone(circle: Circle) -> tzinfo:
    if circle.time_zone:
        return ZoneInfo(circle.time_zone)
    return timezone(timedelta(minutes=circle.utc_offset))


class Results:
    """One group's."""

    def __init__(self, db: Database, circle: Circle, people: People) -> None:
        self._db = db
        self._circle = circle
        self._people = people

    async def add(self, result: Result, record: str = "") -> None:
        """One whose id is there already counts no second time."""
        about = msgspec.json.encode(result).decode()
        row = ResultRow(self._circle.id, result.id, result.ended.timestamp(), about, record)
        if await insert(self._db, row):
            await self._count(_read(about, await self._people.by_id()), 1)

    async def take_out(self, result: Result) -> None:
        if await self._db.execute(f"DELETE {_THIS_ONE}", circle=self._circle.id, id=result.id):
            await self._count(result, -1)

    async def find(self, result: str) -> tuple[Result, str] | None:
        """With its record."""
        if not (result.isascii() and result.isalnum()):
            return None
        sql = f"SELECT about, record {_THIS_ONE}"
        rows = await self._db.select(sql, circle=self._circle.id, id=result)
        return (_read(rows[0][0], await self._people.by_id()), rows[0][1]) if rows else None

    async def latest(self, before: Result | None = None, most: int = PAGE) -> list[Result]:
        ended, id = (before.ended.timestamp(), before.id) if before else (float("inf"), "")
        rows = await self._db.select(_LATEST, circle=self._circle.id, ended=ended, id=id, most=most)
        people = await self._people.by_id()
        return [_read(about, people) for (about,) in rows]

    async def every(self) -> AsyncIterator[Result]:
        """The latest first."""
        last = None
        while page := await self.latest(last, _ROWS_AT_ONCE):
            for last in page:
                yield last

    async def scores(self, months: str, game: str) -> dict[str, Score]:
        """By person. `months` is how they begin, as "2030" does; "" is all, and so for `game`."""
        circle = self._circle.id
        rows = await self._db.select(_STANDINGS, circle=circle, months=f"{months}%", game=game)
        return {person: Score(played, won) for person, played, won in rows}

    async def against(self, person: str, game: str) -> list[HeadToHead]:
        """Over the games that both played, whoever else did. "" is every game."""
        others: dict[str, HeadToHead] = {}
        people = await self._people.by_id()
        async for result in self.every():
            scores = {seat.person: seat.score for seat in result.seats}
            if game not in ("", result.game) or (own := scores.pop(person, None)) is None:
                continue
            for other, score in scores.items():
                if other in people:
                    row = others.setdefault(other, HeadToHead(other, people[other].name))
                    row.ahead += own > score
                    row.level += own == score
                    row.behind += own < score
        return list(others.values())

    async def recount(self) -> None:
        """Make the tallies afresh, after a change to who is who or to when a month turns."""
        played: Counter[tuple[str, str, str]] = Counter()
        won = played.copy()
        async for result in self.every():
            for tally, is_win in self._tallies(result).items():
                played[tally] += 1
                won[tally] += is_win
        await self._db.execute("DELETE FROM tallies WHERE circle = :id", id=self._circle.id)
        for tally in played:
            await self._add_to(tally, played[tally], won[tally])

    async def _count(self, result: Result, step: int) -> None:
        sql = "UPDATE circles SET results = results + :step WHERE id = :id"
        await self._db.execute(sql, step=step, id=self._circle.id)
        for tally, is_win in self._tallies(result).items():
            await self._add_to(tally, step, step * is_win)

    def _tallies(self, result: Result) -> dict[tuple[str, str, str], bool]:
        """Those that a result adds to, by person, game and month, and whether with a win."""
        month = f"{result.ended.astimezone(time_zone(self._circle)):%Y-%m}"
        seats = sorted(result.seats, key=lambda seat: seat.won) if result.counts else []
        return {(seat.person, result.game, month): seat.won for seat in seats if seat.person}

    async def _add_to(self, tally: tuple[str, str, str], played: int, won: int) -> None:
        key = dict(zip(("person", "game", "month"), tally, strict=True))
        await self._db.execute(_COUNT, circle=self._circle.id, played=played, won=won, **key)


def _read(about: str, people: Mapping[str, Person]) -> Result:
    """With its people as they are known today."""
    result = msgspec.json.decode(about, type=Result)
    for seat in result.seats:
        seat.won = seat.won and len(result.seats) > 1  # a win needs a rival
        if person := people.get(seat.person or seat.guest or ""):
            seat.person, seat.name = person.id, person.name
    for seat in result.seats:
        namesake = find_named(people.values(), seat.name) if seat.guest else None
        if namesake and all(each.person != namesake.id for each in result.seats):
            seat.claims = namesake.id
    if person := people.get(result.entered_by or ""):
        result.entered_by = person.id
    rivals = {seat.person or seat.name for seat in result.seats if not (seat.level or seat.program)}
    result.counts = len(rivals) > 1
    return result
