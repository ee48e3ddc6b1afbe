"""What a seat knows of its table, put together from `state` messages."""

import msgspec

from beachdeck.core.checks import checked_setup
from beachdeck.core.events import Message, View
from beachdeck.core.records import CardRow, to_cards
from beachdeck.core.registry import find_game
from beachdeck.core.setup import Setup


class Sight:
    def __init__(self) -> None:
        self.state: Message = {"moves": [], "phase": None}
        self.table: Message = {}
        self._log: list[Message] = []

    def take(self, state: Message) -> None:
        self.state = state
        self.table = state.get("table", self.table)
        if state["view"]:
            self._log[state["log_from"] :] = state["view"]["log"]

    def view(self) -> View:
        """As `game.view` would give it. Later messages leave it as it is."""
        view: View = self.state["view"]
        return view | {"log": self._log.copy()}

    def setup(self) -> Setup:
        told = self.table["setup"]
        cards = to_cards(msgspec.convert(told["cards"], list[CardRow]))
        return checked_setup(find_game(told["game"]), told["players"], told["options"], cards)

    def result(self) -> str:
        view, names = self.state["view"], self._names()
        scores = ", ".join(f"{n} {score}" for n, score in zip(names, view["scores"], strict=True))
        winners = " and ".join(names[seat] for seat in view["winners"])
        return f"{winners} won game {self.table['number']}: {scores}."

    def _names(self) -> list[str]:
        return [seat["name"] or f"{seat['level']} bot" for seat in self.table["seats"]]
