"""`beachdeck report`: the lab's figures for games that were really played."""

from pathlib import Path
from typing import Annotated

import typer

from beachdeck.cli import lab_flags as flags
from beachdeck.lab import PACE


def report(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="RECORD_OR_FOLDER...", help="Saved games, or folders of them."),
    ],
    seed: Annotated[int | None, typer.Option(hidden=True)] = None,  # nothing here is random
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    pace: flags.Pace = PACE,
    as_json: flags.AsJson = False,
    report: flags.Report = None,
    csv: flags.Rows = None,
    records: flags.Records = None,
    force: flags.Force = False,
) -> None:
    """Give simulate's figures for games that people played."""
    from beachdeck.cli import lab_run
    from beachdeck.cli.errors import UserError
    from beachdeck.cli.lab_records import read_samples
    from beachdeck.cli.outputs import check_outputs
    from beachdeck.lab.page import simulation_page

    check_outputs(page=report, rows=csv, force=force)
    samples, failure = read_samples(paths, lab_run.checked_pace(pace), jobs, scheduler, records)
    largest, *others = samples.largest_first()
    if csv and others:
        raise UserError("--csv takes games with the same rules, and these differ. Name fewer.")
    with lab_run.row_writer(largest.variant, csv) as write_rows:
        write_rows(largest.rows)
    summary = samples.summarise()
    first, *more = map(simulation_page, (summary, *summary["other_rules"]))
    lab_run.present(summary, first, as_json, report, records, *more)
    if failure is not None:
        raise failure
