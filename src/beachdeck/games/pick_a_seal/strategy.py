"""The bots: a person's eye at three speeds, of which the quickest also plans."""

from typing import TYPE_CHECKING

from beachdeck.games.pick_a_seal.plans import Position
from beachdeck.games.pick_a_seal.reactions import EYES
from beachdeck.games.pick_a_seal.sampling import sample
from beachdeck.plugin import Choice, Message, Rng, State, Strategy, View

if TYPE_CHECKING:
    from beachdeck.games.pick_a_seal import PickASeal


class SealStrategy(Strategy):
    def __init__(self, rules: "PickASeal") -> None:
        self._rules = rules

    def sample(self, view: View, rng: Rng) -> State:
        return sample(self._rules.config, view, rng)

    def levels(self) -> tuple[str, ...]:
        return tuple(EYES)

    def think(self, level: str, view: View, rng: Rng) -> Choice:
        moves = view["moves"]
        eye = EYES[level]
        if view["prompt"]["type"] == "reward":
            return Choice(moves[rng.below(len(moves))], eye.reach)
        position = Position(view)
        cards, fitting = len(position.filled), position.fitting
        if level == "hard" and position.broken:
            return Choice("frozen", eye.reach)  # nothing is left to lose, so stop the others
        if "frozen" in moves and eye.sees_none(len(fitting), rng):
            return Choice("frozen", eye.seconds(cards, 0, rng))
        seconds = eye.seconds(cards, len(fitting), rng)
        if rng.fraction() < eye.misgrab and (slips := position.near_misses()):
            slip = f"grab {rng.pick(slips)}"
            if slip in moves:
                return Choice(slip, seconds)
            seconds += eye.reach  # the table refuses it, and the hand goes out again
        slots = position.best_slots() if level == "hard" else fitting
        return Choice(f"grab {rng.pick(slots)}", seconds)

    def reason(self, view: View, move: str) -> Message | None:
        kind, _, slot = move.partition(" ")
        if kind == "reward":
            return {"type": "any_reward"}
        position = Position(view)
        if kind == "grab":
            return position.reason_to_grab(int(slot))
        if kind == "frozen" and position.broken:
            return {"type": "stack_broken"}
        return {"type": "none_fits"} if kind == "frozen" and not position.fitting else None


strategy = SealStrategy
