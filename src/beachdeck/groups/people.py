"""Who is in a group, and the tokens that prove it."""

import hashlib
import secrets
from collections.abc import Callable
from typing import NamedTuple

from beachdeck.groups.statements import insert
from beachdeck.store.base import Statement, Store
from beachdeck.store.groups import Circle, Person, PersonKey
from beachdeck.tables.names import told_apart
from beachdeck.tables.refused import Refused

MOST_PEOPLE = 100
MOST_TOKENS = 20  # for a person's devices, or for their seat at one table; the oldest go
# What a person's token begins with, and their member's name at a table. No other can.
MARK = "p."

_ID_LENGTH = 12
_DAY = 86400
_PARTS = ("people", "person_keys", "circle_tables", "results", "tallies")
_DROP_OLDEST_TOKENS = f"""
    DELETE FROM person_keys WHERE circle = :circle AND person = :person AND code = :code
    AND hash NOT IN (
        SELECT hash FROM person_keys WHERE circle = :circle AND person = :person AND code = :code
        ORDER BY stored_at DESC LIMIT {MOST_TOKENS}
    )
"""
_DROP_TOKENS = "DELETE FROM person_keys WHERE circle = :circle AND person = :person"


class Caller(NamedTuple):
    """Someone who has shown their token."""

    circle: Circle
    person: str
    name: str

    @property
    def is_founder(self) -> bool:
        return self.person == self.circle.founder


def member_name(person: str) -> str:
    """Who holds a person's seats. It is no token's hash, so it outlasts a lost phone."""
    return MARK + person


def id_in(group: str) -> str:
    """The part of an invitation that stays when it is renewed."""
    return group[:_ID_LENGTH]


def invitation(circle: Circle) -> str:
    return circle.id + circle.secret


class People:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now

    async def found(self, title: str, name: str, utc_offset: int) -> tuple[Caller, str]:
        """A new group's founder, and their token."""
        circle = Circle(_new_id(), _new_secret(), title, _new_id(), utc_offset, 0, self._now())
        founder = Person(circle.id, circle.founder, name, self._now())
        token, keep = self._new_token(circle.id, founder.id)
        await self._store.change(insert(circle), insert(founder), *keep)
        return Caller(circle, founder.id, name), token

    async def invited_to(self, group: str) -> Circle:
        circle = await self.circle(id_in(group)) if group.isascii() and group.isalnum() else None
        if circle is None or not secrets.compare_digest(invitation(circle), group):
            raise Refused("no_such_group")
        return circle

    async def join(self, group: str, name: str) -> tuple[Caller, str]:
        circle = await self.invited_to(group)
        others, able = await self.of(circle.id), await self.with_devices(circle.id)
        for known in others:
            # Gran's games with real cards are hers when she comes with a phone.
            if known.id not in able and known.name.casefold() == name.casefold():
                return Caller(circle, known.id, known.name), await self.new_token(
                    circle.id, known.id
                )
        _require_room(others)
        name = told_apart(name, (other.name for other in others))
        person = Person(circle.id, _new_id(), name, self._now())
        token, keep = self._new_token(circle.id, person.id)
        await self._store.change(insert(person), *keep)
        return Caller(circle, person.id, name), token

    async def named(self, circle: str, name: str) -> Person:
        """The person of that name. One who is new, such as a child, has no device of their own."""
        people = await self.of(circle)
        for person in people:
            if person.name.casefold() == name.casefold():
                return person
        _require_room(people)
        # From the name, so that two servers which meet the child at once make one person.
        made = hashlib.sha256(f"{circle} {name.casefold()}".encode()).hexdigest()[:_ID_LENGTH]
        person = Person(circle, made, name, self._now())
        await self._store.change(insert(person))
        return person

    async def circle(self, circle: str) -> Circle | None:
        sql = f"SELECT {', '.join(Circle._fields)} FROM circles WHERE id = :id"
        return next((Circle(*row) for row in await self._store.select(sql, id=circle)), None)

    async def of(self, circle: str) -> list[Person]:
        """In the order that they came."""
        sql = "SELECT circle, id, name, joined_at FROM people WHERE circle = :circle"
        rows = await self._store.select(f"{sql} ORDER BY joined_at, id", circle=circle)
        return [Person(*row) for row in rows]

    async def with_devices(self, circle: str) -> set[str]:
        sql = "SELECT DISTINCT person FROM person_keys WHERE circle = :circle AND code = ''"
        return {person for (person,) in await self._store.select(sql, circle=circle)}

    async def caller(self, token: str, code: str = "") -> Caller | None:
        """Whose token it is. At a table, whose `code` is then given, a seat's will do too."""
        rows = await self._store.select(
            "SELECT k.circle, k.person, p.name FROM person_keys k "
            "JOIN people p ON p.circle = k.circle AND p.id = k.person "
            "WHERE k.hash = :hash AND k.code IN ('', :code)",
            hash=_hash(token),
            code=code,
        )
        if not rows or (circle := await self.circle(rows[0][0])) is None:
            return None
        if self._now() > circle.used_at + _DAY:
            sql = "UPDATE circles SET used_at = :now WHERE id = :id"
            await self._store.change((sql, {"now": self._now(), "id": circle.id}))
        return Caller(circle, *rows[0][1:])

    async def new_token(self, circle: str, person: str, code: str = "") -> str:
        token, keep = self._new_token(circle, person, code)
        await self._store.change(*keep)
        return token

    async def let_back_in(self, circle: str, person: str) -> str:
        """A token that replaces all that the person had."""
        token, keep = self._new_token(circle, person)
        values = {"circle": circle, "person": person, "hash": _hash(token)}
        await self._store.change(*keep, (f"{_DROP_TOKENS} AND hash <> :hash", values))
        return token

    async def remove(self, circle: Circle, person: str) -> None:
        """Their results stay. A founder's place goes to whoever with a device came next."""
        values = {"circle": circle.id, "person": person}
        steps: list[Statement] = [
            ("DELETE FROM people WHERE circle = :circle AND id = :person", values),
            (_DROP_TOKENS, values),
        ]
        if person == circle.founder:
            able = await self.with_devices(circle.id) - {person}
            heir = next((each.id for each in await self.of(circle.id) if each.id in able), None)
            if heir is None:
                raise Refused("last_in_group")
            sql = "UPDATE circles SET founder = :heir WHERE id = :circle"
            steps.append((sql, {"heir": heir, "circle": circle.id}))
        await self._store.change(*steps)

    async def renew_invitation(self, circle: Circle) -> Circle:
        renewed = circle._replace(secret=_new_secret())
        sql = "UPDATE circles SET secret = :secret WHERE id = :id"
        await self._store.change((sql, renewed._asdict()))
        return renewed

    async def disband(self, circle: str) -> None:
        values = {"id": circle}
        await self._store.change(
            ("DELETE FROM circles WHERE id = :id", values),
            *[(f"DELETE FROM {part} WHERE circle = :id", values) for part in _PARTS],
        )

    def _new_token(self, circle: str, person: str, code: str = "") -> tuple[str, list[Statement]]:
        token = MARK + secrets.token_urlsafe(24)
        key = PersonKey(_hash(token), circle, person, code, self._now())
        return token, [insert(key), (_DROP_OLDEST_TOKENS, key._asdict())]


def _require_room(people: list[Person]) -> None:
    if len(people) >= MOST_PEOPLE:
        raise Refused("group_full", count=MOST_PEOPLE)


def _new_id() -> str:
    return secrets.token_hex(_ID_LENGTH // 2)


def _new_secret() -> str:
    return secrets.token_hex(12)


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
