"""A run of consecutive games: the unit of work that a process or a cluster is handed."""

import time
from collections import Counter
from dataclasses import dataclass, field

from beachdeck.bots.outside import BotError
from beachdeck.core.measures import Reading
from beachdeck.lab.job import Job, Variant
from beachdeck.lab.observe import play_in_detail
from beachdeck.lab.outcome import Outcome, play_quickly
from beachdeck.lab.rows import GameRow, row_of
from beachdeck.lab.tally import Tally


@dataclass
class Pairing:
    """How a variant's games went with the first variant's, deal by deal."""

    # By measure, the sums of x * x', x * n', n * x' and n * n', where ' marks the first variant.
    products: dict[str, list[int]] = field(default_factory=dict)
    endings: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, key: str, products: list[int]) -> None:
        kept = self.products.get(key, [0, 0, 0, 0])
        self.products[key] = [old + new for old, new in zip(kept, products, strict=True)]

    def merge(self, other: "Pairing") -> None:
        for key, products in other.products.items():
            self.add(key, products)
        self.endings.update(other.endings)


class Results:
    """All that is kept of a job's games. `skill` is the same for its `skill_job`."""

    def __init__(self, job: Job, with_skill: bool = True) -> None:
        self.job = job
        self.tallies = [Tally(variant.setup.players) for variant in job.variants]
        self.pairings = [Pairing() for _ in job.variants[1:]]
        skill_job = job.skill_job() if with_skill else None
        self.skill: Results | None = Results(skill_job, with_skill=False) if skill_job else None

    @property
    def games(self) -> int:
        return self.tallies[0].games

    def merge(self, other: "Results") -> None:
        for tally, more in zip(self.tallies, other.tallies, strict=True):
            tally.merge(more)
        for pairing, pairs in zip(self.pairings, other.pairings, strict=True):
            pairing.merge(pairs)
        if self.skill and other.skill:
            self.skill.merge(other.skill)


@dataclass
class Batch:
    results: Results
    rows: list[GameRow] = field(default_factory=list)
    fault: BotError | None = None  # of the game after the last that is counted
    seconds: float = 0.0


def play_batch(job: Job, with_rows: bool, start: int, stop: int) -> Batch:
    began = time.perf_counter()
    batch = Batch(Results(job))
    rows = batch.rows if with_rows else None
    try:
        if len(job.variants) == 1:
            _play_alone(batch.results, range(start, stop), rows)
        else:
            _play_paired(batch.results, range(start, stop))
        if skill := batch.results.skill:
            _play_paired(skill, range(job.skill_games(start), job.skill_games(stop)))
    except BotError as fault:
        batch.fault = fault
    batch.seconds = time.perf_counter() - began
    return batch


def _play_alone(results: Results, numbers: range, rows: list[GameRow] | None) -> None:
    job, (tally,) = results.job, results.tallies
    (variant,) = job.variants
    rules, quick = variant.rules, variant.quick
    for number in numbers:
        if quick and not job.in_detail(number):
            game = play_quickly(rules, number, job.game_seed(number))
        else:
            game = _play(job, variant, number)
        tally.add(game)
        if rows is not None:
            rows.append(row_of(variant, str(job.game_seed(number)), game, variant.seating(number)))


def _play_paired(results: Results, numbers: range) -> None:
    job = results.job
    for number in numbers:
        games = [_play(job, variant, number) for variant in job.variants]
        readings: list[dict[str, Reading]] = []
        for game, tally in zip(games, results.tallies, strict=True):
            game.details |= _seat_edges(game)
            tally.add(game)
            readings.append({key: (x, n) for key, x, n in tally.readings(game)})
        for game, own, pairing in zip(games[1:], readings[1:], results.pairings, strict=True):
            pairing.endings[games[0].ending, game.ending] += 1
            for key in own.keys() & readings[0].keys():
                if not key.startswith("card:"):
                    pairing.add(key, [a * b for a in own[key] for b in readings[0][key]])


def _play(job: Job, variant: Variant, number: int) -> Outcome:
    game = play_in_detail(variant, number, job.game_seed(number))
    seating = variant.seating(number)
    for name in dict.fromkeys(seating):
        seats = [seat for seat, bot in enumerate(seating) if bot == name]
        game.details[f"bot_wins:{name}"] = (
            sum(game.shares[s] for s in seats),
            game.whole * len(seats),
        )
        game.details[f"bot_score:{name}"] = sum(game.scores[s] for s in seats), len(seats)
    return game


def _seat_edges(game: Outcome) -> dict[str, Reading]:
    """Measures of seat advantage that mean the same at any number of players."""
    first, last, fair = game.shares[0], game.shares[-1], game.whole // len(game.shares)
    return {
        "first_over_fair": (first - fair, game.whole),
        "last_over_fair": (last - fair, game.whole),
        "first_over_last": (first - last, game.whole),
    }
