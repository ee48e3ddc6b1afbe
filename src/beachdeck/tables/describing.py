"""A table, its setup and its cards, as clients are told of them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import msgspec

from beachdeck.bots import levels_for
from beachdeck.core.cards import Card
from beachdeck.core.events import Message
from beachdeck.core.registry import find_game
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup
from beachdeck.editions.deck_files import built_in_cards
from beachdeck.tables import lobby
from beachdeck.tables.entries import Seat
from beachdeck.tables.junior import is_junior
from beachdeck.tables.messages import CardInfo, SeatInfo, SetupInfo, TableInfo, WhyNot
from beachdeck.tables.refused import Refused
from beachdeck.tables.table import Table


def describe_table(table: Table, member: str | None) -> TableInfo:
    mine, display = table.seats_of(member), member is not None and member == table.display
    hosting = display or member == table.host
    return TableInfo(
        code=table.code,
        mode=table.mode,
        day=table.day,
        setup=describe_setup(table.setup, table.edition),
        settings=table.settings,
        pacing=table.pacing.name,
        adjustable=list(table.pacing.adjustable),
        junior=is_junior(table.setup),
        seats=[_describe_seat(seat) for seat in table.seats],
        watching=[_describe_seat(seat) for seat in table.watching],
        number=len(table.records) + 1,
        host=next(iter(table.seats_of(table.host)), None),
        hosting=hosting,
        display=display,
        mine=mine,
        passed_round=len(mine) > 1 and table.pacing.passes_device,
        joinable=lobby.is_joinable(table),
        why_not=_why_not(table, member or "", hosting),
    )


def _why_not(table: Table, member: str, hosting: bool) -> WhyNot:
    """By the very checks that the commands meet."""

    def reason(require: Callable[..., object], *arguments: object) -> Message | None:
        try:
            require(*arguments)
        except Refused as refusal:
            return refusal.reason
        return None

    player = None if table.seats_of(member) else {"type": "only_watching"}
    stranger = None if table.knows(member) else player
    own_choice = {"type": "follow_lesson"} if table.mode == "lesson" else None
    host = None if hosting else {"type": "host_only"}
    coached = None if "hard" in levels_for(table.game) else {"type": "no_review"}
    return WhyNot(
        undo=player or own_choice or reason(table.pacing.require, "undo"),
        hint=player or own_choice or reason(table.require_hints),
        review=player or own_choice or coached or reason(table.pacing.require, "review"),
        help=host or reason(table.pacing.require, "help"),
        add_bot=host or reason(lobby.add_sitter, table, member, "random"),
        add_local=stranger or reason(lobby.add_sitter, table, member, "local"),
    )


def _describe_seat(seat: Seat) -> SeatInfo:
    return SeatInfo(**{name: getattr(seat, name) for name in SeatInfo.__struct_fields__})


def describe_setup(setup: Setup, edition: str | None = None) -> SetupInfo:
    game = find_game(setup.game)
    own_deck = game.cards() is None and setup.cards != built_in_cards(game)
    cards = describe_cards(game, setup.cards)
    return SetupInfo(setup.game, setup.players, dict(setup.options), cards, own_deck, edition)


@lru_cache(maxsize=64)
def describe_cards(game: type[Rules[Any]], cards: tuple[Card, ...]) -> list[Message]:
    """Each is a `CardInfo`, with the game's own facts beside its fields."""
    return [
        msgspec.structs.asdict(CardInfo(*card, game.art(card))) | game.card_facts(card)
        for card in cards
    ]
