import json
import os
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
from distributed import Client, LocalCluster

from beachdeck.lab import workers
from beachdeck.lab.batch import Results
from beachdeck.lab.runner import run
from beachdeck.lab.summary import summarise
from tests.support.lab import command, results_of, variant


def local_cluster(size):
    return LocalCluster(
        n_workers=size,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )


@pytest.fixture(scope="module")
def cluster():
    with local_cluster(2) as started:
        yield started


@pytest.mark.parametrize(
    "line",
    [
        "compare sound-to-sea --variant=players=3 --games=8",
        "probe snorkelin --preset=junior --games=40",
        "tune snorkelin --preset=junior --vary=rounds=1,2 --games=40",
    ],
)
def test_the_command_prints_the_same_from_a_cluster(cluster, monkeypatch, capsys, line):
    arguments = [*line.split(), "--seed=1", "--json"]
    here = command(monkeypatch, capsys, *arguments, "--jobs", 1)
    there = command(monkeypatch, capsys, *arguments, "--scheduler", cluster.scheduler_address)
    assert here[0] == 0
    assert there[:2] == here[:2]


def test_a_worker_that_is_killed_on_the_way_changes_nothing(cluster):
    expected = results_of(variant("sound-to-sea", 3, "easy"), games=40)
    with Client(cluster, set_as_default=False) as client:
        before = client.run(os.getpid)
        victim = min(before)
        spared = [True]

        def kill_one(batch):
            if spared:
                spared.clear()
                os.kill(before[victim], signal.SIGKILL)

        results = Results(expected.job)
        with workers.open_workers(1, cluster.scheduler_address) as pool:
            run(results, pool, kill_one)
        assert victim not in client.nthreads()
    assert json.dumps(summarise(results)) == json.dumps(summarise(expected))


def test_a_scheduler_that_is_not_there_is_a_clear_mistake(monkeypatch, capsys):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.1)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        status, _, errors = command(
            monkeypatch, capsys, "simulate", "snorkelin", "--scheduler", address
        )
    assert status == 2
    assert f"No Dask scheduler answers at '{address}'" in errors


def test_a_scheduler_with_no_workers_is_not_waited_for_in_silence(monkeypatch, capsys, caplog):
    monkeypatch.setattr(workers, "NO_WORKER_SECONDS", 0.1)
    with local_cluster(0) as empty:
        arguments = ["simulate", "snorkelin", "--scheduler", empty.scheduler_address]
        status, _, errors = command(monkeypatch, capsys, *arguments)
    assert "has no workers. Waiting 0.1 seconds" in caplog.text
    assert (status, "Start one with `dask worker" in errors) == (2, True)


def test_windows_gets_no_more_processes_than_it_allows(monkeypatch):
    monkeypatch.setattr(workers, "_processes", lambda jobs: jobs)
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    assert workers.open_workers(64) == 61


def test_a_mistyped_address_gets_one_line_and_no_traceback_at_exit():
    arguments = ["simulate", "snorkelin", "--scheduler", "tcp://127.0.0.1:port"]
    done = subprocess.run([sys.executable, "-m", "beachdeck", *arguments], capture_output=True)
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1
