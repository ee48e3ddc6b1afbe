"""What Sound to Sea gives the bots. `hard` is the shared search."""

from typing import TYPE_CHECKING

from beachdeck.core.events import Message, View
from beachdeck.core.rng import Rng
from beachdeck.core.state import State
from beachdeck.core.strategy import Player, Sampler, Strategy
from beachdeck.games.sound_to_sea.players import Easy, Normal
from beachdeck.games.sound_to_sea.reasons import reason
from beachdeck.games.sound_to_sea.sampling import SoundToSeaSampler

if TYPE_CHECKING:
    from beachdeck.games.sound_to_sea import SoundToSea


class SoundToSeaStrategy(Strategy):
    def __init__(self, rules: "SoundToSea") -> None:
        self._rules = rules

    def sample(self, view: View, rng: Rng) -> State:
        return self.sampler(view).sample(rng)

    def sampler(self, view: View) -> Sampler:
        return SoundToSeaSampler(self._rules.config, view)

    def levels(self) -> tuple[str, ...]:
        return ("easy", "normal")

    def player(self, level: str, seat: int) -> Player:
        return Easy(seat) if level == "easy" else Normal(self._rules.config, seat)

    def reason(self, view: View, move: str) -> Message | None:
        return reason(self._rules.config, view, move)


strategy = SoundToSeaStrategy
