"""A server's groups. Each change to one is a transaction, and they take turns."""

import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

from beachdeck.groups.keys import Keys, find_keys
from beachdeck.groups.people import ID_LENGTH, People, new_id
from beachdeck.groups.results import Results
from beachdeck.groups.tables import BEHIND, BOTS_DUE, GIVE_UP, Tables
from beachdeck.store.base import Database, Store, insert
from beachdeck.store.calendar import DAY
from beachdeck.store.groups import Circle, Person, PersonKey
from beachdeck.tables.refused import Refused

logger = logging.getLogger(__name__)

UNUSED_DAYS = 730

_PARTS = ("people", "person_keys", "circle_tables", "outside_tables", "results", "tallies")
_NO_TABLE = "NOT EXISTS (SELECT 1 FROM journal WHERE journal.code = {}.code AND position = 1)"


def id_in(invitation: str) -> str:
    """The part of an invitation that stays when it is renewed."""
    return invitation[:ID_LENGTH]


class Group:
    """One group, in a transaction or else just to read."""

    def __init__(self, db: Database, circle: Circle, now: float) -> None:
        self.circle = circle
        self.now = now
        self.people = People(db, circle.id, now)
        self.keys = Keys(db, circle.id, now)
        self.results = Results(db, circle, self.people)
        self.tables = Tables(db, circle, self.people, self.results)
        self.db = db

    @property
    def invitation(self) -> str:
        return self.circle.id + self.circle.secret

    async def update(self, **columns: object) -> "Group":
        """Gives the group as it then is."""
        changes = ", ".join(f"{column} = :{column}" for column in columns)
        sql = f"UPDATE circles SET {changes} WHERE id = :id"
        await self.db.execute(sql, id=self.circle.id, **columns)
        return await _group(self.db, self.circle.id, self.now)

    async def renew_invitation(self) -> str:
        return (await self.update(secret=_new_secret())).invitation

    async def remove(self, person: Person) -> None:
        """Their results stay. A founder's place goes to whoever with a device came next."""
        await self.people.remove(person)
        await self.keys.drop_all(person.id)
        if person.id == self.circle.founder:
            able = await self.keys.with_devices()
            heir = next((each for each in await self.people.all() if each.id in able), None)
            if heir is None:
                raise Refused("last_in_group")
            await self.update(founder=heir.id)

    async def merge(self, person: Person, into: Person) -> None:
        """All that was the one's becomes the other's."""
        if person == into:
            return
        await self.people.merge(person, into)
        await self.keys.pass_on(person.id, into.id)
        if person.id == self.circle.founder:
            await self.update(founder=into.id)
        await self.results.recount()

    async def disband(self) -> None:
        await self.db.execute("DELETE FROM circles WHERE id = :id", id=self.circle.id)
        for part in _PARTS:
            await self.db.execute(f"DELETE FROM {part} WHERE circle = :id", id=self.circle.id)


class Caller(NamedTuple):
    """Someone who has shown their token."""

    group: Group
    person: Person
    key: PersonKey

    @property
    def is_founder(self) -> bool:
        return self.person.id == self.group.circle.founder


class Groups:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now

    async def read(self, id: str) -> Group:
        return await _group(self._store, id, self._now())

    @asynccontextmanager
    async def changing(self, id: str) -> AsyncIterator[Group]:
        async with self._store.transaction() as db:
            await db.execute("UPDATE circles SET id = id WHERE id = :id", id=id)  # takes its lock
            yield await _group(db, id, self._now())

    async def found(self, title: str, name: str, token: str, zone: str, utc_offset: int) -> None:
        """A token that has made its group already makes no second one."""
        circle = Circle(
            new_id(), _new_secret(), title, new_id(), utc_offset, 0, self._now(), zone, 1
        )
        async with self._store.transaction() as db:
            if not await find_keys(db, token):
                group = Group(db, circle, self._now())
                await insert(db, circle)
                await group.people.add(name, circle.founder)
                await group.keys.give(circle.founder, "device", token)

    async def invited_to(self, invitation: str) -> Group:
        if invitation.isascii() and invitation.isalnum():
            sql = "SELECT secret FROM circles WHERE id = :id"
            for (secret,) in await self._store.select(sql, id=id_in(invitation)):
                if secrets.compare_digest(secret, invitation[ID_LENGTH:]):
                    return await self.read(id_in(invitation))
        raise Refused("no_such_group")

    async def keys_of(self, *tokens: str) -> dict[str, PersonKey]:
        return await find_keys(self._store, *tokens)

    async def owner_of_token(self, token: str) -> Caller:
        """Whose it is, of whatever kind. This is no use of it."""
        if (key := (await self.keys_of(token)).get(token)) is None:
            raise Refused("not_in_group")
        group = await self.read(key.circle)
        return Caller(group, await group.people.find(key.person), key)

    async def caller(self, token: str, code: str = "") -> Caller:
        """Whoever may act with a token. At a table, whose `code` is given, a seat's will do."""
        caller = await self.owner_of_token(token)
        key, now = caller.key, self._now()
        if key.code not in ("", code):
            raise Refused("not_in_group")
        if key.kind == "request":
            raise Refused("awaiting_consent")
        used_at = key.stored_at if key.kind == "device" and not key.code else now
        if key.kind == "link" or now > min(used_at, caller.group.circle.used_at) + DAY:
            async with self.changing(key.circle) as group:
                await group.update(used_at=now)
                if key.kind != "recovery" and not key.code:
                    await group.keys.use_as_device(key)
        return caller

    async def owner_of_table(self, code: str) -> str | None:
        sql = "SELECT circle FROM circle_tables WHERE code = :code"
        return next((circle for (circle,) in await self._store.select(sql, code=code)), None)

    async def tables_behind(self) -> list[str]:
        return [code for (code,) in await self._store.select(BEHIND, bots_due=BOTS_DUE)]

    async def give_up_on(self, code: str) -> None:
        await self._store.execute(GIVE_UP, code=code)

    async def all(self) -> list[Circle]:
        return [Circle(*row) for row in await self._store.select("SELECT * FROM circles")]

    async def upgrade(self) -> None:
        """Schema 3 counted games against bots, and kept less of each open table."""
        for (id,) in await self._store.select("SELECT id FROM circles WHERE upgraded = 0"):
            async with self.changing(id) as group:
                await group.results.recount()
                sql = "UPDATE circle_tables SET position = position - 1 WHERE finished = 0"
                await group.db.execute(f"{sql} AND circle = :id", id=id)
                await group.update(upgraded=1)

    async def sweep(self, unused_since: float) -> None:
        """Forget the tables that have been deleted, and the groups that nobody uses."""
        for relation in ("circle_tables", "outside_tables", "person_keys"):
            sql = f"DELETE FROM {relation} WHERE code <> '' AND {_NO_TABLE.format(relation)}"
            await self._store.execute(sql)
        # A server's only group is never deleted: another must have been used long after it.
        sql = """
            SELECT id FROM circles
            WHERE used_at < :since AND used_at < (SELECT max(used_at) FROM circles) - :span
        """
        for (id,) in await self._store.select(sql, since=unused_since, span=UNUSED_DAYS * DAY):
            async with self.changing(id) as group:
                await group.disband()
            logger.warning("Deleted the group %s, unused for %d days", id, UNUSED_DAYS)


async def _group(db: Database, id: str, now: float) -> Group:
    if not (rows := await db.select("SELECT * FROM circles WHERE id = :id", id=id)):
        raise Refused("not_in_group")
    return Group(db, Circle(*rows[0]), now)


def _new_secret() -> str:
    return secrets.token_hex(12)
