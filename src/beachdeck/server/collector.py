"""Collects garbage without ever walking all that a busy server holds.

Python's own schedule sometimes walks every object, and all tables stand still for it: seconds,
at 10,000 sockets. Here an object is looked at once, while it is new, and is then set aside.
Counting references still frees it, so a socket or a room must leave no cycle when it closes; a
test holds them to that. What is missed waits for a quiet moment.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

LOOK_SECONDS = 0.25
# A look also walks each socket's latest timers and futures, so it waits for so many more objects.
NEW_OBJECTS = 20_000
# A full collection waits for memory to have grown so many times over, and for so few sockets.
GROWTH = 2
QUIET_SOCKETS = 200


async def keep_collecting(sockets: Callable[[], int], look_seconds: float = LOOK_SECONDS) -> None:
    gc.disable()
    gc.freeze()
    try:
        kept = sys.getallocatedblocks()
        while True:
            await asyncio.sleep(look_seconds)
            full = sockets() <= QUIET_SOCKETS and sys.getallocatedblocks() >= GROWTH * kept
            if full:
                gc.unfreeze()
            if full or gc.get_count()[0] >= NEW_OBJECTS:
                gc.collect()
                gc.freeze()
            if full:
                kept = sys.getallocatedblocks()
    finally:
        gc.unfreeze()
        gc.enable()
