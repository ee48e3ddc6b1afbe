"""One room's dealings with the same table's rooms on other servers."""

import asyncio
from time import monotonic

from beachdeck.host.client import Client
from beachdeck.host.peers import Peers
from beachdeck.host.room import Room
from beachdeck.server.cluster import notices
from beachdeck.server.cluster.relay import Relay
from beachdeck.store.base import Standing
from beachdeck.tables.commands import Move
from beachdeck.tables.messages import ReactionSent
from beachdeck.tables.refused import Refused

REPEAT_SECONDS = 1.0
FORGET_SECONDS = 3.5
GRACE_SECONDS = 1.0  # past a dead holder's lease, in which its moves can be taken back


class ServerPeers(Peers):
    shared = True

    def __init__(self, relay: Relay, room: Room) -> None:
        self._room = room
        self._relay = relay
        self._from = (relay.store.server, room.table.code)
        self._leased_until = 0.0
        self._heard: dict[str, tuple[float, notices.Here]] = {}
        self._said: tuple[set[str], int, list[str]] = (set(), 0, [])
        self._said_at = 0.0
        self._occupied = False
        # The moves that are with the race's holder, by socket and `at`.
        self._forwarded: dict[tuple[str, str | None], Move] = {}

    @property
    def leased(self) -> bool:
        return monotonic() < self._leased_until

    def round_trips(self) -> dict[str, float]:
        return {m: trip for _, here in self._heard.values() for m, trip in here.round_trips.items()}

    def loading(self) -> set[str]:
        return {member for _, here in self._heard.values() for member in here.loading}

    def pass_on(self, reaction: ReactionSent) -> None:
        self._relay.publish(notices.Reacted(*self._from, reaction.seat, reaction.reaction))

    def spectators(self) -> int:
        return sum(here.spectators for _, here in self._heard.values())

    def announce(self, *, again: bool = False) -> None:
        """Say who is connected here, if that has changed."""
        if self._room.clients and not self._occupied:
            self._relay.leases_changed.set()
        self._occupied = bool(self._room.clients)
        # Seen from another server, a player here is farther off by a notice each way.
        relay = 2 * self._relay.seconds
        trips = {member: trip + relay for member, trip in self._room.clients.round_trips().items()}
        watching = self._room.clients.spectators()
        loading = sorted(self._room.clients.loading())
        if again or self._said != (set(trips), watching, loading):
            self._said, self._said_at = (set(trips), watching, loading), monotonic()
            self._relay.publish(
                notices.Here(*self._from, trips, watching, not self._heard, loading)
            )

    async def renew(self, standing: Standing, asked: float) -> None:
        """Act on what the store said of the table, which makes up for any notice that was lost."""
        room, now, was_leased = self._room, monotonic(), self.leased
        self._leased_until = asked + self._relay.store.lease_seconds if standing.leased else 0.0
        while not (was_leased and self.leased) and room.dealer.race.held:
            _, (_, attempt) = room.dealer.race.held.popitem()
            await room.refuse(attempt.sender or "", Refused("not_stored"), attempt.command)
        if standing.position == 0:
            await room.close(Refused("no_such_table"))
        elif standing.position > room.table.position:
            await room.catch_up()
        if (self._heard or not self.leased) and now > self._said_at + REPEAT_SECONDS:
            self.announce(again=True)
        silent = [server for server, (at, _) in self._heard.items() if now > at + FORGET_SECONDS]
        for server in silent:
            del self._heard[server]
        if silent or self.leased != was_leased:
            await room.attend()
        if room.in_charge:
            await self._take_back_moves()

    async def hear(self, notice: notices.Notice) -> None:
        room = self._room
        match notice:
            case notices.Stored() if notice.position > room.table.position:
                await room.catch_up()
            case notices.Here():
                self._heard[notice.server] = (monotonic(), notice)
                if notice.asks:
                    self.announce(again=True)
                await room.attend()
            case notices.Reacted():
                await room.clients.tell(ReactionSent(notice.seat, notice.reaction))
            case notices.Raced() if room.in_charge:
                try:
                    room.enter_race(notice.member, notice.move, notice.sender)
                except Refused as refusal:
                    self.send_back(notice.sender, refusal, notice.move)
            case notices.Lost() if self._forwarded.pop((notice.sender, notice.move.at), None):
                if notice.sender in room.clients:
                    await room.refuse(notice.sender, Refused(**notice.reason), notice.move)

    async def forward(self, client: Client, move: Move) -> bool:
        if self.leased:
            return False
        self._room.dealer.seat_at(client.member, move.at)
        if (client.id, move.at) in self._forwarded:
            raise Refused("tap_dropped")
        self._forwarded[client.id, move.at] = move
        self._relay.publish(notices.Raced(*self._from, client.member, client.id, move))
        self._room.services.spawn(self._await_answer(client.id, move))
        return True

    def send_back(self, sender: str, refusal: Refused, move: Move) -> None:
        self._relay.publish(notices.Lost(*self._from, sender, move, refusal.reason))

    def close(self) -> None:
        self._relay.leases_changed.set()

    def _still_waiting(self, sender: str, move: Move) -> Client | None:
        """The move's sender, if it is connected and has not seen its seat move on."""
        client = self._room.clients.get(sender)
        seat = client.feed.seat if client else None
        return client if seat is not None and move.at == self._room.table.at(seat) else None

    async def _take_back_moves(self) -> None:
        """Run what was sent on while no server held the race, now that this one does."""
        forwarded, self._forwarded = self._forwarded, {}
        for (sender, _), move in forwarded.items():
            if client := self._still_waiting(sender, move):
                try:
                    self._room.enter_race(client.member, move, sender)
                except Refused as refusal:
                    await self._room.refuse(sender, refusal, move)

    async def _await_answer(self, sender: str, move: Move) -> None:
        """The holder may be dead, or a notice lost, and the player must not be left waiting."""
        await asyncio.sleep(self._relay.store.lease_seconds + GRACE_SECONDS)
        if self._forwarded.get((sender, move.at)) is move:
            del self._forwarded[sender, move.at]
            if self._still_waiting(sender, move):
                await self._room.refuse(sender, Refused("not_stored"), move)
