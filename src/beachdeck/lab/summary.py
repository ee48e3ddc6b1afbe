"""A run's results as JSON data. The terminal and the report both draw from this."""

from collections.abc import Iterable
from typing import Any

from beachdeck.core.measures import Measure
from beachdeck.core.records import write_record
from beachdeck.lab.batch import Results
from beachdeck.lab.findings import Findings
from beachdeck.lab.job import Job, Variant
from beachdeck.lab.measures import common_measures, estimate, own_measures, table_label
from beachdeck.lab.metrics import metrics_for
from beachdeck.lab.minutes import minutes
from beachdeck.lab.observe import play_in_detail
from beachdeck.lab.tally import Tally
from beachdeck.lab.trials import Bench
from beachdeck.lab.wording import count, seat_name

FORMAT = 1

Json = dict[str, Any]


def summarise(results: Results) -> Json:
    """Of a job with one variant, and at least one game played."""
    job, (tally,) = results.job, results.tallies
    (variant,) = job.variants
    seats = range(variant.setup.players)
    findings = list(Findings(results))
    wanted = [finding.example for finding in findings if finding.example in tally.examples]
    rare = [f"ending:{ending}" for ending in list(_endings(tally))[1:]]
    extremes = ["longest", "widest"] if len(seats) > 1 else ["longest"]
    return {
        **describe_run(results),
        **describe_variant(variant, tally, job.pace),
        "detailed_games": tally.detailed,
        "findings": [finding._asdict() for finding in findings],
        "seats": [standing(tally, f"wins:{seat}", f"score:{seat}") for seat in seats],
        "by_bot": _by_bot(variant, tally),
        "skill": _skill(results.skill),
        "measures": _measures(tally, common_measures(variant)),
        "game_measures": _measures(tally, own_measures(variant)),
        "ending_shares": {name: _json(tally, f"ending:{name}") for name in _endings(tally)},
        "spreads": {key: sorted(tally.spreads[key].items()) for key in sorted(tally.spreads)},
        "holding": metrics_for(type(variant.rules)).holding,
        "cards": _cards(variant, tally),
        "oddities": {key: _oddity(job, tally, key) for key in wanted + rare + extremes if key},
    }


def describe_run(results: Results) -> Json:
    job = results.job
    return {
        "format": FORMAT,
        "game": job.variants[0].setup.game,
        "seed": job.seed,
        "games": results.games,
        "games_asked": job.games,
        "pace": job.pace,
    }


def describe_table(variant: Variant) -> Json:
    return {
        "players": variant.setup.players,
        "options": dict(variant.setup.options),
        "deck": variant.deck,
        "deck_size": sum(card.count for card in variant.setup.cards),
        "bots": list(variant.bots),
        "rotate": variant.rotate,
    }


def describe_search(variant: Variant, bench: Bench, games_asked: int | None, pace: float) -> Json:
    """What `describe_run` and `describe_table` say, for a run of trials."""
    return {
        "format": FORMAT,
        "game": variant.setup.game,
        "seed": bench.seed,
        "games": bench.games,
        "games_asked": games_asked or bench.games,
        "pace": pace,
        **describe_table(variant),
    }


def describe_variant(variant: Variant, tally: Tally, pace: float) -> Json:
    wins = [tally.sums[f"wins:{seat}"] for seat in range(variant.setup.players)]
    return {
        **describe_table(variant),
        "moves": tally.sums["moves"].x,
        "minutes": minutes(variant, tally.sums["moves"], pace).as_json(),
        "win_share_by_seat": [sums.x / sums.n for sums in wins],
        "endings": _endings(tally),
    }


def _endings(tally: Tally) -> dict[str, int]:
    return dict(sorted(tally.endings.items(), key=lambda item: (-item[1], item[0])))


def _json(tally: Tally, key: str, kind: str = "share") -> Json | None:
    found = estimate(tally, key, kind)
    return None if found is None else found.as_json()


def standing(tally: Tally, wins: str, score: str) -> Json:
    return {"wins": _json(tally, wins), "score": _json(tally, score, "mean")}


def _by_bot(variant: Variant, tally: Tally) -> Json:
    """Wins are a seat's worth, however many seats the bot has."""
    names = {} if variant.real else dict.fromkeys(variant.bots)
    return {name: standing(tally, f"bot_wins:{name}", f"bot_score:{name}") for name in names}


def _skill(skill: Results | None) -> Json | None:
    if skill is None or not skill.games:
        return None
    by_bot: Json = {}
    for variant, tally in zip(skill.job.variants, skill.tallies, strict=True):
        by_bot |= _by_bot(variant, tally)
    return {"games": skill.games, "by_bot": by_bot}


def _measures(tally: Tally, measures: Iterable[Measure]) -> Json:
    return {
        measure.key.removeprefix("own:"): {"label": table_label(measure), "kind": measure.kind}
        | found
        for measure in measures
        if (found := _json(tally, measure.key, measure.kind))
    }


def _cards(variant: Variant, tally: Tally) -> list[Json]:
    return [
        {"id": card.id, "name": card.name, "holder_wins": found}
        for card in variant.setup.cards
        if (found := _json(tally, f"card:{card.id}"))
    ]


def _oddity(job: Job, tally: Tally, key: str) -> Json:
    example = tally.examples[key]
    record = example.record
    if record is None:
        again = play_in_detail(job.variants[0], example.number, job.game_seed(example.number))
        assert again.match is not None
        record = write_record(again.match)
    kind, _, which = key.partition(":")
    if kind == "best":
        text = f"The {seat_name(int(which))}'s biggest win, by {example.size}"
    else:
        text = {
            "ending": f"The first game to end as {which}",
            "longest": f"The longest game, {count(example.size, 'move')}",
            "widest": f"The widest margin, {example.size}",
            "tie": "The first tie",
        }[kind]
    return {"text": text, "number": example.number, "record": record}
