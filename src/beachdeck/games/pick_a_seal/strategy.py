"""The bots: a person's eye at several speeds, of which the quickest also plans."""

from typing import TYPE_CHECKING

from beachdeck.games.pick_a_seal.plans import Position
from beachdeck.games.pick_a_seal.rivals import RACERS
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
        return tuple(RACERS)

    def think(self, level: str, view: View, rng: Rng) -> Choice:
        moves = view["moves"]
        racer = RACERS[level]
        eye = racer.eye
        if view["prompt"]["type"] == "reward":
            return Choice(moves[rng.below(len(moves))], eye.reach)
        position = Position(view)
        cards, fitting = len(position.filled), position.fitting
        if racer.spoils and position.broken:
            return Choice("frozen", eye.reach)  # nothing is left to lose, so stop the others
        if "frozen" in moves and eye.sees_none(len(fitting), rng):
            return Choice("frozen", eye.seconds(cards, 0, rng))
        seconds = eye.seconds(cards, len(fitting), rng) + racer.pause(position)
        if rng.fraction() < eye.misgrab and (slips := position.near_misses()):
            slip = f"grab {rng.pick(slips)}"
            if slip in moves:
                return Choice(slip, seconds)
            seconds += eye.reach  # the table refuses it, and the hand goes out again
        return Choice(f"grab {rng.pick(racer.likes(position))}", seconds)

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


HAS_RIVALS = True
strategy = SealStrategy
