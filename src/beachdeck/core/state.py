"""The fast path: a game in progress, with small integers for cards and moves."""

from typing import Final

from mypy_extensions import mypyc_attr

from beachdeck.core.rng import Rng

# Stages. Dealing and starting take no move, so a table can run them on its clock.
DEAL: Final = 0
START: Final = 1
PLAY: Final = 2
OVER: Final = 3

NO_CARD: Final = -1
NO_MOVE: Final = -1
NO_SEAT: Final = -1

# No built-in game comes near this, but a new game's rules may go round for ever.
MOVE_LIMIT: Final = 20_000


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A card is its row in the setup's cards; a move is its index in `Rules.moves`.

    A state is given a log when it is made, and appends an `Event` for all that happens.
    With None for a log it builds no events at all.

    To be pickled, a compiled state and its parts each need `__getnewargs__`. mypyc's own
    `serializable=True` will not do: called from plain Python, such a class skips `__init__`.
    """

    def stage(self) -> int:
        """DEAL when a round is due, START when one is dealt but not begun, PLAY or OVER."""
        raise NotImplementedError

    def advance(self) -> None:
        """Deal the round that is due, or start the one that is dealt."""
        raise NotImplementedError

    def to_move(self) -> list[int]:
        """The seats that may move, ascending. Only asked in the PLAY stage."""
        raise NotImplementedError

    def legal(self, seat: int) -> list[int]:
        """The moves of a seat that may move, each once."""
        raise NotImplementedError

    def apply(self, seat: int, move: int) -> None:
        """Play a legal move, and every step after it that takes no move."""
        raise NotImplementedError

    def scores(self) -> list[int]:
        """Final once the game is over; until then they count only what is public."""
        raise NotImplementedError

    def ending(self) -> str:
        """Why the last round ended, in a word or two with hyphens."""
        raise NotImplementedError

    def cards(self) -> list[int]:
        """Every card, wherever it is, so that a test can see that none appears or vanishes."""
        raise NotImplementedError

    def copy(self) -> "State":
        """An independent state with no log."""
        raise NotImplementedError

    def silent_move(self) -> int:
        """While seats are asked one by one whether they object: the answer that lets it go.

        A table then asks them all at once, and plays this move for any that stays silent.
        """
        return NO_MOVE


def settle(state: State) -> None:
    """Run the steps that take no move, until a seat must move or the game is over."""
    while state.stage() < PLAY:
        state.advance()


def play_at_random(state: State, rng: Rng, limit: int = MOVE_LIMIT) -> int:
    """Play on to the end or the limit, picking evenly among the moves. Returns the moves made."""
    made = 0
    while (stage := state.stage()) != OVER and made < limit:
        if stage == PLAY:
            movers = state.to_move()
            seat = movers[0] if len(movers) == 1 else rng.pick(movers)
            state.apply(seat, rng.pick(state.legal(seat)))
            made += 1
        else:
            state.advance()
    return made


def winners(state: State) -> list[int]:
    if state.stage() != OVER:
        return []
    scores = state.scores()
    best = max(scores)
    return [seat for seat, score in enumerate(scores) if score == best]


def win_shares(state: State) -> list[float]:
    """Each seat's share of a game that is over. Tied winners split it."""
    scores = state.scores()
    best = max(scores)
    share = 1 / scores.count(best)
    return [share if score == best else 0.0 for score in scores]


def draw_pile(deck: list[int], order: list[int] | None, rng: Rng) -> list[int]:
    """The deck shuffled, or stacked in `order`, with its top card last so that `pop` deals."""
    if order is not None:
        return order[::-1]
    pile = deck.copy()
    rng.shuffle(pile)
    return pile


def insert_sorted(hand: list[int], card: int) -> None:
    """Hands stay in deck order, so that their order never tells how a card was come by."""
    at = len(hand)
    hand.append(card)
    while at > 0 and hand[at - 1] > card:
        hand[at] = hand[at - 1]
        at -= 1
    hand[at] = card


def place_in(hand: list[int], card: int) -> int:
    """`hand.index(card)`. Compiled, this compares machine words where that compares objects."""
    at = 0
    while hand[at] != card:
        at += 1
    return at


def take_from(hand: list[int], card: int) -> None:
    hand.pop(place_in(hand, card))
