"""Going over a turn game: everyone's chances, and one seat's costliest moves."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NotRequired, TypedDict

from beachdeck.bots.levels import reason, strategy_for
from beachdeck.bots.mistakes import (
    CHARTED,
    MOST_DECISIONS,
    Decision,
    Judge,
    Moment,
    Verdict,
    in_any_order,
)
from beachdeck.bots.progress import Progress
from beachdeck.bots.search import mean_shares
from beachdeck.core.annotations import AnyView, Keyed
from beachdeck.core.errors import RecordError, shown
from beachdeck.core.events import Message, View
from beachdeck.core.game import replay
from beachdeck.core.match import Match
from beachdeck.core.options import as_whole
from beachdeck.core.records import open_record
from beachdeck.core.rng import seeded
from beachdeck.core.rules import Rules
from beachdeck.core.state import OVER, settle, win_shares
from beachdeck.core.strategy import Strategy

MOST_POINTS = 60
POINT_WORK = 25_000
READING_WORK = 3_000_000  # for all the points: a very long game gets fewer
MOST_MISTAKES = 3

# Each seat's chances, by how many moves have been made.
Chart = dict[int, list[float]]


class Chances(TypedDict):
    move: int
    shares: list[float]


class Mistake(TypedDict):
    number: int
    move: str
    better: str
    view: AnyView
    cost: float
    why: NotRequired[Keyed]


class Review(TypedDict):
    chances: list[Chances]
    mistakes: list[Mistake]
    unjudged: int


def review(
    record: Mapping[str, Any],
    seat: int,
    *,
    effort: float = 1.0,
    progress: Callable[[float], object] | None = None,
) -> Review:
    """All is judged by what the seat knew at the time. `effort` scales the work, as a hint's.

    `progress` is told now and then what share of the work is done.
    """
    setup = replay(record).setup
    if as_whole(seat) not in range(setup.players):
        raise ValueError(f"There is no seat {shown(seat)}. The seats are 0 to {setup.players - 1}.")
    match, moves = open_record(record)
    strategy = strategy_for(match.rules)
    if strategy is None or match.rules.race:
        raise RecordError("Only a game that is played in turns, and has bots, can be reviewed.")
    own = [made for made, (mover, _) in enumerate(moves) if mover == seat]
    judged, charted = _spread(own, MOST_DECISIONS), _spread(range(len(moves) + 1), MOST_POINTS)
    following = {made: then for made, then in pairwise(own) if then - made <= 2}
    wanted = {*charted, *judged, *map(following.get, judged)}
    moments = {made: _moment(match, seat, made) for made in _play(match, moves) if made in wanted}
    decisions = [
        Decision(
            moments[made],
            match.rules.move_numbers[moves[made][1]],
            moments[following[made]] if made in following else None,
        )
        for made in judged
    ]
    stages, points = Progress(progress), [moments[made] for made in charted]
    chart = _chart(strategy, match, points, int(POINT_WORK * effort), stages)
    judge = Judge(match.rules, strategy, seat, effort)
    mistakes = _convict(judge, stages.through(judge.verdicts(decisions, stages), 1), chart)
    return {
        "chances": [
            {"move": made, "shares": [round(share, 3) for share in chart[made]]}
            for made in sorted(chart)
        ],
        "mistakes": [_told(match.rules, each) for each in mistakes],
        "unjudged": len(own) - judge.judged,
    }


def _spread(items: Sequence[int], most: int) -> list[int]:
    """All the items, or so many of them at even steps from the first to the last."""
    if len(items) <= most:
        return list(items)
    return [items[step * (len(items) - 1) // (most - 1)] for step in range(most)]


def _play(match: Match, moves: Sequence[tuple[int, str]]) -> Iterator[int]:
    """Play the moves, yielding how many have been made before each and after the last."""
    settle(match.state)
    yield 0
    for made, (seat, move) in enumerate(moves, 1):
        match.apply(seat, match.rules.move_numbers[move])
        settle(match.state)
        yield made


def _moment(match: Match, seat: int, made: int) -> Moment:
    view = match.view(seat)
    return Moment(made, view, len(view["log"]))


def _chart(
    strategy: Strategy, match: Match, moments: list[Moment], work: int, progress: Progress
) -> Chart:
    def chances(moment: Moment) -> list[float]:
        # One seed for every point, so that less of the chart's movement is noise.
        return mean_shares(strategy.sampler(moment.view), work, seeded("chances"))

    *earlier, last = moments
    chart = {last.made: win_shares(match.state) if match.state.stage() == OVER else chances(last)}
    reading = 0
    for moment in progress.through([*earlier[:1], *in_any_order(earlier[1:])], CHARTED):
        if reading <= READING_WORK:
            reading += moment.reading_work
            chart[moment.made] = chances(moment)
    return chart


def _convict(judge: Judge, verdicts: Iterator[Verdict], chart: Chart) -> list[Verdict]:
    """Pick the mistakes, and correct the chart, whose rules of thumb missed the better moves."""
    mistakes: list[Verdict] = []
    known: Chart = {}
    for verdict in verdicts:
        moment, _, following = verdict.decision
        if following and judge.only_delayed(verdict):
            known |= dict.fromkeys(range(moment.made, following.made + 1), verdict.had)
        elif len(mistakes) < MOST_MISTAKES and not judge.was_hinted(verdict.decision):
            mistakes.append(verdict)
    end = max(chart)
    chart |= {each.decision.moment.made + 1: each.left for each in mistakes} | {end: chart[end]}
    chart |= known | {each.decision.moment.made: each.had for each in mistakes}
    return mistakes


def _told(rules: Rules[Any], mistake: Verdict) -> Mistake:
    moment, move, _ = mistake.decision
    played, better = rules.moves[move], rules.moves[mistake.better]
    view = {key: value for key, value in moment.shown.items() if key != "log"}
    cost = round(mistake.cost, 3)
    told = Mistake(number=moment.made + 1, move=played, better=better, view=view, cost=cost)
    if (why := _reason_to_prefer(rules, moment.view, better, played)) is not None:
        told["why"] = why
    return told


def _reason_to_prefer(rules: Rules[Any], view: View, better: str, played: str) -> Message | None:
    """A fact that speaks as well for the move that was played is no reason."""
    ours, theirs = reason(rules, view, better), reason(rules, view, played)
    if ours is None or theirs is None:
        return ours
    if "count" in ours and "count" in theirs:
        return ours if ours["count"] > theirs["count"] else None
    return None if ours["type"] == theirs["type"] else ours
