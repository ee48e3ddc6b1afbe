"""Takes a table on to another game, with everyone who is at it."""

import itertools

import msgspec

from beachdeck.bots import bots_for
from beachdeck.core.records import to_rows
from beachdeck.editions.deck_files import playable_games
from beachdeck.tables.commands import SwitchGame
from beachdeck.tables.entries import Seat, Switched
from beachdeck.tables.junior import usual_window
from beachdeck.tables.lobby import checked_setup, require_sharing, seats_for_next_game
from beachdeck.tables.pacing import Pacing, Untimed, pacing_for, pacings_of
from beachdeck.tables.refused import Refused
from beachdeck.tables.table import Table


def switch_game(table: Table, command: SwitchGame) -> Switched:
    if table.phase not in ("lobby", "over"):
        raise Refused("not_over")
    if (game := playable_games().get(command.game)) is None:
        raise Refused("not_found")
    untimed = table.settings.untimed and Untimed in pacings_of(game)
    settings = msgspec.structs.replace(table.settings, untimed=untimed)
    seats, watching = _seated(table, pacing_for(game, settings))
    setup = checked_setup(game.name, len(seats), None, None, command.preset)
    settings = msgspec.structs.replace(settings, window=usual_window(setup))
    options = dict(setup.options)
    return Switched(game.name, options, to_rows(setup.cards), settings, seats, watching)


def _seated(table: Table, pacing: Pacing) -> tuple[list[Seat], list[Seat]]:
    """The new seats, and the people who watch. Bots give way first, and then the last seats."""
    players, levels = pacing.game.players, bots_for(pacing.game)
    everyone = [
        msgspec.structs.replace(seat, help=None)
        for seat in seats_for_next_game(table) + table.watching
        if seat.member or seat.level in levels
    ]
    people = [seat for seat in everyone if seat.member]
    # The host comes first, and so does whoever watched last time.
    people.sort(key=lambda s: (s.member != table.host, s not in table.watching))
    chosen = people[: players[-1]]
    if not _can_share(pacing, chosen):
        chosen = list({seat.member: seat for seat in reversed(people)}.values())
        chosen = [seat for seat in people if seat in chosen][: players[-1]]
    for bot in (seat for seat in everyone if seat.level):
        if len(chosen) < players[-1] and _can_share(pacing, [*chosen, bot]):
            chosen.append(bot)
    taken = {seat.avatar for seat in everyone}
    empty = (Seat(avatar) for avatar in itertools.count() if avatar not in taken)
    seats = [seat for seat in everyone if seat in chosen]
    seats += itertools.islice(empty, max(players[0] - len(seats), 0))
    return seats, [seat for seat in people if seat not in chosen]


def _can_share(pacing: Pacing, seats: list[Seat]) -> bool:
    try:
        require_sharing(pacing, seats)
    except Refused:
        return False
    return True
