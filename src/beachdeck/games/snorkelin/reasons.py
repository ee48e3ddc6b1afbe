"""Why a Snorkelin' move is a good one: a fact that the seat's own view bears out."""

from beachdeck.games.snorkelin.config import CREATURE, KINDS, Config
from beachdeck.plugin import Message, View


def reason(config: Config, view: View, move: str) -> Message | None:
    table = _Table(config, view)
    match move.split():
        case ["flip", _]:
            return {"type": "any_flip"}
        case ["draw", "pool"]:
            return table.for_pool()
        case ["draw", "sea"]:
            return table.for_sea()
        case ["place", card, slot]:
            return table.for_placing(card, int(slot))
        case ["protect", slot]:
            return {"type": "protects", "card": table.creatures[int(slot)]}
        case ["shark", target, slot]:
            loss = table.loss(int(target), int(slot))
            what = "stops_finish" if view["step"] == "shark" else "bites"
            return {"type": what, "target": int(target), "count": loss}
        case ["discard", card]:
            return table.for_discarding(card)
    return table.for_passing()


class _Table:
    def __init__(self, config: Config, view: View) -> None:
        self.config = config
        self.view = view
        reef = view["reefs"][view["seat"]]
        self.creatures: list[str | None] = reef["creatures"]
        self.different: int = reef["different"]
        self.open = [slot for slot, is_down in enumerate(reef["face_down"]) if not is_down]
        self.held = [card for card in view["hand"] if self.is_creature(card)]
        rivals = list(view["scores"])
        self.lead: int = rivals.pop(view["seat"]) - max(rivals)  # on the points that show
        self.full = config.options.reef_size
        self.finishing_lead = self.lead + config.options.finish_bonus

    def is_creature(self, card: str) -> bool:
        return self.config.kinds[self.config.rows[card]] == CREATURE

    def points(self, card: str | None) -> int:
        return 0 if card is None else self.config.points[self.config.rows[card]]

    def gain(self, card: str) -> int:
        """The most that placing a creature now would add."""
        return max((self.gain_in(slot, card) for slot in self.open), default=0)

    def gain_in(self, slot: int, card: str) -> int:
        after = [*self.creatures[:slot], card, *self.creatures[slot + 1 :]]
        return self.score(after) - self.score(self.creatures)

    def score(self, creatures: list[str | None]) -> int:
        return sum(map(self.points, creatures if self.config.count_twins else set(creatures)))

    def loss(self, target: int, slot: int) -> int:
        """What a bite would take from a rival's score."""
        reef = self.view["reefs"][target]["creatures"]
        return self.score(reef) - self.score(reef[:slot] + reef[slot + 1 :])

    def for_pool(self) -> Message | None:
        card = self.view["pool"][-1]
        if not self.is_creature(card):
            return {"type": f"pool_{KINDS[self.config.kinds[self.config.rows[card]]]}"}
        if self.gain(card) > 0:
            return {"type": "pool_gains", "card": card, "count": self.gain(card)}
        return None if card in self.creatures else {"type": "pool_new", "card": card}

    def for_sea(self) -> Message | None:
        card = self.view["pool"][-1]
        if not self.is_creature(card) or self.gain(card) <= 0:
            return {"type": "pool_adds_nothing", "card": card}
        if any(self.points(each) >= self.points(card) for each in self.held):
            return {"type": "hold_as_good", "card": card}
        return None

    def for_placing(self, card: str, slot: int) -> Message | None:
        gain = self.gain_in(slot, card)
        others = [each for at, each in enumerate(self.creatures) if at != slot and each]
        different = len({card, *others})
        if different == self.full and self.finishing_lead + gain > 0:
            return {"type": "finishes_ahead", "count": self.finishing_lead + gain}
        if different < self.different == self.full:
            behind = {"type": "holds_off", "count": -self.finishing_lead}
            return behind if self.finishing_lead < 0 else {"type": "plays_on"}
        if gain > 0:
            return {"type": "gains", "count": gain}
        return {"type": "varies", "count": different} if different > self.different else None

    def for_discarding(self, card: str) -> Message | None:
        if card in self.held and self.points(card) == min(map(self.points, self.held)):
            return {"type": "cheapest_creature"}
        return {"type": "spare", "card": card} if self.view["hand"].count(card) > 1 else None

    def for_passing(self) -> Message | None:
        if self.view["step"] == "shark":
            scores = list(self.view["scores"])
            scores[self.view["turn"]] += self.config.options.finish_bonus
            lead = scores.pop(self.view["seat"]) - max(scores)
            return {"type": "lets_finish", "count": lead} if lead > 0 else None
        if self.different == self.full and self.finishing_lead > 0:
            return {"type": "finishes_ahead", "count": self.finishing_lead}
        return None if any(self.gain(card) > 0 for card in self.held) else {"type": "no_gain"}
