"""Levels and rivals. This is never compiled, so that its checks come before any TypeError."""

from functools import lru_cache
from typing import Any

from beachdeck.bots.following import Following
from beachdeck.bots.search import DOUBT, best_move
from beachdeck.core.errors import SetupError, shown
from beachdeck.core.events import Message, View
from beachdeck.core.game import seed_text
from beachdeck.core.match import Match
from beachdeck.core.registry import rules_for
from beachdeck.core.rivals import RIVALS
from beachdeck.core.rng import Rng, seeded
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup
from beachdeck.core.state import State
from beachdeck.core.strategy import Choice, Strategy

LEVELS = ("random", "easy", "normal", "hard")
BOTS = (*LEVELS, *RIVALS)
# Roughly: it differs a little from game to game.
BY_STRENGTH = ("random", *RIVALS[:2], "easy", *RIVALS[2:5], "normal", "hard", RIVALS[5])
# The work of a search for one move, at a level that the game does not supply itself.
BUDGETS = {"easy": 3_000, "normal": 30_000, "hard": 300_000}


class _SamplesOnly(Strategy):
    def __init__(self, rules: Rules[Any]) -> None:
        self._rules = rules

    def sample(self, view: View, rng: Rng) -> State:
        state: State = self._rules.sample(view, rng)
        return state


@lru_cache(maxsize=64)
def strategy_for(rules: Rules[Any]) -> Strategy | None:
    part = rules.parts.strategy
    if part is not None:
        strategy: Strategy = part.strategy(rules)
        return strategy
    return _SamplesOnly(rules) if levels_for(type(rules)) == LEVELS else None


def levels_for(game: type[Rules[Any]]) -> tuple[str, ...]:
    """A game that cannot guess at hidden cards has nothing to search, and so no coach either."""
    return ("random",) if game.parts.strategy is None and game.sample is Rules.sample else LEVELS


def rivals_for(game: type[Rules[Any]]) -> tuple[str, ...]:
    """Weakest first."""
    return RIVALS if getattr(game.parts.strategy, "HAS_RIVALS", False) else ()


def bots_for(game: type[Rules[Any]]) -> tuple[str, ...]:
    return levels_for(game) + rivals_for(game)


def budget_of(level: str) -> int:
    return BUDGETS["hard" if level in RIVALS else level]


def usual_level(rules: Rules[Any]) -> str:
    """The bot that plays where nobody has chosen one."""
    return "normal" if "normal" in levels_for(type(rules)) else "random"


def reason(rules: Rules[Any], view: View, move: str) -> Message | None:
    if len(view["moves"]) == 1:
        return {"type": "only_move"}
    strategy = strategy_for(rules)
    return None if strategy is None else strategy.reason(view, move)


class Bot:
    """`make_bot` makes one. It may play any seat, and any number of games of its setup."""

    def __init__(
        self, level: str, setup: Setup, seed: str, doubt: float = DOUBT, effort: float = 1.0
    ) -> None:
        """`effort` scales a search, for a device that would be too long over a whole one."""
        self.level = level
        self._doubt = doubt
        self._effort = effort
        self._rules = rules_for(setup)
        self._strategy = strategy_for(self._rules) or Strategy()
        self._supplied = level in self._strategy.levels()
        self._rng = seeded(seed)
        self._seats: dict[int, Following] = {}
        # Whether it thinks long enough to belong in a worker process.
        self.searches = level != "random" and not self._supplied

    def __reduce__(self) -> tuple[Any, ...]:
        arguments = (self.level, self._rules.setup, "", self._doubt, self._effort)
        return Bot, arguments, {"_rng": self._rng.copy()}

    def choose(self, view: View) -> str:
        return self.think(view).move

    def think(self, view: View) -> Choice:
        _check_view(view, self._rules)
        try:
            return self._decide(view)
        except LookupError as error:
            self._seats.clear()  # it may have read half of a bad log
            raise ValueError(f"This view is damaged, or of another setup ({error!r}).") from error

    def _decide(self, view: View) -> Choice:
        rng, strategy = self._rng, self._strategy
        if self.searches:
            move = self._search(view, keep_time=True)
        elif not self._supplied:
            return Choice(view["moves"][rng.below(len(view["moves"]))], 2 + 2 * rng.fraction())
        elif (player := self._follow(view["seat"], view["log"]).player) is None:
            return strategy.think(self.level, view, rng)
        else:
            move = player.move(strategy.visible_state(view, rng.copy()), view["log"], rng)
        return Choice(self._rules.moves[move], 1.0)

    def move_in(self, match: Match, seat: int) -> int:
        """The number of the move that `choose` would give, without a view where it can."""
        if self.searches:
            return self._search(match.view(seat), keep_time=False)
        log = match.log(seat)
        if self._supplied and (player := self._follow(seat, log).player) is not None:
            return player.move(match.state, log, self._rng)
        return self._rules.move_numbers[self.choose(match.view(seat))]

    def _follow(self, seat: int, log: list[Message]) -> Following:
        if seat not in self._seats or not self._seats[seat].catch_up(log):
            self._seats[seat] = Following(self._strategy, self.level, seat)
            self._seats[seat].catch_up(log)
        return self._seats[seat]

    def _search(self, view: View, *, keep_time: bool) -> int:
        sampler = self._follow(view["seat"], view["log"]).tracker.sampler(view)
        budget = int(budget_of(self.level) * self._effort)
        return best_move(sampler, view["seat"], budget, self._rng.split(), keep_time, self._doubt)


def _check_view(view: object, rules: Rules[Any]) -> None:
    if not isinstance(view, dict) or not {"seat", "moves", "scores", "log"} <= view.keys():
        raise ValueError("A bot needs a seat's view, as game.view(seat) gives it.")
    if view["seat"] is None:
        raise ValueError("This is a spectator's view, and a spectator has no move.")
    if not view["moves"]:
        raise ValueError(f"Seat {view['seat']} has no move in this view.")
    known = all(move in rules.move_numbers for move in view["moves"])
    if not known or len(view["scores"]) != rules.setup.players:
        raise ValueError("This view is of another setup than the one that the bot was made for.")


def make_bot(level: str, setup: Setup, *, seed: int | None = None) -> Bot:
    """A bot for games of this setup. The same seed and sequence of views give the same moves."""
    if level not in BOTS:
        raise SetupError(
            f"There is no bot level {shown(level)}. The levels are: {', '.join(LEVELS)}. "
            f"The rivals are: {', '.join(RIVALS)}."
        )
    if not isinstance(setup, Setup):
        raise SetupError(f"A bot needs a game's setup, as game.setup gives it, not {shown(setup)}.")
    game = type(rules_for(setup))
    if level in RIVALS and not rivals_for(game):
        raise SetupError(
            f"The game {setup.game} has no rivals. Give {', '.join(levels_for(game))}."
        )
    if level not in bots_for(game):
        raise SetupError(f"The game {setup.game} has no sample(), so its only level is random.")
    return Bot(level, setup, seed_text(seed))
