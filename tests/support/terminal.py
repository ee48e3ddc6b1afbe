"""The terminal, with a script for a person and a clock that only the script moves."""

import io
import os
import subprocess
import sys

from rich.console import Console

from beachdeck.cli.terminal.keyboard import Keyboard
from beachdeck.cli.terminal.seating import sit_down
from beachdeck.core.records import open_record

COMMAND = [sys.executable, "-m", "beachdeck"]
ENVIRONMENT = os.environ | {"COLUMNS": "100", "PYTHONUTF8": "1", "TERM": "xterm"}


def run(*arguments, typed="", cwd=None):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=ENVIRONMENT,
        cwd=cwd,
    )


class Script(Keyboard):
    """Text is typed at once, and a number is that many seconds of typing nothing."""

    def __init__(self, *steps):
        self.live = False
        self._now = 0.0
        self._steps = [s for step in steps for s in (step if isinstance(step, str) else [step])]

    def now(self):
        return self._now

    def key(self, until=None):
        while self._steps:
            step = self._steps.pop(0)
            if isinstance(step, str):
                return step
            if until is not None and self._now + step > until:
                self._steps.insert(0, self._now + step - until)
                self._now = until
                return None
            self._now += step
        raise EOFError


def sit(game, *steps, you=0, bot="random", **keywords):
    """Sit at a new game of the Python API. Gives what was shown, and the moves played."""
    match, moves = open_record(game.record())
    assert not moves
    console = Console(file=io.StringIO(), width=100)
    bots = {seat: bot for seat in range(game.setup.players) if seat != you}
    sit_down(match, you, bots, console, Script(*steps), **keywords)
    played = [(seat, match.rules.moves[move]) for seat, move in match.history]
    return console.file.getvalue(), played


class First:
    """A bot that plays its first legal move, two seconds after it looks."""

    seconds = 2

    def choose(self, view):
        return view["moves"][0]


class Biter:
    """As First, but it plays a shark whenever it can."""

    def choose(self, view):
        return view["moves"][-1 if view.get("step") == "shark" else 0]


class Cheat:
    def choose(self, view):
        return "draw pool"
