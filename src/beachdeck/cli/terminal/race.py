"""A real-time game, with the bots' moves landing on the clock while the person types.

A game's `text` part may give `keys(view)`, the move that each run of keys plays, and explain them
under `text.keys`. Without it, a move is typed in its notation.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.console import RenderableType
from rich.text import Text

from beachdeck.cli.terminal.game_loop import GameLoop
from beachdeck.cli.terminal.screen import plain
from beachdeck.core.events import View
from beachdeck.core.state import PLAY, START
from beachdeck.tables.race import MISTAKE_COST

COUNTDOWN = 3
_BACKSPACES = "\b\x7f"

Show = Callable[[Sequence[RenderableType]], None]


class Plan(NamedTuple):
    due: float
    move: str


class RaceLoop(GameLoop):
    _typed = ""
    _notice = Text()
    _locked_until = 0.0

    def introduce(self) -> None:
        self.screen.write(self._help(self.match.view(self.you)), "dim")
        self.wait_until_ready()

    def play_round(self) -> None:
        self._typed, self._notice = "", Text()
        with self.keyboard.key_by_key(), self.screen.frames() as show:
            if self.match.state.stage() == START:
                for count in range(COUNTDOWN, 0, -1):
                    show(self._frame(plain(str(count), "bold")))
                    self.keyboard.ignore(1)
                self.match.state.advance()
            self._race(show)
            # Fingers are still racing when a round stops.
            show(self._frame(Text()))
            self.keyboard.ignore(1)

    def _race(self, show: Show) -> None:
        match, keyboard = self.match, self.keyboard
        plans: dict[int, Plan] = {}
        while match.state.stage() == PLAY:
            show(self._frame(self._notice))
            plans = {
                seat: plans.get(seat) or self._plan(seat)
                for seat in match.to_move()
                if seat != self.you
            }
            first = min(plans, key=plans.__getitem__, default=None)
            due = None if first is None else plans[first].due
            # A held key must not keep a bot's move from landing.
            late = due is not None and due <= keyboard.now()
            if not late and (key := keyboard.key(due)) is not None:
                self._press(key.casefold())
            elif first is not None and (move := plans.pop(first).move) in match.legal_moves(first):
                self.apply(first, move)

    def _plan(self, seat: int) -> Plan:
        began = self.keyboard.now()
        choice = self.bots[seat].think()
        return Plan(began + choice.seconds, choice.move)

    def _keys(self, view: View) -> dict[str, str]:
        keys = getattr(self.match.rules.parts.text, "keys", None)
        return {} if keys is None else dict(keys(view, self.match.rules.setup))

    def _press(self, key: str) -> None:
        view = self.match.view(self.you)
        keys = self._keys(view)
        if key == "q" and (keys or not self._typed):
            raise EOFError
        if key == "?":
            typed = {move: run for run, move in keys.items()}
            self._notice = plain(self.hint(view, lambda move: typed.get(move, move)), "green")
        elif key in _BACKSPACES:
            self._typed = self._typed[:-1]
        elif keys:
            runs = (self._typed + key, key, "")
            self._typed = next(run for run in runs if any(k.startswith(run) for k in keys))
            if self._typed in keys:
                self._try(keys[self._typed])
        elif key in "\r\n":
            self._try(self._typed.strip())
        else:
            self._typed += key

    def _try(self, move: str) -> None:
        self._typed = ""
        if not move or self.keyboard.now() < self._locked_until:
            return
        reason = self.match.refusal(self.you, move)
        if reason is None:
            self.apply(self.you, move)
            self._notice = Text()
            return
        self._notice = plain(self.screen.sentence("refusal", reason), "red")
        if reason.get("mistake"):
            self._locked_until = self.keyboard.now() + MISTAKE_COST

    def _help(self, view: View) -> str:
        words = self.screen.words
        how = words.text("text.keys" if self._keys(view) else "terminal.type_move", view)
        return f"{how} · {words.text('terminal.race_help')}"

    def _frame(self, notice: Text) -> list[RenderableType]:
        view = self.match.view(self.you)
        return [
            self.screen.picture(view),
            Text(),
            plain(self.screen.sentence("prompt", view["prompt"]), "bold yellow"),
            plain(f"> {self._typed:<3} ") + notice,
            plain(self._help(view), "dim"),
        ]
