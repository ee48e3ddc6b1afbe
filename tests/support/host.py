"""The host with no server: a store in memory, a clock that is told the time, and plain lines."""

import asyncio
import json

from beachdeck.host.access import Access
from beachdeck.host.given import Clock, Disconnected
from beachdeck.host.host import Host
from beachdeck.host.services import Services
from beachdeck.host.session import serve_client
from beachdeck.store import Conflict, StoreError

CODE = "BCBCBC"


class Memory:
    def __init__(self, journal=()):
        self.journals = {CODE: list(journal)}
        self.full = False

    async def read(self, code, after=0):
        return self.journals.get(code, [])[after:]

    async def append(self, row, leased=False):
        journal = self.journals.setdefault(row.code, [])
        if self.full:
            raise StoreError("The disk is full.")
        if len(journal) >= row.position:
            raise Conflict
        journal.append(row.entry)


class Inline:
    effort = 0.02
    draws_pictures = True

    async def run(self, lane, work, *arguments):
        return work(*arguments)


class StoppedClock(Clock):
    def __init__(self):
        self.time, self._timers = 0.0, []
        self._began = super().unix_time()

    def now(self):
        return self.time

    def unix_time(self):
        return self._began + self.time

    def call_later(self, seconds, action):
        handle = asyncio.Handle(action, (), asyncio.get_running_loop())
        self._timers.append((self.time + seconds, handle, action))
        return handle

    async def run_for(self, seconds):
        end = self.time + seconds
        await settle()
        while due := [timer for timer in self._timers if timer[0] <= end]:
            when, handle, action = timer = min(due, key=lambda timer: timer[0])
            self._timers.remove(timer)
            self.time = max(self.time, when) + 1e-9
            if not handle.cancelled():
                action()
                await settle()
        self.time = max(self.time, end)


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


def host_on(journal=(), **given):
    return Host(Services(Memory(journal), Inline(), StoppedClock(), **given))


class Line:
    def __init__(self, host, code=CODE, token=None):
        self.heard, self.closed = [], None
        self._said = asyncio.Queue()
        self.say("hello", token=token)
        self.session = asyncio.create_task(serve_client(Access(host), code, self))

    def say(self, type, **fields):
        self._said.put_nowait(json.dumps({"type": type, **fields}))

    def last(self, type):
        return [message for message in self.heard if message["type"] == type][-1]

    async def hang_up(self):
        self._said.put_nowait(None)
        await self.session
        await settle()

    async def receive(self):
        if (text := await self._said.get()) is None:
            raise Disconnected
        return text

    async def send(self, text):
        self.heard.append(json.loads(text))

    async def close(self, code):
        self.closed = code
