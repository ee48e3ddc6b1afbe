"""Runs a lab job for a command: progress, Ctrl-C, faults and the files that it writes."""

import csv
import hashlib
import json
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Protocol

from beachdeck.bots.outside import BotError
from beachdeck.cli.errors import UserError
from beachdeck.cli.outputs import replacing, write_whole, writing
from beachdeck.core.game import seed_text
from beachdeck.lab.batch import Batch, Results
from beachdeck.lab.job import MOST_GAMES, Job, Variant, game_seed
from beachdeck.lab.page import Page
from beachdeck.lab.rows import GameRow, header
from beachdeck.lab.runner import run
from beachdeck.lab.summary import Json
from beachdeck.lab.trials import Bench
from beachdeck.lab.workers import WorkerError, WorkerPool, all_cores, open_workers

# A shell's status for a command that Ctrl-C stopped.
INTERRUPTED = 130
MOST_JOBS = 1024
SLOWEST_PACE = 600

Advance = Callable[[int], None]  # says that so many more games are done


def make_job(
    variants: list[Variant], games: int, seed: int | None, pace: float, detail: bool = False
) -> Job:
    check_games(games)
    return Job(tuple(variants), games, checked_seed(seed), detail, checked_pace(pace))


def check_games(games: int | None) -> None:
    if games is not None and not 1 <= games <= MOST_GAMES:
        raise UserError(f"--games must be from 1 to {MOST_GAMES:,}, not {games}.")


def checked_seed(seed: int | None) -> int:
    # Six digits are easy to type again, and keep each game's seed exact in a spreadsheet.
    seed = secrets.randbelow(10**6) if seed is None else seed
    seed_text(game_seed(seed, 0))  # each game's seed is longer, and must still fit in a record
    return seed


def checked_pace(pace: float) -> float:
    if not 0 < pace <= SLOWEST_PACE:
        raise UserError(f"--pace must be above 0 and at most {SLOWEST_PACE} seconds, not {pace:g}.")
    return pace


@contextmanager
def played(
    job: Job,
    jobs: int | None,
    scheduler: str | None,
    records: Path | None,
    rows: Path | None = None,
) -> Iterator[Results]:
    """Gives the results. If the run was cut short, the command fails once they have been shown."""
    results = Results(job)
    with row_writer(job.variants[0], rows) as write_rows:

        def work(workers: WorkerPool, advance: Advance) -> None:
            def on_batch(batch: Batch) -> None:
                write_rows(batch.rows)
                advance(batch.results.games)

            run(results, workers, on_batch, with_rows=rows is not None)

        failure = attempt(work, lambda: job.games, jobs, scheduler, records)
        if failure is not None and not results.games:
            raise failure
    yield results
    if failure is not None:
        raise failure


class Search(Protocol):
    games_asked: int | None  # it settles on a number after its first few games

    def run(self, bench: Bench) -> None: ...


@contextmanager
def searched(
    search: Search, seed: int | None, jobs: int | None, scheduler: str | None, records: Path | None
) -> Iterator[Bench]:
    """As `played`, for `probe` and `tune`. Gives the bench on which the search was run."""
    check_games(search.games_asked)
    run_seed, benches = checked_seed(seed), []

    def work(workers: WorkerPool, advance: Advance) -> None:
        benches.append(Bench(workers, run_seed, advance))
        search.run(benches[0])

    failure = attempt(work, lambda: search.games_asked, jobs, scheduler, records)
    if failure is not None and not (benches and benches[0].games):
        raise failure
    yield benches[0]
    if failure is not None:
        raise failure


def attempt(
    work: Callable[[WorkerPool, Advance], None],
    games: Callable[[], int | None],
    jobs: int | None,
    scheduler: str | None,
    records: Path | None,
) -> BaseException | None:
    """Does any work of so many games. Gives what cut it short, if the games before that count."""
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        raise UserError(f"--jobs must be from 1 to {MOST_JOBS}, not {jobs}.")
    if records is not None:
        with writing(records):
            records.mkdir(parents=True, exist_ok=True)
    progress = _Progress(games)
    try:
        with (
            open_workers(min(jobs or all_cores(), games() or MOST_JOBS), scheduler) as workers,
            redirect_stdout(sys.stderr),  # what an outside bot prints is no part of the results
            progress.shown(),
        ):
            work(workers, progress.advance)
    except KeyboardInterrupt:
        asked = f" of {games():,}" if games() else ""
        print(f"Stopped after {progress.done:,}{asked} games.", file=sys.stderr)
        return SystemExit(INTERRUPTED)
    except WorkerError as error:
        return UserError(str(error))
    except BotError as fault:
        saved = f"\nThe game so far: {save_record(fault.record, records)}" if fault.record else ""
        raise UserError(f"{fault}{saved}") from None
    return None


def present(
    data: Json, page: Page, as_json: bool, report: Path | None, records: Path | None, *more: Page
) -> None:
    if as_json:
        print(json.dumps(data))
    for number, each in enumerate((page, *more)):
        saved = _saved_games(each, records) if records or not as_json else {}
        if not as_json:
            from beachdeck.cli.lab_print import print_page

            print("\n" if number else "", end="")
            print_page(each, saved)
    if report is not None:
        from beachdeck.lab.report import render

        write_whole(report, render(page, *more).encode(errors="replace"))


def _saved_games(page: Page, folder: Path | None) -> dict[str, Path]:
    if page.real and folder is None:
        return {key: Path(oddity["file"]) for key, oddity in page.oddities.items()}
    try:
        return {key: save_record(oddity["record"], folder) for key, oddity in page.oddities.items()}
    except UserError as error:
        print(f"{error} Choose a folder with --records.", file=sys.stderr)
        return {}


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
def row_writer(variant: Variant, path: Path | None) -> Iterator[Callable[[list[GameRow]], None]]:
    if path is None:
        yield lambda rows: None
        return
    with replacing(path, "w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(header(variant))
        yield writer.writerows


class _Progress:
    """Counts the games, and on a terminal draws a bar."""

    def __init__(self, games: Callable[[], int | None]) -> None:
        self._games = games
        self._draw: Advance = lambda games: None
        self.done = 0

    def advance(self, games: int) -> None:
        self.done += games
        self._draw(games)

    @contextmanager
    def shown(self) -> Iterator[None]:
        if not sys.stderr.isatty():
            yield
            return
        from rich.console import Console
        from rich.progress import MofNCompleteColumn, Progress

        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("Playing (Ctrl-C keeps the results)", total=self._games())
            self._draw = lambda games: bar.update(task, advance=games, total=self._games())
            yield
