"""Going over a turn game: everyone's chances, and one seat's costliest moves."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from beachdeck.bots.levels import reason, strategy_for
from beachdeck.bots.search import Trial, advantage, best_move, mean_shares, run_trials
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

# However long the game, a review does no more than this. Work is counted as the search counts it.
MOST_POINTS = 60
POINT_WORK = 25_000
MOST_DECISIONS = 150
SIFTING_WORK = 4_000_000  # shared among the decisions
MOST_SUSPECTS = 6
PROOF_WORK = 300_000

MOST_MISTAKES = 3
# A mistake must cost this share of a win, by this many standard errors over this many deals.
LEAST_COST = 0.02
SURE = 3.0
LEAST_DEALS = 30


class Decision(NamedTuple):
    number: int
    view: View
    move: int


class Suspect(NamedTuple):
    decision: Decision
    better: int
    cost: float
    is_sure: bool


def review(record: Mapping[str, Any], seat: int, *, effort: float = 1.0) -> Message:
    """All is judged by what the seat knew at the time. `effort` scales the work."""
    setup = replay(record).setup
    if as_whole(seat) not in range(setup.players):
        raise ValueError(f"There is no seat {shown(seat)}. The seats are 0 to {setup.players - 1}.")
    match, moves = open_record(record)
    strategy = strategy_for(match.rules)
    if strategy is None or match.rules.real_time:
        raise RecordError("Only a game that is played in turns, and has bots, can be reviewed.")
    own = [number for number, (mover, _) in enumerate(moves) if mover == seat]
    judged = set(_spread(own, MOST_DECISIONS))
    charted = set(_spread(range(len(moves) + 1), MOST_POINTS))
    chances: list[Message] = []
    decisions: list[Decision] = []
    for made in _positions(match, moves):
        if made in charted:
            shares = _chances(strategy, match, seat, int(POINT_WORK * effort))
            chances.append({"move": made, "shares": [round(share, 3) for share in shares]})
        if made in judged:
            view = {**match.view(seat), "log": match.log(seat).copy()}
            decisions.append(Decision(made + 1, view, match.rules.move_numbers[moves[made][1]]))
    return {
        "chances": chances,
        "mistakes": [_told(match.rules, each) for each in _mistakes(strategy, decisions, effort)],
        "unjudged": len(own) - len(decisions),
    }


def _spread(items: Sequence[int], most: int) -> list[int]:
    """All the items, or so many of them at even steps from the first to the last."""
    if len(items) <= most:
        return list(items)
    return [items[step * (len(items) - 1) // (most - 1)] for step in range(most)]


def _positions(match: Match, moves: Sequence[tuple[int, str]]) -> Iterator[int]:
    """Play the moves, yielding how many have been made before each and after the last."""
    settle(match.state)
    yield 0
    for made, (seat, move) in enumerate(moves, 1):
        match.apply(seat, match.rules.move_numbers[move])
        settle(match.state)
        yield made


def _chances(strategy: Strategy, match: Match, seat: int, work: int) -> list[float]:
    if match.state.stage() == OVER:
        return win_shares(match.state)
    # One seed for every point, so that less of the chart's movement is noise.
    return mean_shares(strategy.sampler(match.view(seat)), work, seeded("chances"))


def _mistakes(strategy: Strategy, decisions: list[Decision], effort: float) -> list[Suspect]:
    """Each stage deals afresh, so a move that was picked out by luck is not convicted by it."""
    work = int(min(SIFTING_WORK // max(len(decisions), 1), PROOF_WORK) * effort) // 2
    suspects: list[Suspect] = []
    for decision in decisions:
        sampler, rng = strategy.sampler(decision.view), seeded(f"sift {decision.number}")
        seat = decision.view["seat"]
        if len(sampler.candidates(sampler.sample(rng), seat, rng)) > 1:
            better = best_move(sampler, seat, work, rng, keep_time=False)
            if better != decision.move:
                suspects.append(_weigh(strategy, decision, better, work, "weigh"))
    suspects.sort(key=lambda suspect: -suspect.cost)
    proved = [
        _weigh(strategy, suspect.decision, suspect.better, int(PROOF_WORK * effort), "prove")
        for suspect in suspects[:MOST_SUSPECTS]
    ]
    sure = [suspect for suspect in proved if suspect.is_sure]
    return sorted(sure, key=lambda suspect: -suspect.cost)[:MOST_MISTAKES]


def _weigh(strategy: Strategy, decision: Decision, better: int, work: int, stage: str) -> Suspect:
    trials = [Trial(better), Trial(decision.move)]
    sampler, rng = strategy.sampler(decision.view), seeded(f"{stage} {decision.number}")
    run_trials(sampler, decision.view["seat"], trials, work, rng, smooth=False)
    cost, error = advantage(trials[0].worths, trials[1].worths)
    is_sure = len(trials[0].worths) >= LEAST_DEALS and cost >= max(LEAST_COST, SURE * error)
    return Suspect(decision, better, cost, is_sure)


def _told(rules: Rules[Any], mistake: Suspect) -> Message:
    number, view, move = mistake.decision
    better = rules.moves[mistake.better]
    told = {"number": number, "move": rules.moves[move], "better": better}
    why = reason(rules, view, better)
    return {**told, "cost": round(mistake.cost, 3), **({} if why is None else {"why": why})}
