"""Tells a group of each change at one of its tables, as it happens."""

from contextlib import suppress

from beachdeck.groups.groups import Groups
from beachdeck.groups.tables import Summary, summarise
from beachdeck.tables.dealer import Dealer
from beachdeck.tables.refused import Refused


class Reporter:
    def __init__(self, groups: Groups, group: str) -> None:
        self.group = group
        self._groups = groups
        self._told: tuple[Summary, int] | None = None

    async def report(self, dealer: Dealer) -> None:
        """Most moves change nothing that the group shows, and then nothing is written."""
        table = dealer.table
        position, summary = table.position, summarise(table, dealer.plays_on)
        if (news := (summary, len(table.finishes))) != self._told:
            with suppress(Refused):  # the group has been deleted
                async with self._groups.changing(self.group) as group:
                    await group.tables.note(table, position, summary)
            self._told = news
