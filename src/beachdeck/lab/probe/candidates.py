"""The plans worth trying in one game: no two of them play alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from beachdeck.core.rng import seeded
from beachdeck.core.rules import Rules
from beachdeck.core.state import PLAY, settle
from beachdeck.lab.plans.foresight import verb_of
from beachdeck.lab.plans.habits import END_AT_ONCE, GRAB, NEVER_END, Plan, habits_for, plan_of

RANDOM_GAMES = 20
RANDOM_MOVES = 500  # of each
# Of choices that offer the same verbs, this many are enough to tell two plans apart.
MOST_ALIKE = 25


class Candidates:
    """`seen` are choices that the bots met. Random play adds those that bots steer clear of."""

    def __init__(self, rules: Rules[Any], seen: set[tuple[int, ...]]) -> None:
        self._rules = rules
        self._habits = habits_for(rules)
        self._choices = _spread(rules, seen | set(_random_choices(rules)))
        self._taken = {self._conduct(())}
        # Those that look ahead come first, in case the games run out.
        names = sorted(self._habits, key=lambda name: self._habits[name].foresees is None)
        singles = self.new([name] for name in names) if self._choices else []
        self.habits = [name for (name,) in singles]
        # Points and the round's end pull against each other, so either may fail without the other.
        pairs = [(end, GRAB) for end in (NEVER_END, END_AT_ONCE) if GRAB in self.habits]
        self.first = self.new(pairs) + singles

    def new(self, combinations: Iterable[Sequence[str]], most: int | None = None) -> list[Plan]:
        """The first so many that play unlike any plan given out before."""
        return list(islice(self._unseen(combinations), most))

    def _unseen(self, combinations: Iterable[Sequence[str]]) -> Iterator[Plan]:
        for names in combinations:
            plan = plan_of(self._rules, names)
            if NEVER_END in plan and END_AT_ONCE in plan:
                continue
            if (conduct := self._conduct(plan)) not in self._taken:
                self._taken.add(conduct)
                yield plan

    def _conduct(self, plan: Plan) -> tuple[object, ...]:
        """The plan's habits that look ahead, and what its others leave of each choice."""
        choices = self._choices
        for name in plan:
            if wants := self._habits[name].wants:
                choices = [tuple(wants(moves)) or moves for moves in choices]
        return (*(name for name in plan if self._habits[name].foresees), *choices)


def _random_choices(rules: Rules[Any]) -> Iterator[tuple[int, ...]]:
    rng = seeded("choices")
    for _ in range(RANDOM_GAMES):
        state = rules.new_state(rng.split(), None, None)
        for _ in range(RANDOM_MOVES):
            settle(state)
            if state.stage() != PLAY:
                break
            seat = rng.pick(state.to_move())
            yield tuple(state.legal(seat))
            state.apply(seat, rng.pick(state.legal(seat)))


def _spread(rules: Rules[Any], choices: set[tuple[int, ...]]) -> list[tuple[int, ...]]:
    groups: dict[frozenset[str], list[tuple[int, ...]]] = {}
    for moves in sorted(choices):
        if len(moves) > 1:
            verbs = frozenset(verb_of(rules.moves[move]) for move in moves)
            groups.setdefault(verbs, []).append(moves)
    return [moves for alike in groups.values() for moves in alike[:: len(alike) // MOST_ALIKE + 1]]
