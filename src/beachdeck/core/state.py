"""The fast path: a game in progress, with small integers for cards and moves."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from beachdeck.core.copying import Copyable, attributes_of
from beachdeck.core.events import Event, Message, event_of
from beachdeck.core.moves import NO_MOVE
from beachdeck.core.rng import Rng
from beachdeck.core.teller import Teller

# Phases. Dealing and starting take no move, so a table can run them on its clock.
DEAL: Final = 0
START: Final = 1
PLAY: Final = 2
OVER: Final = 3

NO_SEAT: Final = -1

# No built-in game comes near this, but a new game's rules may go round for ever.
MOVE_LIMIT: Final = 20_000


@mypyc_attr(allow_interpreted_subclasses=True)
class State(Copyable):
    """A card is its row in the setup's cards; a move is its index in `Rules.moves`.

    A subclass writes `advance`, `to_move`, `legal`, `apply`, `scores` and `cards`. Every state has
    a `phase`, and a `log` of events, which is None in a copy.

    Those two are reached through `Any` here. Compiled into this class they would be missing from
    a plain subclass's `vars`, so a compiled game starts from `CompiledState`.
    """

    def __init__(self, log: list[Event] | None) -> None:
        state: Any = self
        state.log = log
        state.phase = DEAL

    def stage(self) -> int:
        """DEAL when a round is due, START when one is dealt but not begun, PLAY or OVER."""
        state: Any = self
        phase: int = state.phase
        return phase

    def tell(
        self, what: str, *, secret: Message | None = None, reveals: bool = False, **public: Any
    ) -> None:
        """`Teller.tell`, for a game that is too small to want a teller."""
        state: Any = self
        if state.log is not None:
            state.log.append(event_of({"type": what, **public}, secret, reveals))

    def keep_log(self, log: list[Event]) -> None:
        """Log events from now on."""
        state: Any = self
        state.log = log
        for name, value in attributes_of(self).items():
            if isinstance(value, Teller):
                setattr(self, name, value.with_log(log))

    def advance(self) -> None:
        """Deal the round that is due, or start the one that is dealt."""
        raise NotImplementedError

    def to_move(self) -> list[int]:
        """The seats that may move, ascending. Only asked in PLAY. The list may be shared."""
        raise NotImplementedError

    def legal(self, seat: int) -> list[int]:
        """The moves of a seat that may move, each once. The list may be shared."""
        raise NotImplementedError

    def apply(self, seat: int, move: int) -> None:
        """Play a legal move, and every step after it that takes no move."""
        raise NotImplementedError

    def scores(self) -> list[int]:
        """Final once the game is over; until then they count only what is public."""
        raise NotImplementedError

    def ending(self) -> str:
        """Why the last round ended, in a word or two with hyphens."""
        return "finished"

    def cards(self) -> list[int]:
        """Every card, wherever it is, so that a test can see that none appears or vanishes."""
        raise NotImplementedError

    def silent_move(self) -> int:
        """While seats are asked one by one whether they object: the answer that lets it go.

        A table then asks them all at once, and plays this move for any that stays silent.
        """
        return NO_MOVE


@mypyc_attr(allow_interpreted_subclasses=True)
class CompiledState(State):
    """For a game that is compiled, in which `phase` and `log` are as quick as any attribute."""

    log: list[Event] | None
    phase: int

    def stage(self) -> int:
        return self.phase


def settle(state: State) -> None:
    """Run the steps that take no move, until a seat must move or the game is over."""
    while state.stage() < PLAY:
        state.advance()


def play_at_random(state: State, rng: Rng, limit: int = MOVE_LIMIT) -> int:
    """Play on to the end or the limit, picking evenly among the moves. Returns the moves made."""
    made = 0
    while (stage := state.stage()) != OVER and made < limit:
        if stage == PLAY:
            movers = state.to_move()
            seat = movers[0] if len(movers) == 1 else rng.pick(movers)
            state.apply(seat, rng.pick(state.legal(seat)))
            made += 1
        else:
            state.advance()
    return made


def winners(state: State) -> list[int]:
    if state.stage() != OVER:
        return []
    scores = state.scores()
    best = max(scores)
    return [seat for seat, score in enumerate(scores) if score == best]


def win_shares(state: State) -> list[float]:
    """Each seat's share of a game that is over. Tied winners split it."""
    scores = state.scores()
    best = max(scores)
    share = 1 / scores.count(best)
    return [share if score == best else 0.0 for score in scores]
