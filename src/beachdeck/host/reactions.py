"""The pictures that players send each other. They are no part of the game, so none is stored."""

from beachdeck.host.client import Client
from beachdeck.host.given import Clock
from beachdeck.tables.commands import Reaction
from beachdeck.tables.messages import ReactionSent
from beachdeck.tables.refused import Refused

REST_SECONDS = 2.0


class Reactions:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._rests_until: dict[str, float] = {}  # by member, so that more tabs gain nothing

    def take(self, client: Client, reaction: Reaction) -> ReactionSent:
        seat, now = client.feed.seat, self._clock.now()
        if seat is None or client.member is None:
            raise Refused("only_watching")
        if now < self._rests_until.get(client.member, now):
            raise Refused("too_many_reactions")
        self._rests_until[client.member] = now + REST_SECONDS
        return ReactionSent(seat, reaction)
