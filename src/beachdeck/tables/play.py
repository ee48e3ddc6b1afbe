"""One game as a table plays it: with its windows, head starts, lesson script and undo."""

from typing import Any

from beachdeck.core.events import View
from beachdeck.core.match import Match, state_view
from beachdeck.core.rules import Rules
from beachdeck.core.state import DEAL, OVER, PLAY, START, settle
from beachdeck.tables.entries import Answered, LessonStep, Moved, Phase, Started
from beachdeck.tables.refused import Refused
from beachdeck.tables.window import Window, is_asking

_PHASES: dict[int, Phase] = {DEAL: "pause", START: "countdown", PLAY: "playing", OVER: "over"}


class Play:
    def __init__(self, rules: Rules[Any], started: Started) -> None:
        self.rules = rules
        self.match = Match(rules, started.seed, started.order)
        self.script = started.script or []
        self.window: Window | None = None
        self.ready: set[str] = set()
        # The seats that wait while another has its head start.
        self.held_back: list[int] = []
        # The seat whose clock ran out, while its turn lasts.
        self.timed_out: int | None = None
        # For each move or answer that a person chose, how many moves came before it.
        self.decisions: list[int] = []
        # How much of the log each person had before them when they last acted.
        self.seen: dict[int, int] = {}
        self._undoable = 0
        unhelped = [n for n, seat in enumerate(started.seats) if seat.help != "head_start"]
        self._unhelped = unhelped if len(unhelped) < len(started.seats) else []
        self.advance()

    @property
    def phase(self) -> Phase:
        return _PHASES[self.match.state.stage()]

    @property
    def step(self) -> int:
        """How many moves have been made."""
        return len(self.match.history) + (len(self.window.answers) if self.window else 0)

    @property
    def scripted(self) -> LessonStep | None:
        """The move that a lesson is waiting for."""
        return self.script[self.step] if self.script and self.step < len(self.script) else None

    def undoable(self, seat: int, against_bots: bool) -> int | None:
        """How many moves go if the seat takes back its last one, or None if it may not."""
        history = self.match.history
        if not against_bots:
            return 1 if self._undoable and history[-1][0] == seat else None
        # A game that has ended has been counted, in a tally and in a group's standings.
        if self.script or self.phase == "over" or not self.decisions:
            return None
        return len(history) - self.decisions[-1]

    def movers(self) -> list[int]:
        """The seats that everyone knows may move."""
        if self.window:
            return sorted(self.window.asked)
        movers = self.match.to_move()
        return [seat for seat in movers if seat not in self.held_back] if self.held_back else movers

    def waits_for(self, seat: int) -> bool:
        if self.window and seat in self.window.answers:
            return False
        scripted = self.scripted
        return seat in self.movers() and (scripted is None or scripted.seat == seat)

    def view(self, seat: int) -> View:
        """The engine's view, as if the seat were asked now in a window. The log is shared."""
        state = self.window.asked.get(seat) if self.window else None
        view = state_view(self.rules, state or self.match.state, seat)
        view["log"] = self.match.log(seat)
        if view["moves"] and not self.waits_for(seat):
            view["moves"] = []
        elif view["moves"] and (scripted := self.scripted):
            view["moves"] = [scripted.move]
        return view

    def check(self, seat: int, move: str) -> None:
        """Raise Refused unless the seat may play this now."""
        if seat in self.held_back:
            raise Refused("head_start")
        scripted = self.scripted
        if scripted and (scripted.seat, scripted.move) != (seat, move):
            raise Refused("follow_lesson")
        if self.window and move in self.rules.move_numbers:
            self._check_answer(self.window, seat, self.rules.move_numbers[move])
        elif reason := self.match.refusal(seat, move):
            raise Refused(**reason)

    def _check_answer(self, window: Window, seat: int, move: int) -> None:
        if seat not in window.asked or seat in window.answers:
            raise Refused("window_open")
        if move not in window.asked[seat].legal(seat):
            raise Refused(**self.rules.why_not(window.asked[seat], seat, move))

    def advance(self) -> None:
        """Deal the round that is due, or start the one that is dealt."""
        self.match.state.advance()
        self.ready = set()
        self.held_back = self._unhelped if self.phase == "playing" else []
        self._open_window()

    def answer(self, answered: Answered, by_person: bool) -> None:
        assert self.window
        self.window.answers[answered.seat] = answered.move
        if by_person:
            self.decisions.append(len(self.match.history))
            self.catch_up(answered.seat)

    def catch_up(self, seat: int) -> None:
        """Note that the seat's owner has seen all that has happened so far."""
        self.seen[seat] = len(self.match.events)

    def move(self, moved: Moved, by_person: bool) -> None:
        match, seat = self.match, moved.seat
        seen, run = len(match.events), self._undoable if self.undoable(seat, False) else 0
        match.apply(seat, self.rules.move_numbers[moved.move])
        if by_person:
            self.decisions.append(len(match.history) - 1)
            self.catch_up(seat)
        self._open_window()
        stopped = self.window is not None or self.phase != "playing"
        if stopped:
            self.held_back = []
        self.timed_out = seat if moved.timed_out and seat in match.to_move() else None
        final = stopped or moved.timed_out or self.script
        revealed = any(event.reveals for event in match.events[seen:])
        self._undoable = 0 if final or revealed else run + 1

    def close_window(self) -> None:
        """Play the answers in seat order, for as long as the rules go on asking."""
        assert self.window
        match = self.match
        for seat in self.window.asked:
            if not is_asking(match.state) or match.to_move() != [seat]:
                break
            answer = self.window.answers.get(seat)
            silent = match.state.silent_move()
            match.apply(seat, silent if answer is None else self.rules.move_numbers[answer])
        self._open_window()

    def undo(self, moves: int) -> None:
        old, kept = self.match, len(self.match.history) - moves
        self.match = match = Match(self.rules, old.seed, old.order)
        for seat, move in old.history[:kept]:
            settle(match.state)
            match.apply(seat, move)
        settle(match.state)
        self._undoable = self._undoable - 1 if self._undoable and moves == 1 else 0
        self.decisions = [before for before in self.decisions if before < kept]
        self.seen = {seat: min(seen, len(match.events)) for seat, seen in self.seen.items()}
        self.ready, self.timed_out = set(), None
        self._open_window()

    def _open_window(self) -> None:
        self.window = Window(self.match.state) if is_asking(self.match.state) else None
