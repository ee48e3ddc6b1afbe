"""A state with its history: the moves so far, and each seat's log and view."""

from typing import TYPE_CHECKING, Any, cast, final

from beachdeck.core.events import SPECTATOR, Event, Message, View
from beachdeck.core.rng import seeded
from beachdeck.core.state import DEAL, OVER, PLAY, State, winners

if TYPE_CHECKING:
    from beachdeck.core.rules import Rules
    from beachdeck.core.schema import EngineFields


@final
class Match:
    """Trusts its arguments, and neither deals nor starts a round until its state is told to."""

    def __init__(self, rules: "Rules[Any]", seed: str, order: list[int] | None = None) -> None:
        self.rules = rules
        self.seed = seed
        self.order = order
        self.events: list[Event] = []
        self.history: list[tuple[int, int]] = []
        self.state: State = rules.new_state(seeded(seed), order, self.events)
        self._logs: dict[int, list[Message]] = {}

    def to_move(self) -> list[int]:
        return self.state.to_move().copy() if self.state.stage() == PLAY else []

    def legal_moves(self, seat: int) -> list[str]:
        return notated_moves(self.rules, self.state, seat)

    def refusal(self, seat: int, move: str) -> Message | None:
        """Why the move is illegal, or None if it is legal."""
        if self.state.stage() == OVER:
            return {"type": "game_over"}
        number = self.rules.move_numbers.get(move)
        if number is None:
            return {"type": "no_such_move", "move": repr(move[:40])}
        movers = self.to_move()
        if seat not in movers:
            if len(movers) == 1 and self.rules.race is None:
                return {"type": "not_your_turn", "seat": movers[0]}
            return {"type": "not_playing"}
        if number not in self.state.legal(seat):
            return self.rules.why_not(self.state, seat, number)
        return None

    def apply(self, seat: int, move: int) -> None:
        self.state.apply(seat, move)
        self.history.append((seat, move))

    def log(self, seat: int) -> list[Message]:
        """The events as the seat saw them. The list is shared, so read it and leave it be."""
        log = self._logs.get(seat)
        if log is None:
            log = self._logs[seat] = []
        for at in range(len(log), len(self.events)):
            log.append(self.events[at].seen_by(seat))
        return log

    def view(self, seat: int) -> View:
        """The seat's view, or SPECTATOR's, with the shared log."""
        view = state_view(self.rules, self.state, seat)
        view["log"] = self.log(seat)
        return view


def notated_moves(rules: "Rules[Any]", state: State, seat: int) -> list[str]:
    if state.stage() != PLAY or seat not in state.to_move():
        return []
    notation = rules.moves
    return [notation[move] for move in state.legal(seat)]


def state_view(rules: "Rules[Any]", state: State, seat: int) -> View:
    """All of a view but its log."""
    stage = state.stage()
    shared: EngineFields = {
        "seat": None if seat == SPECTATOR else seat,
        "to_move": state.to_move().copy() if stage == PLAY else [],
        "moves": notated_moves(rules, state, seat),
        "scores": state.scores(),
        "winners": winners(state),
        "breakdown": rules.breakdown(state) if stage in (DEAL, OVER) else None,
    }
    view = cast(View, rules.view(state, seat))
    view.update(shared)
    return view
