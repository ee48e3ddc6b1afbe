"""`beachdeck tune`: search a game's options and cards for a better setting."""

import math
from pathlib import Path
from typing import Annotated

import typer

from beachdeck.cli import lab_flags as flags
from beachdeck.cli.errors import UserError, warn
from beachdeck.lab import PACE

Knobs = Annotated[
    list[str] | None,
    typer.Option(
        "--vary",
        metavar="KEY=LOW..HIGH",
        help="What may change: an option, count:CARD or points:CARD, "
        "over a range or a list such as KEY=A,B. Repeatable.",
    ),
]
Minutes = Annotated[
    str | None, typer.Option(metavar="LOW..HIGH", help="How long a game should take.")
]
Plan = Annotated[
    str | None,
    typer.Option(metavar="HABIT,...", help="A plan that probe found, which must no longer pay."),
]
Out = Annotated[
    Path | None, typer.Option(metavar="EDITION.zip", help="Write the best setting as an edition.")
]


def tune(
    game: flags.Game,
    knobs: Knobs = None,
    minutes: Minutes = None,
    plan: Plan = None,
    out: Out = None,
    players: flags.Players = 2,
    games: flags.Budget = None,
    bots: flags.Bots = None,
    rotate: flags.Rotate = False,
    options: flags.Options = None,
    preset: flags.Preset = None,
    deck: flags.Deck = None,
    seed: flags.Seed = None,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    pace: flags.Pace = PACE,
    as_json: flags.AsJson = False,
    report: flags.Report = None,
    records: flags.Records = None,
    force: flags.Force = False,
) -> None:
    """Search for the least change that makes a game better."""
    from beachdeck.cli import lab_run
    from beachdeck.cli.outputs import check_outputs, write_whole
    from beachdeck.core.options import parse_options
    from beachdeck.editions.deck_files import load_setup
    from beachdeck.lab.job import make_variant
    from beachdeck.lab.plans.habits import read_plan
    from beachdeck.lab.tune.edition import Template
    from beachdeck.lab.tune.goals import Goals
    from beachdeck.lab.tune.search import Tuning
    from beachdeck.lab.tune.space import Space, read_knob
    from beachdeck.lab.tune.summary import summarise, tuning_page

    setup = load_setup(game, players, parse_options(options or ()), deck, preset)
    if not knobs:
        raise UserError(
            "Say what may change with --vary KEY=LOW..HIGH or --vary KEY=A,B. A key is "
            f"count:CARD, points:CARD or an option: {', '.join(setup.options) or 'it has none'}."
        )
    # Unlike bots that kept their seats would make every setting look unfair.
    variant = make_variant(setup, bots, rotate or "," in (bots or ""), deck=deck)
    space = Space(variant, [read_knob(setup, knob) for knob in knobs])
    goals = Goals(
        variant, None if minutes is None else _length(minutes), lab_run.checked_pace(pace)
    )
    tuning = Tuning(space, goals, games, () if plan is None else read_plan(variant.rules, plan))
    if out and out.suffix.lower() != ".zip":
        raise UserError(f"--out writes an edition, so its name must end in .zip, not {out.name}.")
    check_outputs(out, page=report, force=force)
    template = Template(game, deck) if out else None
    with lab_run.searched(tuning, seed, jobs, scheduler, records) as bench:
        summary = summarise(tuning, bench, pace)
        page = tuning_page(summary)
        lab_run.present(summary, page, as_json, report, records)
        if out and template and tuning.finished:
            best = space.variant(space.setting(summary["best"]["changes"]))
            write_whole(out, template.edition_of(best.setup, page.title))
            warn(f"Wrote {out}, with {summary['best']['name']}.")
        elif out:
            warn(f"{out} is not written: nothing was confirmed.")


def _length(text: str) -> tuple[float, float]:
    try:
        low, high = map(float, text.split(".."))
    except ValueError:
        low = high = math.nan
    if not (0 <= low <= high < math.inf and high):
        raise UserError(f"--minutes is written LOW..HIGH, such as 10..15, not {text!r}.")
    return low, high
