"""The rules of Snorkelin'. K1 to K13 are the numbered rules of locales/en/rules.md."""

from typing import Final, final

from beachdeck.core.events import Event, Message
from beachdeck.core.rng import Rng
from beachdeck.core.state import (
    DEAL,
    NO_CARD,
    NO_MOVE,
    OVER,
    PLAY,
    State,
    draw_pile,
    insert_sorted,
    take_from,
)
from beachdeck.games.snorkelin.config import (
    BITE,
    CARD_MOVES,
    CORAL,
    CREATURE,
    DISCARD,
    DRAW_POOL,
    DRAW_SEA,
    HAND,
    HAND_LIMIT,
    PASS,
    PLACE,
    PROTECT,
    SHARK,
    SLOTS,
    Config,
)
from beachdeck.games.snorkelin.reef import Reef, empty_reef

# The steps of a turn. The order is that of STEPS.
FLIPPING: Final = 0
DRAWING: Final = 1
ACTING: Final = 2
DISCARDING: Final = 3
SHARKING: Final = 4
STEPS: Final = ("flip", "draw", "act", "discard", "shark")


@final
class SnorkelinState(State):
    def __init__(
        self, config: Config, rng: Rng, order: list[int] | None, log: list[Event] | None
    ) -> None:
        self.config = config
        self.rng = rng
        self.order = order
        self.log = log
        self.phase = DEAL
        self.round = 0
        self.turns = 0  # finished in this round, by all seats
        self.turn = 0
        self.mover = 0  # the seat whose turn it is, or the one asked for a shark
        self.step = FLIPPING
        self.sea: list[int] = []
        self.pool: list[int] = []
        self.eaten: list[int] = []
        self.hands: list[list[int]] = []
        self.reefs: list[Reef] = []
        self.banked = [0] * config.players
        self.results: list[Message] = []  # one a finished round; never changed

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.config, self.rng, self.order, self.log

    def copy(self) -> "SnorkelinState":
        twin = SnorkelinState(self.config, self.rng.copy(), self.order, None)
        twin.phase = self.phase
        twin.round = self.round
        twin.turns = self.turns
        twin.turn = self.turn
        twin.mover = self.mover
        twin.step = self.step
        twin.sea = self.sea.copy()
        twin.pool = self.pool.copy()
        twin.eaten = self.eaten.copy()
        twin.hands = [hand.copy() for hand in self.hands]
        twin.reefs = [reef.copy() for reef in self.reefs]
        twin.banked = self.banked.copy()
        twin.results = self.results.copy()
        return twin

    def stage(self) -> int:
        return self.phase

    def scores(self) -> list[int]:
        if self.phase != PLAY:
            return self.banked.copy()
        return [
            self.banked[seat] + self.points(reef.creatures) for seat, reef in enumerate(self.reefs)
        ]

    def ending(self) -> str:
        return "turn-limit" if self.results[-1]["finisher"] is None else "finished"

    def cards(self) -> list[int]:
        held = [card for hand in self.hands for card in hand]
        laid = [card for reef in self.reefs for card in reef.cards()]
        return self.sea + self.pool + self.eaten + held + laid

    def silent_move(self) -> int:
        return PASS if self.phase == PLAY and self.step == SHARKING else NO_MOVE

    def points(self, cards: list[int]) -> int:
        total = 0
        for card in cards:
            if card != NO_CARD:
                total += self.config.points[card]
        return total

    def held(self, seat: int, kind: int) -> int:
        """The seat's first card of this kind, or NO_CARD."""
        for card in self.hands[seat]:
            if self.config.kinds[card] == kind:
                return card
        return NO_CARD

    def advance(self) -> None:
        """K1, K11"""
        config = self.config
        sea = self.sea = draw_pile(config.deck, self.order, self.rng)
        self.order = None
        self.hands = [sorted([sea.pop() for _ in range(HAND)]) for _ in range(config.players)]
        self.reefs = [empty_reef() for _ in range(config.players)]
        for reef in self.reefs:
            reef.face_down = [sea.pop() for _ in range(SLOTS)]
        self.pool = [sea.pop()]
        self.eaten = []
        self.turns = 0
        self.round += 1
        self.phase = PLAY
        if self.log is not None:
            dealt: Message = {
                "type": "dealt",
                "round": self.round,
                "card": config.ids[self.pool[0]],
            }
            self.log.append(Event(dealt, reveals=True))
            for seat, hand in enumerate(self.hands):
                secret: Message = {"cards": config.named(hand)}
                self.log.append(Event({"type": "hand", "seat": seat}, secret, [seat]))
        self._begin_turn(self.round - 1)

    def to_move(self) -> list[int]:
        return [self.mover]

    def legal(self, seat: int) -> list[int]:
        step = self.step
        if step == FLIPPING:
            face_down = self.reefs[seat].face_down
            return [slot for slot in range(SLOTS) if face_down[slot] != NO_CARD]
        if step == DRAWING:
            if self.sea and self.pool:
                return [DRAW_SEA, DRAW_POOL]
            return [DRAW_SEA if self.sea else DRAW_POOL]
        if step == ACTING:
            return self._actions(seat)
        if step == DISCARDING:
            return [DISCARD + card * CARD_MOVES for card in self._kinds_held(seat)]
        moves = [PASS]
        if self.held(seat, SHARK) != NO_CARD:
            self._add_bites(moves, self.turn)
        return moves

    def _kinds_held(self, seat: int) -> list[int]:
        kinds: list[int] = []
        for card in self.hands[seat]:
            if not kinds or kinds[-1] != card:
                kinds.append(card)
        return kinds

    def _actions(self, seat: int) -> list[int]:
        """K4, K5"""
        reef = self.reefs[seat]
        moves = [PASS]
        last = NO_CARD
        has_coral = False
        for card in self.hands[seat]:
            kind = self.config.kinds[card]
            if kind == CREATURE and card != last:
                for slot, hidden in enumerate(reef.face_down):
                    if hidden == NO_CARD:
                        moves.append(PLACE + card * CARD_MOVES + slot)
            has_coral = has_coral or kind == CORAL
            last = card
        if has_coral:
            for slot in range(SLOTS):
                if reef.is_exposed(slot):
                    moves.append(PROTECT + slot)
        if self.config.sharks_anytime and self.held(seat, SHARK) != NO_CARD:
            for target in range(self.config.players):
                if target != seat:
                    self._add_bites(moves, target)
        return moves

    def _add_bites(self, moves: list[int], target: int) -> None:
        for slot in range(SLOTS):
            if self.reefs[target].is_exposed(slot):
                moves.append(BITE + target * SLOTS + slot)

    def apply(self, seat: int, move: int) -> None:
        step = self.step
        if step == FLIPPING:
            self._flip(seat, move)
            self._begin_draw()
        elif step == DRAWING:
            self._draw(seat, move == DRAW_SEA)
            self.step = ACTING
        elif step == SHARKING:
            self._answer(seat, move)
        else:
            if step == ACTING:
                self._act(seat, move)
            else:
                self._discard(seat, (move - DISCARD) // CARD_MOVES)
            if len(self.hands[seat]) > HAND_LIMIT:
                self.step = DISCARDING
            else:
                self._end_turn(seat)

    def _begin_turn(self, seat: int) -> None:
        self.turn = self.mover = seat
        if self.reefs[seat].has_face_down():
            self.step = FLIPPING
        else:
            self._begin_draw()

    def _flip(self, seat: int, slot: int) -> None:
        """K2"""
        reef = self.reefs[seat]
        card = reef.face_down[slot]
        reef.face_down[slot] = NO_CARD
        stays = self.config.kinds[card] == CREATURE
        if stays:
            reef.creatures[slot] = card
        else:
            insert_sorted(self.hands[seat], card)
        if self.log is not None:
            flipped = self._about("flipped", seat, card)
            flipped.update(slot=slot, to_hand=not stays)
            self.log.append(Event(flipped, reveals=True))

    def _begin_draw(self) -> None:
        """K3"""
        if not self.sea and len(self.pool) > 1:
            self.sea, self.pool = self.pool[:-1], self.pool[-1:]
            self.rng.shuffle(self.sea)
            if self.log is not None:
                self.log.append(Event({"type": "reshuffled", "count": len(self.sea)}))
        self.step = DRAWING if self.sea or self.pool else ACTING

    def _draw(self, seat: int, from_sea: bool) -> None:
        card = self.sea.pop() if from_sea else self.pool.pop()
        insert_sorted(self.hands[seat], card)
        if self.log is None:
            return
        if from_sea:
            secret: Message = {"card": self.config.ids[card]}
            self.log.append(Event({"type": "drew", "seat": seat}, secret, [seat]))
        else:
            self.log.append(Event(self._about("took", seat, card)))

    def _act(self, seat: int, move: int) -> None:
        if move >= PLACE:
            self._place(seat, (move - PLACE) // CARD_MOVES, (move - PLACE) % CARD_MOVES)
        elif move >= BITE:
            self._bite(seat, move)
        elif move >= PROTECT:
            self._protect(seat, move - PROTECT)
        elif self.log is not None:
            self.log.append(Event({"type": "passed", "seat": seat}))

    def _place(self, seat: int, card: int, slot: int) -> None:
        """K4, K5"""
        reef = self.reefs[seat]
        coral = reef.corals[slot]
        replaced = reef.creatures[slot]
        if coral != NO_CARD:
            self.pool.append(coral)
        if replaced != NO_CARD:
            self.pool.append(replaced)
        take_from(self.hands[seat], card)
        reef.creatures[slot] = card
        reef.corals[slot] = NO_CARD
        if self.log is not None:
            placed = self._about("placed", seat, card)
            placed.update(slot=slot, other=self.id_of(replaced), coral=self.id_of(coral))
            self.log.append(Event(placed, reveals=True))

    def _protect(self, seat: int, slot: int) -> None:
        reef = self.reefs[seat]
        coral = reef.corals[slot] = self.held(seat, CORAL)
        take_from(self.hands[seat], coral)
        if self.log is not None:
            protected = self._about("protected", seat, coral)
            protected.update(slot=slot, other=self.id_of(reef.creatures[slot]))
            self.log.append(Event(protected, reveals=True))

    def _bite(self, seat: int, move: int) -> None:
        """K9"""
        target = (move - BITE) // SLOTS
        slot = (move - BITE) % SLOTS
        shark = self.held(seat, SHARK)
        prey = self.reefs[target].creatures[slot]
        take_from(self.hands[seat], shark)
        self.reefs[target].creatures[slot] = NO_CARD
        self.eaten += [shark, prey]
        if self.log is not None:
            sharked = self._about("sharked", seat, shark)
            sharked.update(target=target, slot=slot, other=self.id_of(prey))
            self.log.append(Event(sharked, reveals=True))

    def _discard(self, seat: int, card: int) -> None:
        """K6"""
        take_from(self.hands[seat], card)
        self.pool.append(card)
        if self.log is not None:
            self.log.append(Event(self._about("discarded", seat, card), reveals=True))

    def _end_turn(self, seat: int) -> None:
        """K7, K8"""
        self.turns += 1
        reef = self.reefs[seat]
        if reef.different() < SLOTS:
            self._pass_turn()
            return
        safe = NO_CARD not in reef.corals
        if self.log is not None:
            self.log.append(Event({"type": "finished", "seat": seat, "safe": safe}))
        if safe:
            self._end_round(True)
        else:
            self.step = SHARKING
            self.mover = (seat + 1) % self.config.players

    def _answer(self, seat: int, move: int) -> None:
        """K8"""
        if move != PASS:
            self._bite(seat, move)
            self._pass_turn()
            return
        if self.log is not None:
            self.log.append(Event({"type": "let_go", "seat": seat}))
        self.mover = (seat + 1) % self.config.players
        if self.mover == self.turn:
            self._end_round(True)

    def _pass_turn(self) -> None:
        """K12"""
        if self.turns == self.config.turn_limit * self.config.players:
            self._end_round(False)
        else:
            self._begin_turn((self.turn + 1) % self.config.players)

    def _end_round(self, finished: bool) -> None:
        """K10"""
        config = self.config
        counted: list[list[str]] = []
        points: list[int] = []
        for seat, reef in enumerate(self.reefs):
            cards = reef.creatures + reef.face_down if config.count_face_down else reef.creatures
            cards = [card for card in cards if card != NO_CARD and config.kinds[card] == CREATURE]
            counted.append(config.named(cards))
            points.append(self.points(cards))
            self.banked[seat] += points[seat]
        finisher = self.turn if finished else None
        self.results.append({"finisher": finisher, "counted": counted, "points": points})
        self.phase = OVER if self.round == config.rounds else DEAL
        if self.log is not None:
            scored: Message = {"type": "scored", "round": self.round, "seat": finisher}
            scored.update(counted=counted, points=points)
            self.log.append(Event(scored, reveals=True))

    def id_of(self, card: int) -> str | None:
        return None if card == NO_CARD else self.config.ids[card]

    def _about(self, what: str, seat: int, card: int) -> Message:
        return {"type": what, "seat": seat, "card": self.config.ids[card]}
