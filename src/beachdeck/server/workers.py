"""Worker processes for what takes long, since compiled code holds the GIL."""

import asyncio
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from beachdeck.host.given import Lane

T = TypeVar("T")


class Workers:
    """A pool for each lane, so that nothing quick waits behind a review."""

    effort = 1.0
    draws_pictures = True

    def __init__(self) -> None:
        cores = os.cpu_count() or 1
        # All give way to the sockets.
        self._pools: dict[Lane, _Pool] = {
            "play": _Pool(2 * cores, niceness=5),
            "quick": _Pool(cores, niceness=5),
            "long": _Pool(cores, niceness=15),
        }

    async def run(self, lane: Lane, work: Callable[..., T], *arguments: Any) -> T:
        try:
            return await self._pools[lane].run(work, arguments)
        except _Died:
            return await self._pools[lane].run(work, arguments)

    def stop(self) -> None:
        for pool in self._pools.values():
            pool.stop()


class _Died(Exception):
    """A worker ended without an answer."""


class _Pool:
    """Starts a process only when all that it has are busy. The standard pool cannot stop a job."""

    def __init__(self, most: int, niceness: int) -> None:
        self._niceness = niceness
        self._places = asyncio.Semaphore(most)
        self._waiters = ThreadPoolExecutor(most)
        self._idle: list[_Worker] = []

    async def run(self, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        async with self._places:
            worker = self._idle.pop() if self._idle else _Worker(self._niceness)
            try:
                asked = self._waiters.submit(worker.ask, work, arguments)
                result, error = await asyncio.wrap_future(asked)
            except BaseException:
                worker.stop()
                raise
            self._idle.append(worker)
        if error:
            raise error
        return result  # type: ignore[no-any-return]  # it came through a pipe

    def stop(self) -> None:
        while self._idle:
            self._idle.pop().stop()


class _Worker:
    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs, niceness), daemon=True)
        self._process.start()
        theirs.close()

    def ask(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        try:
            self._pipe.send((work, arguments))
            return self._pipe.recv()
        except (EOFError, OSError) as error:
            raise _Died from error

    def stop(self) -> None:
        self._process.kill()


def _work(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_go_with_the_server, daemon=True).start()
    while True:
        try:
            work, arguments = pipe.recv()
            pipe.send(_attempt(work, arguments))
        except (EOFError, OSError):
            return


def _attempt(work: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[Any, Exception | None]:
    try:
        return work(*arguments), None
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback does not survive the pipe
        return None, error


def _go_with_the_server() -> None:
    """A server that is killed cannot stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
