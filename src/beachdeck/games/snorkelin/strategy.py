"""What Snorkelin' gives the bots. `hard` and the top rival are the shared search."""

from typing import TYPE_CHECKING

from beachdeck.games.snorkelin.players import Easy, Normal
from beachdeck.games.snorkelin.reasons import reason
from beachdeck.games.snorkelin.rivals import HABITS
from beachdeck.games.snorkelin.sampling import SnorkelinSampler, visible_state
from beachdeck.plugin import Habitual, Message, Rng, RuleOfThumb, Sampler, State, Strategy, View

if TYPE_CHECKING:
    from beachdeck.games.snorkelin import Snorkelin


class SnorkelinStrategy(Strategy):
    def __init__(self, rules: "Snorkelin") -> None:
        self._rules = rules

    def sample(self, view: View, rng: Rng) -> State:
        return self.sampler(view).sample(rng)

    def sampler(self, view: View) -> Sampler:
        return SnorkelinSampler(self._rules.config, view)

    def visible_state(self, view: View, rng: Rng) -> State:
        return visible_state(self._rules.config, view)

    def levels(self) -> tuple[str, ...]:
        return ("easy", "normal", *HABITS)

    def player(self, level: str, seat: int) -> RuleOfThumb:
        if level in HABITS:
            habit, otherwise, lapses = HABITS[level]
            return Habitual(seat, habit, self.player(otherwise, seat), lapses)
        return Easy(seat) if level == "easy" else Normal(seat)

    def reason(self, view: View, move: str) -> Message | None:
        return reason(self._rules.config, view, move)


HAS_RIVALS = True
strategy = SnorkelinStrategy
