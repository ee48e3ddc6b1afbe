"""The habits that a game's own moves and scores allow. Each narrows a choice of moves."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from beachdeck.bots import strategy_for
from beachdeck.core.errors import SetupError, shown
from beachdeck.core.moves import MoveTable
from beachdeck.core.rules import Rules
from beachdeck.lab.plans.foresight import Foresight, verb_of

NEVER_END = "never end the round"
END_AT_ONCE = "end the round at once"
GRAB = "grab the most points"
# "draw pool" is a kind of move of its own, unless its verb has more such words than this.
MOST_CHOICES = 6

# The names of its habits, in the order of `habits_for`. An earlier one overrules a later.
Plan = tuple[str, ...]


@dataclass(frozen=True)
class Habit:
    name: str
    advice: str  # what a designer might change, if the habit pays too well
    # Of the moves on offer, those that it wants; or, if it must look ahead, how much it wants one.
    wants: Callable[[Sequence[int]], list[int]] | None = None
    foresees: Callable[[Foresight, int], int] | None = None

    def narrow(self, moves: Sequence[int], foresight: Callable[[], Foresight]) -> Sequence[int]:
        """A habit that cannot be kept leaves the choice as it was."""
        if self.wants is not None:
            return self.wants(moves) or moves
        assert self.foresees is not None
        sight = foresight()
        worths = [self.foresees(sight, move) for move in moves]
        best = max(worths)
        return [move for move, worth in zip(moves, worths, strict=True) if worth == best]


_ENDING = (
    Habit(
        NEVER_END,
        "reward the player who ends a round",
        foresees=lambda sight, move: not sight.ends_round(move),
    ),
    Habit(END_AT_ONCE, "make ending a round harder or worth less", foresees=Foresight.ends_round),
)
_GRABBING = Habit(GRAB, "limit the points that one player can hoard", foresees=Foresight.points)


def can_foresee(rules: Rules[Any]) -> bool:
    return strategy_for(rules) is not None


@lru_cache(maxsize=64)
def habits_for(rules: Rules[Any]) -> dict[str, Habit]:
    verbs: dict[str, dict[int, list[str]]] = {}
    for number, move in enumerate(rules.moves):
        verbs.setdefault(verb_of(move), {})[number] = move.split()[1:]
    points = {card.id: card.points for card in rules.setup.cards}
    kinds = [habit for verb, moves in verbs.items() for habit in _of_kind(verb, moves, points)]
    places = _places(rules)
    ranks = [h for verb, moves in verbs.items() for h in _of_rank(verb, moves, points, places)]
    habits = [*_ENDING, *kinds, _GRABBING, *ranks] if can_foresee(rules) else [*kinds, *ranks]
    return {habit.name: habit for habit in habits}


def _of_kind(
    verb: str, moves: Mapping[int, list[str]], points: Mapping[str, int]
) -> Iterator[Habit]:
    kinds = {verb: set(moves)}
    choices = {
        f"{verb} {words[0]}": {number}
        for number, words in moves.items()
        if len(words) == 1 and words[0] not in points and not words[0].isdecimal()
    }
    if len(choices) <= MOST_CHOICES:
        kinds |= choices
    for kind, numbers in kinds.items():
        yield Habit(f"always {kind}", f"make “{kind}” cost more", partial(_among, numbers, True))
        yield Habit(f"never {kind}", f"make “{kind}” worth more", partial(_among, numbers, False))


def _places(rules: Rules[Any]) -> set[int]:
    """The moves whose number is only a slot's or a seat's, if the game's move table says so."""
    table = getattr(getattr(rules, "config", None), "moves", None)
    moves = table.by_number if isinstance(table, MoveTable) else []
    return {number for number, move in enumerate(moves) if max(move.slot, move.seat) >= 0}


def _of_rank(
    verb: str, moves: Mapping[int, list[str]], points: Mapping[str, int], places: set[int]
) -> Iterator[Habit]:
    cards = {n: points[words[0]] for n, words in moves.items() if words and words[0] in points}
    numbers = {
        n: int(words[0])
        for n, words in moves.items()
        if len(words) == 1 and words[0].isdecimal() and n not in places
    }
    noun, values = ("card", cards) if cards else ("number", numbers)
    if len(set(values.values())) > 1:
        for end, pick in (("highest", max), ("lowest", min)):
            advice = f"give a reason not to {verb} the {end} {noun}"
            yield Habit(f"{verb} the {end} {noun}", advice, partial(_extreme, values, pick))


def _among(kind: set[int], wanted: bool, moves: Sequence[int]) -> list[int]:
    return [move for move in moves if (move in kind) == wanted]


def _extreme(
    values: Mapping[int, int], pick: Callable[[list[int]], int], moves: Sequence[int]
) -> list[int]:
    """Moves of other kinds stay on offer."""
    best = pick([values[move] for move in moves if move in values] or [0])
    return [move for move in moves if values.get(move, best) == best]


def plan_of(rules: Rules[Any], names: Sequence[str]) -> Plan:
    return tuple(name for name in habits_for(rules) if name in names)


def plan_name(plan: Plan) -> str:
    return ", ".join(plan)


def read_plan(rules: Rules[Any], text: str) -> Plan:
    """From its `plan_name`, as a user typed it."""
    names, known = [" ".join(name.split()) for name in text.split(",")], habits_for(rules)
    for name in names:
        if name not in known:
            listed = "; ".join(known) or "none"
            raise SetupError(f"There is no habit {shown(name)}. The habits are: {listed}.")
    return plan_of(rules, names)
