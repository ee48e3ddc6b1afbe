"""Hints and debriefs. They are worked out apart from the connection, which must go on answering."""

import asyncio
from functools import partial

from beachdeck.bots import coach
from beachdeck.core.events import View
from beachdeck.core.setup import Setup
from beachdeck.host.client import Client
from beachdeck.host.room import Room
from beachdeck.tables.commands import Command
from beachdeck.tables.messages import DebriefSent, HintSent
from beachdeck.tables.refused import Refused


class Hint(Command):
    """Asks the coach for a move."""


class Debrief(Command):
    """Asks the coach about the round just played."""


class Coach:
    """Answers one question of each kind at a time for a client."""

    def __init__(self, room: Room, client: Client) -> None:
        self._room = room
        self._client = client
        self._working: dict[type[Command], asyncio.Task[None]] = {}

    def ask(self, question: Hint | Debrief) -> None:
        table, seat = self._room.table, self._client.feed.seat
        if seat is None:
            raise Refused("only_watching")
        if table.play is None:
            raise Refused("not_started")
        if (task := self._working.get(type(question))) and not task.done():
            if isinstance(question, Debrief):
                return  # the board asks at each redraw until it is answered, not the player
            raise Refused("coach_busy")
        view = table.play.view(seat)
        view["log"] = view["log"].copy()
        if isinstance(question, Debrief):
            work = self._debrief(table.setup, view)
        else:
            table.require_hints()
            if table.play.scripted:
                raise Refused("no_hints")
            if not view["moves"]:
                raise Refused("no_move_to_hint")
            work = self._hint(table.setup, view, table.at(seat))
        self._working[type(question)] = self._room.services.spawn(work)

    def stop(self) -> None:
        """The client has gone, so nobody waits for the answers."""
        while self._working:
            self._working.popitem()[1].cancel()

    async def _hint(self, setup: Setup, view: View, at: str) -> None:
        thinker = self._room.services.thinker
        hint = await thinker.run("play", partial(coach.hint, effort=thinker.effort), setup, view)
        await self._client.send(HintSent(at, hint["move"], hint["why"]))

    async def _debrief(self, setup: Setup, view: View) -> None:
        debrief = await self._room.services.thinker.run("play", coach.debrief, setup, view)
        if debrief is None:
            await self._client.refuse(Refused("no_debrief"))
        else:
            await self._client.send(DebriefSent(debrief))
