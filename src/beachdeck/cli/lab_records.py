"""Finds and reads the records that `report` is given."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from beachdeck.cli.errors import UserError, warn
from beachdeck.cli.lab_run import Advance, attempt
from beachdeck.cli.terminal.files import read_record
from beachdeck.lab.real.reading import LeftOut, RealGame, read_game
from beachdeck.lab.real.samples import Samples
from beachdeck.lab.runner import run_each
from beachdeck.lab.workers import WorkerPool

# Fewer than this are read sooner than another process would start.
FEWEST_TO_SHARE = 200


def read_samples(
    paths: list[Path], pace: float, jobs: int | None, scheduler: str | None, records: Path | None
) -> tuple[Samples, BaseException | None]:
    """At least one game, and whatever cut the reading short.

    A bad file in a folder is left out, with a word. One that was asked for by name is an error.
    """
    files = list(dict.fromkeys(file for path in paths for file in _files_of(path)))
    samples, named, unread = Samples(files, pace), set(paths), iter(files)

    def work(workers: WorkerPool, advance: Advance) -> None:
        def keep(game: RealGame | LeftOut) -> None:
            file = next(unread)
            if isinstance(game, LeftOut) and game.damaged and file in named:
                faults.append(UserError(f"{file}: {game.why}"))
            samples.add(file, game)
            advance(1)

        run_each(_tasks(files), workers, keep)

    faults: list[UserError] = []
    if jobs is None and len(files) < FEWEST_TO_SHARE:
        jobs = 1
    failure = attempt(work, lambda: len(files), jobs, scheduler, records)
    if faults:
        raise faults[0]
    for file, why in samples.left_out.items():
        warn(f"Left out {file}: {why}")
    if not samples.largest_first():
        raise failure or UserError("There is no finished game to report on.")
    return samples, failure


def _files_of(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = sorted(f for f in path.rglob("*") if f.suffix.lower() == ".json" and f.is_file())
    if not files:
        raise UserError(f"{path} holds no records. Their names end in .json.")
    return files


def _tasks(files: list[Path]) -> Iterator[Callable[[], RealGame | LeftOut]]:
    """Files are opened here, since a cluster's workers may not have them."""
    for number, file in enumerate(files):
        try:
            yield partial(read_game, number, read_record(file))
        except UserError as error:
            yield partial(LeftOut, f"It{str(error).removeprefix(str(file))}")
