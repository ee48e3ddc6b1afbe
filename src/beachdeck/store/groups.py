"""The part of the schema that holds groups. `beachdeck.groups` has the statements that use it."""

from typing import NamedTuple

# Both databases understand it. It is a step of their migrations, so change nothing in it.
SCHEMA = """
    CREATE TABLE circles (
        id text NOT NULL PRIMARY KEY,
        secret text NOT NULL,
        title text NOT NULL,
        founder text NOT NULL,
        utc_offset integer NOT NULL,
        results integer NOT NULL,
        used_at double precision NOT NULL
    );
    CREATE TABLE people (
        circle text NOT NULL,
        id text NOT NULL,
        name text NOT NULL,
        joined_at double precision NOT NULL,
        PRIMARY KEY (circle, id)
    );
    CREATE TABLE person_keys (
        hash text NOT NULL PRIMARY KEY,
        circle text NOT NULL,
        person text NOT NULL,
        code text NOT NULL,
        stored_at double precision NOT NULL
    );
    CREATE INDEX keys_by_person ON person_keys (circle, person, code);
    CREATE TABLE circle_tables (
        code text NOT NULL PRIMARY KEY,
        circle text NOT NULL,
        position integer NOT NULL,
        finished integer NOT NULL,
        changed_at double precision NOT NULL,
        summary text NOT NULL
    );
    CREATE INDEX tables_by_circle ON circle_tables (circle, finished, changed_at);
    CREATE TABLE results (
        circle text NOT NULL,
        id text NOT NULL,
        ended double precision NOT NULL,
        about text NOT NULL,
        record text NOT NULL,
        PRIMARY KEY (circle, id)
    );
    CREATE INDEX results_by_time ON results (circle, ended, id);
    CREATE TABLE tallies (
        circle text NOT NULL,
        person text NOT NULL,
        game text NOT NULL,
        month text NOT NULL,
        played integer NOT NULL,
        won integer NOT NULL,
        PRIMARY KEY (circle, person, game, month)
    );
"""


class Circle(NamedTuple):
    """A group. GROUP and GROUPS are words of SQL's own."""

    id: str
    secret: str  # with the id before it, this is the invitation
    title: str
    founder: str
    utc_offset: int  # in minutes; it says when the group's month turns
    results: int
    used_at: float


class Person(NamedTuple):
    circle: str
    id: str
    name: str
    joined_at: float


class PersonKey(NamedTuple):
    hash: str  # a token's
    circle: str
    person: str
    code: str  # the one table that it is good for, or "" for the group and all its tables
    stored_at: float


class CircleTable(NamedTuple):
    code: str
    circle: str
    position: int  # how much of its journal has been looked through
    finished: int
    changed_at: float
    summary: str  # JSON


class ResultRow(NamedTuple):
    circle: str
    id: str
    ended: float
    about: str  # JSON
    record: str  # JSON, or "" for a game that was played with real cards


class Tally(NamedTuple):
    """Kept beside the results, so that standings never have to read them."""

    circle: str
    person: str
    game: str
    month: str
    played: int
    won: int
