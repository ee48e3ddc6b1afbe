"""What a guest can do at the host in somebody else's browser, with no browser."""

import asyncio
import itertools
import json
import random
import time
from collections import defaultdict

import pytest

import beachdeck
from beachdeck.editions.edition import open_edition
from beachdeck.editions.published import id_of, publish
from beachdeck.host import table_calls
from beachdeck.host.access import member_of
from beachdeck.host.calls import Call
from beachdeck.host.session import serve_client
from beachdeck.site import access, browser
from beachdeck.site.access import REARRANGEMENTS, TOKEN, GuestAccess, Guests, OwnerAccess
from beachdeck.site.browser import WakingClock, WorkerHost
from beachdeck.tables.commands import NewTable
from tests.support.editions import box, zipped
from tests.support.host import host_on, settle

GUEST = 1000


class Page:
    """The worker's page, and its journal. The guest has been admitted to the table at `code`."""

    def __init__(self):
        self.rows, self.posted, self.numbers = {}, [], itertools.count(1)
        self.worker = WorkerHost(self, self, lambda *message: self.posted.append(message))

    async def add(self, code, position, stored_at, entry):
        rows = self.rows.setdefault(code, [])
        return len(rows) < position and not rows.append(entry)

    async def read(self, code, after):
        return self.rows.get(code, [])[after:]

    async def call(self, request, body=None, guest=GUEST):
        """Its answer as data, or the type of its refusal."""
        text = body if isinstance(body, str) else json.dumps(body or {})
        self.worker.call(number := next(self.numbers), *request.split(), text, guest)
        while not (answers := [each for each in self.posted if each[:2] == ("answer", number)]):
            await asyncio.sleep(0)
        [(_, _, status, media_type, data)] = answers
        given = json.loads(data) if "json" in media_type else data
        return given if status == 200 else given["reason"]["type"]

    async def open(self, game="sound-to-sea", **fields):
        asked = {"game": game, "name": "Ana", "seats": ["human", "human"], **fields}
        return (await self.call("POST /api/tables", asked, guest=0))["code"]

    async def keep(self, title):
        file = zipped(box(title=title))
        edition = publish(open_edition(file), id_of(file))
        await self.worker._access.host.editions.keep(edition)
        return edition.about.id

    async def connect(self, code, token=None, guest=GUEST):
        self.worker.connect(line := next(self.numbers), code, guest)
        await self.say(line, "hello", token=token)
        return line

    async def say(self, line, type, **fields):
        """Returns the type of the refusal that it gets, if any."""
        before = len(self.posted)
        self.worker.say(line, json.dumps({"type": type, **fields}))
        await settle()
        return self.refusal(line, before)

    def heard(self, line, type, start=0):
        messages = [json.loads(m[2]) for m in self.posted[start:] if m[:2] == ("heard", line)]
        return [message for message in messages if message["type"] == type]

    def refusal(self, line, start=0):
        return next((each["reason"]["type"] for each in self.heard(line, "refused", start)), None)

    async def seat_both(self, code):
        self.worker.admit(GUEST, code)
        ticket = await self.call(f"POST /api/tables/{code}/join", {"name": "Ben"})
        return await self.connect(code, TOKEN, guest=0), await self.connect(code, ticket["token"])


def story(test):
    """Runs it with a Page, and with allowances that earn nothing back."""

    def run(monkeypatch):
        for module in ("beachdeck.host.access", access.__name__):
            monkeypatch.setattr(f"{module}.monotonic", lambda: 0)
        asyncio.run(test(Page()))

    run.__doc__ = test.__doc__
    return run


@story
async def test_a_guest_has_its_own_seat_and_never_the_owners(page):
    code = await page.open()
    ana, ben = await page.seat_both(code)
    assert page.refusal(await page.connect(code, TOKEN)) == "wrong_token"
    assert await page.say(ben, "start") == "host_only"
    assert await page.say(ben, "rename", seat=0, name="Crab") == "not_your_seat"
    assert await page.say(ben, "add_player", name="x" * 99) == "name_too_long"
    await page.say(ana, "start")
    watcher = await page.connect(code)
    views = [page.heard(line, "state")[-1]["view"] for line in (ana, ben, watcher)]
    assert [(view["seat"], bool(view["hand"])) for view in views] == [
        (0, True),
        (1, True),
        (None, False),
    ]
    assert await page.call(f"GET /api/tables/{code}/record") == "not_over"


@story
async def test_a_guest_reaches_no_other_table_edition_or_call(page):
    ours, private = await page.keep("Ours"), await page.keep("Private")
    code, other = await page.open(edition=ours), await page.open(edition=private)
    page.worker.admit(GUEST, code)
    stored = {key: list(rows) for key, rows in page.rows.items()}
    assert page.refusal(await page.connect(other)) == "no_such_table"

    allowed, refused = [], {"not_found", "no_such_table", "no_such_edition", "no_such_game"}
    for route in (*browser.ROUTES, browser.PICTURE_ROUTE):
        names = {"code": other, "id": private, "name": "snorkelin", "language": "en"}
        path = route.path.format_map(defaultdict(lambda: "x", names))
        answer = await page.call(f"{route.method} {path}")
        if not (isinstance(answer, str) and answer in refused):
            allowed.append(route.path)
    assert sorted(allowed) == [
        f"/api/games/{{name}}/{each}/{{language}}" for each in ("ask", "rules")
    ]
    assert (await page.call(f"GET /api/editions/{ours}"))["title"] == "Ours"
    assert b"Ours" in await page.call(f"GET /api/editions/{ours}/pictures")
    assert await page.call(f"POST /api/tables/{code}/deck", {"token": TOKEN}) == "not_found"
    assert page.rows == stored


@story
async def test_a_guest_replays_only_the_tables_own_games(page):
    code = await page.open(options={"pairs_to_end": 1})
    lines = await page.seat_both(code)
    await page.say(lines[0], "start")
    setup = beachdeck.new_game("sound-to-sea", 2, options={"pairs_to_end": 1}).setup
    bot = beachdeck.make_bot("normal", setup, seed=1)
    while not page.heard(lines[0], "state")[-1]["over"]:
        for line in lines:
            if (state := (states := page.heard(line, "state"))[-1])["moves"]:
                log = [event for each in states if each["view"] for event in each["view"]["log"]]
                move = bot.choose({**state["view"], "log": log})
                assert not await page.say(line, "move", move=move, at=state["at"])
    record = await page.call(f"GET /api/tables/{code}/record?seats=1")
    assert (await page.call("POST /api/replay", record))["frames"]
    longer = record | {"moves": [*record["moves"], [0, "pass"]]}
    assert await page.call("POST /api/replay", longer) == "no_such_game"


@story
async def test_a_guest_is_held_to_a_servers_sizes_and_rates(page):
    code = await page.open()
    _, ben = await page.seat_both(code)
    assert await page.say(ben, "rename", seat=1, name="x" * 5000) == "too_large"
    assert await page.call(f"POST /api/tables/{code}/join", " " * 300_000) == "too_large"
    answers = [await page.say(ben, "ready") for _ in range(250)]
    assert 90 < answers.index("too_fast") < 100
    assert ("closed", ben, 1013) in page.posted
    page.worker.connect(next(page.numbers), code, GUEST)
    assert page.posted[-1] == ("expel", GUEST)


@story
async def test_guests_store_little_however_often_they_come_again(page):
    code = await page.open()
    for visit in range(2 * REARRANGEMENTS):
        page.worker.admit(guest := GUEST + visit, code)
        ticket = await page.call(f"POST /api/tables/{code}/join", {"name": "Ben"}, guest)
        if ticket != "too_often":
            await page.say(await page.connect(code, ticket["token"], guest), "leave")
    assert len(page.rows[code]) == 1 + REARRANGEMENTS


@story
async def test_a_guest_who_comes_to_host_brings_no_deck_and_no_untimed_game(page):
    ana, ben = await page.seat_both(await page.open())
    await page.say(ana, "leave")
    assert await page.say(ben, "configure", settings={"hints": True}) is None
    assert await page.say(ben, "configure", settings={"untimed": True}) == "host_only"
    assert await page.say(ben, "set_deck", deck=None) == "host_only"


def test_the_hosts_clock_stands_still_while_its_device_sleeps(monkeypatch):
    readings = iter([100, 102, 108, 700, 703])
    with monkeypatch.context() as patch:
        patch.setattr(time, "monotonic", lambda: next(readings))
        clock = WakingClock()
        assert [clock.now() for _ in range(4)] == [102, 108, 108, 111]


class Racer:
    """Goes for the grid's first card. All that it hears or says takes half its round trip."""

    def __init__(self, clock, chance, round_trip, token):
        self._clock, self._chance, self._delay = clock, chance, round_trip / 2
        self._said, self._slot, self.won = asyncio.Queue(), None, 0
        self.say(type="hello", token=token)

    def say(self, after=0, **message):
        text = json.dumps(message)
        self._clock.call_later(after + self._delay, lambda: self._said.put_nowait(text))

    async def receive(self):
        return await self._said.get()

    async def send(self, text):
        self._clock.call_later(self._delay, lambda: self._hear(json.loads(text)))

    def _hear(self, message):
        if message["type"] == "ping":
            self.say(type="pong", id=message["id"])
        elif message.get("phase") == "playing":
            self.won = message["view"]["stacks"][message["seat"]]["height"] - 1
            slot = message["view"]["grid"].count(None)
            if slot != self._slot and slot < 30:
                self._slot, reaction = slot, self._chance.gauss(0.3, 0.03)
                self.say(reaction, type="move", move=f"grab {slot}", at=message["at"])


def test_a_guest_at_150_ms_wins_half_its_races_with_a_host_at_none():
    async def race(chance):
        host = host_on()
        clock, owner = host.services.clock, OwnerAccess(host)
        code = await host.open_table(
            NewTable("pick-a-seal", "Ana", ["human", "human"]), member_of(TOKEN)
        )
        guest = GuestAccess(Guests(host, code))
        ticket = await table_calls.join(
            Call(guest, {"code": code}, {}, b""), table_calls.Guest("Ben")
        )
        ana, ben = Racer(clock, chance, 0, TOKEN), Racer(clock, chance, 0.15, ticket.token)
        for each, racer in ((owner, ana), (guest, ben)):
            host.services.spawn(serve_client(each, code, racer))
        ana.say(1, type="start")
        await clock.run_for(25)
        await host.services.stop()
        assert ana.won + ben.won == 30
        return ben.won

    chance = random.Random(1)
    won = [asyncio.run(race(chance)) for _ in range(70)]
    assert sum(won) / (30 * len(won)) == pytest.approx(0.5, abs=0.03)
