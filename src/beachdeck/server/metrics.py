"""Counts for Prometheus. They are always kept, and served only when asked for."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from beachdeck.host.given import Watcher


class Metrics(Watcher):
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.tables = Gauge("beachdeck_tables", "Tables in memory", registry=registry)
        self.sockets = Gauge("beachdeck_sockets", "Open sockets", registry=registry)
        self._commits = Histogram(
            "beachdeck_commit_seconds", "Time to store a move or other entry", registry=registry
        )
        self._refusals = Counter("beachdeck_refusals", "Messages refused", registry=registry)
        self._store_errors = Counter("beachdeck_store_errors", "Failed calls", registry=registry)

    def stored(self, seconds: float) -> None:
        self._commits.observe(seconds)

    def store_failed(self) -> None:
        self._store_errors.inc()

    def refused(self) -> None:
        self._refusals.inc()
