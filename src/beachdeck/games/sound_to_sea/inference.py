"""What a seat's log proves about the other hands. A set of cards is an int, with a bit a card."""

from typing import final

from beachdeck.games.sound_to_sea.config import Config, X
from beachdeck.plugin import NO_CARD, NO_SEAT, Message


def as_set(cards: list[int]) -> int:
    bits = 0
    for card in cards:
        bits |= 1 << card
    return bits


def only_card(cards: int) -> int:
    """The card of a set of one, or NO_CARD."""
    return cards.bit_length() - 1 if cards & (cards - 1) == 0 else NO_CARD


@final
class KnownHand:
    """For each card of a hidden hand, the set of cards that it may be. The newest is last."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.cards: list[int] = []
        self.settled = False  # it has laid its pairs, and so holds none

    def possible(self) -> int:
        cards = 0
        for each in self.cards:
            cards |= each
        return cards

    def must_hold(self, cards: int) -> bool:
        """Whether it surely holds one of these."""
        return any(each & ~cards == 0 for each in self.cards)

    def rule_out(self, cards: int) -> None:
        self.cards = [each & ~cards or each for each in self.cards]

    def lose(self, cards: int) -> None:
        """One of these has left. One place is struck out, and the rest allow for its staying."""
        if not self.cards:
            return
        places = [at for at, each in enumerate(self.cards) if each & cards] or [0]
        narrowest = places[0]
        for at in places:
            if self.cards[at].bit_count() < self.cards[narrowest].bit_count():
                narrowest = at
        gone = self.cards[narrowest]
        for at in places:
            self.cards[at] |= gone
        del self.cards[narrowest]
        if self.settled:
            self._rule_out_partner(cards)

    def settle(self) -> None:
        self.settled = True
        for at in range(len(self.cards)):
            self._rule_out_partner(self.cards[at])

    def _rule_out_partner(self, cards: int) -> None:
        card = only_card(cards)
        if card != NO_CARD and self.config.partners[card] != NO_CARD:
            self.rule_out(1 << self.config.partners[card])


@final
class Inference:
    """Every hand, as a log shows it."""

    def __init__(self, config: Config, log: list[Message]) -> None:
        self.config = config
        self.holdable = as_set([card for card, kind in enumerate(config.kinds) if kind != X])
        self.hands = [KnownHand(config) for _ in range(config.players)]
        self._turn = NO_SEAT
        self._exploring = False  # the turn's refill is over
        self._asked_for = 0
        self.read(log)

    def read(self, log: list[Message]) -> None:
        """Take in the events of some more whole moves."""
        for at, event in enumerate(log):
            what: str = event["type"]
            if what == "gave":
                self._gave(event, log[at + 1] if at + 1 < len(log) else event)
            elif what in ("asked", "drew", "took"):
                self._moved(what, event)
            elif what == "paired":
                pair = self.config.numbered(event["cards"])
                self._paired(self._in_turn(event["seat"]), pair)
            elif "seat" in event:
                self._showed(what, self.hands[event["seat"]], event)

    def _card(self, event: Message) -> int:
        return 1 << self.config.rows[event["card"]] if "card" in event else self.holdable

    def _in_turn(self, seat: int) -> KnownHand:
        """No event opens a turn, so the first that shows whose it is does."""
        hand = self.hands[seat]
        if seat != self._turn:
            if self._turn != NO_SEAT:
                self.hands[self._turn].settle()
            self._turn = seat
            self._exploring = hand.settled = False
        return hand

    def _moved(self, what: str, event: Message) -> None:
        hand = self._in_turn(event["seat"])
        if what == "asked":
            self._exploring = True
            hand.settle()
            category = self.config.categories.index(event["category"])
            self._asked_for = as_set(self.config.members[category])
        else:
            hand.cards.append(self._card(event))

    def _gave(self, event: Message, after: Message) -> None:
        giver = self.hands[event["seat"]]
        given = self._card(event)
        if "card" not in event:
            given = giver.possible() or given
            if giver.must_hold(self._asked_for):
                given &= self._asked_for
            if after["type"] == "paired" and after["seat"] == event["target"]:
                given &= as_set(self.config.numbered(after["cards"]))
        if not given & self._asked_for:
            giver.rule_out(self._asked_for)
        giver.lose(given)
        self.hands[event["target"]].cards.append(given)

    def _paired(self, hand: KnownHand, pair: list[int]) -> None:
        if not self._exploring:
            hand.lose(1 << pair[0])
            hand.lose(1 << pair[1])
        elif hand.cards:
            both = as_set(pair)
            gained = hand.cards.pop() & both
            hand.lose(both & ~gained or both)

    def _showed(self, what: str, hand: KnownHand, event: Message) -> None:
        if what == "hand":
            hand.cards = [self.holdable] * self.config.options.hand_size
        elif what == "laid_x" and hand.cards:
            hand.cards.pop()
        elif what == "discarded":
            hand.lose(self._card(event))
        elif what == "let_off":
            hand.rule_out(~as_set(self.config.blackbeards))
