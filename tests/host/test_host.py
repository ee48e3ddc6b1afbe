"""The host by itself, on no transport."""

import asyncio
import json

import pytest

import beachdeck
from beachdeck.host import journal, record_calls, table_calls
from beachdeck.host.access import Access
from beachdeck.host.calls import Call, Route
from beachdeck.host.given import Clock, TableLimits
from beachdeck.tables.commands import Move
from beachdeck.tables.refused import Refused
from tests.support.host import CODE, Line, host_on, settle
from tests.support.tables import Bench


async def call(host, handler, body=None, code=CODE, **query):
    answer = await Route("", "", handler).run(
        Call(Access(host), {"code": code}, query, json.dumps(body).encode())
    )
    return json.loads(answer.body)


async def sit_down(host, game="snorkelin", seats=("human", "hard")):
    asked = {"game": game, "name": "Ana", "seats": seats, "start": True}
    ticket = await call(host, table_calls.open_table, asked | {"options": {"turn_limit": 5}})
    line = Line(host, ticket["code"], ticket["token"])
    await settle()
    return ticket["code"], line


async def play_to_the_end(host, line):
    while not (state := line.last("state"))["over"]:
        if state["moves"]:
            line.say("move", move=state["moves"][0], at=state["at"])
        await host.services.clock.run_for(5)


def test_a_whole_game_is_played_on_nothing_but_what_the_host_is_given():
    async def story():
        host = host_on()
        code, ana = await sit_down(host)
        await play_to_the_end(host, ana)
        record = await call(host, record_calls.record, code=code)
        assert beachdeck.replay(record).scores() == ana.last("state")["view"]["scores"]
        await ana.hang_up()
        assert host.rooms == {}

    asyncio.run(story())


@pytest.mark.parametrize(
    "damage", ['{"type":"moved","se', '{"type":"teleported"}', '{"type":"closed"}']
)
def test_a_damaged_table_is_refused_in_words_and_still_gives_its_earlier_games(damage, caplog):
    async def story():
        host = host_on()
        code, ana = await sit_down(host, seats=["human", "easy"])
        await play_to_the_end(host, ana)
        first = await call(host, record_calls.record, code=code)
        ana.say("rematch")
        await ana.hang_up()
        entries = host.services.store.journals[code]
        entries.append(damage)

        watcher = Line(host, code)
        await watcher.session
        assert (watcher.closed, watcher.heard[0]["reason"]["type"]) == (4000, "table_damaged")
        assert f"Table {code} is damaged at entry {len(entries)}" in caplog.text
        assert await call(host, record_calls.record, code=code, game="1") == first
        for handler in (table_calls.summary, table_calls.join):
            with pytest.raises(Refused, match="table_damaged"):
                await call(host, handler, {"name": "Ben"}, code)

    asyncio.run(story())


def test_a_table_whose_first_entry_is_damaged_is_refused_in_words():
    with pytest.raises(Refused, match="table_damaged"):
        asyncio.run(call(host_on(['{"type":"ope']), table_calls.summary))


def test_a_table_at_its_limit_of_changes_gives_the_record_of_the_game_so_far():
    async def story():
        host = host_on(limits=TableLimits(changes=4))
        code, ana = await sit_down(host)
        with pytest.raises(Refused, match="not_over"):
            await call(host, record_calls.record, code=code)
        for _ in range(3):
            state = ana.last("state")
            ana.say("move", move=state["moves"][0], at=state["at"])
            await settle()
        assert ana.last("refused")["reason"]["type"] == "too_many_changes"
        record = await call(host, record_calls.record, code=code)
        assert beachdeck.replay(record).view(0)["hand"] == ana.last("state")["view"]["hand"]

    asyncio.run(story())


def test_a_turn_clock_starts_again_when_the_store_refuses_a_move():
    bench = Bench("snorkelin", ["human", "human"], settings={"turn_clock": 600})

    async def story():
        host = host_on(bench.journal)
        host.services.store.full = True
        async with host.room(CODE) as room:
            room.dealer.attend({"ana": 0}, 0)
            host.services.clock.time = 500
            move = Move("flip 0", room.table.at(0))
            with pytest.raises(Refused, match="not_stored"):
                await room.change(lambda: room.dealer.decide("ana", move))
            assert room.dealer.next_due().time == 1100

    asyncio.run(story())


def test_a_long_journal_is_loaded_once_and_lets_other_work_go_on(monkeypatch):
    bench = Bench("snorkelin", ["human", "human"])
    for _ in range(100):
        bench.send("ana", "configure")
    monkeypatch.setattr(journal, "SLICE_SECONDS", 0)

    async def visit(host):
        async with host.room(CODE) as room:
            return room

    async def story():
        host, turns = host_on(bench.journal), 0
        host.services.clock = Clock()
        visits = asyncio.gather(visit(host), visit(host))
        while not visits.done():
            turns += 1
            await asyncio.sleep(0)
        one, other = visits.result()
        assert one is other
        assert one.table.version == bench.table.version
        assert turns > 100

    asyncio.run(story())
