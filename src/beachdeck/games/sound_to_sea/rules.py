"""The rules of Sound to Sea. S1 to S13 are the numbered rules of locales/en/rules.md."""

from typing import Final, final, get_args

from beachdeck.games.sound_to_sea.config import BLACKBEARD, Config, X
from beachdeck.games.sound_to_sea.events import SoundToSeaTeller
from beachdeck.games.sound_to_sea.schema import Step
from beachdeck.plugin import NO_SEAT, OVER, PLAY, CompiledState, Event, Hand, moves_for

STALL_TURNS: Final = 10  # for each seat (S12)

# Steps. The order is that of STEPS.
OPENING: Final = 0  # paying for X cards from the deal
REFILLING: Final = 1
PAYING: Final = 2  # for X cards from the refill
EXPLORING: Final = 3
GIVING: Final = 4
GOING_ON: Final = 5
PAYING_LAST: Final = 6  # for an X that ends the turn
STEPS: Final[tuple[Step, ...]] = get_args(Step)


@final
class SoundToSeaState(CompiledState):
    def __init__(self, config: Config, deck: list[int], log: list[Event] | None) -> None:
        seats = range(config.players)
        self.config = config
        self.deck = deck
        self.teller = SoundToSeaTeller(config, log)
        self.step = OPENING
        self.turn = 0
        self.turns = 0  # finished, by all seats
        self.to_draw = 0
        self.asked = NO_SEAT
        self.category = 0  # of the ask, while one is open
        self.quiet = True  # this turn, so far
        self.quiet_turns = 0
        self.discards = Hand(config.kinds, [])  # spread face up, like a hand that all may see
        self.hands = [Hand(config.kinds, []) for _ in seats]
        self.pairs: list[list[int]] = [[] for _ in seats]  # two cards a pair
        self.collected: list[set[int]] = [set() for _ in seats]  # the categories of those pairs
        self.x_cards: list[list[int]] = [[] for _ in seats]
        self.owed = [0] * config.players  # discards, for X cards
        super().__init__(log)

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.config, self.deck, None

    def advance(self) -> None:
        """Deal each seat its hand (S1)."""
        size = self.config.options.hand_size
        self.phase = PLAY
        self.teller.dealt(size)
        for seat in range(self.config.players):
            cards = sorted([self.deck.pop() for _ in range(size)])
            self.teller.hand(seat, cards)
            for card in cards:
                self.receive(seat, card)
        self.open_game()

    def apply(self, seat: int, number: int) -> None:
        move = self.config.moves.by_number[number]
        if self.step == GIVING:
            self.give(seat, move.card)
        elif move.verb == "ask":
            self.ask(seat, move.seat, move.choice)
        elif move.verb == "discard":
            self.discard(seat, move.card)
        else:
            card = self.draw(seat) if move.verb == "draw" else self.take(seat, move.card)
            if self.step == REFILLING:
                self.receive(seat, card)
                self.to_draw -= 1
                self.refill()
            else:
                self.gain(card)

    def receive(self, seat: int, card: int) -> None:
        """An X is laid face up at once, and costs a discard. All else goes in the hand (S2)."""
        if self.config.kinds[card] == X:
            self.x_cards[seat].append(card)
            self.owed[seat] += 1
            self.teller.laid_x(seat, card)
        else:
            self.hands[seat].add(card)

    def open_game(self) -> None:
        """X cards from the deal are paid for in seat order, before the first turn (S2)."""
        for seat in range(self.config.players):
            if self.must_pay(seat):
                self.turn = seat
                return
        self.begin_turn(0)

    def must_pay(self, seat: int) -> bool:
        """A seat that owes a discard, and has nothing that it may discard, is let off (S3)."""
        if self.owed[seat] > 0 and not self.discardable(seat):
            self.owed[seat] = 0
            self.teller.let_off(seat)
        return self.owed[seat] > 0

    def discardable(self, seat: int) -> list[int]:
        """Anything but Blackbeard (S3)."""
        hand = self.hands[seat]
        return (
            hand.cards if self.config.options.discard_blackbeard else hand.not_of_kind(BLACKBEARD)
        )

    def discard(self, seat: int, card: int) -> None:
        """Pay for an X, and carry on with whatever it held up (S2)."""
        self.hands[seat].remove(card)
        self.discards.add(card)
        self.owed[seat] -= 1
        self.teller.discarded(seat, card)
        if self.step == OPENING:
            self.open_game()
        elif self.step == PAYING:
            self.refill()
        else:
            self.end_turn()

    def begin_turn(self, seat: int) -> None:
        """A short hand draws, but not on its first turn (S5). A standstill draws one (S11)."""
        options = self.config.options
        self.turn = seat
        self.quiet = True
        may_draw = self.turns >= self.config.players or options.first_turn_draw
        short = options.hand_size - len(self.hands[seat])
        self.to_draw = short if may_draw and short > 0 else 0
        if self.to_draw == 0 and self.at_standstill() and self.can_draw():
            self.to_draw = 1
            self.teller.standstill(seat)
        self.refill()

    def at_standstill(self) -> bool:
        """Every seat in a row has had a turn with no card from the deck and no pair (S11)."""
        return self.quiet_turns >= self.config.players and self.config.options.standstill_draw

    def can_draw(self) -> bool:
        return len(self.deck) > 0 or len(self.discards) > 0

    def refill(self) -> None:
        """Take cards while there are any, then pay for any X, and then lay every pair (S5)."""
        if self.to_draw > 0 and self.can_draw():
            self.step = REFILLING
            return
        self.to_draw = 0
        if self.must_pay(self.turn):
            self.step = PAYING
            return
        self.lay_pairs(self.turn)
        self.carry_on(EXPLORING)

    def draw(self, seat: int) -> int:
        card = self.deck.pop()
        self.quiet = False
        self.teller.drew(seat, card)
        return card

    def take(self, seat: int, card: int) -> int:
        self.discards.remove(card)
        self.teller.took(seat, card)
        return card

    def ask(self, seat: int, target: int, category: int) -> None:
        """Ask another seat for a category (S6)."""
        self.asked = target
        self.category = category
        self.step = GIVING
        self.teller.asked(seat, target, self.config.categories[category])

    def give(self, seat: int, card: int) -> None:
        """The seat that was asked hands over a card (S7)."""
        self.hands[seat].remove(card)
        self.asked = NO_SEAT
        self.teller.gave(seat, self.turn, card)
        self.gain(card)

    def gain(self, card: int) -> None:
        """A card that makes a pair earns another move. Any other ends the turn (S8)."""
        makes_pair = self.config.partners[card] in self.hands[self.turn]
        self.receive(self.turn, card)
        if makes_pair:
            self.lay_pair(self.turn, card)
            self.carry_on(GOING_ON)
        elif self.must_pay(self.turn):
            self.step = PAYING_LAST
        else:
            self.end_turn()

    def lay_pairs(self, seat: int) -> None:
        """Every pair in the hand is laid, in its owner's turn (S4)."""
        while (card := self.hands[seat].paired_card(self.config.partners)) is not None:
            self.lay_pair(seat, card)

    def lay_pair(self, seat: int, card: int) -> None:
        """A card and its partner go face up (S4), and may complete the bonus (S10)."""
        partner, had_bonus = self.config.partners[card], self.has_bonus(seat)
        first, second = min(card, partner), max(card, partner)
        for each in (first, second):
            self.hands[seat].remove(each)
            self.pairs[seat].append(each)
            self.collected[seat].add(self.config.kinds[each])
        self.quiet = False
        self.teller.paired(seat, first, second)
        if self.has_bonus(seat) and not had_bonus:
            self.teller.bonus(seat, self.bonus(seat))

    def carry_on(self, step: int) -> None:
        """The turn goes on to this step, unless the game is over (S9)."""
        if self.played_out() or self.reached_pairs_to_end():
            self.end_game()
        else:
            self.step = step

    def end_turn(self) -> None:
        """The next seat plays, unless the game is over (S9) or has stalled (S12)."""
        self.turns += 1
        self.quiet_turns = self.quiet_turns + 1 if self.quiet else 0
        if self.played_out() or self.quiet_turns >= STALL_TURNS * self.config.players:
            self.end_game()
        else:
            self.begin_turn((self.turn + 1) % self.config.players)

    def played_out(self) -> bool:
        """The deck is gone and a hand is empty (S9)."""
        return not self.deck and any(not hand for hand in self.hands)

    def reached_pairs_to_end(self) -> bool:
        """A house rule ends the game once the seat in turn has laid so many pairs. 0 is off."""
        needed, laid = self.config.options.pairs_to_end, len(self.pairs[self.turn]) // 2
        return needed > 0 and laid >= needed

    def ending(self) -> str:
        if self.played_out():
            return "hand-empty"
        return "enough-pairs" if self.reached_pairs_to_end() else "stalled"

    def end_game(self) -> None:
        self.phase = OVER
        self.teller.ended(self.ending(), self.turn)
        for seat in range(self.config.players):
            for card in self.blackbeards(seat):
                self.teller.caught(seat, card)

    def scores(self) -> list[int]:
        return [self.score(seat) for seat in range(self.config.players)]

    def score(self, seat: int) -> int:
        """Pairs and X cards, the bonus and, at the end, each Blackbeard left in the hand (S10)."""
        laid = self.config.total(self.pairs[seat]) + self.config.total(self.x_cards[seat])
        caught = self.config.total(self.blackbeards(seat)) if self.phase == OVER else 0
        return laid + self.bonus(seat) + caught + self.late_seat_points(seat)

    def has_bonus(self, seat: int) -> bool:
        """A pair in every category (S10)."""
        return len(self.collected[seat]) == len(self.config.categories)

    def bonus(self, seat: int) -> int:
        return self.config.options.bonus_points if self.has_bonus(seat) else 0

    def blackbeards(self, seat: int) -> list[int]:
        return self.hands[seat].of_kind(BLACKBEARD)

    def late_seat_points(self, seat: int) -> int:
        """A house rule gives a start of so many points for each seat that plays earlier."""
        return seat * self.config.options.late_seat_points

    def to_move(self) -> list[int]:
        return self.config.alone[self.asked if self.step == GIVING else self.turn]

    def legal(self, seat: int) -> list[int]:
        step = self.step
        if step == GIVING:
            return moves_for(self.givable(seat), self.config.moves.give)
        if step == EXPLORING:
            return self.asks(seat) or self.draws()
        if step == REFILLING:
            return self.draws()
        if step == GOING_ON:
            return self.asks(seat) + self.draws()
        return moves_for(self.discardable(seat), self.config.moves.discard)

    def draws(self) -> list[int]:
        """The deck's top card, or any discard (S3)."""
        moves = self.config.moves
        return moves_for(self.discards.cards, moves.take, [moves.draw] if self.deck else [])

    def asks(self, seat: int) -> list[int]:
        """Any other seat that holds a card, for any category (S6)."""
        asks: list[int] = []
        for other, hand in enumerate(self.hands):
            if other != seat and hand:
                asks += self.config.moves.ask[other]
        return asks

    def givable(self, seat: int) -> list[int]:
        """A card of the category if the seat has one, and otherwise any (S7)."""
        return self.hands[seat].of_kind(self.category) or self.hands[seat].cards

    def cards(self) -> list[int]:
        held = [hand.cards for hand in [self.discards, *self.hands]]
        return self.deck + [card for cards in held + self.pairs + self.x_cards for card in cards]
