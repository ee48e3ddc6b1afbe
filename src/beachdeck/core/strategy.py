"""What a game gives the bots. Its `strategy` module has `strategy(rules) -> Strategy`."""

from typing import Final, NamedTuple, final

from mypy_extensions import mypyc_attr

from beachdeck.core.events import Message, View
from beachdeck.core.rng import Rng
from beachdeck.core.state import State, play_at_random, win_shares

# A search counts its work in moves of a compiled game. This is a move in plain Python.
PLAIN_MOVE_WORK: Final = 10


class Choice(NamedTuple):
    move: str
    seconds: float  # how long a person would take over it; only a real-time game heeds this


@mypyc_attr(allow_interpreted_subclasses=True)
class Sampler:
    """One view, read once, for a search to deal from. Only `sample` has to be written."""

    def sample(self, rng: Rng) -> State:
        raise NotImplementedError

    def candidates(self, state: State, seat: int, rng: Rng) -> list[int]:
        """The moves worth telling apart. The first is played unless another proves better."""
        moves = state.legal(seat).copy()
        rng.shuffle(moves)
        return moves

    def shortlist(self, state: State, seat: int, moves: list[int], budget: int) -> list[int]:
        """The candidates that a search of this much work can afford, the first among them."""
        return moves

    def is_secret(self) -> bool:
        """Whether a quick answer, by showing that there was no choice, gives something away."""
        return True

    def play_out(self, state: State, seat: int, move: int, rng: Rng) -> int:
        """Play the move, then on until `shares` can judge. Returns the work that this took."""
        state.apply(seat, move)
        return PLAIN_MOVE_WORK * (1 + play_at_random(state, rng))

    def deal_work(self) -> int:
        """The work of one `sample`."""
        return 10 * PLAIN_MOVE_WORK

    def shares(self, state: State) -> list[float]:
        """Each seat's share of the win, in a state that has been played out."""
        return win_shares(state)

    def worth(self, state: State, seat: int) -> float:
        """What the search seeks. A smoother measure than the share of the win needs fewer deals."""
        return self.shares(state)[seat]


@mypyc_attr(allow_interpreted_subclasses=True)
class RuleOfThumb:
    """Rules of thumb for one seat of one game, on the fast path."""

    def move(self, state: State, log: list[Message], rng: Rng) -> int:
        """It reads from `state` only what its seat can see. `log` is the seat's, and only grows."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Tracker:
    """Follows one seat's log through one game, so that no event is read twice."""

    def sampler(self, view: View) -> Sampler:
        """Each view's log carries on from the last one's. A sampler is good until the next."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy:
    """A turn game needs `sample` alone: every level that it does not supply is then a search.

    One instance serves all games of a setup, so it keeps nothing between calls.
    """

    def sample(self, view: View, rng: Rng) -> State:
        """A whole state, with no log, that would show this view. `rng` deals what is hidden."""
        raise NotImplementedError

    def sampler(self, view: View) -> Sampler:
        """Override this where reading the view costs more than dealing from it."""
        return _Resampler(self, view)

    def tracker(self) -> "Tracker":
        """Override this where a sampler would have to read the whole of a long log."""
        return _Forgetful(self)

    def visible_state(self, view: View, rng: Rng) -> State:
        """A state for a rule of thumb. It reads no hidden card, so those may be anything."""
        return self.sample(view, rng)

    def levels(self) -> tuple[str, ...]:
        """The levels that the game supplies itself, each by `player` or else by `think`."""
        return ()

    def player(self, level: str, seat: int) -> RuleOfThumb | None:
        return None

    def think(self, level: str, view: View, rng: Rng) -> Choice:
        raise NotImplementedError

    def reason(self, view: View, move: str) -> Message | None:
        """A fact, checked against the view, that speaks for the move: a `why.*` key."""
        return None


def likely_shares(scores: list[float], swing: float) -> list[float]:
    """Each seat's chance to win from these scores, if a lead may yet move by about `swing`."""
    best = max(scores)
    weights: list[float] = []
    total = 0.0
    for score in scores:
        # Close to exp(-x), whose last bit is not the same on every machine.
        x = 1.7 * (best - score) / (swing or 1.0)
        weight = 1 / (1 + x * (1 + x * (1 / 2 + x / 6)))
        weights.append(weight)
        total += weight
    return [weight / total for weight in weights]


@final
class _Forgetful(Tracker):
    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy

    def sampler(self, view: View) -> Sampler:
        return self._strategy.sampler(view)


@final
class _Resampler(Sampler):
    def __init__(self, strategy: Strategy, view: View) -> None:
        self._strategy = strategy
        self._view = view

    def sample(self, rng: Rng) -> State:
        return self._strategy.sample(self._view, rng)
