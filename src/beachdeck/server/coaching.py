"""Hints and debriefs. They are worked out apart from the socket, which must go on answering."""

import asyncio

from beachdeck.bots import coach
from beachdeck.core.events import View
from beachdeck.core.setup import Setup
from beachdeck.server.client import Client
from beachdeck.server.room import Room
from beachdeck.tables.commands import Command
from beachdeck.tables.refused import Refused


class Hint(Command):
    pass


class Debrief(Command):
    pass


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
            raise Refused("coach_busy")
        view = table.play.view(seat)
        view["log"] = view["log"].copy()
        if isinstance(question, Debrief):
            work = self._debrief(table.setup, view)
        elif not table.allows_hints() or table.play.scripted:
            raise Refused("no_hints")
        elif not view["moves"]:
            raise Refused("no_move_to_hint")
        else:
            work = self._hint(table.setup, view, table.at(seat))
        self._working[type(question)] = self._room.hall.spawn(work)

    async def _hint(self, setup: Setup, view: View, at: str) -> None:
        hint = await self._room.hall.bot_workers.run(coach.hint, setup, view)
        await self._client.send({**hint, "type": "hint", "at": at})

    async def _debrief(self, setup: Setup, view: View) -> None:
        debrief = await self._room.hall.slow_workers.run(coach.debrief, setup, view)
        if debrief is None:
            await self._client.refuse(Refused("no_debrief"))
        else:
            await self._client.send({**debrief, "type": "debrief"})
