"""Where batches are played: in this process, in others beside it, or on a Dask cluster."""

import gc
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

logger = logging.getLogger(__name__)

CONNECT_SECONDS = 10
NO_WORKER_SECONDS = 60
LOOK_SECONDS = 5
# A process pool on Windows refuses more.
MOST_ON_WINDOWS = 61

Task = Callable[[], Any]
T = TypeVar("T")


class WorkerError(Exception):
    """The games could not be handed out, or those playing them were lost."""


class WorkerPool(NamedTuple):
    start: Callable[[Task], Task]  # starts a task, and returns what waits for its result
    ahead: Callable[[], int]  # how many tasks to keep started


def open_workers(jobs: int, scheduler: str | None = None) -> AbstractContextManager[WorkerPool]:
    if scheduler is not None:
        return _cluster(scheduler)
    if sys.platform == "win32":
        jobs = min(jobs, MOST_ON_WINDOWS)
    return _processes(jobs) if jobs > 1 else nullcontext(WorkerPool(lambda task: task, lambda: 1))


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _processes(jobs: int) -> Iterator[WorkerPool]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    # A fork would copy the locks that the progress bar's thread holds.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _prepare_worker)

    def start(task: Task) -> Task:
        with _ctrl_c_blocked():
            return pool.submit(task).result

    try:
        yield WorkerPool(start, lambda: 4 * jobs)
    except BrokenProcessPool:
        raise WorkerError("A worker process died in the middle of a game.") from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A process that is started meanwhile inherits the block, and so is deaf from its birth."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # what an outside bot prints is no part of the results
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise WorkerError(
            '--scheduler needs the extra "cluster": pip install ".[cluster]" in the project.'
        ) from None
    connect: Callable[..., Any] = distributed.Client
    try:
        return connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        cause = str(error)
    # The half-made client must go now: at exit it would hang, and then print a traceback.
    gc.collect()
    raise WorkerError(f"No Dask scheduler answers at {address!r}: {cause}")


@contextmanager
def _cluster(address: str) -> Iterator[WorkerPool]:
    client = _connect(address)

    def result(future: Any) -> Any:
        while not future.done():
            _wait_for_a_worker(client, address)
            with suppress(TimeoutError):
                future.exception(timeout=LOOK_SECONDS)
        return future.result()

    def start(task: Task) -> Task:
        return partial(_from_cluster, partial(result, client.submit(task, pure=False)))

    with client:
        yield WorkerPool(start, lambda: 4 * max(sum(_from_cluster(client.nthreads).values()), 1))


def _wait_for_a_worker(client: Any, address: str) -> None:
    """Dask itself would wait for ever, and say nothing."""
    if client.nthreads():
        return
    empty = f"The Dask scheduler at {address!r} has no workers."
    logger.warning("%s Waiting %g seconds for one.", empty, NO_WORKER_SECONDS)
    try:
        client.wait_for_workers(1, timeout=NO_WORKER_SECONDS)
    except TimeoutError:
        raise WorkerError(f"{empty} Start one with `dask worker {address}`.") from None


def _from_cluster(ask: Callable[[], T]) -> T:
    """Dask replays a lost worker's tasks by itself, so what gets here is past mending."""
    try:
        return ask()
    except WorkerError:
        raise
    except Exception as error:
        raise WorkerError(
            f"The cluster failed with {type(error).__name__}: {error}\n"
            "Every worker needs this release of Beachdeck, and any outside game or bot."
        ) from error
