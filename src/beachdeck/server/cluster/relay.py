"""A server's line to the others."""

import asyncio

import msgspec

from beachdeck.host.services import Services
from beachdeck.server.cluster.notices import Notice
from beachdeck.store import SharedStore


class Relay:
    def __init__(self, services: Services, store: SharedStore) -> None:
        self.store = store
        # How long a notice takes.
        self.seconds = 0.0
        # Set when a room gains its first client or closes: its lease should not have to wait.
        self.leases_changed = asyncio.Event()
        self._services = services

    def publish(self, notice: Notice) -> None:
        self._services.spawn(self.store.publish(msgspec.json.encode(notice).decode()))
