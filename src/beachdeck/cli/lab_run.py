"""Runs a lab job for a command: progress, Ctrl-C, faults and the files that it writes."""

import csv
import hashlib
import json
import secrets
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, nullcontext, redirect_stdout
from pathlib import Path

from beachdeck.bots.outside import BotError
from beachdeck.cli.errors import UserError
from beachdeck.cli.outputs import replacing, write_whole, writing
from beachdeck.core.game import seed_text
from beachdeck.core.setup import Setup
from beachdeck.editions.deck_files import load_setup
from beachdeck.lab.batch import Batch, Results
from beachdeck.lab.job import MOST_GAMES, Job, Variant
from beachdeck.lab.page import Page
from beachdeck.lab.rows import header
from beachdeck.lab.runner import run
from beachdeck.lab.summary import Json
from beachdeck.lab.workers import WorkerError, WorkerPool, all_cores, open_workers

# A shell's status for a command that Ctrl-C stopped.
INTERRUPTED = 130
MOST_JOBS = 1024

Listener = Callable[[Batch], None]


def read_setup(
    game: str,
    players: object,
    options: Mapping[str, object],
    deck: Path | None,
    preset: object = None,
) -> Setup:
    return load_setup(game, players, options, deck, preset)


def make_job(variants: list[Variant], games: int, seed: int | None, detail: bool = False) -> Job:
    if not 1 <= games <= MOST_GAMES:
        raise UserError(f"--games must be from 1 to {MOST_GAMES:,}, not {games}.")
    # Six digits are easy to type again, and keep each game's seed exact in a spreadsheet.
    job = Job(tuple(variants), games, secrets.randbelow(10**6) if seed is None else seed, detail)
    seed_text(job.game_seed(games))  # each game's seed is longer, and must still fit in a record
    return job


@contextmanager
def played(
    job: Job,
    jobs: int | None,
    scheduler: str | None,
    records: Path | None,
    rows: Path | None = None,
) -> Iterator[Results]:
    """Gives the results. If the run was cut short, the command fails once they have been shown."""
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        raise UserError(f"--jobs must be from 1 to {MOST_JOBS}, not {jobs}.")
    if records is not None:
        with writing(records):
            records.mkdir(parents=True, exist_ok=True)
    results = Results(job)
    with _row_writer(job, rows) if rows else nullcontext() as write_rows:
        failure = _play(
            results, min(jobs or all_cores(), job.games), scheduler, records, write_rows
        )
        if failure is not None and not results.games:
            raise failure
    yield results
    if failure is not None:
        raise failure


def _play(
    results: Results,
    jobs: int,
    scheduler: str | None,
    records: Path | None,
    write_rows: Listener | None,
) -> BaseException | None:
    """Gives what cut the run short, if the games before it still count."""
    try:
        with open_workers(jobs, scheduler) as workers:
            _run(results, workers, write_rows)
    except KeyboardInterrupt:
        print(f"Stopped after {results.games:,} of {results.job.games:,} games.", file=sys.stderr)
        return SystemExit(INTERRUPTED)
    except WorkerError as error:
        return UserError(str(error))
    except BotError as fault:
        saved = f"\nThe game so far: {save_record(fault.record, records)}" if fault.record else ""
        raise UserError(f"{fault}{saved}") from None
    return None


def _run(results: Results, workers: WorkerPool, write_rows: Listener | None) -> None:
    # What an outside bot prints is no part of the results.
    with redirect_stdout(sys.stderr), ExitStack() as stack:
        listeners = [write_rows] if write_rows else []
        if sys.stderr.isatty():
            listeners.append(stack.enter_context(_progress_bar(results.job)))

        def on_batch(batch: Batch) -> None:
            for listener in listeners:
                listener(batch)

        run(results, workers, on_batch, with_rows=write_rows is not None)


def present(
    data: Json, page: Page, as_json: bool, report: Path | None, records: Path | None
) -> None:
    if as_json:
        print(json.dumps(data))
    saved: dict[str, Path] = {}
    if records or not as_json:
        try:
            saved = {key: save_record(o["record"], records) for key, o in page.oddities.items()}
        except UserError as error:
            print(f"{error} Choose a folder with --records.", file=sys.stderr)
    if not as_json:
        from beachdeck.cli.lab_print import print_page

        print_page(page, saved)
    if report is not None:
        from beachdeck.lab.report import render

        write_whole(report, render(page).encode(errors="replace"))


def save_record(record: Json, folder: Path | None) -> Path:
    """It is named after its contents, so that no run overwrites another's."""
    from platformdirs import user_cache_path

    text = json.dumps(record)
    name = f"{record['game']}-{hashlib.sha256(text.encode()).hexdigest()[:8]}.json"
    path = (folder or user_cache_path("beachdeck") / "lab") / name
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, text.encode())
    return path


@contextmanager
def _row_writer(job: Job, path: Path) -> Iterator[Listener]:
    with replacing(path, "w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(header(job))
        yield lambda batch: writer.writerows(batch.rows)


@contextmanager
def _progress_bar(job: Job) -> Iterator[Listener]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("Playing (Ctrl-C keeps the results)", total=job.games)
        yield lambda batch: progress.advance(task, batch.results.games)
