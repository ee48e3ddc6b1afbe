"""The rules of Snorkelin'. K1 to K13 are the numbered rules of locales/en/rules.md."""

from typing import Final, final, get_args

from beachdeck.games.snorkelin.config import CORAL, CREATURE, SHARK, Config
from beachdeck.games.snorkelin.events import SnorkelinTeller
from beachdeck.games.snorkelin.moves import POOL, SEA
from beachdeck.games.snorkelin.outcomes import Result
from beachdeck.games.snorkelin.reef import Reef
from beachdeck.games.snorkelin.schema import Step
from beachdeck.plugin import DEAL, NO_MOVE, OVER, PLAY, CompiledState, Event, Hand, Rng, draw_pile

# The steps of a turn. The order is that of STEPS.
FLIPPING: Final = 0
DRAWING: Final = 1
ACTING: Final = 2
DISCARDING: Final = 3
SHARKING: Final = 4
STEPS: Final[tuple[Step, ...]] = get_args(Step)


@final
class SnorkelinState(CompiledState):
    def __init__(
        self, config: Config, rng: Rng, order: list[int] | None, log: list[Event] | None
    ) -> None:
        self.config = config
        self.rng = rng
        self.order = order
        self.teller = SnorkelinTeller(config, log)
        self.round = 0
        self.turns = 0  # finished in this round, by all seats
        self.turn = 0
        self.mover = 0  # the seat whose turn it is, or the one asked for a shark
        self.step = FLIPPING
        self.sea: list[int] = []
        self.pool: list[int] = []
        self.eaten: list[int] = []
        self.hands: list[Hand] = []
        self.reefs: list[Reef] = []
        self.banked = [0] * config.players
        self.results: tuple[Result, ...] = ()
        super().__init__(log)

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.config, self.rng, None, None

    def advance(self) -> None:
        """Deal hands, Reefs and the Pool's first card (K1). Each round has a new starter (K11)."""
        options, seats = self.config.options, range(self.config.players)
        self.sea = draw_pile(self.config.deck, self.order, self.rng)
        self.order = None
        self.hands = [Hand(self.config.kinds, self.deal(options.hand_size)) for _ in seats]
        self.reefs = [Reef(self.deal(options.reef_size)) for _ in seats]
        self.pool = self.deal(1)
        self.eaten = []
        self.turns = 0
        self.round += 1
        self.phase = PLAY
        self.teller.dealt(self.round, self.pool[0], self.hands)
        self.begin_turn(self.round - 1)

    def deal(self, count: int) -> list[int]:
        return [self.sea.pop() for _ in range(count)]

    def apply(self, seat: int, number: int) -> None:
        move = self.config.moves.by_number[number]
        if self.step == FLIPPING:
            self.flip(seat, move.slot)
        elif self.step == DRAWING:
            self.draw(seat, move.choice)
        elif self.step == SHARKING:
            self.answer(seat, move.verb == "shark", move.slot)
        else:
            if move.verb == "place":
                self.place(seat, move.card, move.slot)
            elif move.verb == "discard":
                self.discard(seat, move.card)
            elif move.verb == "protect":
                self.protect(seat, move.slot)
            elif move.verb == "shark":
                self.bite(seat, move.seat, move.slot)
            else:
                self.teller.passed(seat)
            self.end_turn(seat)

    def begin_turn(self, seat: int) -> None:
        """With nothing face down, there is no flip (K2)."""
        self.turn = self.mover = seat
        if self.reefs[seat].has_face_down():
            self.step = FLIPPING
        else:
            self.begin_draw()

    def flip(self, seat: int, slot: int) -> None:
        """Step 1: a creature stays in the Reef; a shark or a coral goes to the hand (K2)."""
        card = self.reefs[seat].turn_up(slot)
        to_hand = self.config.kinds[card] != CREATURE
        if to_hand:
            self.hands[seat].add(card)
        else:
            self.reefs[seat].put(slot, card)
        self.teller.flipped(seat, slot, card, to_hand)
        self.begin_draw()

    def begin_draw(self) -> None:
        """An empty Sea is refilled from under the Pool's top card. With no card, no draw (K3)."""
        if not self.sea and len(self.pool) > 1:
            self.sea, self.pool = self.pool[:-1], self.pool[-1:]
            self.rng.shuffle(self.sea)
            self.teller.reshuffled(len(self.sea))
        self.step = DRAWING if self.sea or self.pool else ACTING

    def draw(self, seat: int, pile: int) -> None:
        """Step 2: take the top card of the Sea or the Pool (K3)."""
        if pile == SEA:
            card = self.sea.pop()
            self.teller.drew(seat, card)
        else:
            card = self.pool.pop()
            self.teller.took(seat, card)
        self.hands[seat].add(card)
        self.step = ACTING

    def place(self, seat: int, card: int, slot: int) -> None:
        """Step 3: a creature fills a slot (K4). Any coral, then creature, goes to the Pool (K5)."""
        reef = self.reefs[seat]
        self.teller.placed(seat, slot, card, reef)
        reef.empty(slot, onto=self.pool)
        self.hands[seat].remove(card)
        reef.put(slot, card)

    def protect(self, seat: int, slot: int) -> None:
        """Or step 3: a coral goes on a face-up creature (K4)."""
        reef = self.reefs[seat]
        coral = reef.corals[slot] = self.hands[seat].take_kind(CORAL)
        self.teller.protected(seat, slot, coral, reef.creatures[slot])

    def discard(self, seat: int, card: int) -> None:
        """Step 4: a card too many goes on the Pool (K6)."""
        self.hands[seat].remove(card)
        self.pool.append(card)
        self.teller.discarded(seat, card)

    def end_turn(self, seat: int) -> None:
        """Once the hand is small enough (K6), a full Reef of different creatures finishes (K7)."""
        options, reef = self.config.options, self.reefs[seat]
        if len(self.hands[seat]) > options.hand_limit:
            self.step = DISCARDING
            return
        self.turns += 1
        if reef.different < options.reef_size:
            self.pass_turn()
            return
        safe = reef.is_all_protected()
        self.teller.finished(seat, safe)
        if safe:
            self.end_round(seat)
        else:
            self.step = SHARKING
            self.mover = (seat + 1) % self.config.players

    def answer(self, seat: int, with_shark: bool, slot: int) -> None:
        """The others are asked in turn for a shark. The first to bite stops the finish (K8)."""
        if with_shark:
            self.bite(seat, self.turn, slot)
            self.pass_turn()
            return
        self.teller.let_go(seat)
        self.mover = (seat + 1) % self.config.players
        if self.mover == self.turn:
            self.end_round(self.turn)

    def bite(self, seat: int, target: int, slot: int) -> None:
        """The shark and its prey leave the round (K9)."""
        shark, reef = self.hands[seat].take_kind(SHARK), self.reefs[target]
        self.teller.sharked(seat, target, slot, shark, reef.creatures[slot])
        self.eaten.append(shark)
        reef.empty(slot, onto=self.eaten)

    def pass_turn(self) -> None:
        """The next seat plays, unless the round has run out of turns (K12)."""
        if self.turns == self.config.options.turn_limit * self.config.players:
            self.end_round(None)
        else:
            self.begin_turn((self.turn + 1) % self.config.players)

    def end_round(self, finisher: int | None) -> None:
        """Each seat scores its Reef, and the finisher any bonus (K10)."""
        counted = [self.counted(reef, self.config.count_face_down) for reef in self.reefs]
        points = [self.points(cards) for cards in counted]
        bonus = 0
        if finisher is not None:
            bonus = self.config.options.finish_bonus
            points[finisher] += bonus
        for seat, won in enumerate(points):
            self.banked[seat] += won
        self.results += (Result(finisher, counted, points, bonus),)
        self.phase = OVER if self.round == self.config.rounds else DEAL
        self.teller.scored(self.round, self.results[-1])

    def counted(self, reef: Reef, with_face_down: bool) -> list[int]:
        """The creatures of a Reef that score (K10)."""
        cards: list[int] = []
        for card in reef.in_slots(with_face_down):
            is_creature = self.config.kinds[card] == CREATURE
            if is_creature and (self.config.count_twins or card not in cards):
                cards.append(card)
        return cards

    def points(self, cards: list[int]) -> int:
        total = 0
        for card in cards:
            total += self.config.points[card]
        return total

    def scores(self) -> list[int]:
        """The rounds that are over, and the face-up creatures of the one in play."""
        if self.phase != PLAY:
            return self.banked.copy()
        showing = [self.points(self.counted(reef, False)) for reef in self.reefs]
        return [self.banked[seat] + points for seat, points in enumerate(showing)]

    def to_move(self) -> list[int]:
        return self.config.alone[self.mover]

    def legal(self, seat: int) -> list[int]:
        moves, step = self.config.moves, self.step
        if step == FLIPPING:
            return self.reefs[seat].at_face_down(moves.flip)
        if step == DRAWING:
            return moves.draw if self.sea and self.pool else [moves.draw[SEA if self.sea else POOL]]
        if step == ACTING:
            return self.actions(seat)
        if step == DISCARDING:
            return self.hands[seat].moves(moves.discard)
        return [moves.pass_, *self.bites(seat, self.turn)]

    def actions(self, seat: int) -> list[int]:
        """Step 3: pass, place a creature anywhere but on a face-down card, or lay a coral (K4)."""
        moves, hand, reef = self.config.moves, self.hands[seat], self.reefs[seat]
        actions = [moves.pass_]
        hand.add_moves(actions, moves.place, CREATURE, reef.open_slots)
        if hand.has_kind(CORAL):
            actions += reef.at_exposed(moves.protect)
        if self.config.sharks_anytime:
            for target in range(self.config.players):
                if target != seat:
                    actions += self.bites(seat, target)
        return actions

    def bites(self, seat: int, target: int) -> list[int]:
        """A shark from the hand may go for any creature that has no coral (K8)."""
        if not self.hands[seat].has_kind(SHARK):
            return []
        return self.reefs[target].at_exposed(self.config.moves.shark[target])

    def silent_move(self) -> int:
        asking = self.phase == PLAY and self.step == SHARKING
        return self.config.moves.pass_ if asking else NO_MOVE

    def ending(self) -> str:
        return "turn-limit" if self.results[-1].finisher is None else "finished"

    def cards(self) -> list[int]:
        held = [card for hand in self.hands for card in hand.cards]
        laid = [card for reef in self.reefs for card in reef.cards()]
        return self.sea + self.pool + self.eaten + held + laid
