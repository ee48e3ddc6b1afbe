"""A group's finished games, and the standings that they add up to."""

from datetime import UTC, datetime, timedelta, timezone
from typing import NamedTuple

import msgspec

from beachdeck.groups.statements import insert
from beachdeck.store.base import Statement, Store
from beachdeck.store.groups import Circle, ResultRow

PAGE = 20
MOST_RESULTS = 100_000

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


class Result(msgspec.Struct):
    """This is a stored format: add to it, and change nothing."""

    id: str
    game: str
    ended: datetime
    seats: list[Placing]
    entered_by: str | None = None  # for a game that was played with real cards


class Score(NamedTuple):
    played: int = 0
    won: int = 0


def local_time(circle: Circle, unix_time: float) -> datetime:
    zone = timezone(timedelta(minutes=circle.utc_offset))
    return datetime.fromtimestamp(unix_time, UTC).astimezone(zone)


class Results:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def add(self, circle: Circle, result: Result, record: str = "") -> None:
        """One whose id is there already counts no second time."""
        about = msgspec.json.encode(result).decode()
        row = ResultRow(circle.id, result.id, result.ended.timestamp(), about, record)
        await self._store.change(insert(row), *_counted(circle, result, 1))

    async def take_out(self, circle: Circle, result: Result) -> None:
        this_one = (f"DELETE {_THIS_ONE}", {"circle": circle.id, "id": result.id})
        await self._store.change(this_one, *_counted(circle, result, -1))

    async def find(self, circle: Circle, result: str) -> tuple[Result, str] | None:
        """With its record."""
        if not (result.isascii() and result.isalnum()):
            return None
        sql = f"SELECT about, record {_THIS_ONE}"
        rows = await self._store.select(sql, circle=circle.id, id=result)
        return (_read(rows[0][0]), rows[0][1]) if rows else None

    async def latest(self, circle: Circle, before: Result | None, most: int = PAGE) -> list[Result]:
        ended, last = (before.ended.timestamp(), before.id) if before else (float("inf"), "")
        rows = await self._store.select(_LATEST, circle=circle.id, ended=ended, id=last, most=most)
        return [_read(about) for (about,) in rows]

    async def scores(self, circle: Circle, months: str, game: str) -> dict[str, Score]:
        """By person. `months` is how they begin, as "2030" does; "" is all, and so for `game`."""
        rows = await self._store.select(
            _STANDINGS, circle=circle.id, months=f"{months}%", game=game
        )
        return {person: Score(played, won) for person, played, won in rows}


def _read(about: str) -> Result:
    return msgspec.json.decode(about, type=Result)


def _counted(circle: Circle, result: Result, step: int) -> list[Statement]:
    month = f"{local_time(circle, result.ended.timestamp()):%Y-%m}"
    shared = {"circle": circle.id, "game": result.game, "month": month, "played": step}
    won = {seat.person: seat.won for seat in result.seats if seat.person}
    return [
        ("UPDATE circles SET results = results + :played WHERE id = :circle", shared),
        *[(_COUNT, shared | {"person": each, "won": step * won[each]}) for each in sorted(won)],
    ]
