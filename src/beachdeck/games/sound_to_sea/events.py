"""The events of Sound to Sea, and who sees what in them (S13)."""

from typing import final

from beachdeck.plugin import Teller


@final
class SoundToSeaTeller(Teller):
    def dealt(self, count: int) -> None:
        if self.listening:
            self.tell("dealt", count=count)

    def hand(self, seat: int, cards: list[int]) -> None:
        if self.listening:
            self.tell("hand", seat=seat, secret={"cards": self.config.named(cards)})

    def laid_x(self, seat: int, card: int) -> None:
        if self.listening:
            self.tell("laid_x", seat=seat, card=self.config.ids[card], reveals=True)

    def let_off(self, seat: int) -> None:
        if self.listening:
            self.tell("let_off", seat=seat, reveals=True)

    def discarded(self, seat: int, card: int) -> None:
        if self.listening:
            self.tell("discarded", seat=seat, card=self.config.ids[card], reveals=True)

    def standstill(self, seat: int) -> None:
        if self.listening:
            self.tell("standstill", seat=seat)

    def drew(self, seat: int, card: int) -> None:
        if self.listening:
            self.tell("drew", seat=seat, secret={"card": self.config.ids[card]})

    def took(self, seat: int, card: int) -> None:
        if self.listening:
            self.tell("took", seat=seat, card=self.config.ids[card])

    def asked(self, seat: int, target: int, category: str) -> None:
        if self.listening:
            self.tell("asked", seat=seat, target=target, category=category)

    def gave(self, seat: int, target: int, card: int) -> None:
        if self.listening:
            self.tell("gave", seat=seat, target=target, secret={"card": self.config.ids[card]})

    def paired(self, seat: int, first: int, second: int) -> None:
        if self.listening:
            one, two = self.config.setup.cards[first], self.config.setup.cards[second]
            self.tell(
                "paired",
                seat=seat,
                card=one.id,
                other=None if first == second else two.id,
                cards=[one.id, two.id],
                points=one.points + two.points,
                reveals=True,
            )

    def bonus(self, seat: int, points: int) -> None:
        if self.listening:
            self.tell("bonus", seat=seat, points=points)

    def ended(self, ending: str, seat: int) -> None:
        if self.listening and ending == "enough-pairs":
            self.tell("ended", stalled=False, collector=seat, reveals=True)
        elif self.listening:
            self.tell("ended", stalled=ending == "stalled", reveals=True)

    def caught(self, seat: int, blackbeard: int) -> None:
        if self.listening:
            card = self.config.setup.cards[blackbeard]
            self.tell("caught", seat=seat, card=card.id, points=card.points, reveals=True)
