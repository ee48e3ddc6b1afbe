"""The rules of Sound to Sea. S1 to S13 are the numbered rules of locales/en/rules.md."""

from typing import Final, final

from beachdeck.core.events import Event, Message
from beachdeck.core.state import (
    DEAL,
    NO_CARD,
    NO_SEAT,
    OVER,
    PLAY,
    State,
    insert_sorted,
    place_in,
    take_from,
)
from beachdeck.games.sound_to_sea.config import (
    BLACKBEARD,
    CARD_MOVES,
    DISCARD,
    DRAW,
    GIVE,
    STALL_TURNS,
    TAKE,
    Config,
    X,
)

# Steps. The order is that of STEPS.
OPENING: Final = 0  # paying for X cards from the deal
REFILLING: Final = 1
PAYING: Final = 2  # for X cards from the refill
EXPLORING: Final = 3
GIVING: Final = 4
GOING_ON: Final = 5
PAYING_LAST: Final = 6  # for an X that ends the turn
STEPS: Final = ("opening", "refill", "pay", "explore", "give", "go_on", "pay_last")


@final
class SoundToSeaState(State):
    def __init__(self, config: Config, deck: list[int], log: list[Event] | None) -> None:
        self.config = config
        self.deck = deck
        self.log = log
        self.phase = DEAL
        self.step = OPENING
        self.turn = 0
        self.turns = 0  # finished, by all seats
        self.to_draw = 0
        self.asked = NO_SEAT
        self.category = 0  # of the ask, while one is open
        self.quiet = True  # this turn, so far
        self.quiet_turns = 0
        self.stalled = False
        self.discards: list[int] = []
        self.hands: list[list[int]] = []
        self.pairs: list[list[int]] = []  # two cards a pair
        self.xs: list[list[int]] = []
        self.owed = [0] * config.players

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.config, self.deck, self.log

    def copy(self) -> "SoundToSeaState":
        twin = SoundToSeaState(self.config, self.deck.copy(), None)
        twin.phase = self.phase
        twin.step = self.step
        twin.turn = self.turn
        twin.turns = self.turns
        twin.to_draw = self.to_draw
        twin.asked = self.asked
        twin.category = self.category
        twin.quiet = self.quiet
        twin.quiet_turns = self.quiet_turns
        twin.stalled = self.stalled
        twin.discards = self.discards.copy()
        twin.hands = [hand.copy() for hand in self.hands]
        twin.pairs = [cards.copy() for cards in self.pairs]
        twin.xs = [cards.copy() for cards in self.xs]
        twin.owed = self.owed.copy()
        return twin

    def stage(self) -> int:
        return self.phase

    def ending(self) -> str:
        return "stalled" if self.stalled else "hand-empty"

    def cards(self) -> list[int]:
        owned = [card for cards in self.hands + self.pairs + self.xs for card in cards]
        return self.deck + self.discards + owned

    def scores(self) -> list[int]:
        """S10"""
        total = self.config.total
        return [
            total(self.pairs[seat])
            + total(self.xs[seat])
            + seat * self.config.late_seat_points
            + (self.config.bonus_points if self.has_bonus(seat) else 0)
            + (total(self.blackbeards(seat)) if self.phase == OVER else 0)
            for seat in range(self.config.players)
        ]

    def blackbeards(self, seat: int) -> list[int]:
        return [card for card in self.hands[seat] if self.config.kinds[card] == BLACKBEARD]

    def collected(self, seat: int) -> set[int]:
        """The categories in which the seat has a pair."""
        return {self.config.kinds[card] for card in self.pairs[seat]}

    def has_bonus(self, seat: int) -> bool:
        return len(self.collected(seat)) == len(self.config.categories)

    def at_standstill(self) -> bool:
        """S11"""
        return self.config.standstill_draw and self.quiet_turns >= self.config.players

    def advance(self) -> None:
        """S1, S2"""
        config = self.config
        seats = range(config.players)
        self.phase = PLAY
        self.hands = [[] for _ in seats]
        self.pairs = [[] for _ in seats]
        self.xs = [[] for _ in seats]
        if self.log is not None:
            self.log.append(Event({"type": "dealt", "count": config.hand_size}))
        for seat in seats:
            cards = sorted([self.deck.pop() for _ in range(config.hand_size)])
            if self.log is not None:
                secret: Message = {"cards": config.named(cards)}
                self.log.append(Event({"type": "hand", "seat": seat}, secret, [seat]))
            for card in cards:
                self._receive(seat, card)
        self._open()

    def to_move(self) -> list[int]:
        return [self.asked if self.step == GIVING else self.turn]

    def legal(self, seat: int) -> list[int]:
        step = self.step
        if step == REFILLING:
            return self._draws()
        if step == EXPLORING:
            return self._asks(seat) or self._draws()
        if step == GOING_ON:
            return self._asks(seat) + self._draws()
        if step == GIVING:
            hand = self.hands[seat]
            wanted = [card for card in hand if self.config.kinds[card] == self.category]
            return _add_card_moves([], GIVE, wanted or hand)
        return _add_card_moves([], DISCARD, self.discardable(seat))

    def _draws(self) -> list[int]:
        return _add_card_moves([DRAW] if self.deck else [], TAKE, self.discards)

    def _asks(self, seat: int) -> list[int]:
        """S6"""
        moves: list[int] = []
        for other, hand in enumerate(self.hands):
            if other != seat and hand:
                moves += self.config.asks[other]
        return moves

    def discardable(self, seat: int) -> list[int]:
        """S3"""
        if self.config.discard_blackbeard:
            return self.hands[seat]
        return [card for card in self.hands[seat] if self.config.kinds[card] != BLACKBEARD]

    def apply(self, seat: int, move: int) -> None:
        if move >= self.config.first_ask:
            self._ask(seat, move - self.config.first_ask)
            return
        card = (move - TAKE) // CARD_MOVES
        step = self.step
        if step == GIVING:
            self._give(seat, card)
        elif step == REFILLING:
            self._receive(seat, self._draw(seat) if move == DRAW else self._take(seat, card))
            self.to_draw -= 1
            self._refill()
        elif step in (EXPLORING, GOING_ON):
            self._gain(self._draw(seat) if move == DRAW else self._take(seat, card))
        else:
            self._discard(seat, card)
            if step == OPENING:
                self._open()
            elif step == PAYING:
                self._finish_refill()
            else:
                self._end_turn()

    def _open(self) -> None:
        """S2: the deal's X cards are paid for in seat order."""
        for seat in range(self.config.players):
            if self._must_pay(seat):
                self.turn = seat
                return
        self._begin_turn(0)

    def _begin_turn(self, seat: int) -> None:
        """S5, S11"""
        config = self.config
        self.turn = seat
        self.quiet = True
        may_draw = self.turns >= config.players or config.first_turn_draw
        self.to_draw = max(config.hand_size - len(self.hands[seat]), 0) if may_draw else 0
        if self.to_draw == 0 and self.at_standstill() and (self.deck or self.discards):
            self.to_draw = 1
            if self.log is not None:
                self.log.append(Event({"type": "standstill", "seat": seat}))
        self._refill()

    def _refill(self) -> None:
        if self.to_draw > 0 and (self.deck or self.discards):
            self.step = REFILLING
        else:
            self.to_draw = 0
            self._finish_refill()

    def _finish_refill(self) -> None:
        if self._must_pay(self.turn):
            self.step = PAYING
            return
        hand = self.hands[self.turn]
        at = 0
        while at < len(hand):
            if self._has_partner(hand, at):
                self._lay_pair(hand[at])
            else:
                at += 1
        self._carry_on(EXPLORING)

    def _receive(self, seat: int, card: int) -> None:
        """S2"""
        if self.config.kinds[card] != X:
            insert_sorted(self.hands[seat], card)
            return
        self.xs[seat].append(card)
        self.owed[seat] += 1
        if self.log is not None:
            self.log.append(Event(self._about("laid_x", seat, card), reveals=True))

    def _must_pay(self, seat: int) -> bool:
        """S3: a seat that owes a discard, and has nothing it may discard, is let off."""
        if self.owed[seat] > 0 and not self.discardable(seat):
            self.owed[seat] = 0
            if self.log is not None:
                self.log.append(Event({"type": "let_off", "seat": seat}, reveals=True))
        return self.owed[seat] > 0

    def _discard(self, seat: int, card: int) -> None:
        take_from(self.hands[seat], card)
        insert_sorted(self.discards, card)
        self.owed[seat] -= 1
        if self.log is not None:
            self.log.append(Event(self._about("discarded", seat, card), reveals=True))

    def _draw(self, seat: int) -> int:
        card = self.deck.pop()
        self.quiet = False
        if self.log is not None:
            secret: Message = {"card": self.config.ids[card]}
            self.log.append(Event({"type": "drew", "seat": seat}, secret, [seat]))
        return card

    def _take(self, seat: int, card: int) -> int:
        take_from(self.discards, card)
        if self.log is not None:
            self.log.append(Event(self._about("took", seat, card)))
        return card

    def _ask(self, seat: int, ask: int) -> None:
        categories = self.config.categories
        self.asked = ask // len(categories)
        self.category = ask % len(categories)
        self.step = GIVING
        if self.log is not None:
            asked: Message = {"type": "asked", "seat": seat, "target": self.asked}
            asked["category"] = categories[self.category]
            self.log.append(Event(asked))

    def _give(self, seat: int, card: int) -> None:
        """S7"""
        take_from(self.hands[seat], card)
        self.asked = NO_SEAT
        if self.log is not None:
            gave: Message = {"type": "gave", "seat": seat, "target": self.turn}
            self.log.append(Event(gave, {"card": self.config.ids[card]}, [seat, self.turn]))
        self._gain(card)

    def _gain(self, card: int) -> None:
        """S8"""
        hand = self.hands[self.turn]
        self._receive(self.turn, card)
        if self.config.kinds[card] != X and self._has_partner(hand, place_in(hand, card)):
            self._lay_pair(card)
            self._carry_on(GOING_ON)
        elif self._must_pay(self.turn):
            self.step = PAYING_LAST
        else:
            self._end_turn()

    def _has_partner(self, hand: list[int], at: int) -> bool:
        """S4. A hand is sorted, so twins lie side by side; `at` is the first of them."""
        card = hand[at]
        partner = self.config.partners[card]
        if partner == card:
            return at + 1 < len(hand) and hand[at + 1] == card
        return partner != NO_CARD and partner in hand

    def _lay_pair(self, card: int) -> None:
        config = self.config
        seat = self.turn
        hand = self.hands[seat]
        partner = config.partners[card]
        had_bonus = self.log is not None and self.has_bonus(seat)
        pair = [min(card, partner), max(card, partner)]
        take_from(hand, card)
        take_from(hand, partner)
        self.pairs[seat] += pair
        self.quiet = False
        if self.log is not None:
            paired = self._about("paired", seat, pair[0])
            paired["other"] = None if partner == card else config.ids[pair[1]]
            paired.update(cards=config.named(pair), points=config.total(pair))
            self.log.append(Event(paired, reveals=True))
            if not had_bonus and self.has_bonus(seat):
                self.log.append(
                    Event({"type": "bonus", "seat": seat, "points": config.bonus_points})
                )

    def _played_out(self) -> bool:
        """S9"""
        return not self.deck and not all(self.hands)

    def _carry_on(self, step: int) -> None:
        if self._played_out():
            self._end_game()
        else:
            self.step = step

    def _end_turn(self) -> None:
        """S9, S12"""
        self.turns += 1
        self.quiet_turns = self.quiet_turns + 1 if self.quiet else 0
        if self._played_out():
            self._end_game()
        elif self.quiet_turns >= STALL_TURNS * self.config.players:
            self.stalled = True
            self._end_game()
        else:
            self._begin_turn((self.turn + 1) % self.config.players)

    def _end_game(self) -> None:
        self.phase = OVER
        if self.log is None:
            return
        self.log.append(Event({"type": "ended", "stalled": self.stalled}, reveals=True))
        for seat in range(self.config.players):
            for card in self.blackbeards(seat):
                caught = self._about("caught", seat, card)
                caught["points"] = self.config.points[card]
                self.log.append(Event(caught, reveals=True))

    def _about(self, what: str, seat: int, card: int) -> Message:
        return {"type": what, "seat": seat, "card": self.config.ids[card]}


def _add_card_moves(moves: list[int], action: int, cards: list[int]) -> list[int]:
    """One move for each different card of a sorted list."""
    last = NO_CARD
    for card in cards:
        if card != last:
            moves.append(action + card * CARD_MOVES)
            last = card
    return moves
