"""`beachdeck simulate`: playtest a game with bots."""

from typing import Annotated

import typer

from beachdeck.cli import lab_flags as flags
from beachdeck.lab import PACE


def simulate(
    game: flags.Game,
    players: flags.Players = 2,
    games: flags.Games = 1000,
    bots: flags.Bots = None,
    rotate: flags.Rotate = False,
    options: flags.Options = None,
    preset: flags.Preset = None,
    deck: flags.Deck = None,
    seed: flags.Seed = None,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    detail: Annotated[
        bool, typer.Option("--detail", help="With random bots, measure every game in full.")
    ] = False,
    pace: flags.Pace = PACE,
    as_json: flags.AsJson = False,
    report: flags.Report = None,
    csv: flags.Rows = None,
    records: flags.Records = None,
    force: flags.Force = False,
) -> None:
    """Playtest a game with bots: is it fair, and does it end?"""
    from beachdeck.cli import lab_run
    from beachdeck.cli.outputs import check_outputs
    from beachdeck.core.options import parse_options
    from beachdeck.editions.deck_files import load_setup
    from beachdeck.lab.job import make_variant
    from beachdeck.lab.page import simulation_page
    from beachdeck.lab.summary import summarise

    setup = load_setup(game, players, parse_options(options or ()), deck, preset)
    variant = make_variant(setup, bots, rotate, deck=deck)
    job = lab_run.make_job([variant], games, seed, pace, detail)
    check_outputs(page=report, rows=csv, force=force)
    with lab_run.played(job, jobs, scheduler, records, csv) as results:
        summary = summarise(results)
        lab_run.present(summary, simulation_page(summary), as_json, report, records)
