"""Puts a large upload on disk as it arrives, so that it is never whole in the server's memory."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from beachdeck.editions.limits import MOST_EDITION_BYTES
from beachdeck.tables.refused import Refused

# For all the uploads that are arriving or waiting for a worker.
MOST_BYTES_AT_ONCE = 4 * MOST_EDITION_BYTES


class Spool:
    def __init__(self) -> None:
        self._held = 0

    @asynccontextmanager
    async def file_of(self, chunks: AsyncIterator[bytes]) -> AsyncIterator[Path]:
        size, path = 0, None
        try:
            try:
                with tempfile.NamedTemporaryFile(prefix="beachdeck-", delete=False) as file:
                    path = Path(file.name)
                    async for chunk in chunks:
                        size += len(chunk)
                        self._held += len(chunk)
                        if self._held > MOST_BYTES_AT_ONCE:
                            raise Refused("too_often")
                        await asyncio.to_thread(file.write, chunk)
            except OSError:
                raise Refused("not_stored") from None
            yield path
        finally:
            self._held -= size
            if path:
                with suppress(OSError):  # on Windows, a worker that is being stopped may hold it
                    path.unlink()
