"""Plays a bot's moves over a table's socket, as docs/programs.md has a client do."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from beachdeck.bots.outside import NamedBot
from beachdeck.cli.errors import UserError
from beachdeck.cli.joining.invitation import Ticket
from beachdeck.cli.joining.sight import Sight
from beachdeck.core.events import Message
from beachdeck.core.registry import rules_for

# A socket that is closed with a code from here up was refused, and would be again.
FIRST_REFUSAL_CODE = 4000
SILENCE_SECONDS = 15  # a server says something every 6
RETRY_SECONDS = 0.5
GIVE_UP_SECONDS = 120
LEAVING_SECONDS = 10


class Guest:
    def __init__(
        self, ticket: Ticket, bot: str, seed: int | None, games: int, say: Callable[[str], None]
    ) -> None:
        self._ticket = ticket
        self._bot_name = bot
        self._seed = seed
        self._games = games
        self._say = say
        self._sight = Sight()
        self._bot: tuple[int, NamedBot] | None = None  # with the number of its game
        self._finished: set[int] = set()
        self._news = asyncio.Event()
        self._answered: str | None = None  # the `at` of the last move sent
        self._refusal: Message = {}
        self._heard = time.monotonic()
        self._seated = False  # on the socket that is open now

    def play(self) -> None:
        """Until its games are played. If it stops in the lobby, its seat is freed."""
        try:
            asyncio.run(self._stay())
        finally:
            if self._sight.state["phase"] in (None, "lobby"):
                with suppress(OSError, WebSocketException):
                    asyncio.run(asyncio.wait_for(self._leave(), LEAVING_SECONDS))

    async def _leave(self) -> None:
        async with connect(self._ticket.socket, max_size=None) as socket:
            await _send(socket, "hello", token=self._ticket.token)
            await socket.recv()
            await _send(socket, "leave")
            async for text in socket:
                if json.loads(text)["type"] in ("state", "refused"):
                    return

    async def _stay(self) -> None:
        """A lost connection is made again."""
        while len(self._finished) < self._games:
            try:
                async with connect(self._ticket.socket, max_size=None) as socket:
                    await self._sit(socket)
            except (OSError, WebSocketException) as error:
                self._give_up_if_hopeless(error)
                if self._seated:
                    self._say(f"The connection is lost. Trying for {GIVE_UP_SECONDS} seconds.")
                self._seated = False
                await asyncio.sleep(RETRY_SECONDS)

    def _give_up_if_hopeless(self, error: Exception) -> None:
        closing = error.rcvd if isinstance(error, ConnectionClosed) else None
        if closing and closing.code >= FIRST_REFUSAL_CODE:
            raise UserError(f"The seat is lost: {self._refusal.get('error', closing)}")
        status = error.response.status_code if isinstance(error, InvalidStatus) else None
        if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN) or not self._sight.table:
            raise UserError(f"The table's socket did not open: {error}")
        if time.monotonic() - self._heard > GIVE_UP_SECONDS:
            raise UserError(f"The server has not answered for {GIVE_UP_SECONDS} seconds: {error}")

    async def _sit(self, socket: ClientConnection) -> None:
        self._answered = None  # its move may have been lost with the last socket
        await _send(socket, "hello", token=self._ticket.token)
        # Two tasks, so that a ping is answered while the bot thinks.
        tasks = [asyncio.create_task(job(socket)) for job in (self._listen, self._move)]
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _listen(self, socket: ClientConnection) -> None:
        while len(self._finished) < self._games:
            async with asyncio.timeout(SILENCE_SECONDS):  # `wait_for` can swallow a Ctrl-C
                message = json.loads(await socket.recv())
            self._heard = time.monotonic()
            if message["type"] == "ping":
                with suppress(ConnectionClosed):  # the reason for that may be the next message
                    await _send(socket, "pong", id=message["id"])
            elif message["type"] == "refused":
                self._refusal, self._answered = message, None
                self._news.set()
            elif message["type"] == "state":
                await self._see(socket, message)

    async def _see(self, socket: ClientConnection, state: Message) -> None:
        sight = self._sight
        first = not sight.table
        sight.take(state)
        if first:
            self._keep_seat()
        if first and state["over"]:  # it has come back for the rematch
            self._finished.add(sight.table["number"])
            self._games += 1
        if not self._seated:
            waits = ", and plays once the host starts" if state["phase"] == "lobby" else ""
            self._say(f"{self._bot_name} has a seat{waits}.")
            self._seated = True
        self._news.set()
        if state["phase"] == "lobby":
            sight.setup()  # a game that is not installed is found out before anyone waits for it
            if sight.table["hosting"]:
                raise UserError("The host has left, so nobody can start a game.")
        if state["phase"] == "pause" and state["seat"] not in state["ready"]:
            await _send(socket, "ready")
        if state["over"] and sight.table["number"] not in self._finished:
            self._finished.add(sight.table["number"])
            self._say(sight.result())

    def _keep_seat(self) -> None:
        name = self._sight.table["seats"][self._sight.state["seat"]]["name"]
        try:
            self._ticket.kept.keep(name, self._ticket.token)
        except OSError as error:
            self._say(f"If it stops, it cannot take this seat again: {error}")

    async def _move(self, socket: ClientConnection) -> None:
        sight = self._sight
        while True:
            await self._news.wait()
            self._news.clear()
            if not sight.state["moves"] or sight.state["at"] == self._answered:
                continue
            at = sight.state["at"]
            move = await self._think()
            # In a race the card may have gone meanwhile. That was news, so it thinks again.
            if at == sight.state["at"] and move in sight.state["moves"]:
                self._answered = at
                await _send(socket, "move", move=move, at=at)

    async def _think(self) -> str:
        """It takes as long as the table's own bots would, so that people can follow it."""
        began, sight = time.monotonic(), self._sight
        view, setup, number = sight.view(), sight.setup(), sight.table["number"]
        if self._bot is None or self._bot[0] != number:
            bot = await asyncio.to_thread(NamedBot, self._bot_name, setup, view["seat"], self._seed)
            self._bot = number, bot
        choice = await asyncio.to_thread(self._bot[1].choice_in, view)
        rules, pace = rules_for(setup), sight.table["settings"]["pace"]
        seconds = choice.seconds if rules.race else pace * rules.pace(view)
        if refusal := self._refusal:
            self._refusal, seconds = {}, max(seconds, refusal.get("wait") or RETRY_SECONDS)
        await asyncio.sleep(began + seconds - time.monotonic())
        return choice.move


async def _send(socket: ClientConnection, kind: str, **fields: Any) -> None:
    await socket.send(json.dumps({"type": kind, **fields}))
