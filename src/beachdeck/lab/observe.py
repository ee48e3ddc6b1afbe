"""Plays one game in detail: with its events, its record and the measures that need them."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from beachdeck.bots import BOTS, Choice, make_bot
from beachdeck.bots.outside import SeatedBot
from beachdeck.core.events import View
from beachdeck.core.match import Match
from beachdeck.core.measures import Played, Reading
from beachdeck.core.rng import seeded
from beachdeck.core.state import settle
from beachdeck.lab.job import Variant
from beachdeck.lab.metrics import UNFINISHED, metrics_for
from beachdeck.lab.outcome import Outcome, random_moves
from beachdeck.lab.play import Player, Watch, play


class _OutsideSeat:
    def __init__(self, bot: SeatedBot) -> None:
        self._bot = bot

    def move_in(self, match: Match, seat: int) -> int:
        return match.rules.move_numbers[self._bot.think().move]

    def think(self, view: View) -> Choice:
        return self._bot.think()


class _RandomSeats:
    """Makes the very moves of `play_quickly`, so that looking closely at a game never alters it."""

    def __init__(self, match: Match) -> None:
        self._rng = random_moves(seeded(match.seed))

    def move_in(self, match: Match, seat: int) -> int:
        return self._rng.pick(match.state.legal(seat))

    def think(self, view: View) -> Choice:
        raise NotImplementedError("A race is never played quickly.")


def seat_bots(variant: Variant, number: int, match: Match) -> list[Player]:
    if variant.quick:
        return [_RandomSeats(match)] * variant.setup.players
    rng = seeded(f"{match.seed} bots")
    seeds = [rng.word() for _ in variant.bots]
    return [
        make_bot(name, variant.setup, seed=seeds[seat])
        if name in BOTS
        else _OutsideSeat(SeatedBot(name, match, seat, seeds[seat]))
        for seat, name in enumerate(variant.seating(number))
    ]


def play_in_detail(variant: Variant, number: int, seed: int) -> Outcome:
    match = Match(variant.rules, str(seed))
    settle(match.state)
    return observe(match, number, partial(play, match, seat_bots(variant, number, match)))


def observe(match: Match, number: int, play_out: Callable[[Watch], float | None]) -> Outcome:
    """Measures a match, just dealt, while `play_out` makes its moves and gives their seconds."""
    rules, seats = match.rules, range(match.rules.setup.players)
    metrics = metrics_for(type(rules))
    dealt = [] if metrics.says_what_is_held else [set(match.view(s).get("hand", ())) for s in seats]
    scores: list[list[int]] = []
    seconds = play_out(lambda: scores.append(match.state.scores()))

    outcome = Outcome(number, match.state, len(match.history))
    outcome.match = match
    if rules.race and seconds is not None:
        outcome.details["seconds"] = (round(seconds), 1)
    if outcome.ending != UNFINISHED:
        log = [event.in_full() for event in match.events]
        game = Played(rules.setup, log, [match.view(seat) for seat in seats], outcome.shares)
        outcome.details |= _leads(game, scores)
        outcome.details |= _cards(game, dealt or metrics.held(game))
        outcome.details |= {f"own:{key}": value for key, value in metrics.measure(game).items()}
    return outcome


def _leads(game: Played, scores: list[list[int]]) -> dict[str, Reading]:
    """The lead changes when a seat is alone in front, and another was the last to be so."""
    halfway = _leader(scores[len(scores) // 2]) if scores else []
    changed = [now for before, now in pairwise([[], *scores]) if now != before]
    leaders = [seat for now in changed for seat in _leader(now)]
    changes = sum(before != now for before, now in pairwise(leaders))
    return {"lead_changes": (changes, 1), "halfway_leader_wins": game.wins(halfway)}


def _leader(scores: list[int]) -> list[int]:
    best = max(scores)
    return [scores.index(best)] if scores.count(best) == 1 else []


def _cards(game: Played, held: list[set[str]]) -> dict[str, Reading]:
    holders: dict[str, list[int]] = {card.id: [] for card in game.setup.cards}
    for seat, cards in enumerate(held):
        for card in cards & holders.keys():
            holders[card].append(seat)
    return {f"card:{card}": game.wins(seats) for card, seats in holders.items() if seats}
