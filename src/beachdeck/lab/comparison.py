"""Each variant against the first, on the same deals, as JSON data."""

from collections import Counter
from typing import NamedTuple

from beachdeck.lab import stats
from beachdeck.lab.batch import Pairing, Results
from beachdeck.lab.findings import Finding
from beachdeck.lab.job import Variant
from beachdeck.lab.measures import common_measures, estimate, own_measures, sums_in, table_label
from beachdeck.lab.summary import Json, describe_run, describe_variant
from beachdeck.lab.wording import UNCHANGED, count, figure, seat_name

MOST_FINDINGS = 6  # for each variant


class _Line(NamedTuple):
    key: str
    label: str
    kind: str  # a measure's, or "edge" for a gap between two shares


def compare(results: Results) -> Json:
    """Of a job with several variants, and at least one game played."""
    variants = results.job.variants
    lines = [_lines(results, at) for at in range(1, len(variants))]
    alpha = stats.CLAIM_ALPHA / sum(map(len, lines))
    comparisons = [
        {
            "label": variants[at].label,
            "differences": {
                line.key.removeprefix("own:"): found
                for line in own
                if (found := _difference(results, at, line, alpha))
            },
        }
        for at, own in enumerate(lines, 1)
    ]
    findings = [found for each in comparisons for found in _findings(results, each)]
    return {
        **describe_run(results),
        "findings": [finding._asdict() for finding in findings],
        "variants": [
            {"label": variant.label, **describe_variant(variant, tally, results.job.pace)}
            for variant, tally in zip(variants, results.tallies, strict=True)
        ],
        "comparisons": comparisons,
    }


def _lines(results: Results, at: int) -> list[_Line]:
    base, own = results.job.variants[0], results.job.variants[at]
    endings = sorted(results.tallies[0].endings | results.tallies[at].endings)
    lines = _seat_lines(base, own)
    if len(endings) > 1:
        lines += [_Line(f"ending:{name}", f"Games that end as {name}", "share") for name in endings]
    shared = [measure for measure in common_measures(own) if measure in common_measures(base)]
    return lines + [_Line(m.key, table_label(m), m.kind) for m in (*shared, *own_measures(own))]


def _seat_lines(base: Variant, own: Variant) -> list[_Line]:
    players = own.setup.players
    if 1 in (players, base.setup.players):
        return []
    lines = [_Line("first_over_last", "The first seat's wins less the last's", "edge")]
    if players == base.setup.players:
        return lines + [
            _Line(f"wins:{seat}", f"The {seat_name(seat)} wins", "wins") for seat in range(players)
        ]
    return lines + [
        _Line(f"{end}_over_fair", f"The {end} seat's wins less a fair share", "edge")
        for end in ("first", "last")
    ]


def _products(pairing: Pairing, key: str) -> list[int]:
    if not key.startswith("ending:"):
        return pairing.products.get(key, [0, 0, 0, 0])
    name = key.removeprefix("ending:")
    games: Counter[tuple[bool, bool]] = Counter()
    for (base, own), seen in pairing.endings.items():
        games[base == name, own == name] += seen
    both = games[True, True]
    return [both, both + games[False, True], both + games[True, False], games.total()]


def _difference(results: Results, at: int, line: _Line, alpha: float) -> Json | None:
    tallies = results.tallies[0], results.tallies[at]
    base, own = (sums_in(tally, line.key) for tally in tallies)
    before, after = (estimate(tally, line.key, line.kind) for tally in tallies)
    if not (base and own and before and after):
        return None
    products, is_share = _products(results.pairings[at - 1], line.key), line.kind != "mean"
    strict = stats.difference(own, base, products, is_share, alpha)
    return {
        "label": line.label,
        "kind": line.kind,
        "base": before.as_json(),
        "variant": after.as_json(),
        "difference": stats.difference(own, base, products, is_share).as_json(),
        "clear": strict.excludes(0) and strict.games >= stats.FEWEST_FOR_A_CLAIM,
    }


def _findings(results: Results, comparison: Json) -> list[Finding]:
    """The first few clear differences."""
    label, base = comparison["label"], results.job.variants[0].label
    if base != UNCHANGED:
        label += f" in place of {base}"
    clear = {key: line for key, line in comparison["differences"].items() if line["clear"]}
    if not clear:
        text = f"With {label}, nothing clearly changes in {count(results.games, 'game')}."
        return [Finding("note", "games", text)]
    # Single seats and the usual ending mostly mirror other lines, so they speak only if alone.
    endings = results.tallies[0].endings
    mirrors = ("wins:", f"ending:{max(sorted(endings), key=endings.__getitem__)}")
    told = [key for key in clear if not key.startswith(mirrors)] or list(clear)
    return [Finding("effect", key, _sentence(label, clear[key])) for key in told[:MOST_FINDINGS]]


def _sentence(label: str, line: Json) -> str:
    before, after = (figure(line[side]["value"], line["kind"]) for side in ("base", "variant"))
    moves = "rises" if line["difference"]["value"] > 0 else "falls"
    return f"With {label}, “{line['label']}” {moves} from {before} to {after}."
