"""The rules. A card is its place in CARDS, and a move is its place in MOVES."""

from bisect import insort

from beachdeck.plugin import OVER, PLAY, SUITS, Event, Setup, State, playing_cards

CARDS = playing_cards(points=(1, 2, 3, 4, 5, 6, 7, 50, 9, 10, 10, 10, 10))
RANKS = 13
EIGHTS = range(7, len(CARDS), RANKS)

# A card, and the suit to follow after it: its own, or any for an eight.
PLAYS = [
    (card, suit)
    for card in range(len(CARDS))
    for suit in (SUITS if card in EIGHTS else [CARDS[card].kind])
]
MOVES = [f"play {CARDS[card].id}" + (f" {suit}" if card in EIGHTS else "") for card, suit in PLAYS]
MOVES += ["draw deck", "pass"]
DRAW, PASS = len(PLAYS), len(PLAYS) + 1
MOVES_OF = [[at for at, play in enumerate(PLAYS) if play[0] == card] for card in range(len(CARDS))]


def named(cards: list[int]) -> list[str]:
    return [CARDS[card].id for card in cards]


class Table(State):
    def __init__(self, setup: Setup, deck: list[int], log: list[Event] | None) -> None:
        super().__init__(log)
        self.hand_size = int(setup.options["hand_size"])
        self.deck = deck
        self.hands: list[list[int]] = [[] for _ in range(setup.players)]
        self.discards: list[int] = []
        self.suit = ""
        self.turn = 0
        self.passes = 0  # in a row

    def advance(self) -> None:
        for seat, hand in enumerate(self.hands):
            hand += sorted(self.deck.pop() for _ in range(self.hand_size))
            self.tell("dealt", seat=seat, secret={"cards": named(hand)})
        first = self.deck.pop()
        self.discards, self.suit, self.phase = [first], CARDS[first].kind, PLAY
        self.tell("started", card=CARDS[first].id, reveals=True)

    def to_move(self) -> list[int]:
        return [self.turn]

    def fits(self, card: int) -> bool:
        same_rank = card % RANKS == self.discards[-1] % RANKS
        return same_rank or CARDS[card].kind == self.suit or card in EIGHTS

    def legal(self, seat: int) -> list[int]:
        plays = [move for card in self.hands[seat] if self.fits(card) for move in MOVES_OF[card]]
        return [*plays, DRAW] if self.deck else plays or [PASS]

    def apply(self, seat: int, move: int) -> None:
        hand = self.hands[seat]
        if move == DRAW:
            card = self.deck.pop()
            insort(hand, card)
            self.tell("drew", seat=seat, secret={"card": CARDS[card].id})
        elif move == PASS:
            self.tell("passed", seat=seat)
        else:
            card, self.suit = PLAYS[move]
            hand.remove(card)
            self.discards.append(card)
            called = self.suit if card in EIGHTS else None
            self.tell("played", seat=seat, card=CARDS[card].id, category=called, reveals=True)
        self.passes = self.passes + 1 if move == PASS else 0
        self.turn = (seat + 1) % len(self.hands)
        if not hand or self.passes == len(self.hands):
            self.phase = OVER
            for owner, left in enumerate(self.hands):
                self.tell("left", seat=owner, cards=named(left), count=len(left), reveals=True)

    def scores(self) -> list[int]:
        hands = self.hands if self.phase == OVER else [[] for _ in self.hands]
        return [-sum(CARDS[card].points for card in hand) for hand in hands]

    def ending(self) -> str:
        return "blocked" if self.passes else "went-out"

    def cards(self) -> list[int]:
        return self.deck + self.discards + [card for hand in self.hands for card in hand]
