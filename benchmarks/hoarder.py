"""The plan that breaks Snorkelin' as printed: keep the dearest creatures, and never finish.

beachdeck simulate snorkelin --players 4 --bots benchmarks.hoarder:Hoarder,normal,normal,normal
"""

from beachdeck.plugin import Setup, View

DEAR = 8  # points


class Hoarder:
    def __init__(self, setup: Setup) -> None:
        self.points = {card.id: card.points for card in setup.cards}
        self.twins_score = self.believes_twins_score(setup)

    def believes_twins_score(self, setup: Setup) -> bool:
        return setup.options["twins"] == "count"

    def choose(self, view: View) -> str:
        return max(view["moves"], key=lambda move: self.worth(view, move))

    def worth(self, view: View, move: str) -> float:
        reef = view["reefs"][view["seat"]]["creatures"]
        match move.split():
            case ["draw", "pool"]:
                top = view["pool"][-1]
                return (
                    1 if self.points[top] >= DEAR and (self.twins_score or top not in reef) else -1
                )
            case ["place", card, slot]:
                return self.reef_worth(
                    [card if at == int(slot) else c for at, c in enumerate(reef)]
                )
            case ["protect", slot]:
                return self.reef_worth(reef) + self.points[reef[int(slot)]] / 100
            case ["shark", seat, slot]:
                return (
                    self.reef_worth(reef)
                    + self.points[view["reefs"][int(seat)]["creatures"][int(slot)]]
                )
            case ["discard", card]:
                return -(self.points[card] or DEAR)
            case ["pass"]:
                return self.reef_worth(reef)
        return 0

    def reef_worth(self, reef: list[str | None]) -> float:
        creatures = [card for card in reef if card]
        finishes = len(set(creatures)) == len(reef)
        scoring = creatures if self.twins_score else set(creatures)
        return sum(self.points[card] for card in scoring) - 1000 * finishes


class BlindHoarder(Hoarder):
    """Hoards twins whether or not they score."""

    def believes_twins_score(self, setup: Setup) -> bool:
        return True
