"""Checks that a seat learns nothing of the cards that it has not seen.

Both compare two games whose decks differ by a swap of two cards, and whose seeds differ. No check
knows a game's rules, so a seat's log and its table each bear witness against the other.
"""

from collections import Counter

from beachdeck.core.cards import unshuffled
from beachdeck.core.events import Event
from beachdeck.core.match import Match, state_view
from beachdeck.core.observer import Observer
from beachdeck.core.state import DEAL, OVER, PLAY, settle
from beachdeck.testing.trial import Trial, differing, require

SWAPS = 40
PAIRS = 4
MOST_MOVES = 1000


def check_hidden(trial: Trial) -> None:
    """The deal hides something from everyone, and hides a hand from the other seats."""
    fooled, hands_changed, hands_hidden = Counter[int](), Counter[int](), Counter[int]()
    for _ in range(SWAPS):
        one, other = _two_deals(trial)
        settle(one.state)
        settle(other.state)
        changes = {seat: differing(one.view(seat), other.view(seat)) for seat in trial.viewers}
        changed = any("hand" in fields for fields in changes.values())
        for seat, fields in changes.items():
            fooled[seat] += not fields
            hands_changed[seat] += changed and "hand" not in fields
            hands_hidden[seat] += changed and not fields
    # A house rule may leave so few cards that they are all dealt face up.
    other_deck = trial.rules.cards() not in (None, trial.rules.setup.cards)
    for seat in trial.viewers:
        require(fooled[seat] or other_deck, f"{_who(seat)} can tell any two deals apart.")
        hidden = hands_hidden[seat] or hands_changed[seat] < SWAPS // 8
        require(hidden, f"{_who(seat)} can tell what is in another seat's hand.")


def check_leaks(trial: Trial) -> None:
    """While a seat cannot tell two games apart, it has the same of everything in both."""
    observer = Observer(trial.rules)
    for _ in range(PAIRS):
        one, other = _two_deals(trial)
        trial.match = one
        unaware = trial.viewers
        while unaware and one.state.stage() != OVER and len(one.history) < MOST_MOVES:
            starts = len(one.events), len(other.events)
            chooser = _step(trial, one, other)
            news = one.events[starts[0] :], other.events[starts[1] :]
            unaware = [
                seat
                for seat in unaware
                if seat != chooser and _is_unaware(one, other, news, seat, chooser is None)
            ]
            if unaware:
                _compare_the_rest(trial, observer, one, other, trial.rng.pick(unaware))


def _two_deals(trial: Trial) -> tuple[Match, Match]:
    rng, order = trial.rng, unshuffled(trial.rules.setup.cards)
    rng.shuffle(order)
    first = rng.below(len(order))
    second = rng.pick([at for at, card in enumerate(order) if card != order[first]] or [first])
    swapped = order.copy()
    swapped[first], swapped[second] = order[second], order[first]
    return Match(trial.rules, trial.seed, order), Match(trial.rules, "another seed", swapped)


def _step(trial: Trial, one: Match, other: Match) -> int | None:
    """Take a step in both games. Returns the seat, if it made a different move in each."""
    if one.state.stage() != PLAY:
        one.state.advance()
        other.state.advance()
        return None
    seat = trial.pick_mover(one)
    move = twin = trial.pick_move(one, seat)
    # Now and then the moves differ on purpose, since a move may itself be a secret.
    if move not in other.state.legal(seat) or trial.rng.below(50) == 0:
        twin = trial.pick_move(other, seat)
    one.apply(seat, move)
    other.apply(seat, twin)
    return None if move == twin else seat


def _is_unaware(
    one: Match, other: Match, news: tuple[list[Event], list[Event]], seat: int, same_move: bool
) -> bool:
    """Whether the seat still cannot tell the games apart. If it can, it must have good cause."""
    rules = one.rules
    fields = differing(state_view(rules, one.state, seat), state_view(rules, other.state, seat))
    seen = [[event.seen_by(seat) for event in events] for events in news]
    if seen[0] == seen[1]:
        # A round's end may turn cards up without naming each one.
        scoring = one.state.stage() in (DEAL, OVER) and _shows_a_card(news[0])
        fault = f"{_who(seat)} sees a difference in {fields} that no event told it of."
        require(not fields or scoring, fault)
        return not fields
    events = [
        event
        for event in news[0] + news[1]
        if seen[0].count(event.seen_by(seat)) != seen[1].count(event.seen_by(seat))
    ]
    witness = any(seat in (event.witnesses or ()) for event in events)
    require(
        not same_move or _shows_a_card(events) or (witness and fields),
        f"{_who(seat)} learns of a hidden card from one of the events "
        f"{sorted({event.public['type'] for event in events})}. Make the card a secret of those "
        "who get it, or mark the event `reveals`.",
    )
    return False


def _shows_a_card(events: list[Event]) -> bool:
    return any(event.reveals and event.secret is None for event in events)


def _compare_the_rest(
    trial: Trial, observer: Observer, one: Match, other: Match, seat: int
) -> None:
    view, twin = one.view(seat), other.view(seat)
    same = observer.observe(view) == observer.observe(twin)
    require(same, f"{_who(seat)} has two observations of one view.")
    if seat in trial.seats:
        for move in trial.some_moves():
            same = one.refusal(seat, move) == other.refusal(seat, move)
            require(same, f"{_who(seat)} learns of a hidden card from the refusal of {move!r}.")


def _who(seat: int) -> str:
    return "A spectator" if seat < 0 else f"Seat {seat}"
