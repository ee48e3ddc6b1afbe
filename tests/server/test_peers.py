"""A race's moves at a server that does not hold its lease, with no database and no waiting."""

import asyncio
import json
from time import monotonic
from types import SimpleNamespace

import pytest

from beachdeck.host.client import Client
from beachdeck.host.given import Clock
from beachdeck.host.room import Room
from beachdeck.server.cluster import notices
from beachdeck.server.cluster.peers import ServerPeers
from beachdeck.store.base import Standing
from beachdeck.tables.commands import Move
from beachdeck.tables.entries import Moved
from beachdeck.tables.feed import Feed
from tests.support.host import host_on
from tests.support.tables import Bench


class Outpost:
    """Ana's server. What it would do in the background is left undone."""

    def __init__(self):
        bench = Bench("pick-a-seal", ["human", "human"])
        bench.wait(3)
        self.table, self.refused = bench.table, []
        store = SimpleNamespace(server="here", lease_seconds=3600)
        relay = SimpleNamespace(
            store=store, seconds=0, publish=lambda notice: None, leases_changed=asyncio.Event()
        )
        services = host_on().services
        services.clock, services.spawn = Clock(), lambda work: work.close()
        self.room = Room(services, self.table)
        self.room.peers = ServerPeers(relay, self.room)
        self.ana = Client(self, services.clock)
        self.ana.feed = Feed("ana")

    async def send(self, text):
        if (message := json.loads(text))["type"] == "refused":
            self.refused.append(message["move"])

    async def tap(self, move):
        command = Move(move, self.table.at(0))
        await self.room.obey(self.ana, command)
        return command


@pytest.mark.parametrize(("acted", "held"), [(False, ["grab 0"]), (True, [])])
def test_a_move_sent_while_no_server_held_the_race_is_run_once_by_the_next_holder(acted, held):
    async def story():
        here = Outpost()
        await here.room.enter(here.ana)
        await here.tap("grab 0")
        if acted:
            here.table.apply(Moved(0, "grab 0"), 0)
        await here.room.peers.renew(Standing(here.table.position, leased=True), monotonic())
        assert [attempt.move for _, attempt in here.room.dealer.race.held.values()] == held
        assert here.refused == []

    asyncio.run(story())


def test_a_late_refusal_of_one_move_does_not_swallow_that_of_the_next():
    async def story():
        here = Outpost()
        await here.room.enter(here.ana)
        first = await here.tap("grab 0")
        here.table.apply(Moved(0, "grab 5"), 0)  # from her other tab
        second = await here.tap("grab 1")
        for move in (first, second):
            lost = notices.Lost("there", "CODE", here.ana.id, move, {"type": "out_of_date"})
            await here.room.peers.hear(lost)
        assert here.refused == ["grab 0", "grab 1"]

    asyncio.run(story())
