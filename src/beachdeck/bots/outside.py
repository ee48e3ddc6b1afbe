"""Seats a level, or anyone's bot given as `module:Class`.

Loading a class runs its module, so only the command line may call this, never the server.
"""

import importlib
import inspect
import sys
import traceback
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from beachdeck.bots import BOTS, Choice, make_bot
from beachdeck.core.errors import SetupError
from beachdeck.core.events import View
from beachdeck.core.match import Match
from beachdeck.core.records import write_record
from beachdeck.core.setup import Setup
from beachdeck.core.words import Narrator

# How long a move takes in a race, for a bot that does not set `seconds` itself.
REACTION_SECONDS = 2.0
SLOWEST_SECONDS = 3600


class BotError(Exception):
    """A bot raised, or played an illegal move. `record` is the game up to that point."""

    def __init__(self, text: str, record: dict[str, Any] | None = None) -> None:
        super().__init__(text)
        self.record = record


class NamedBot:
    """A level or anyone's class, in one seat. Its faults are reported under its name."""

    def __init__(self, name: str, setup: Setup, seat: int, seed: int | None = None) -> None:
        check_bot_name(name)
        self.name = name
        self._seat = seat
        try:
            self._bot = (
                make_bot(name, setup, seed=seed)
                if name in BOTS
                else _OutsideBot(_load(name), setup, seed)
            )
        except (Exception, SystemExit) as error:
            raise self._fault(f"could not start: it {_describe(error)}") from error

    def choice_in(self, view: View) -> Choice:
        """The move is one of the view's."""
        try:
            choice = self._bot.think(view)
        except (Exception, SystemExit) as error:
            raise self._fault(_describe(error)) from error
        if not isinstance(choice.move, str):
            raise self._fault(f"returned {choice.move!r}, which is not a move.")
        if choice.move not in view["moves"]:
            why = self._why_not(choice.move, view)
            raise self._fault(f"played {choice.move!r}, which is illegal: {why}")
        return choice

    def _why_not(self, move: str, view: View) -> str:
        return f"It could have played {', '.join(view['moves'])}."

    def _record(self) -> dict[str, Any] | None:
        return None

    def _fault(self, what: str) -> BotError:
        return BotError(f"The bot {self.name} in seat {self._seat} {what}", self._record())


class SeatedBot(NamedBot):
    """One whose match is at hand, so that a fault comes with the rule and the record."""

    def __init__(self, name: str, match: Match, seat: int, seed: int | None = None) -> None:
        self._match = match
        super().__init__(name, match.rules.setup, seat, seed)

    def think(self) -> Choice:
        """Its choice in the match as it stands. The move is legal, and not yet played."""
        return self.choice_in(self._match.view(self._seat))

    def _why_not(self, move: str, view: View) -> str:
        reason = self._match.refusal(self._seat, move) or {"type": "not_now"}
        return Narrator(self._match.rules.setup, you=self._seat).say("refusal", reason)

    def _record(self) -> dict[str, Any]:
        return write_record(self._match)


class _OutsideBot:
    """Gives a stranger's class its own copy of everything, so that it cannot spoil the game."""

    def __init__(self, kind: type, setup: Setup, seed: int | None) -> None:
        offered = {"setup": replace(setup, options=dict(setup.options)), "seed": seed}
        wanted = inspect.signature(kind).parameters
        self._bot = kind(**{name: value for name, value in offered.items() if name in wanted})

    def think(self, view: View) -> Choice:
        move = self._bot.choose(msgspec.to_builtins(view))
        seconds = float(getattr(self._bot, "seconds", REACTION_SECONDS))
        if not 0 <= seconds <= SLOWEST_SECONDS:
            raise ValueError(f"`seconds` must be from 0 to {SLOWEST_SECONDS}, not {seconds}")
        return Choice(move, seconds)


def check_bot_name(name: str) -> None:
    """Raise SetupError unless the name is a level, a rival, or a `module:Class` that loads."""
    if name not in BOTS:
        _load(name)


@cache
def _load(name: str) -> type:
    module_name, _, class_name = name.partition(":")
    if not module_name or not class_name:
        raise SetupError(
            f"There is no bot {name!r}. Give one of {', '.join(BOTS)}, or module:Class."
        )
    if "/" in module_name or module_name.endswith(".py"):
        meant = f"{Path(module_name).stem}:{class_name}"
        raise SetupError(f"A bot is named by its module, not its file: {meant}, from its folder.")
    # A console script leaves the current folder off the path. Last, it hides no library.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise SetupError(f"The bot {name} could not be imported. {cause}") from error
    kind = getattr(module, class_name, None)
    if not isinstance(kind, type):
        raise SetupError(f"The bot {name} is not there: {module_name} has no class {class_name}.")
    if not callable(getattr(kind, "choose", None)):
        raise SetupError(f"The bot {name} needs a method choose(view) that returns a move.")
    return kind


def _describe(error: BaseException) -> str:
    where = traceback.extract_tb(error.__traceback__)[-1]
    if where.filename == __file__:  # its arguments or its `seconds`, so no line of its own
        return f"raised {error!r}."
    return f"raised {error!r} at {Path(where.filename).name}, line {where.lineno}."
