"""The events of Sound to Sea, and who sees what in them (S13)."""

from typing import final

from beachdeck.games.sound_to_sea.schema import Event
from beachdeck.plugin import Teller


@final
class SoundToSeaTeller(Teller):
    def add(self, event: Event, secret: str | None = None, reveals: bool = False) -> None:
        self.tell_whole(event, secret, reveals)

    def dealt(self, count: int) -> None:
        if self.listening:
            self.add({"type": "dealt", "count": count})

    def hand(self, seat: int, cards: list[int]) -> None:
        if self.listening:
            self.add(
                {"type": "hand", "seat": seat, "cards": self.config.named(cards)}, secret="cards"
            )

    def laid_x(self, seat: int, card: int) -> None:
        if self.listening:
            self.add({"type": "laid_x", "seat": seat, "card": self.config.ids[card]}, reveals=True)

    def let_off(self, seat: int) -> None:
        if self.listening:
            self.add({"type": "let_off", "seat": seat}, reveals=True)

    def discarded(self, seat: int, card: int) -> None:
        if self.listening:
            self.add(
                {"type": "discarded", "seat": seat, "card": self.config.ids[card]}, reveals=True
            )

    def standstill(self, seat: int) -> None:
        if self.listening:
            self.add({"type": "standstill", "seat": seat})

    def drew(self, seat: int, card: int) -> None:
        if self.listening:
            self.add({"type": "drew", "seat": seat, "card": self.config.ids[card]}, secret="card")

    def took(self, seat: int, card: int) -> None:
        if self.listening:
            self.add({"type": "took", "seat": seat, "card": self.config.ids[card]})

    def asked(self, seat: int, target: int, category: str) -> None:
        if self.listening:
            self.add({"type": "asked", "seat": seat, "target": target, "category": category})

    def gave(self, seat: int, target: int, card: int) -> None:
        if self.listening:
            self.add(
                {"type": "gave", "seat": seat, "target": target, "card": self.config.ids[card]},
                secret="card",
            )

    def paired(self, seat: int, first: int, second: int) -> None:
        if self.listening:
            one, two = self.config.setup.cards[first], self.config.setup.cards[second]
            self.add(
                {
                    "type": "paired",
                    "seat": seat,
                    "card": one.id,
                    "other": None if first == second else two.id,
                    "cards": [one.id, two.id],
                    "points": one.points + two.points,
                },
                reveals=True,
            )

    def bonus(self, seat: int, points: int) -> None:
        if self.listening:
            self.add({"type": "bonus", "seat": seat, "points": points})

    def ended(self, ending: str, seat: int) -> None:
        if self.listening and ending == "enough-pairs":
            self.add({"type": "ended", "stalled": False, "collector": seat}, reveals=True)
        elif self.listening:
            self.add({"type": "ended", "stalled": ending == "stalled"}, reveals=True)

    def caught(self, seat: int, blackbeard: int) -> None:
        if self.listening:
            card = self.config.setup.cards[blackbeard]
            self.add(
                {"type": "caught", "seat": seat, "card": card.id, "points": card.points},
                reveals=True,
            )
