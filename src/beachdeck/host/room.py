"""A table in memory, with its clients and timer. A change is stored, then applied, then told."""

import asyncio
from collections.abc import Callable
from functools import partial

from beachdeck.bots import Choice
from beachdeck.groups.reporter import Reporter
from beachdeck.host.bots import Bots
from beachdeck.host.client import Client
from beachdeck.host.clients import Clients
from beachdeck.host.journal import follow
from beachdeck.host.peers import Peers
from beachdeck.host.reactions import Reactions
from beachdeck.host.services import Services
from beachdeck.store import Conflict, Row, StoreError
from beachdeck.tables import commands
from beachdeck.tables.bot_seats import Question
from beachdeck.tables.dealer import Dealer, Due
from beachdeck.tables.entries import Entry, write_entry
from beachdeck.tables.messages import PresenceSent, ReactionSent
from beachdeck.tables.race import Attempt, hold
from beachdeck.tables.refused import Refused
from beachdeck.tables.rival_reactions import RivalReactions
from beachdeck.tables.table import Mark, Table

RETRY_SECONDS = 1.0
# The longest that a room with nobody in it stays open for its bots.
LINGER_SECONDS = 120.0
LOADING_SECONDS = 30.0


class Room:
    def __init__(self, services: Services, table: Table, *, damaged: bool = False) -> None:
        self.services = services
        self.table = table
        self._now = services.clock.now
        self.dealer = Dealer(table, self._now(), services.clock.unix_time)
        self.clients = Clients()
        self.peers = Peers()
        self.reporter: Reporter | None = None  # at a group's table
        # Its journal cannot be read to the end, so it can be looked back on but not played at.
        self.damaged = damaged
        self.closed = False
        self._reacting = Reactions(services.clock)
        self._rivals = RivalReactions(table)
        self._bots = Bots(services, table)
        self._waited_for: set[tuple[str | None, str | None]] = set()  # members, and editions
        self._turn = asyncio.Lock()
        self._timer: asyncio.Handle | None = None
        self._not_before = 0.0
        self._at_rest = asyncio.Event()

    @property
    def in_charge(self) -> bool:
        """Whether this host runs the table's bots, clocks and race."""
        return not (self.closed or self.damaged) and self.peers.leased

    @property
    def halted(self) -> bool:
        """Whether its players can never change it again."""
        return self.damaged or self.table.position >= self.services.limits.changes

    def require_playable(self) -> None:
        if self.damaged:
            raise Refused("table_damaged")
        if self.table.ended:
            raise Refused("table_closed")

    def spectators(self) -> int:
        return self.clients.spectators() + self.peers.spectators()

    async def enter(self, client: Client) -> None:
        await self.clients.admit(client, self.services.limits.tabs)
        await self.attend()

    async def leave(self, client: Client) -> None:
        self.clients.pop(client.id, None)
        await self.attend()

    async def attend(self) -> None:
        """Take note of who is connected, here and elsewhere."""
        self.peers.announce()
        trips = self.peers.round_trips() | self.clients.round_trips()
        seated = {member: trips[member] for member in self.table.members() if member in trips}
        self.dealer.attend(seated, self._now(), loading=bool(self._loading_seats()))
        await self.clients.tell_state(self.dealer, self._now())
        await self.tell_presence()
        self.schedule()

    async def note_loading(self, client: Client, done: bool) -> None:
        """The table waits once for each player's pictures, or anyone could stall it."""
        wait = (client.member, self.table.edition)
        if not done and wait not in self._waited_for and all(wait):
            self._waited_for.add(wait)
            client.loading = True
            give_up = partial(self.note_loading, client, True)
            self.services.clock.call_later(LOADING_SECONDS, lambda: self.services.spawn(give_up()))
            await self.attend()
        elif done and client.loading:
            client.loading = False
            await self.attend()

    async def react(self, client: Client, picture: commands.Reaction) -> None:
        await self._show(self._reacting.take(client, picture))

    async def _show(self, reaction: ReactionSent) -> None:
        self.peers.pass_on(reaction)
        await self.clients.tell(reaction)

    async def obey(self, client: Client, command: commands.Command) -> None:
        if client.id not in self.clients:
            return  # it has been sent away, with this message on its way
        if isinstance(command, commands.Move) and self.table.pacing.holds_moves:
            if not await self.peers.forward(client, command):
                self.enter_race(client.member, command, client.id)
        else:
            await self.change(lambda: self.dealer.decide(client.member, command))

    def enter_race(self, member: str | None, move: commands.Move, sender: str) -> None:
        self.dealer.enter_race(member, move, sender, self._now())
        self.schedule()

    async def change(self, decide: Callable[[], Entry | None]) -> None:
        """Store and apply the entry that `decide` gives, deciding again if the table has moved."""
        async with self._turn:
            while True:
                self.require_playable()
                try:
                    entry = decide()
                except Refused:
                    if self.peers.shared and await self._catch_up():
                        continue
                    raise
                if entry and self.halted:
                    raise Refused("too_many_changes", count=self.services.limits.changes)
                if entry is None or await self._commit(entry):
                    return
                if not await self._catch_up():
                    raise Refused("no_such_table")

    async def report(self) -> None:
        """Bring the table's group up to date. If that fails, the next report makes up for it."""
        if self.reporter:
            try:
                await self.reporter.report(self.dealer)
            except StoreError as error:
                self.services.store_failed(error)

    async def catch_up(self) -> None:
        """Apply what other hosts have stored."""
        async with self._turn:
            await self._catch_up()

    async def settle(self) -> None:
        """Wait for any change that is under way, and for an untimed table to come to a person."""
        if self.dealer.plays_on and not (self.halted or self.closed):
            self._at_rest.clear()
            limit = self.services.clock.call_later(LINGER_SECONDS, self._at_rest.set)
            self.schedule()
            await self._at_rest.wait()
            limit.cancel()
        async with self._turn:
            pass

    def schedule(self) -> None:
        """Set the timer for the next thing that is due, and set bots thinking."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if not self.dealer.plays_on:
            self._at_rest.set()
        if not self.in_charge:
            return
        now = self._now()
        for question in self.dealer.bots.questions(now) if self.dealer.is_running else ():
            self._bots.ask(question, self._plan)
        if due := self.dealer.next_due():
            wait = max(due.time, self._not_before) - now
            self._timer = self.services.clock.call_later(max(wait, 0), self._wake)

    def restart_clocks(self) -> None:
        """No one should lose a turn or a shark to time in which moves could not be stored."""
        self.dealer.resumed = self._now()

    async def close(self, refusal: Refused | None = None) -> None:
        """Stop. Clients are told why, or else reconnect."""
        self.closed = True
        self._bots.stop()
        self.peers.close()
        self.peers = Peers()
        await self._send_all_away(refusal)

    async def _send_all_away(self, refusal: Refused | None) -> None:
        self.schedule()
        for client in list(self.clients.values()):
            await self.clients.send_away(client, refusal)

    async def _commit(self, entry: Entry, *, leased: bool = False) -> bool:
        if self.closed:
            raise Refused("not_stored")
        services, table = self.services, self.table
        unix_time = services.clock.unix_time()
        entry = table.stamped(entry, unix_time)
        row = Row(table.code, table.position + 1, unix_time, write_entry(entry))
        began = self._now()
        try:
            await services.store.append(row, leased=leased)
        except Conflict:
            return False
        except StoreError as error:
            self.restart_clocks()
            raise services.store_failed(error) from None
        services.watcher.stored(self._now() - began)
        arranged = table.arranged
        table.apply(entry, self._now())
        await self.report()
        await self._tell_change(arranged)
        return True

    async def _catch_up(self) -> bool:
        if self.damaged:
            return False
        table, arranged = self.table, self.table.arranged
        texts = await self.services.read(table.code, table.position)
        if not all(follow(table, text, self._now()) for text in texts):
            self.damaged = True
            await self._send_all_away(Refused("table_damaged"))
        elif texts:
            await self._tell_change(arranged)
        return bool(texts)

    async def _tell_change(self, arranged: Mark) -> None:
        """`arranged` is the table's mark from before the change."""
        reaction = self._rivals.after_change(self._now())
        if self.table.arranged is arranged:
            await self.clients.tell_state(self.dealer, self._now())
            self.schedule()
            if reaction and self.in_charge:
                await self._show(reaction)
            return
        for client in list(self.clients.values()):
            if self.table.ended:
                await self.clients.send_away(client, Refused("table_closed"))
            elif client.member and not self.table.knows(client.member):
                await self.clients.send_away(client, Refused("unseated"))
        await self.attend()

    def _loading_seats(self) -> list[int]:
        members = self.clients.loading() | self.peers.loading()
        return [n for n, seat in enumerate(self.table.seats) if seat.member in members]

    async def tell_presence(self) -> None:
        """Tell the clients who is away, if that has changed."""
        dealer = self.dealer
        away = dealer.away(), dealer.excused(), dealer.replaceable()
        presence = PresenceSent(*away, self._loading_seats(), self.spectators())
        await self.clients.tell_presence(presence)

    def _wake(self) -> None:
        self.services.spawn(self._run_what_is_due())

    async def _run_what_is_due(self) -> None:
        async with self._turn:
            while self.in_charge and self._not_before <= (now := self._now()):
                due = self.dealer.next_due()
                if due is None or due.time > now:
                    break
                self.dealer.take(due)
                await self._run(due)
        self.schedule()

    async def _run(self, due: Due) -> None:
        attempt = due.what if isinstance(due.what, Attempt) else None
        try:
            while not self.damaged and (entry := self.dealer.carry_out(due, self._now())):
                if await self._commit(entry, leased=True):
                    break
                if not await self._catch_up():
                    raise Refused("not_stored")  # the lease has gone to another host
                if attempt is None:
                    break  # the agenda will say whether it is still due
        except Refused as refusal:
            if refusal.reason["type"] == "not_stored":
                self._not_before = self._now() + RETRY_SECONDS
            if attempt and attempt.sender:
                await self.refuse(attempt.sender, refusal, attempt.command)

    async def refuse(self, sender: str, refusal: Refused, move: commands.Move) -> None:
        """Tell whoever sent a held move, at whichever host, that it did not act."""
        self.services.watcher.refused()
        if client := self.clients.get(sender):
            await client.refuse(refusal, self.table, move)
        else:
            self.peers.send_back(sender, refusal, move)

    def _plan(self, question: Question, choice: Choice) -> None:
        self.dealer.bots.plan(question, choice, hold(self.dealer.present, None))
        self.schedule()
