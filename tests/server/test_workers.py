"""Slow work holds up nothing of another kind, and stops when nobody waits for it."""

import asyncio
import multiprocessing
import os
import time

import pytest
from starlette.requests import Request

from beachdeck.server import http
from beachdeck.server.workers import Workers
from tests.support.server import eventually

FOR_EVER = 3600


@pytest.fixture
def workers(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    made = Workers()
    yield made
    made.stop()
    eventually(lambda: not multiprocessing.active_children())


def test_a_quick_call_passes_reviews_and_an_abandoned_review_is_stopped(workers):
    async def story():
        reviews = [asyncio.create_task(workers.run("long", time.sleep, FOR_EVER)) for _ in range(6)]
        await asyncio.sleep(0)
        [busy] = multiprocessing.active_children()
        assert await workers.run("quick", abs, -3) == 3
        for review in reviews:
            review.cancel()
        assert await workers.run("long", os.getpid) != busy.pid
        eventually(lambda: not busy.is_alive())

    asyncio.run(story())


def test_an_error_comes_back_and_a_dead_worker_is_replaced(workers):
    async def story():
        with pytest.raises(ValueError, match="invalid literal"):
            await workers.run("play", int, "x")
        [worker] = multiprocessing.active_children()
        worker.kill()
        assert await workers.run("play", os.getpid) != worker.pid

    asyncio.run(story())


def test_work_is_cancelled_when_its_caller_hangs_up():
    async def hang_up():
        return {"type": "http.disconnect"}

    async def story():
        work = asyncio.create_task(asyncio.sleep(FOR_EVER))
        await http._while_wanted(Request({"type": "http"}, hang_up), work)
        await asyncio.wait([work])
        assert work.cancelled()

    asyncio.run(story())
