"""The measures that every game has, and how to estimate any measure from a tally."""

from beachdeck.core.measures import Measure
from beachdeck.lab import stats
from beachdeck.lab.job import Variant
from beachdeck.lab.metrics import metrics_for
from beachdeck.lab.tally import Sums, Tally

_OF_ANY_TABLE = (
    Measure("moves", "Moves a game", "mean"),
    Measure("seconds", "Seconds of play a game", "mean"),
    Measure("score", "A seat's score", "mean"),
)
_OF_RIVALS = (
    Measure("winning_score", "The winning score", "mean"),
    Measure("margin", "The winning margin", "mean"),
    Measure("ties", "Games that are tied", "share"),
    Measure("lead_changes", "Lead changes a game", "mean"),
    Measure("halfway_leader_wins", "The seat that leads at halfway", "wins"),
)


def common_measures(variant: Variant) -> tuple[Measure, ...]:
    return _OF_ANY_TABLE + (_OF_RIVALS if variant.setup.players > 1 else ())


def own_measures(variant: Variant) -> tuple[Measure, ...]:
    """The game's own, under their keys in a tally."""
    measures = metrics_for(type(variant.rules)).measures
    return tuple(measure._replace(key=f"own:{measure.key}") for measure in measures)


def table_label(measure: Measure) -> str:
    return f"{measure.label} wins" if measure.kind == "wins" else measure.label


def sums_in(tally: Tally, key: str) -> Sums | None:
    """None where no game gave the measure a reading."""
    if key.startswith("ending:"):
        return stats.counted(tally.endings.get(key.removeprefix("ending:"), 0), tally.games)
    sums = tally.sums.get(key)
    return sums if sums is not None and sums.games else None


def estimate(
    tally: Tally, key: str, kind: str = "share", alpha: float = stats.ALPHA
) -> stats.Estimate | None:
    sums = sums_in(tally, key)
    if sums is None:
        return None
    return stats.mean(sums, alpha) if kind in ("mean", "edge") else stats.share(sums, alpha)
