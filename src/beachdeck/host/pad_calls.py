"""The call that adds up a score pad."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from beachdeck.core.cards import MOST_POINTS
from beachdeck.core.errors import SetupError
from beachdeck.core.pad import MOST_TAPS
from beachdeck.core.records import CardRow, to_cards
from beachdeck.editions.deck_files import make_setup
from beachdeck.help.pad import MOST_ROUNDS, Pad, add_up
from beachdeck.host.calls import Call, Route
from beachdeck.tables.refused import Refused

_Points = Annotated[int, Meta(ge=-MOST_POINTS, le=MOST_POINTS)]
_Taps = Annotated[list[_Points | str], Meta(max_length=MOST_TAPS)]


class Tapped(Struct):
    """For each round and seat, the taps on each line: points, or the ids of `deck`'s cards."""

    players: int
    rounds: Annotated[list[list[dict[str, _Taps]]], Meta(max_length=MOST_ROUNDS)]
    options: dict[str, Any] = {}
    deck: list[CardRow] | None = None


async def pad(call: Call, asked: Tapped) -> Pad:
    """Scores a game with real cards, and says what to ask of each seat."""
    return await call.think("quick", _added_up, call.game().name, asked)


def _added_up(game: str, asked: Tapped) -> Pad:
    cards = None if asked.deck is None else to_cards(asked.deck)
    try:
        setup = make_setup(game, asked.players, asked.options, cards)
        return add_up(setup, asked.rounds, own_deck=cards is not None)
    except SetupError as error:
        raise Refused("bad_setup", detail=str(error)) from None


ROUTES = [Route("POST", "/api/games/{name}/pad", pad)]
