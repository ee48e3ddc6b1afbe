"""A call that the page makes and its answer, in HTTP's terms but on any transport."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar, get_type_hints

import msgspec

from beachdeck.core.events import Message
from beachdeck.core.rules import Rules
from beachdeck.editions.bundles import Source
from beachdeck.editions.deck_files import playable_games
from beachdeck.host.access import Access
from beachdeck.host.given import Lane
from beachdeck.host.refusals import decode, explain
from beachdeck.host.room import Room
from beachdeck.tables.refused import Refused

T = TypeVar("T")

_STATUSES = {
    "wrong_token": 403,
    "host_only": 403,
    "owner_only": 403,
    "founder_only": 403,
    "not_in_group": 403,
    "awaiting_consent": 403,
    "other_site": 403,
    "table_closed": 404,
    "games_unfinished": 409,
    "not_your_entry": 403,
    "no_such_group": 404,
    "no_such_person": 404,
    "no_such_result": 404,
    "no_uploads": 403,
    "no_such_edition": 404,
    "no_such_table": 404,
    "no_such_game": 404,
    "not_found": 404,
    "already_started": 409,
    "not_over": 409,
    "table_damaged": 409,
    "table_full": 409,
    "too_large": 413,
    "no_edition_space": 413,
    "too_often": 429,
    "too_many_codes": 429,
    "too_many_tables": 429,
    "not_stored": 503,
}


@dataclass
class Call:
    access: Access
    path: Mapping[str, str]  # what stands for each {name} of the route
    query: Mapping[str, str]
    body: bytes
    spooled: Path | None = None  # where a server has put a file, in place of `body`
    token: str = ""  # from `Authorization: Bearer`

    @property
    def file(self) -> Source:
        return self.spooled or self.body

    def whole_number(self, name: str) -> int | None:
        text = self.query.get(name)
        if text is not None and not (text.isascii() and text.isdigit() and len(text) < 10):
            raise Refused("malformed", detail=f"`{name}` must be a whole number")
        return None if text is None else int(text)

    def game(self) -> type[Rules[Any]]:
        if (game := playable_games().get(self.path["name"])) is None:
            raise Refused("not_found")
        return game

    def room(self, member: str | None = None) -> AbstractAsyncContextManager[Room]:
        return self.access.enter(self.path["code"], member)

    async def think(self, lane: Lane, work: Callable[..., T], *arguments: Any) -> T:
        return await self.access.host.services.thinker.run(lane, work, *arguments)


class Answer(NamedTuple):
    body: bytes
    status: int = 200
    media_type: str = "application/json"
    filename: str | None = None  # to save it as
    lasting: bool = False  # it never changes, so a browser need not ask again
    warnings: Sequence[Message] = ()  # about a file, which has no room for them


# It takes a Call and, as `asked`, any JSON body. It returns what to send as JSON, or an Answer.
# Its annotations are the call's contract.
Handler = Callable[..., Awaitable[Any]]


class Route(NamedTuple):
    method: str
    path: str
    handler: Handler
    # Which of a server's limits on an address it counts against.
    rationed: Literal["new_tables", "heavy_requests"] | None = None
    # It changes nothing, so it may be dropped once its caller has stopped waiting.
    droppable: bool = False
    # For a body that is a whole file, which the usual limit would refuse.
    most_bytes: int = 0
    # Its body may be too large to hold in memory, so the handler takes it as `Call.file`.
    spooled: bool = False
    # What an Answer holds, if it is JSON that a worker has encoded already.
    gives: type | None = None

    async def run(self, call: Call) -> Answer:
        decoder = _body_decoder(self.handler)
        asked = [decode(decoder, call.body or b"{}")] if decoder else []
        given = await self.handler(call, *asked)
        return given if isinstance(given, Answer) else answer({} if given is None else given)


@cache
def _body_decoder(handler: Handler) -> "msgspec.json.Decoder[Any] | None":
    shape = get_type_hints(handler).get("asked")
    return None if shape is None else msgspec.json.Decoder(shape)


def answer(content: object, status: int = 200) -> Answer:
    return Answer(msgspec.json.encode(content), status)


def refusal_answer(refusal: Refused) -> Answer:
    return answer(explain(refusal), _STATUSES.get(refusal.reason["type"], 400))
