"""The host in a web worker. It is handed plain functions, so this runs in any Python."""

import asyncio
import base64
import itertools
import logging
import pickle
import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar
from urllib.parse import parse_qsl, unquote

from beachdeck.editions.bundles import Source
from beachdeck.host.access import Access
from beachdeck.host.calls import Answer, Call, answer, refusal_answer
from beachdeck.host.given import Clock, Disconnected, Lane
from beachdeck.host.host import Host
from beachdeck.host.peers import Peers
from beachdeck.host.routes import ROUTES
from beachdeck.host.services import Services
from beachdeck.host.session import serve_client
from beachdeck.site.access import GuestAccess, Guests, OwnerAccess
from beachdeck.site.pictures import PICTURE_ROUTE
from beachdeck.store import Conflict, EditionRow, EditionUse, Row, StoreError
from beachdeck.tables.refused import Refused

logger = logging.getLogger(__name__)

T = TypeVar("T")

# Python runs some thirty times slower here than compiled. benchmarks/site.py measures the result.
EFFORT = 0.2
# The host looks at its clock at least every six seconds while anyone is at a table.
ASLEEP_SECONDS = 8

# Sends the page a message: its kind, the number of what it answers, and its values.
Post = Callable[..., None]


class Bytes(Protocol):
    """A Uint8Array, as Pyodide shows it."""

    def to_bytes(self) -> bytes: ...


class Blobs(Protocol):
    """Shows a Blob as a file, which stays outside Python's memory. It is in python.js."""

    def mount(self, blob: object, folder: str, name: str) -> None: ...

    def unmount(self, folder: str) -> None: ...


class Journal(Protocol):
    """The one in journal.js."""

    def add(self, code: str, position: int, stored_at: float, entry: str) -> Awaitable[bool]: ...

    def read(self, code: str, after: int) -> Awaitable[list[str]]: ...


class WorkerHost:
    """Each public method takes the page's message of that name. A `guest` is from `admit`."""

    def __init__(self, journal: Journal, blobs: Blobs, post: Post) -> None:
        self._blobs = blobs
        self._post = post
        self._thinker = _Thinker(post)
        self._services = _Services(_Store(journal), self._thinker, WakingClock())
        self._access = OwnerAccess(Host(self._services, lambda room: _OtherTabs()))
        self._tables: dict[str, Guests] = {}
        self._guests: dict[int, GuestAccess] = {}
        self._droppable: dict[int, asyncio.Task[Any]] = {}
        self._lines: dict[int, _Line] = {}

    def admit(self, guest: int, code: str) -> None:
        guests = self._tables.setdefault(code, Guests(self._access.host, code))
        self._guests[guest] = GuestAccess(guests)

    def dismiss(self, guest: int) -> None:
        self._guests.pop(guest, None)

    def call(self, number: int, method: str, path: str, body: object, guest: int = 0) -> None:
        """The body is text, or a Blob."""
        if access := self._access_for(guest):
            self._services.spawn(self._answer(access, number, method, path, body))

    def drop(self, number: int) -> None:
        if task := self._droppable.get(number):
            task.cancel()

    def connect(self, number: int, code: str, guest: int = 0) -> None:
        if access := self._access_for(guest):
            self._lines[number] = line = _Line(number, self._post)
            self._services.spawn(serve_client(access, code, line))

    def say(self, number: int, text: str) -> None:
        if line := self._lines.get(number):
            line.said.put_nowait(text)

    def hang_up(self, number: int) -> None:
        if line := self._lines.pop(number, None):
            line.said.put_nowait(None)

    def thought(self, number: int, result: Bytes | None = None) -> None:
        self._thinker.finish(number, None if result is None else result.to_bytes())

    def stored(self, code: str) -> None:
        """Another tab has added to a table's journal."""
        if room := self._access.host.rooms.get(code):
            self._services.spawn(room.catch_up())

    def _access_for(self, guest: int) -> Access | None:
        """A guest's calls and new lines count as messages. One who sends too many is expelled."""
        if not guest:
            return self._access
        access = self._guests.get(guest)
        with suppress(Refused):
            if access and not access.count_message():
                return access
        self.dismiss(guest)
        self._post("expel", guest)
        return None

    async def _answer(
        self, access: Access, number: int, method: str, path: str, body: object
    ) -> None:
        try:
            with self._readable(number, body) as source:
                given = await self._route(access, number, method, path, source)
        except Refused as refusal:
            given = refusal_answer(refusal)
        except Exception as error:
            logger.exception("%s %s failed", method, path)
            given = answer({"error": repr(error)}, 500)
        finally:
            self._droppable.pop(number, None)
        self._post("answer", number, given.status, given.media_type, given.body)

    @contextmanager
    def _readable(self, number: int, body: object) -> Iterator[Source]:
        if isinstance(body, str):
            yield body.encode()
            return
        file = Path(f"/call-{number}/body")
        self._blobs.mount(body, str(file.parent), file.name)
        try:
            yield file
        finally:
            self._blobs.unmount(str(file.parent))

    async def _route(
        self, access: Access, number: int, method: str, address: str, body: Source
    ) -> Answer:
        path, _, query = address.partition("?")
        for route in (*ROUTES, PICTURE_ROUTE):
            pattern = re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path)
            if route.method == method and (found := re.fullmatch(pattern, unquote(path))):
                if route.droppable and (task := asyncio.current_task()):
                    self._droppable[number] = task
                call = Call(access, found.groupdict(), dict(parse_qsl(query)), b"")
                if isinstance(body, Path) and route.spooled:
                    call.spooled = body
                else:
                    call.body = body.read_bytes() if isinstance(body, Path) else body
                if isinstance(access, GuestAccess):
                    await access.permit_call(route, call)
                return await route.run(call)
        raise Refused("not_found")


def think(job: Bytes, report: Callable[[float], object]) -> bytes:
    """Runs in the second worker. Work that leaves a place for `progress` reports to the page."""
    work, arguments = pickle.loads(job.to_bytes())
    if isinstance(work, partial) and "progress" in work.keywords:
        work = partial(work, progress=report)
    try:
        return pickle.dumps((work(*arguments), None))
    except Exception as error:
        return pickle.dumps((None, error))


class _Thinker:
    """Searches in a second worker, by way of the page, so that this one goes on taking taps."""

    effort = EFFORT
    draws_pictures = False

    def __init__(self, post: Post) -> None:
        self._post = post
        self._numbers = itertools.count()
        self._waiting: dict[int, asyncio.Future[bytes | None]] = {}

    async def run(self, lane: Lane, work: Callable[..., T], *arguments: Any) -> T:
        if lane == "quick":  # no game is on while a page reads a file or a replay
            return work(*arguments)
        number = next(self._numbers)
        self._waiting[number] = done = asyncio.get_running_loop().create_future()
        self._post("think", number, lane, pickle.dumps((work, arguments)))
        try:
            pickled = await done
        except asyncio.CancelledError:
            self._post("forget", number)
            raise
        finally:
            del self._waiting[number]
        if pickled is None:
            raise Refused("cannot_think")
        result, error = pickle.loads(pickled)
        if error:
            raise error
        return result  # type: ignore[no-any-return]  # it came from another worker

    def finish(self, number: int, pickled: bytes | None) -> None:
        with suppress(KeyError, asyncio.InvalidStateError):  # nobody waits any longer
            self._waiting[number].set_result(pickled)


class _Store:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    async def append(self, row: Row, *, leased: bool = False) -> None:
        if not await _or_store_error(self._journal.add(*row)):
            raise Conflict

    async def read(self, code: str, after: int = 0) -> list[str]:
        return list(await _or_store_error(self._journal.read(code, after)))

    # An edition lies in the journal, under codes that no table can have. Nothing here expires.

    async def keep_edition(self, row: EditionRow, space: int) -> bool:
        parts = {"pictures": base64.b64encode(row.pictures).decode(), "about": row.about}
        for part, text in parts.items():
            await _or_store_error(self._journal.add(f"{part} {row.id}", 1, row.stored_at, text))
        return True

    async def use_edition(self, use: EditionUse) -> None:
        pass

    async def edition_about(self, edition: str) -> str | None:
        return next(iter(await self.read(f"about {edition}")), None)

    async def edition_pictures(self, edition: str) -> bytes | None:
        return next(map(base64.b64decode, await self.read(f"pictures {edition}")), None)


async def _or_store_error(work: Awaitable[T]) -> T:
    try:
        return await work
    except Exception as error:
        raise StoreError(f"IndexedDB cannot be used: {error}") from None


class _Services(Services):
    def store_failed(self, error: StoreError) -> Refused:
        super().store_failed(error)
        full = "QuotaExceededError" in str(error)
        return Refused("not_stored", **{"on_device" if full else "interrupted": True})


class _OtherTabs(Peers):
    """Each tab runs the bots, since any may be frozen. The journal takes whichever is first."""

    shared = True


class WakingClock(Clock):
    """It stands still while the device sleeps, so that nobody's time to move runs out meanwhile."""

    def __init__(self) -> None:
        self._read = super().now()
        self._slept = 0.0

    def now(self) -> float:
        before, self._read = self._read, super().now()
        if self._read - before > ASLEEP_SECONDS:
            self._slept += self._read - before
        return self._read - self._slept


class _Line:
    def __init__(self, number: int, post: Post) -> None:
        self.said: asyncio.Queue[str | None] = asyncio.Queue()
        self._number = number
        self._post = post

    async def receive(self) -> str:
        if (text := await self.said.get()) is None:
            raise Disconnected
        return text

    async def send(self, text: str) -> None:
        self._post("heard", self._number, text)

    async def close(self, code: int) -> None:
        self._post("closed", self._number, code)
