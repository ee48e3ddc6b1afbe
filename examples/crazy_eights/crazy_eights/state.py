"""The rules. A card is its place in CARDS."""

from bisect import insort
from dataclasses import dataclass

from beachdeck import plugin
from beachdeck.plugin import OVER, PLAY, SUITS, Argument, Event, Setup, option

CARDS = plugin.playing_cards(points=(1, 2, 3, 4, 5, 6, 7, 50, 9, 10, 10, 10, 10))
RANKS = 13
EIGHTS = range(7, len(CARDS), RANKS)


@dataclass(frozen=True)
class Options:
    hand_size: int = option(5, range(3, 9))


class Moves(plugin.MoveTable):
    def __init__(self, ids: list[str]) -> None:
        super().__init__()
        others = [card for card in range(len(ids)) if card not in EIGHTS]
        self.play = self.verb("play", Argument.card(ids, others))
        self.play_eight = self.verb("play", Argument.card(ids, EIGHTS), Argument.choice(SUITS))
        self.group_by_card()
        self.draw = self.verb("draw", Argument.choice(["deck"]))[0]
        self.pass_ = self.verb("pass")


class Config(plugin.Config):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.options = setup.read_options(Options)
        self.moves = Moves(self.ids)


class Teller(plugin.Teller):
    def dealt(self, seat: int, hand: list[int]) -> None:
        self.tell("dealt", seat=seat, secret={"cards": self.config.named(hand)})

    def started(self, card: int) -> None:
        self.tell("started", card=CARDS[card].id, reveals=True)

    def drew(self, seat: int, card: int) -> None:
        self.tell("drew", seat=seat, secret={"card": CARDS[card].id})

    def passed(self, seat: int) -> None:
        self.tell("passed", seat=seat)

    def played(self, seat: int, card: int, suit: str) -> None:
        called = suit if card in EIGHTS else None
        self.tell("played", seat=seat, card=CARDS[card].id, category=called, reveals=True)

    def left(self, seat: int, hand: list[int]) -> None:
        self.tell("left", seat=seat, cards=self.config.named(hand), count=len(hand), reveals=True)


class Table(plugin.State):
    def __init__(self, config: Config, deck: list[int], log: list[Event] | None) -> None:
        super().__init__(log)
        self.config = config
        self.teller = Teller(config, log)
        self.deck = deck
        self.hands: list[list[int]] = [[] for _ in range(config.players)]
        self.discards: list[int] = []
        self.suit = ""
        self.turn = 0
        self.passes = 0  # in a row

    def advance(self) -> None:
        for seat, hand in enumerate(self.hands):
            hand += sorted(self.deck.pop() for _ in range(self.config.options.hand_size))
            self.teller.dealt(seat, hand)
        first = self.deck.pop()
        self.discards, self.suit, self.phase = [first], CARDS[first].kind, PLAY
        self.teller.started(first)

    def to_move(self) -> list[int]:
        return [self.turn]

    def legal(self, seat: int) -> list[int]:
        """An eight, or a card of the suit or the rank. With the deck gone, play if you can."""
        moves, plays = self.config.moves, []
        for card in self.hands[seat]:
            if card in EIGHTS:
                plays += moves.play_eight[card]
            elif CARDS[card].kind == self.suit or card % RANKS == self.discards[-1] % RANKS:
                plays.append(moves.play[card])
        return [*plays, moves.draw] if self.deck else plays or [moves.pass_]

    def apply(self, seat: int, number: int) -> None:
        move, hand = self.config.moves.by_number[number], self.hands[seat]
        if move.verb == "play":
            hand.remove(move.card)
            self.discards.append(move.card)
            self.suit = SUITS[move.choice] if move.card in EIGHTS else CARDS[move.card].kind
            self.teller.played(seat, move.card, self.suit)
        elif move.verb == "draw":
            card = self.deck.pop()
            insort(hand, card)
            self.teller.drew(seat, card)
        else:
            self.teller.passed(seat)
        self.passes = self.passes + 1 if move.verb == "pass" else 0
        self.turn = (seat + 1) % len(self.hands)
        if not hand or self.passes == len(self.hands):
            self.phase = OVER
            for owner, left in enumerate(self.hands):
                self.teller.left(owner, left)

    def scores(self) -> list[int]:
        hands = self.hands if self.phase == OVER else [[] for _ in self.hands]
        return [-sum(CARDS[card].points for card in hand) for hand in hands]

    def ending(self) -> str:
        return "blocked" if self.passes else "went-out"

    def cards(self) -> list[int]:
        return self.deck + self.discards + [card for hand in self.hands for card in hand]
