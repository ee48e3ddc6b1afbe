"""Gets the moves of a table's bots."""

import asyncio
import logging
import secrets
from collections.abc import Callable

from beachdeck.bots import Bot, Choice, rivals_for
from beachdeck.core.events import View
from beachdeck.core.game import seed_text
from beachdeck.core.setup import Setup
from beachdeck.host.services import Services
from beachdeck.tables.bot_seats import Question
from beachdeck.tables.daily import rivals_bot
from beachdeck.tables.table import Table

logger = logging.getLogger(__name__)


class Bots:
    def __init__(self, services: Services, table: Table) -> None:
        self._services = services
        self._table = table
        self._thinking: dict[int, asyncio.Task[None]] = {}
        # A bot that is kept reads only what is new in its seat's log.
        self._kept: dict[tuple[int, str], Bot] = {}
        self._kept_for = table.play

    def ask(self, question: Question, answer: Callable[[Question, Choice], None]) -> None:
        """Start the seat thinking, unless it already is."""
        if question.seat not in self._thinking:
            self._thinking[question.seat] = self._services.spawn(self._answer(question, answer))

    def stop(self) -> None:
        while self._thinking:
            self._thinking.popitem()[1].cancel()

    async def _answer(self, question: Question, answer: Callable[[Question, Choice], None]) -> None:
        try:
            choice = await self._think(question)
        except Exception:
            game = self._table.game.name
            logger.exception("A %s bot failed at %s, so it moves at random", question.level, game)
            choice = Choice(secrets.choice(question.view["moves"]), 3)
        del self._thinking[question.seat]
        answer(question, choice)

    async def _think(self, question: Question) -> Choice:
        table, thinker, level = self._table, self._services.thinker, question.level
        if table.day and level in rivals_for(table.game):
            return rivals_bot(level, table.setup, table.day, question.view).think(question.view)
        if self._kept_for is not table.play:
            self._kept, self._kept_for = {}, table.play
        if (bot := self._kept.get((question.seat, level))) is None:
            bot = self._kept[question.seat, level] = Bot(level, table.setup, seed_text(None))
        if not bot.searches:
            return bot.think(question.view)
        return await thinker.run("play", search, level, table.setup, question.view, thinker.effort)


def search(level: str, setup: Setup, view: View, effort: float) -> Choice:
    return Bot(level, setup, seed_text(None), effort=effort).think(view)
