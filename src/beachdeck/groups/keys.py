"""The tokens that prove who in a group is calling. Only their hashes are stored."""

import hashlib
import secrets

from beachdeck.store.base import Database, insert
from beachdeck.store.groups import KeyKind, PersonKey
from beachdeck.tables.refused import Refused

# What a person's token begins with, and their member's name at a table. No other can.
MARK = "p."
# Of each kind, for one person. The least recently used go, and never for one of another kind.
MOST_KEYS: dict[KeyKind, int] = {"device": 20, "link": 20, "request": 3, "recovery": 1}

_OF_PERSON = "FROM person_keys WHERE circle = :circle AND person = :person"
_OF_KIND = f"{_OF_PERSON} AND code = '' AND kind = :kind"
_DROP_OLDEST = f"""
    DELETE {_OF_KIND} AND hash <> :hash
    AND hash NOT IN (SELECT hash {_OF_KIND} AND hash <> :hash ORDER BY stored_at DESC LIMIT :others)
"""
_DROP_ORPHANS = f"DELETE {_OF_PERSON} AND parent <> '' AND parent NOT IN (SELECT hash {_OF_PERSON})"


def member_name(person: str) -> str:
    """Who holds a person's seats. It is no token's hash, so it outlasts a lost phone."""
    return MARK + person


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_token(secret: str | None = None) -> str:
    """The same secret gives the same token, so a caller who missed the answer can ask again."""
    return MARK + (hash_of(f"token {secret}")[:40] if secret else secrets.token_urlsafe(24))


async def find_keys(db: Database, *tokens: str) -> dict[str, PersonKey]:
    """By token, for those that still hold."""
    hashes = {hash_of(token): token for token in tokens}
    values = {f"h{number}": each for number, each in enumerate(hashes)}
    sql = f"SELECT * FROM person_keys WHERE hash IN ({', '.join(f':{name}' for name in values)})"
    return {hashes[row[0]]: PersonKey(*row) for row in await db.select(sql, **values)}


class Keys:
    """One group's."""

    def __init__(self, db: Database, circle: str, now: float) -> None:
        self._db = db
        self._circle = circle
        self._now = now

    async def give(self, person: str, kind: KeyKind, token: str | None = None) -> str:
        token = token or new_token()
        key = PersonKey(hash_of(token), self._circle, person, "", self._now, kind)
        await insert(self._db, key)
        await self._make_room(key)
        return token

    async def give_for_table(self, key: PersonKey, token: str, code: str) -> str:
        """Good at one table, so that handing over a seat does not hand over the group."""
        if not await find_keys(self._db, token):
            raise Refused("not_in_group")  # it was shut out since the call began
        seats = new_token(f"{token} {code}")
        made = PersonKey(hash_of(seats), self._circle, key.person, code, self._now, parent=key.hash)
        await insert(self._db, made)
        return seats

    async def use_as_device(self, key: PersonKey) -> None:
        sql = "UPDATE person_keys SET kind = 'device', stored_at = :now WHERE hash = :hash"
        await self._db.execute(sql, now=self._now, hash=key.hash)
        await self._make_room(key._replace(kind="device"))

    async def of_kind(self, kind: KeyKind) -> list[PersonKey]:
        sql = "SELECT * FROM person_keys WHERE circle = :circle AND code = '' AND kind = :kind"
        rows = await self._db.select(f"{sql} ORDER BY stored_at", circle=self._circle, kind=kind)
        return [PersonKey(*row) for row in rows]

    async def with_devices(self) -> set[str]:
        return {key.person for key in await self.of_kind("device")}

    async def drop(self, key: PersonKey) -> None:
        await self._db.execute("DELETE FROM person_keys WHERE hash = :hash", hash=key.hash)

    async def drop_all(self, person: str) -> None:
        await self._db.execute(f"DELETE {_OF_PERSON}", circle=self._circle, person=person)

    async def pass_on(self, person: str, heir: str) -> None:
        sql = "UPDATE person_keys SET person = :heir WHERE circle = :circle AND person = :person"
        await self._db.execute(sql, circle=self._circle, person=person, heir=heir)

    async def _make_room(self, key: PersonKey) -> None:
        await self._db.execute(_DROP_OLDEST, others=MOST_KEYS[key.kind] - 1, **key._asdict())
        await self._db.execute(_DROP_ORPHANS, **key._asdict())
