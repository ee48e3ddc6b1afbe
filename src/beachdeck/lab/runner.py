"""Runs a job: hands out batches, and merges them in order as they come back."""

import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from beachdeck.lab.batch import Batch, Results, play_batch
from beachdeck.lab.workers import Task, WorkerPool

# Long enough to dwarf the cost of handing it over; short enough to lose little to Ctrl-C.
BATCH_SECONDS = 0.5
BATCH_GAMES = 5000

T = TypeVar("T")


def run(
    results: Results,
    workers: WorkerPool,
    on_batch: Callable[[Batch], None] = lambda batch: None,
    with_rows: bool = False,
) -> None:
    """Play the job into `results`. Whatever stops it, they hold its first so many games.

    Raises the BotError of the first game that has one.
    """
    job = results.job
    started: deque[Task] = deque()
    handed_out, size = 0, 1
    while results.games < job.games:
        ahead = workers.ahead()
        while handed_out < job.games and len(started) < ahead:
            # Batches shrink toward the end, so that the workers finish together.
            stop = handed_out + max(min(size, (job.games - handed_out) // ahead), 1)
            with _ctrl_c_put_off():
                started.append(workers.start(partial(play_batch, job, with_rows, handed_out, stop)))
            handed_out = stop
        batch: Batch = started.popleft()()
        with _ctrl_c_put_off():
            results.merge(batch.results)
            on_batch(batch)
        if batch.fault is not None:
            raise batch.fault
        size = batch_size(batch.results.games, batch.seconds)


def batch_size(games: int, seconds: float) -> int:
    """For the batch after one of so many games."""
    return min(int(games * BATCH_SECONDS / max(seconds, 1e-6)), 8 * games, BATCH_GAMES)


def run_each(
    tasks: Iterable[Callable[[], T]], workers: WorkerPool, on_result: Callable[[T], None]
) -> None:
    """For work that is not a job's. Results come in order, and Ctrl-C never splits one."""
    started: deque[Task] = deque()

    def take_first() -> None:
        result = started.popleft()()
        with _ctrl_c_put_off():
            on_result(result)

    for task in tasks:
        with _ctrl_c_put_off():
            started.append(workers.start(task))
        if len(started) >= workers.ahead():
            take_first()
    while started:
        take_first()


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """Ctrl-C waits until the block is done, so that no batch is half counted."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, frame: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        signal.raise_signal(signal.SIGINT)
