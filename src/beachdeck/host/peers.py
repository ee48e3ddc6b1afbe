"""A room's dealings with the same table's rooms in other hosts. As it stands, there are none."""

from beachdeck.host.client import Client
from beachdeck.tables.commands import Move
from beachdeck.tables.messages import ReactionSent
from beachdeck.tables.refused import Refused


class Peers:
    """Hosts that share a store give each room a subclass."""

    # Whether another host may have added to the journal.
    shared = False

    @property
    def leased(self) -> bool:
        """Whether the table's bots, clocks and race are this host's to run."""
        return True

    def round_trips(self) -> dict[str, float]:
        """Those of the members who are connected elsewhere."""
        return {}

    def loading(self) -> set[str]:
        """The members elsewhere whose pictures are still loading."""
        return set()

    def pass_on(self, reaction: ReactionSent) -> None:
        pass

    def spectators(self) -> int:
        return 0

    def announce(self) -> None:
        """Someone may have come or gone here."""

    async def forward(self, client: Client, move: Move) -> bool:
        """Send a race's move to the host that has the lease. False if that is this one."""
        return False

    def send_back(self, sender: str, refusal: Refused, move: Move) -> None:
        """A move that was forwarded here did not act."""

    def close(self) -> None:
        pass
