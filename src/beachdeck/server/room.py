"""A table in memory, with its sockets and timer. A change is stored, then applied, then told."""

import asyncio
from collections.abc import Callable, Iterable
from time import monotonic, time
from typing import TYPE_CHECKING

from beachdeck.core.events import Message
from beachdeck.server.client import TRY_LATER, Client
from beachdeck.server.peers import Peers
from beachdeck.store import Conflict, Row, StoreError
from beachdeck.tables import commands
from beachdeck.tables.bot_seats import Question
from beachdeck.tables.dealer import Dealer, Due
from beachdeck.tables.entries import Entry, read_entry, write_entry
from beachdeck.tables.race import Attempt, hold
from beachdeck.tables.refused import Refused
from beachdeck.tables.table import Table

if TYPE_CHECKING:
    from beachdeck.server.hall import Hall

RETRY_SECONDS = 1.0


class Room:
    def __init__(self, hall: "Hall", table: Table) -> None:
        self.hall = hall
        self.table = table
        self.dealer = Dealer(table, monotonic())
        self.clients: dict[str, Client] = {}
        self.peers = Peers(self, hall.cluster) if hall.cluster else None
        self.closed = False
        self._turn = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._not_before = 0.0
        self._thinking: set[int] = set()

    @property
    def in_charge(self) -> bool:
        """Whether this server runs the table's bots, clocks and race."""
        return not self.closed and (self.peers is None or self.peers.leased)

    def spectators(self) -> int:
        here = sum(client.member is None for client in self.clients.values())
        return here + (self.peers.spectators() if self.peers else 0)

    async def enter(self, client: Client) -> None:
        if self.hall.cluster and not self.clients:
            self.hall.cluster.hurry()
        self.clients[client.id] = client
        if client.member:
            await self._drop_oldest_tabs(client.member)
        self._count_heads()
        await self._tell_state([client])
        await self.attend()

    async def _drop_oldest_tabs(self, member: str) -> None:
        """Not the newest, or sockets that are dead would keep a player out."""
        most = self.hall.config.limits.tabs
        for old in [each for each in self.clients.values() if each.member == member][:-most]:
            self.clients.pop(old.id, None)
            await old.dismiss(Refused("too_many_tabs"))

    async def leave(self, client: Client) -> None:
        self.clients.pop(client.id, None)
        await self.attend()

    async def attend(self) -> None:
        """Take note of who is connected, here and on other servers."""
        if self.peers:
            self.peers.announce()
        self._count_heads()
        await self._tell_presence()
        self.schedule()

    def round_trips(self) -> dict[str, float]:
        """For each member connected here, that of their quickest socket."""
        trips: dict[str, float] = {}
        for client in self.clients.values():
            if member := client.member:
                trips[member] = min(client.round_trip, trips.get(member, client.round_trip))
        return trips

    async def obey(self, client: Client, command: commands.Command) -> None:
        if isinstance(command, commands.Move) and self.table.game.real_time:
            if self.peers and not self.in_charge:
                await self.peers.forward(client, command)
            else:
                self.enter_race(client.member, command, client.id)
        else:
            await self.change(lambda: self.dealer.decide(client.member, command))

    def enter_race(self, member: str | None, move: commands.Move, sender: str) -> None:
        self.dealer.enter_race(member, move, sender, monotonic())
        self.schedule()

    async def change(self, decide: Callable[[], Entry | None]) -> None:
        """Store and apply the entry that `decide` gives, deciding again if the table has moved."""
        async with self._turn:
            while True:
                try:
                    entry = decide()
                except Refused:
                    if self.peers and await self._catch_up():
                        continue
                    raise
                if entry and self.table.position >= (most := self.hall.config.limits.changes):
                    raise Refused("too_many_changes", count=most)
                if entry is None or await self._commit(entry):
                    return
                if not await self._catch_up():
                    raise Refused("no_such_table")

    async def catch_up(self) -> None:
        """Apply what other servers have stored."""
        async with self._turn:
            await self._catch_up()

    async def settle(self) -> None:
        """Wait for any change that is under way."""
        async with self._turn:
            pass

    def schedule(self) -> None:
        """Set the timer for the next thing that is due, and set bots thinking."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if not self.in_charge:
            return
        now = monotonic()
        for question in self.dealer.bots.questions(now) if self.dealer.present else ():
            if question.seat not in self._thinking:
                self._thinking.add(question.seat)
                self.hall.spawn(self._think(question))
        if due := self.dealer.next_due():
            wait = max(due.time, self._not_before) - now
            self._timer = asyncio.get_running_loop().call_later(max(wait, 0), self._wake)

    def restart_clocks(self) -> None:
        """No one should lose a turn or a shark to time in which moves could not be stored."""
        self.dealer.resumed = monotonic()

    async def close(self, refusal: Refused | None = None) -> None:
        """Stop. Clients are told why, or else reconnect."""
        self.closed = True
        self.schedule()
        for client in list(self.clients.values()):
            await (client.dismiss(refusal) if refusal else client.close(TRY_LATER))

    async def _commit(self, entry: Entry, *, leased: bool = False) -> bool:
        if self.closed:
            raise Refused("not_stored")
        row = Row(self.table.code, self.table.position + 1, time(), write_entry(entry))
        began = monotonic()
        try:
            await self.hall.store.append(row, leased=leased)
        except Conflict:
            return False
        except StoreError as error:
            self.restart_clocks()
            raise self.hall.store_failed(error) from None
        self.hall.metrics.commits.observe(monotonic() - began)
        await self._apply([entry])
        return True

    async def _catch_up(self) -> bool:
        texts = await self.hall.read(self.table.code, self.table.position)
        if texts:
            await self._apply(read_entry(text) for text in texts)
        return bool(texts)

    async def _apply(self, entries: Iterable[Entry]) -> None:
        arranged = self.table.arranged
        for entry in entries:
            self.table.apply(entry, monotonic())
        if self.table.arranged is arranged:
            await self._tell_state(list(self.clients.values()))
            self.schedule()
            return
        members = self.table.members()
        for client in list(self.clients.values()):
            if client.member and client.member not in members:
                del self.clients[client.id]
                await client.dismiss(Refused("unseated"))
        self._count_heads()
        await self._tell_state(list(self.clients.values()))
        await self.attend()

    def _count_heads(self) -> None:
        trips = (self.peers.round_trips() if self.peers else {}) | self.round_trips()
        seated = {member: trips[member] for member in self.table.members() if member in trips}
        self.dealer.attend(seated, monotonic())

    async def _tell_state(self, clients: list[Client]) -> None:
        now = monotonic()
        for client in clients:
            while state := client.feed.state(self.dealer, now):
                await client.send(state)
                if state["next"] is None:
                    break

    async def _tell_presence(self) -> None:
        seats, present = enumerate(self.table.seats), self.dealer.present
        away = [number for number, seat in seats if seat.member and seat.member not in present]
        presence: Message = {"type": "presence", "away": away, "spectators": self.spectators()}
        for client in list(self.clients.values()):
            if client.presence != presence:
                client.presence = presence
                await client.send(presence)

    def _wake(self) -> None:
        self.hall.spawn(self._run_what_is_due())

    async def _run_what_is_due(self) -> None:
        async with self._turn:
            while self.in_charge and self._not_before <= (now := monotonic()):
                due = self.dealer.next_due()
                if due is None or due.time > now:
                    break
                self.dealer.take(due)
                await self._run(due)
        self.schedule()

    async def _run(self, due: Due) -> None:
        attempt = due.what if isinstance(due.what, Attempt) else None
        try:
            while entry := self.dealer.carry_out(due, monotonic()):
                if await self._commit(entry, leased=True):
                    break
                if not await self._catch_up():
                    raise Refused("not_stored")  # the lease has gone to another server
                if attempt is None:
                    break  # the agenda will say whether it is still due
        except Refused as refusal:
            if refusal.reason["type"] == "not_stored":
                self._not_before = monotonic() + RETRY_SECONDS
            if attempt and attempt.sender:
                await self.refuse(attempt.sender, refusal, attempt.command)

    async def refuse(self, sender: str, refusal: Refused, move: commands.Move) -> None:
        """Tell whoever sent a held move, on whichever server, that it did not act."""
        self.hall.metrics.refusals.inc()
        if client := self.clients.get(sender):
            await client.refuse(refusal, self.table, move.move)
        elif self.peers:
            self.peers.send_back(sender, refusal, move)

    async def _think(self, question: Question) -> None:
        dealer = self.dealer
        choice = await self.hall.think(self.table.setup, question)
        self._thinking.discard(question.seat)
        dealer.bots.plan(question, choice, hold(dealer.present, None))
        self.schedule()
