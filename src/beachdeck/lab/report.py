"""A page as one HTML file that loads nothing: its charts are inline SVG, its records data URLs."""

import base64
import json
import math
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import jinja2

from beachdeck.lab.page import Curve, Page, Panel
from beachdeck.lab.summary import Json
from beachdeck.lab.wording import figure

MOST_BARS = 28
MOST_TICKS = 5


class Axis(NamedTuple):
    low: float
    high: float
    ticks: list[float]

    def at(self, value: float) -> str:
        """Places are percentages, so that a chart fits any width with no stretched text."""
        return f"{100 * (value - self.low) / (self.high - self.low):.2f}%"


class Bar(NamedTuple):
    first: int
    last: int
    share: float
    height: float  # as a share of the tallest


def render(*pages: Page) -> str:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = {
        "axis_of": axis_of,
        "bars_of": bars_of,
        "scale_of": scale_of,
        "figure": figure,
        "data_url": _data_url,
    }
    return templates.get_template("report.html.jinja").render(pages=pages, **helpers)


def axis_of(panel: Panel) -> Axis | None:
    """Round limits that take in the panel's mark and every interval."""
    if panel.mark is None:
        return None
    drawn = [line.estimate for line in panel.lines if line.estimate]
    ends = [found[end] for found in drawn for end in ("low", "value", "high")]
    values = [panel.mark, *(value for value in ends if value is not None)]
    return _axis(values, _round_step(max(100 * (max(values) - min(values)), 4) / MOST_TICKS) / 100)


def scale_of(curve: Curve) -> Axis:
    """From the top down, so that `at` gives a place on the page. It takes in what is wanted."""
    ends = [found[end] for found in curve.estimates for end in ("low", "high")]
    values = [value for value in (*ends, curve.low, curve.high) if value is not None]
    unit = 100 if curve.kind == "share" else 10  # the smallest step is one part in this
    axis = _axis(values, _round_step(unit * (max(values) - min(values)) / 4) / unit)
    return axis._replace(low=axis.high, high=axis.low)


def _axis(values: list[float], step: float) -> Axis:
    first = math.floor(round(min(values) / step, 6))
    last = max(math.ceil(round(max(values) / step, 6)), first + 1)
    return Axis(first * step, last * step, [tick * step for tick in range(first, last + 1)])


def bars_of(spread: list[tuple[int, int]]) -> list[Bar]:
    """A histogram of (value, count) pairs in rising order."""
    width = _round_step((spread[-1][0] - spread[0][0] + 1) / MOST_BARS)
    counts: Counter[int] = Counter()
    for value, count in spread:
        counts[value // width] += count
    total, tallest = counts.total(), max(counts.values())
    return [
        Bar(at * width, (at + 1) * width - 1, counts[at] / total, counts[at] / tallest)
        for at in range(min(counts), max(counts) + 1)
    ]


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20... that is large enough."""
    scale = 1
    while 5 * scale < least:
        scale *= 10
    return next(step * scale for step in (1, 2, 5) if step * scale >= least)


def _data_url(record: Json) -> str:
    return f"data:application/json;base64,{base64.b64encode(json.dumps(record).encode()).decode()}"
