"""The part of the schema that holds groups and devices."""

from typing import Literal, NamedTuple

# Both databases understand these. They are steps of their migrations, so change nothing in them.
SCHEMA_3 = """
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
SCHEMA_4 = """
    ALTER TABLE circles ADD COLUMN time_zone text NOT NULL DEFAULT '';
    ALTER TABLE circles ADD COLUMN upgraded integer NOT NULL DEFAULT 0;
    ALTER TABLE people ADD COLUMN merged_into text NOT NULL DEFAULT '';
    ALTER TABLE person_keys ADD COLUMN kind text NOT NULL DEFAULT 'device';
    ALTER TABLE person_keys ADD COLUMN parent text NOT NULL DEFAULT '';
    CREATE TABLE outside_tables (
        circle text NOT NULL,
        code text NOT NULL,
        PRIMARY KEY (circle, code)
    );
    INSERT INTO outside_tables
        SELECT circle, code FROM person_keys WHERE code <> ''
        EXCEPT SELECT circle, code FROM circle_tables;
    CREATE TABLE devices (
        id text NOT NULL PRIMARY KEY,
        used_at double precision NOT NULL,
        sealed text NOT NULL
    );
    CREATE TABLE notes (name text NOT NULL PRIMARY KEY, value text NOT NULL);
"""

# A `link` becomes a `device` when it is first used. A `request` does when the founder allows it.
KeyKind = Literal["device", "link", "request", "recovery"]


class Circle(NamedTuple):
    """A group. GROUP and GROUPS are words of SQL's own."""

    id: str
    secret: str  # with the id before it, this is the invitation
    title: str
    founder: str
    utc_offset: int  # in minutes, for a group with no time zone
    results: int
    used_at: float
    time_zone: str = ""  # it says when the group's month turns
    upgraded: int = 0  # until it is 1, its tallies and tables are as schema 3 kept them


class Person(NamedTuple):
    circle: str
    id: str
    name: str
    joined_at: float
    merged_into: str = ""  # the person whom this one turned out to be


class PersonKey(NamedTuple):
    hash: str  # a token's
    circle: str
    person: str
    code: str  # the one table that it is good for, or "" for the group and all its tables
    stored_at: float  # a device's moves up with each day's use
    kind: KeyKind = "device"
    parent: str = ""  # for one table's key, the hash of the key that it was made from


class CircleTable(NamedTuple):
    code: str
    circle: str
    position: int  # of the last entry that its results and summary take in
    finished: int
    changed_at: float
    summary: str  # JSON


class OutsideTable(NamedTuple):
    """Where one of a group's people has a seat, though the table is not the group's."""

    circle: str
    code: str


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


class Device(NamedTuple):
    """A copy of what one browser has stored. Only that browser's cookie can open it."""

    id: str
    used_at: float
    sealed: str
