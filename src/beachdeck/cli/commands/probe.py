"""`beachdeck probe`: try to break a game with simple plans."""

from typing import Annotated

import typer

from beachdeck.cli import lab_flags as flags
from beachdeck.lab import PACE

Plans = Annotated[
    list[str] | None,
    typer.Option(
        "--plan", metavar="HABIT,...", help="Try just this plan, with no search. Repeatable."
    ),
]


def probe(
    game: flags.Game,
    players: flags.Players = 2,
    games: flags.Budget = None,
    plans: Plans = None,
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
    """Look for a simple plan that beats the bots or stalls the game."""
    from beachdeck.cli import lab_run
    from beachdeck.cli.outputs import check_outputs
    from beachdeck.core.options import parse_options
    from beachdeck.editions.deck_files import load_setup
    from beachdeck.lab.job import make_variant
    from beachdeck.lab.plans.habits import read_plan
    from beachdeck.lab.probe.search import Probe
    from beachdeck.lab.probe.summary import probe_page, summarise

    setup = load_setup(game, players, parse_options(options or ()), deck, preset)
    variant = make_variant(setup, bots, rotate, deck=deck)
    search = Probe(variant, games, [read_plan(variant.rules, plan) for plan in plans or ()])
    lab_run.checked_pace(pace)
    check_outputs(page=report, force=force)
    with lab_run.searched(search, seed, jobs, scheduler, records) as bench:
        summary = summarise(search, bench, pace)
        lab_run.present(summary, probe_page(summary), as_json, report, records)
