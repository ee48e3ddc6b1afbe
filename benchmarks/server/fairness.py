"""Two equal players race for the same cards over real sockets, 20 and 200 ms from the server.

    python -m benchmarks.server.fairness [--postgres] [--tables 40]

With --postgres they are on different servers, and each takes turns at being on the leaseholder.
"""

import argparse
import asyncio
import json
import math
import random
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosedOK

from tests.support.postgres import Postgres
from tests.support.server import Server

ROUND_TRIPS = (0.02, 0.2)
SLOTS = 30
# Each taps this long after a card's signal reaches them: a mean and a standard deviation.
REACTION = (0.3, 0.03)


class Player:
    """All that it hears, and all that it says, is delayed by half its round trip."""

    def __init__(self, socket: ClientConnection, round_trip: float) -> None:
        self.socket = socket
        self.delay = round_trip / 2
        self.rng = random.Random()
        self.slot = -1
        self.won = 0
        self.done = asyncio.Event()
        self.tasks: set[asyncio.Task[None]] = set()

    def say(self, after: float = 0, **message: Any) -> None:
        async def later() -> None:
            await asyncio.sleep(after + self.delay)
            with suppress(ConnectionClosedOK):
                await self.socket.send(json.dumps(message))

        self.tasks.add(asyncio.create_task(later()))

    async def listen(self) -> None:
        async for text in self.socket:
            asyncio.get_running_loop().call_later(self.delay, self.hear, json.loads(text))

    def hear(self, message: dict[str, Any]) -> None:
        """Both go for the first card on the grid, as soon as they see the one before it go."""
        if message["type"] == "ping":
            self.say(type="pong", id=message["id"])
        if message["type"] != "state" or message["phase"] != "playing":
            return
        view = message["view"]
        self.won = view["stacks"][message["seat"]]["height"] - 1
        slot = view["grid"].count(None)
        if slot == SLOTS:
            self.done.set()
        elif slot != self.slot:
            self.slot = slot
            self.say(self.rng.gauss(*REACTION), type="move", move=f"grab {slot}", at=message["at"])


async def race(servers: list[Server], number: int) -> int:
    """How many cards of a grid the farther player gets."""
    await asyncio.sleep(number * 0.05)
    table = {"game": "pick-a-seal", "name": "Ana", "seats": ["human", "human"]}
    host = servers[0].post("/api/tables", **table)
    path = f"/api/tables/{host['code']}"
    tickets = [host, servers[0].post(f"{path}/join", name="Ben")]
    trips = ROUND_TRIPS if number % 2 else ROUND_TRIPS[::-1]
    players = []
    for ticket, trip, server in zip(tickets, trips, (servers[0], servers[-1]), strict=True):
        player = Player(await connect(f"ws://127.0.0.1:{server.port}{path}/ws", proxy=None), trip)
        player.tasks.add(asyncio.create_task(player.listen()))
        player.say(type="hello", token=ticket["token"])
        players.append(player)
        await asyncio.sleep(0.5)
    players[0].say(type="start")
    for player in players:
        await player.done.wait()
    for player in players:
        await player.socket.close()
    return max(players, key=lambda player: player.delay).won


async def races(servers: list[Server], tables: int) -> list[int]:
    return await asyncio.gather(*[race(servers, number) for number in range(tables)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=40)
    parser.add_argument("--postgres", action="store_true")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = stack.enter_context(Postgres()).new_database() if arguments.postgres else None
        servers = [stack.enter_context(Server(folder, db=url)) for _ in range(2 if url else 1)]
        won = asyncio.run(races(servers, arguments.tables))
    groups = {"in all": won, "as host": won[::2], "as guest": won[1::2]}
    for name, group in groups.items():
        cards = SLOTS * len(group)
        share = sum(group) / cards
        margin = 1.96 * math.sqrt(share * (1 - share) / cards)
        print(f"At 200 ms, {name}: won {share:.1%} ± {margin:.1%} of {cards} contested cards")


if __name__ == "__main__":
    main()
