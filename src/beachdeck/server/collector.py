"""Collects garbage when memory has doubled, in place of Python's own schedule.

A collection walks what every socket is waiting on, and all tables stand still for it: over a
second at 10,000 sockets. Python's schedule takes those short-lived objects for growth, and so
collects often while freeing nothing.
"""

import asyncio
import gc
import sys

GROWTH = 2
LOOK_SECONDS = 1.0


async def keep_collecting(look_seconds: float = LOOK_SECONDS) -> None:
    gc.disable()
    try:
        kept = sys.getallocatedblocks()
        while True:
            await asyncio.sleep(look_seconds)
            if sys.getallocatedblocks() >= GROWTH * kept:
                gc.collect()
                kept = sys.getallocatedblocks()
    finally:
        gc.enable()
