"""Plays a record through, and measures it as if the lab had played it."""

import hashlib
from typing import NamedTuple

import msgspec

from beachdeck.core.errors import RecordError
from beachdeck.core.game import retrace
from beachdeck.core.records import open_record
from beachdeck.core.setup import Setup
from beachdeck.core.state import OVER, settle
from beachdeck.lab.job import PEOPLE, Variant
from beachdeck.lab.observe import observe
from beachdeck.lab.play import Watch
from beachdeck.lab.rows import GameRow, row_of
from beachdeck.lab.tally import Tally

PLAYER_WINS = "player_wins:"
PLAYER_SCORE = "player_score:"


class _Seat(msgspec.Struct):
    name: str | None = None
    level: str | None = None
    program: bool = False


class _Cast(msgspec.Struct):
    """A record that was saved from the page also says who played."""

    seats: list[_Seat | None] = []


class RealGame(NamedTuple):
    variant: Variant
    identity: bytes  # the same for two copies of one game
    tally: Tally
    row: GameRow
    with_bots: bool


class LeftOut(NamedTuple):
    why: str
    damaged: bool = True


def read_game(number: int, record: object) -> RealGame | LeftOut:
    try:
        match, moves = open_record(record)
        settle(match.state)

        def play_out(watch: Watch) -> None:
            for step in retrace(match, moves):
                if step:
                    watch()
            settle(match.state)

        game = observe(match, number, play_out)
    except RecordError as error:
        return LeftOut(str(error))
    if match.state.stage() != OVER:
        return LeftOut("The game is not finished.", damaged=False)
    setup = match.rules.setup
    seats = _seats(record, setup)
    for name in {_name(seat) for seat in seats} - {None}:
        own = [at for at, seat in enumerate(seats) if _name(seat) == name]
        wins = sum(game.shares[at] for at in own)
        game.details[f"{PLAYER_WINS}{name}"] = wins, game.whole * len(own)
        game.details[f"{PLAYER_SCORE}{name}"] = sum(game.scores[at] for at in own), len(own)
    variant, tally = Variant(setup, (PEOPLE,) * setup.players), Tally(setup.players)
    tally.add(game)
    row = row_of(variant, match.seed, game, [_name(seat) or "" for seat in seats])
    identity = hashlib.sha256(ascii((match.seed, match.order, match.history)).encode()).digest()
    return RealGame(
        variant, identity, tally, row, any(seat.level or seat.program for seat in seats)
    )


def _seats(record: object, setup: Setup) -> list[_Seat]:
    """Names are no part of the game, so a record whose names make no sense has none."""
    try:
        seats = msgspec.convert(record, _Cast).seats
    except (msgspec.ValidationError, UnicodeError):
        seats = []
    if len(seats) != setup.players:
        return [_Seat()] * setup.players
    return [seat or _Seat() for seat in seats]


def _name(seat: _Seat) -> str | None:
    return f"{seat.level} bot" if seat.level else seat.name
