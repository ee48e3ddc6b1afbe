"""A table and its group, through the host's calls and sessions, under any sequence of events."""

import asyncio
import json
import logging
import random
import tempfile
from collections import Counter
from contextlib import ExitStack
from unittest.mock import patch

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from beachdeck.groups.groups import Groups
from beachdeck.groups.keys import member_name
from beachdeck.host.access import Access
from beachdeck.host.calls import Call
from beachdeck.host.group_tables import catch_up
from beachdeck.host.host import Host
from beachdeck.host.routes import GROUP_ROUTES, ROUTES
from beachdeck.host.services import Services
from beachdeck.store import open_store
from beachdeck.store.calendar import DAY
from beachdeck.tables.refused import Refused
from beachdeck.tables.table import from_journal
from tests.support.host import Inline, Line, StoppedClock

CALLS = {f"{route.method} {route.path}": route for route in (*ROUTES, *GROUP_ROUTES)}
GROUP, TABLE = "/api/groups/{group}", "/api/tables/{code}"
NAMES = ["Ana", "Ben", "Cal", "Dee", "Eve", "Flo"]
SHORT_GAMES = {
    "snorkelin": {"rounds": 2, "turn_limit": 5, "reef_size": 6},
    "sound-to-sea": {"pairs_to_end": 1},
    "pick-a-seal": {"rows": 2, "columns": 3, "copies": 1, "attributes": 3},
}
anyone = st.integers(0, len(NAMES) - 1)
games = st.sampled_from(list(SHORT_GAMES))


class OneThread(asyncio.SelectorEventLoop):
    """SQLite's threads would make a sequence go another way each time."""

    def run_in_executor(self, executor, work, *arguments):
        done = self.create_future()
        done.set_result(work(*arguments))
        return done


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        self.run = self.stack.enter_context(asyncio.Runner(loop_factory=OneThread)).run
        folder = self.stack.enter_context(tempfile.TemporaryDirectory())
        self.stack.enter_context(patch("random._urandom", random.Random(1).randbytes))
        self.errors = self.stack.enter_context(patch.object(logging.Logger, "error"))
        self.store = self.run(open_store(f"{folder}/tables.db"))
        self.run(self.store._writer.execute("PRAGMA synchronous = OFF"))
        self.clock = StoppedClock()
        self.group = self.code = ""
        self.people = {}  # the token of each person's first device
        self.lines = {}  # by person
        self.start_host()

    def teardown(self):
        with self.stack:
            self.stop_host()
            self.run(self.store.aclose())

    def start_host(self):
        groups = Groups(self.store, self.clock.unix_time)
        self.host = Host(Services(self.store, Inline(), self.clock), groups=groups)
        self.run(catch_up(self.host, self.run(groups.tables_behind())))

    def stop_host(self):
        self.run(self.host.close())
        self.hang_up(*self.lines)

    def call(self, route, token="", body=None, **path):
        path |= {"group": self.group, "code": self.code}
        call = Call(Access(self.host), path, {}, json.dumps(body or {}).encode(), token=token)
        return json.loads(self.run(CALLS[route].run(call)).body)

    def wait(self, seconds=0):
        self.run(self.clock.run_for(seconds))
        self.hang_up(*[person for person, line in self.lines.items() if line.closed])

    def connect(self, person):
        async def line():
            return Line(self.host, self.code, self.people[person])

        if person not in self.lines:
            self.lines[person] = self.run(line())
            self.wait()

    def hang_up(self, *people):
        for person in people:
            self.run(self.lines.pop(person).hang_up())

    def say(self, person, type, **fields):
        if line := self.lines.get(person):
            line.say(type, **fields)
            self.wait()

    def say_as_host(self, type, **fields):
        for person in list(self.lines):
            if member_name(person) == self.table.host:
                return self.say(person, type, **fields)
        return None

    @property
    def table(self):
        if room := self.host.rooms.get(self.code):
            return room.table
        return from_journal(self.code, self.run(self.store.read(self.code)), 0)

    def page(self):
        return self.call(f"GET {GROUP}", next(iter(self.people.values())))

    def pick(self, number, among=None):
        among = list(among or self.people)
        return among[number % len(among)]

    def at_table(self):
        table = self.table
        return [person for person in self.people if table.knows(member_name(person))]

    def take_turns(self):
        for person in list(self.lines):
            state = self.lines[person].last("state")
            if state["phase"] == "pause":
                self.say(person, "ready")
            for racer in state.get("racers") or [state]:
                if racer["moves"]:
                    move = self.pick(state["version"], racer["moves"])
                    self.say(person, "move", move=move, at=racer["at"])
        self.wait(3)

    @initialize(
        game=games,
        others=st.lists(st.sampled_from(["human", "random", "local"]), min_size=1, max_size=3)
        | st.just(["local", "human", "human", "human", "human"]),  # too many for some games
        untimed=st.booleans(),
        start=st.sampled_from([True, True, False]),
    )
    def sit_down(self, game, others, untimed, start):
        welcomes = [self.call("POST /api/groups", body={"title": "Bakers", "name": NAMES[0]})]
        self.group = welcomes[0]["group"]
        welcomes += [self.call(f"POST {GROUP}/join", body={"name": name}) for name in NAMES[1:]]
        self.people = {each["person"]: each["token"] for each in welcomes}
        asked = {"game": "snorkelin", "seats": ["human", *others], "names": ["Kit"] * 5}
        asked["settings"] = {"pace": 0.2, "walk_in": True, "untimed": untimed}
        self.code = self.call("POST /api/tables", welcomes[1]["token"], asked)["code"]
        for number in range(others.count("human") + 1):
            self.join(number + 1)
        self.switch_game(game)
        if start:
            self.command("start")

    @rule(who=anyone)
    def join(self, who):
        try:
            self.call(f"POST {TABLE}/join", self.people[self.pick(who)], {"avatar": who % 3})
        except Refused:
            assert self.pick(who) not in self.at_table()
        self.connect(self.pick(who))

    @rule(who=anyone)
    def go_away(self, who):
        if self.lines:
            self.hang_up(self.pick(who, self.lines))

    @rule(who=anyone, count=st.sampled_from([1, 1, 5]))
    def leave(self, who, count):
        for _ in range(count):
            self.say(self.pick(who, self.lines), "leave")

    @rule(who=anyone)
    def remove(self, who):
        founder, person = self.people[self.page()["founder"]], self.pick(who, self.at_table())
        if len(self.people) > 1:
            self.call(f"POST {GROUP}/people/{{person}}/remove", founder, person=person)
            del self.people[person]
            self.wait()

    @rule(who=anyone, whom=anyone)
    def merge(self, who, whom):
        person, into = self.pick(who, self.at_table()), self.pick(whom)
        if person != into:
            was_there, founder = person in self.at_table(), self.people[self.page()["founder"]]
            self.call(
                f"POST {GROUP}/people/{{person}}/merge", founder, {"into": into}, person=person
            )
            del self.people[person]
            assert into in self.at_table() or not was_there
            self.wait()

    @rule(who=anyone, seat=anyone)
    def stand_in(self, who, seat):
        self.clock.time += 3 * DAY * bool(self.table.pacing.patience)
        self.say(self.pick(who, self.lines), "stand_in", seat=seat % len(self.table.seats))

    @rule(who=anyone)
    def undo(self, who):
        self.say(self.pick(who, self.lines), "undo")

    @rule(untimed=st.booleans())
    def switch_untimed(self, untimed):
        self.say_as_host("configure", settings={"untimed": untimed})

    @rule(type=st.sampled_from(["start", "rematch", "end_game"]))
    def command(self, type):
        self.say_as_host(type)

    @rule(seat=anyone, kind=st.sampled_from(["human", "random", "local", None]))
    def change_seat(self, seat, kind):
        self.say_as_host("set_seat" if kind else "remove_seat", seat=seat, kind=kind, name="Kit")

    @rule(game=games)
    def switch_game(self, game):
        self.say_as_host("switch_game", game=game)
        self.say_as_host("configure", options=SHORT_GAMES[self.table.game.name])

    @rule(turns=st.integers(1, 8))
    def play(self, turns):
        for _ in range(turns):
            self.take_turns()

    @rule(turns=st.integers(0, 3))
    def restart(self, turns):
        """As after a crash, the group was not told of the last turns."""
        for room in self.host.rooms.values():
            room.reporter = None
        self.play(turns)
        self.stop_host()
        self.start_host()

    @rule(who=anyone, finish=st.booleans())
    def be_left_alone(self, who, finish):
        """Whoever is at the table can, with no help, play the game out, or end a timed one."""
        if not self.at_table() or self.table.phase == "lobby":
            return
        person = self.pick(who, self.at_table())
        if not self.table.seats_of(member_name(person)):
            person = self.table.members()[0].removeprefix(member_name(""))  # they only watch
        self.connect(person)
        self.hang_up(*[other for other in self.lines if other != person])
        self.wait(20)
        if finish or self.table.pacing.patience:
            self.play_out(person)
        else:
            self.say(person, "end_game")
            assert self.table.phase == "lobby"

    @rule(who=anyone, again=st.booleans())
    def finish_together(self, who, again):
        for person in self.at_table():
            self.connect(person)
        self.command("start")
        if self.table.play and self.lines:
            self.play_out(self.pick(who, self.lines))
        if again:
            self.command("rematch")

    def play_out(self, person):
        still = 0
        while (version := self.table.version) and self.table.phase != "over":
            self.clock.time += 3 * DAY * bool(self.table.pacing.patience)
            self.say(person, "pong")
            for seat in self.lines[person].last("presence")["replaceable"]:
                self.say(person, "stand_in", seat=seat)
            self.take_turns()
            still = still + 1 if self.table.version == version else 0
            assert still < 25, "The game is stuck."

    @invariant()
    def all_is_well(self):
        self.nothing_has_failed()
        self.each_seat_has_one_owner_and_each_person_one_seat()
        self.someone_hosts()
        self.each_result_counts_once()

    def nothing_has_failed(self):
        assert not self.errors.call_args_list
        assert not any(line.session.done() for line in self.lines.values())

    def each_seat_has_one_owner_and_each_person_one_seat(self):
        table = self.table
        held = [n for line in self.lines.values() for n in _table_told(line)["mine"]]
        assert len(held) == len(set(held))
        everyone = table.seats + table.watching
        assert len({seat.avatar for seat in everyone}) == len(everyone)
        assert {seat.member for seat in everyone} <= {None, *map(member_name, self.people)}
        own = [seat.member for seat in everyone if seat.member and seat.name[:3] in NAMES]
        assert len(own) == len(set(own))

    def someone_hosts(self):
        table = self.table
        if table.members():
            assert table.host in table.members()
        else:
            assert not self.at_table()

    def each_result_counts_once(self):
        table, page = self.table, self.page()
        scores = [[seat["score"] for seat in result["seats"]] for result in page["results"]]
        assert sorted(scores) == sorted(finish.scores for finish in table.finishes)
        played = Counter()
        for result in page["results"]:
            played.update({seat["person"] for seat in result["seats"] if result["counts"]})
        assert all(row["played"] == played[row["person"]] for row in page["standings"])
        is_open = table.phase != "over" and table.members()
        assert [each["phase"] for each in page["tables"]] == ([table.phase] if is_open else [])


def _table_told(line):
    return next(message["table"] for message in reversed(line.heard) if "table" in message)


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    max_examples=50,
    stateful_step_count=30,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],  # to shrink a failure takes many minutes
    suppress_health_check=list(HealthCheck),
)
