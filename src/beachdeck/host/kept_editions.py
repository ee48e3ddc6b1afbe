"""The editions that a host keeps."""

import re
from collections.abc import Awaitable, Callable
from typing import TypeVar

import msgspec

from beachdeck.core.words import title_of
from beachdeck.editions.limits import MEGABYTE
from beachdeck.editions.published import ID_LENGTH, About, Published
from beachdeck.host.services import Services
from beachdeck.store import EditionRow, EditionUse
from beachdeck.tables.refused import Refused

T = TypeVar("T")

_ID = re.compile(f"[0-9a-f]{{{ID_LENGTH}}}")


class KeptEditions:
    def __init__(self, services: Services) -> None:
        self._store, self._stored = services.store, services.stored
        self._now = services.clock.unix_time
        self._space = services.limits.edition_space * MEGABYTE

    @property
    def takes_uploads(self) -> bool:
        return self._space > 0

    def require_uploads(self) -> None:
        if not self.takes_uploads:
            raise Refused("no_uploads")

    async def keep(self, edition: Published) -> None:
        about = msgspec.json.encode(edition.about)
        size = len(about) + len(edition.pictures)
        row = EditionRow(edition.about.id, self._now(), size, about.decode(), edition.pictures)
        if not await self._stored(self._store.keep_edition(row, self._space)):
            raise Refused("no_edition_space")

    async def about(self, edition: str, game: str | None = None) -> About:
        about = msgspec.json.decode(
            await self._found(self._store.edition_about, edition), type=About
        )
        if game not in (None, about.game):
            raise Refused("edition_of_other_game", game=about.game, title=title_of(about.game))
        return about

    async def pictures(self, edition: str) -> bytes:
        return await self._found(self._store.edition_pictures, edition)

    async def use(self, edition: About, code: str) -> None:
        """Before the table's entry names it, so that it cannot expire in between."""
        await self._stored(self._store.use_edition(EditionUse(edition.id, code, self._now())))

    async def _found(self, read: Callable[[str], Awaitable[T | None]], edition: str) -> T:
        found = await self._stored(read(edition)) if _ID.fullmatch(edition) else None
        if found is None:
            raise Refused("no_such_edition")
        return found
