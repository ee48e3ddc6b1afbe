"""Opening a table, seating people at it, and starting its games."""

import itertools
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

import msgspec

from beachdeck.bots import BOTS, make_bot, usual_level
from beachdeck.core.cards import Card
from beachdeck.core.checks import DeckError
from beachdeck.core.errors import SetupError
from beachdeck.core.game import seed_text
from beachdeck.core.options import Value
from beachdeck.core.records import to_cards, to_rows
from beachdeck.core.registry import find_game
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup
from beachdeck.editions.deck_files import make_setup
from beachdeck.editions.published import About
from beachdeck.tables import commands, daily, entries
from beachdeck.tables.entries import Entry, Seat, Seated, Settings
from beachdeck.tables.junior import usual_window
from beachdeck.tables.lessons import lesson_of
from beachdeck.tables.names import told_apart
from beachdeck.tables.pacing import Pacing, pacing_for
from beachdeck.tables.refused import Refused
from beachdeck.tables.table import Table


def open_table(
    request: commands.NewTable, host: str, today: date, edition: About | None = None
) -> entries.Opened:
    """The first entry of a table. Names are already checked, here and below."""
    try:
        game = find_game(request.game)
    except SetupError as error:
        raise Refused("bad_setup", detail=str(error)) from None
    kinds, options, deck, preset = request.seats, request.options, request.deck, request.preset
    house_rules, today = {}, daily.playable_day(request.day, today)
    if edition and not request.mode:
        house_rules, deck = edition.options, edition.deck
    if request.mode == "lesson":
        lesson = lesson_of(game)
        kinds = ["human", *["easy"] * (lesson.players - 1)]
        options, deck, preset = lesson.options, lesson.deck, lesson.preset
    elif request.mode == "daily":
        rivals, preset = daily.daily_game(game, today)
        kinds, options, deck = ["human", *rivals], None, None
    cards = None if deck is None else to_cards(deck)
    setup = checked_setup(game.name, len(kinds), options, cards, preset, house_rules)
    if "human" not in kinds:
        raise Refused("host_needs_seat")
    if request.display and (request.mode or "local" in kinds):
        raise Refused("no_seat_on_display")
    names = iter(request.names)
    seats: list[Seat] = []
    for number, kind in enumerate(kinds):
        if number == kinds.index("human") and not request.display:
            seats.append(Seat(number, host, request.name))
        else:
            name = next(names, None) if kind == "local" else None
            seats.append(_new_seat(number, kind, name, host))
    for number in range(len(seats)):
        seats[number] = _named_apart(seats[number], seats[:number])
    if not request.display:
        seats = _with_avatar(seats, kinds.index("human"), request.avatar)
    _require_bots(setup, seats)
    if request.start:
        _require_filled(seats)
    settings = _changed_settings(game, Settings(window=usual_window(setup)), request.settings)
    require_sharing(pacing_for(game, settings), seats)
    day = today.isoformat() if request.mode == "daily" else None
    rows = to_rows(setup.cards)
    stored = dict(setup.options)
    shown = edition.id if edition else None
    mode, display = request.mode, request.display
    return entries.Opened(game.name, stored, rows, seats, host, settings, mode, day, shown, display)


def join(
    table: Table, member: str, name: str, program: bool = False, avatar: int | None = None
) -> Seated | None:
    if table.seats_of(member) or (table.knows(member) and not is_joinable(table)):
        return None
    _require_lobby(table)
    watching = [seat for seat in table.watching if seat.member != member]
    name = told_apart(name, (seat.name for seat in table.seats + watching))
    for number, seat in enumerate(table.seats):
        if seat.kind == "open":
            seats = table.with_seat(number, member=member, name=name, program=program)
            return Seated(_with_avatar(seats, number, avatar, watching), watching)
    if not is_joinable(table):
        raise Refused("table_full")
    added = Seat(_free_avatar(table), member, name, program=program)
    seats = _with_avatar([*table.seats, added], len(table.seats), avatar, watching)
    return Seated(_reseated(table, seats).seats, watching)


def is_joinable(table: Table) -> bool:
    has_room = len(table.seats) + 1 in table.game.players and not table.face_to_face
    may_grow = table.settings.walk_in and has_room
    return table.play is None and (may_grow or any(seat.kind == "open" for seat in table.seats))


def add_sitter(table: Table, member: str, kind: str, name: str = "?") -> Seated:
    """In an open seat, or else a new one. A guest gets only a seat that a newcomer could take."""
    _require_lobby(table)
    free = [n for n, seat in enumerate(table.seats) if seat.kind == "open"]
    has_room = free or len(table.seats) + 1 in table.game.players
    if not (has_room if member in (table.host, table.display) else is_joinable(table)):
        raise Refused("table_full")
    command = commands.SetSeat(free[0], kind, name) if free else commands.AddSeat(kind, name)
    return _reseated(table, _rearranged(table, member, command))


def rename(table: Table, member: str, number: int, name: str) -> Seated:
    _require_lobby(table)
    if table.seat(number).member != member:
        raise Refused("not_your_seat")
    others = (seat.name for at, seat in enumerate(table.seats) if at != number)
    return Seated(table.with_seat(number, name=told_apart(name, others)))


def leave(table: Table, member: str) -> Seated | None:
    """In the lobby the member's seats are open again. In a game, a bot plays on in each."""

    def left(seat: Seat) -> Seat:
        if table.play is None:
            return Seat(seat.avatar)
        return Seat(seat.avatar, name=seat.name, level=usual_level(table.play.rules), left=member)

    seats = [left(seat) if seat.member == member else seat for seat in table.seats]
    watching = [seat for seat in table.watching if seat.member != member]
    if not any(seat.member for seat in seats):
        watching = []  # or they would wait for a host who is not there
    return None if (seats, watching) == (table.seats, table.watching) else Seated(seats, watching)


def pass_seats(table: Table, member: str, heir: str) -> Seated | None:
    """Gives a member's seats to another, unless that one would then play against themselves."""
    if table.seats_of(heir) or not table.knows(member):
        return leave(table, member)

    def passed(seats: list[Seat]) -> list[Seat]:
        others = (seat for seat in seats if seat.member != heir)
        return [
            msgspec.structs.replace(s, member=heir) if s.member == member else s for s in others
        ]

    return Seated(passed(table.seats), passed(table.watching))


def decide_for_host(table: Table, member: str, command: commands.HostCommand) -> Entry | None:
    if isinstance(command, commands.Rematch):
        return _rematch(table, command.lobby)
    if isinstance(command, commands.EndGame):
        is_on = table.play and command.number in (None, len(table.records) + 1)
        return entries.Reopened(seats_for_next_game(table)) if is_on else None
    if isinstance(command, commands.Configure):
        return _configure(table, command)
    _require_lobby(table)
    if isinstance(command, commands.Start):
        return _start(table)
    if isinstance(command, commands.CloseTable):
        return entries.Ended()
    if isinstance(command, commands.SetDeck):
        cards = None if command.deck is None else to_cards(command.deck)
        setup = checked_setup(table.game.name, len(table.seats), table.setup.options, cards)
        return entries.Configured(deck=to_rows(setup.cards), edition=table.edition and "")
    if isinstance(command, commands.SetEdition):
        return _set_edition(table, command.edition)
    assert isinstance(command, commands.SeatCommand)
    if command.version is not None and command.version < table.reseated:
        raise Refused("seats_changed")
    seats = _rearranged(table, member, command)
    seated = {seat.member for seat in seats}
    if member not in seated and member != table.display:
        raise Refused("host_needs_seat")
    if table.founder not in seated and member != table.display:
        raise Refused("founder_stays")
    return _reseated(table, seats)


def _start(table: Table) -> entries.Started:
    _require_filled(table.seats)
    if not table.members():
        raise Refused("host_needs_seat")
    if table.mode == "lesson":
        lesson = lesson_of(table.game)
        order = lesson.order(table.setup)
        return entries.Started(table.seats, str(lesson.seed), order, lesson.script)
    return entries.Started(table.seats, daily.seed_for(table.day) if table.day else seed_text(None))


def _rematch(table: Table, through_lobby: bool) -> Entry:
    if table.phase != "over":
        raise Refused("not_over")
    first, *rest = seats_for_next_game(table)
    seats = [*rest, first]
    return entries.Reopened(seats) if through_lobby else entries.Started(seats, seed_text(None))


def seats_for_next_game(table: Table) -> list[Seat]:
    """The bot of someone who left stays, under its own name."""
    return [Seat(seat.avatar, level=seat.level) if seat.left else seat for seat in table.seats]


def _configure(table: Table, command: commands.Configure) -> entries.Configured:
    options = deck = None
    settings = table.settings
    if command.options is not None:
        _require_lobby(table)
        asked = table.setup.options | command.options
        cards = table.game.cards() or table.setup.cards
        setup = checked_setup(table.game.name, len(table.seats), asked, cards)
        options = dict(setup.options)
        deck = None if setup.cards == table.setup.cards else to_rows(setup.cards)
        settings = _settings_under(table, setup)
    settings = _changed_settings(table.game, settings, command.settings or {})
    return entries.Configured(options, deck=deck, settings=settings)


def _set_edition(table: Table, edition: About) -> entries.Configured:
    """An edition with no house rules leaves the table's as they are."""
    asked = edition.options or table.setup.options
    setup = checked_setup(table.game.name, len(table.seats), asked, to_cards(edition.deck))
    options = dict(setup.options)
    settings = _settings_under(table, setup)
    return entries.Configured(options, to_rows(setup.cards), settings=settings, edition=edition.id)


def _settings_under(table: Table, setup: Setup) -> Settings:
    """The window follows the rules, unless the host has set it."""
    if table.settings.window != usual_window(table.setup):
        return table.settings
    return msgspec.structs.replace(table.settings, window=usual_window(setup))


def _rearranged(table: Table, host: str, command: commands.SeatCommand) -> list[Seat]:
    seats = list(table.seats)
    if host == table.display and getattr(command, "kind", None) == "local":
        raise Refused("no_seat_on_display")
    match command:
        case commands.AddSeat(kind, name):
            new = _new_seat(_free_avatar(table), kind, name, host)
            seats.append(_named_apart(new, seats))
        case commands.SetSeat(number, kind) if kind in BOTS and table.seat(number).level:
            seats = table.with_seat(number, level=kind)  # the same bot, so it keeps its wins
        case commands.SetSeat(number, kind, name):
            old = table.seat(number)
            new = _new_seat(old.avatar, kind, name, host)
            seats[number] = _named_apart(new, seats[:number] + seats[number + 1 :])
        case commands.RemoveSeat(number):
            seats.remove(table.seat(number))
        case commands.Order(numbers):
            if sorted(numbers) != list(range(len(seats))):
                raise Refused("bad_order")
            seats = [seats[number] for number in numbers]
        case commands.GiveHelp(number, kind_of_help):
            table.pacing.require("help")
            seats = table.with_seat(number, help=kind_of_help)
    return seats


def _reseated(table: Table, seats: list[Seat]) -> Seated:
    setup = checked_setup(table.game.name, len(seats), table.setup.options, table.setup.cards)
    _require_bots(setup, seats)
    require_sharing(table.pacing, seats)
    return Seated(seats)


def _new_seat(avatar: int, kind: str, name: str | None, host: str) -> Seat:
    if kind == "human":
        return Seat(avatar)
    if kind in BOTS:
        return Seat(avatar, level=kind)
    if kind != "local":
        raise Refused("no_such_kind", kind=repr(kind[:40]), kinds=["human", "local", *BOTS])
    if name is None:
        raise Refused("name_missing")
    return Seat(avatar, host, name)


def _named_apart(seat: Seat, others: list[Seat]) -> Seat:
    name = seat.name and told_apart(seat.name, (other.name for other in others))
    return msgspec.structs.replace(seat, name=name)


def _with_avatar(
    seats: list[Seat], number: int, wanted: int | None, watching: Sequence[Seat] = ()
) -> list[Seat]:
    """A player gets the animal that they ask for, unless another person has it."""
    if wanted is None or any(seat.member and seat.avatar == wanted for seat in [*seats, *watching]):
        return seats
    swaps = {wanted: seats[number].avatar, seats[number].avatar: wanted}
    return [msgspec.structs.replace(s, avatar=swaps.get(s.avatar, s.avatar)) for s in seats]


def _free_avatar(table: Table) -> int:
    taken = {seat.avatar for seat in table.seats + table.watching}
    return next(avatar for avatar in itertools.count() if avatar not in taken)


def checked_setup(
    game: str,
    players: int,
    options: object,
    cards: Sequence[Card] | None,
    preset: str | None = None,
    house_rules: Mapping[str, Value] | None = None,
) -> Setup:
    try:
        return make_setup(game, players, options, cards, preset, house_rules)
    except SetupError as error:
        # The one fault that a checked deck can still have, so the page must be able to word it.
        if isinstance(error, DeckError) and error.faults[0]["type"] == "too_few_cards":
            raise Refused(**error.faults[0]) from None
        raise Refused("bad_setup", detail=str(error)) from None


def _changed_settings(
    game: type[Rules[Any]], settings: Settings, changes: dict[str, Any]
) -> Settings:
    try:
        changed = msgspec.convert(msgspec.structs.asdict(settings) | changes, Settings)
    except msgspec.ValidationError as error:
        raise Refused("bad_setting", detail=str(error)) from None
    return pacing_for(game, changed).settings


def _require_lobby(table: Table) -> None:
    if table.play:
        raise Refused("already_started")


def _require_filled(seats: list[Seat]) -> None:
    if any(seat.kind == "open" for seat in seats):
        raise Refused("seats_open")


def require_sharing(pacing: Pacing, seats: list[Seat]) -> None:
    members = [seat.member for seat in seats if seat.member]
    if len(set(members)) < len(members):
        pacing.require_sharing(len(seats))


def _require_bots(setup: Setup, seats: list[Seat]) -> None:
    """Someone else's game may not have every level."""
    try:
        for level in {seat.level for seat in seats if seat.level}:
            make_bot(level, setup)
    except SetupError as error:
        raise Refused("bad_setup", detail=str(error)) from None
