import asyncio
import gc
import re
import signal
import sys
import weakref

from beachdeck.server.collector import GROWTH, NEW_OBJECTS, QUIET_SOCKETS, keep_collecting
from tests.support.server import Server, eventually


class Knot:
    def __init__(self):
        self.itself = self


def test_old_garbage_waits_for_memory_to_grow_and_for_a_quiet_moment():
    async def a_few_looks():
        for _ in range(5):
            await asyncio.sleep(0)

    async def scenario():
        sockets = 0
        collector = asyncio.create_task(keep_collecting(lambda: sockets, look_seconds=0))
        await a_few_looks()
        knot = Knot()
        new, old = weakref.ref(Knot()), weakref.ref(knot)
        await a_few_looks()
        assert new() is not None
        for _ in range(NEW_OBJECTS):
            Knot()
        await a_few_looks()
        assert new() is None
        del knot
        await a_few_looks()
        assert old() is not None

        sockets = QUIET_SOCKETS + 1
        ballast = [object() for _ in range(GROWTH * sys.getallocatedblocks())]
        await a_few_looks()
        assert old() is not None
        sockets = 0
        await a_few_looks()
        assert old() is None
        ballast.clear()
        collector.cancel()

    asyncio.run(scenario())
    assert gc.isenabled()


# A server that never collects by itself, and says on a signal what a collection would find.
COUNTING = """
import collections, gc, signal
from beachdeck.server import collector

async def keep_collecting(sockets):
    gc.disable()

def count(*_):
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    kinds = collections.Counter(type(each).__name__ for each in gc.garbage)
    print("garbage", len(gc.garbage), kinds.most_common(12), flush=True)
    gc.set_debug(0)
    gc.garbage.clear()
    gc.collect()

collector.keep_collecting = keep_collecting
signal.signal(signal.SIGUSR1, count)
"""


def test_tables_and_sockets_that_come_and_go_leave_no_cycles(tmp_path, database):
    def counts():
        return re.findall(r"garbage (\d+) .*", server.log())

    def garbage_after(tables):
        for _ in range(tables):
            ana = server.host(seats=["human", "normal"], start=True)
            ana.refusal("move", move="pass", at=ana.state["at"])
            ana.play()
            ana.close()
        eventually(lambda: "beachdeck_tables 0.0" in server.http.get("/metrics").text)
        before = len(counts())
        server.process.send_signal(signal.SIGUSR1)
        return int(eventually(lambda: counts()[before:])[0])

    with Server(tmp_path, "--metrics", db=database, prelude=COUNTING) as server:
        garbage_after(1)
        # A socket in a cycle would keep dozens of objects.
        assert garbage_after(30) < 30 * 10, server.log()
