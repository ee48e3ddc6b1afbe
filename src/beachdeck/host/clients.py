"""The clients that are connected to one room."""

from beachdeck.host.client import TRY_LATER, Client
from beachdeck.tables.dealer import Dealer
from beachdeck.tables.messages import PresenceSent, Sent
from beachdeck.tables.refused import Refused


class Clients(dict[str, Client]):
    """By id, the oldest first."""

    def spectators(self) -> int:
        return sum(client.member is None for client in self.values())

    def loading(self) -> set[str]:
        return {client.member for client in self.values() if client.loading and client.member}

    def round_trips(self) -> dict[str, float]:
        """For each member, that of their quickest socket."""
        slowest_first = sorted(self.values(), key=lambda client: -client.round_trip)
        return {client.member: client.round_trip for client in slowest_first if client.member}

    async def admit(self, client: Client, most_tabs: int) -> None:
        """A player's oldest tabs make room, or sockets that are dead would keep them out."""
        self[client.id] = client
        tabs = [each for each in self.values() if client.member and each.member == client.member]
        for old in tabs[:-most_tabs]:
            await self.send_away(old, Refused("too_many_tabs"))

    async def send_away(self, client: Client, refusal: Refused | None) -> None:
        """One that is not told why reconnects."""
        self.pop(client.id, None)
        await (client.dismiss(refusal) if refusal else client.close(TRY_LATER))

    async def tell(self, message: Sent) -> None:
        for client in list(self.values()):
            await client.send(message)

    async def tell_state(self, dealer: Dealer, now: float) -> None:
        """To each one for whom it has changed."""
        for client in list(self.values()):
            while state := client.feed.state(dealer, now):
                await client.send(state)
                if state.next is None:
                    break

    async def tell_presence(self, presence: PresenceSent) -> None:
        for client in list(self.values()):
            if client.presence != presence:
                client.presence = presence
                await client.send(presence)
