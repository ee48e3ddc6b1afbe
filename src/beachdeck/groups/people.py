"""Who is in a group."""

import secrets
from collections.abc import Iterable

from beachdeck.store.base import Database, insert
from beachdeck.store.groups import Person
from beachdeck.tables.names import likeness, told_apart
from beachdeck.tables.refused import Refused

MOST_PEOPLE = 100
ID_LENGTH = 12

_EVER_KNOWN_AS = "WHERE circle = :circle AND :id IN (id, merged_into)"


def new_id() -> str:
    return secrets.token_hex(ID_LENGTH // 2)


def find_named(people: Iterable[Person], name: str) -> Person | None:
    return next((each for each in people if likeness(each.name) == likeness(name)), None)


class People:
    """One group's."""

    def __init__(self, db: Database, circle: str, now: float) -> None:
        self._db = db
        self._circle = circle
        self._now = now

    async def by_id(self) -> dict[str, Person]:
        """In the order that they came. The id of one who was merged gives whom they became."""
        sql = "SELECT * FROM people WHERE circle = :circle ORDER BY joined_at, id"
        rows = {row[1]: Person(*row) for row in await self._db.select(sql, circle=self._circle)}
        return {id: rows[each.merged_into or id] for id, each in rows.items()}

    async def all(self) -> list[Person]:
        return [person for id, person in (await self.by_id()).items() if id == person.id]

    async def find(self, person: str) -> Person:
        if (found := (await self.by_id()).get(person)) is None:
            raise Refused("no_such_person")
        return found

    async def add(self, name: str, id: str | None = None) -> Person:
        """A new person, whatever their name: a second Sam is Sam 2."""
        others = await self.all()
        if len(others) >= MOST_PEOPLE:
            raise Refused("group_full", count=MOST_PEOPLE)
        name = told_apart(name, (other.name for other in others))
        person = Person(self._circle, id or new_id(), name, self._now)
        await insert(self._db, person)
        return person

    async def named(self, name: str) -> Person:
        """The person of that name. One who is new, such as a child, has no device of their own."""
        return find_named(await self.all(), name) or await self.add(name)

    async def rename(self, person: Person, name: str) -> None:
        if other := find_named((each for each in await self.all() if each != person), name):
            raise Refused("name_taken", name=other.name)
        sql = "UPDATE people SET name = :name WHERE circle = :circle AND id = :id"
        await self._db.execute(sql, name=name, circle=self._circle, id=person.id)

    async def merge(self, person: Person, into: Person) -> None:
        """Their row stays, since results and seats still have their id."""
        sql = f"UPDATE people SET merged_into = :kept {_EVER_KNOWN_AS}"
        await self._db.execute(sql, kept=into.id, circle=self._circle, id=person.id)

    async def recognise(self, guest: str, person: str) -> None:
        """A guest is then as one who was merged, in the games that they have yet to play too."""
        await insert(self._db, Person(self._circle, guest, "", self._now, merged_into=person))

    async def remove(self, person: Person) -> None:
        sql = f"DELETE FROM people {_EVER_KNOWN_AS}"
        await self._db.execute(sql, circle=self._circle, id=person.id)
