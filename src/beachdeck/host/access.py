"""What one caller may do at a host."""

import hashlib
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import monotonic

from beachdeck.groups.keys import MARK, member_name
from beachdeck.host.host import Host
from beachdeck.host.rates import Allowance
from beachdeck.host.room import Room
from beachdeck.tables.commands import Command
from beachdeck.tables.refused import Refused


def member_of(token: str) -> str:
    """Only this hash of a token is ever kept."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


class Access:
    """This one lets a caller do as much as it likes."""

    def __init__(self, host: Host) -> None:
        self.host = host

    def new_token(self, attempt: str | None = None) -> str:
        """The same attempt gives the same token, so a caller who missed the answer can retry."""
        return member_of(f"token {attempt}") if attempt else secrets.token_urlsafe(24)

    async def member_for(self, token: str, code: str) -> str:
        """Who a token stands for at a table. One that stands for nobody gives a stranger."""
        groups = self.host.groups
        if groups and token.startswith(MARK) and code.isalpha():
            with suppress(Refused):
                return member_name((await groups.caller(token, code.upper())).person.id)
        return member_of(token)

    def address(self) -> str | None:
        """Where other devices reach the host: None if they cannot, "" if where the caller did."""
        return None

    @asynccontextmanager
    async def enter(self, code: str, member: str | None = None) -> AsyncIterator[Room]:
        """A table's room, for one of its members or else for anyone who has the code."""
        async with self.host.room(code) as room:
            if member is not None and not room.table.knows(member):
                room.require_playable()  # they may have sat down after the damage
                raise Refused("wrong_token")
            yield room

    def count_message(self) -> Refused | None:
        """The refusal for a message that comes too soon. It is raised to end the connection."""
        return None

    def permit(self, command: Command) -> None:
        """Raises Refused for one that this caller may not send, whatever the table would say."""


class UntrustedAccess(Access):
    """For someone on another device: a server's client, or a guest of a site."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        rate = host.services.limits.messages
        self._messages = Allowance(rate, 1, monotonic())
        # Refusing costs too, so a client that goes on at twice the rate is dropped.
        self._patience = Allowance(rate, 1, monotonic())

    def count_message(self) -> Refused | None:
        now = monotonic()
        if self._messages.take(now):
            return None
        refusal = Refused("too_fast", count=self.host.services.limits.messages)
        if not self._patience.take(now):
            raise refusal
        return refusal
