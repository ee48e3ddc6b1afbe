import asyncio
import gc
import sys
import weakref

from beachdeck.server.collector import GROWTH, keep_collecting


class Knot:
    def __init__(self):
        self.itself = self


def test_garbage_waits_until_memory_has_grown():
    async def a_few_looks():
        for _ in range(5):
            await asyncio.sleep(0)

    async def scenario():
        collector = asyncio.create_task(keep_collecting(look_seconds=0))
        await a_few_looks()
        knot = weakref.ref(Knot())
        await a_few_looks()
        assert knot() is not None

        ballast = [object() for _ in range(GROWTH * sys.getallocatedblocks())]
        await a_few_looks()
        assert knot() is None
        ballast.clear()
        collector.cancel()

    asyncio.run(scenario())
    assert gc.isenabled()
