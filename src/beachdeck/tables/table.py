"""A table: the sum of its journal's entries. It trusts them; the dealer decides what to add."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from typing import Any, NamedTuple

import msgspec

from beachdeck.bots import strategy_for
from beachdeck.core.errors import SetupError
from beachdeck.core.options import resolve_options
from beachdeck.core.records import to_cards, write_record
from beachdeck.core.registry import find_game, rules_for
from beachdeck.core.setup import Setup
from beachdeck.core.state import winners
from beachdeck.tables import entries
from beachdeck.tables.entries import Entry, Phase, Seat
from beachdeck.tables.pacing import MoveClock, pacing_for
from beachdeck.tables.play import Play
from beachdeck.tables.refused import Refused

# How long an unfinished untimed game is kept after its last move.
KEPT_DAYS = 365


class Mark(NamedTuple):
    """When something last changed."""

    version: int
    time: float


class Finish(NamedTuple):
    """A game that was played to its end."""

    game: str
    number: int  # which of the table's games
    position: int  # of the entry that ended it
    seats: list[Seat]
    scores: list[int]
    winners: list[int]


class Table:
    def __init__(self, code: str, opened: entries.Opened, now: float) -> None:
        self.code = code
        self.seats = opened.seats
        self.watching: list[Seat] = []  # players for whom this game has no seat
        self._set_up(opened)
        self.founder = self.host = opened.host
        self.display = opened.host if opened.display else None  # a screen that hosts, with no seat
        self.mode = opened.mode
        self.day = opened.day
        self.edition = opened.edition
        self.editions: list[str | None] = []  # of each game
        self.play: Play | None = None
        self.records: list[dict[str, Any]] = []  # of the games before this one
        self.players: list[list[Seat]] = []  # of each game, as they sat at its latest move
        self.finishes: list[Finish] = []  # not a lesson's
        self.ended = False
        self._stamp: int | None = None
        self.position = 1  # entries so far
        self.version = 1  # entries that everyone may know of
        self.reseated = 1  # the version at which the seats last changed
        # The log's length after each undo or new game.
        self.cuts: list[int] = []
        # The last change to the seats, setup, settings or host; to the phase; and to each seat.
        self.arranged = self.began = Mark(1, now)
        self.marks = [self.began] * len(self.seats)
        # At an untimed table, each awaited seat's `at` and the Unix time since which it has held.
        self._waits: dict[int, tuple[str, int]] = {}

    def _set_up(self, entry: entries.Opened | entries.Switched) -> None:
        self.game = find_game(entry.game)
        # An option added since the table opened takes its default.
        options = resolve_options(self.game.options, entry.options)
        self.setup = Setup(entry.game, len(entry.seats), options, to_cards(entry.deck))
        self.pacing = pacing_for(self.game, entry.settings)

    @property
    def settings(self) -> entries.Settings:
        return self.pacing.settings

    @property
    def phase(self) -> Phase:
        return self.play.phase if self.play else "lobby"

    @property
    def face_to_face(self) -> bool:
        """Whether two people race on one device."""
        return not self.pacing.passes_device and len(self.seats_of(self.host)) > 1

    @property
    def on_one_device(self) -> bool:
        return len(self.members()) == 1

    @property
    def move_clock(self) -> MoveClock | None:
        return self.pacing.move_clock(others_wait=len(self.seats) > 1 and not self.face_to_face)

    @property
    def kept_until(self) -> date | None:
        """For an unfinished untimed game, the day until which it is sure to be kept."""
        if self._stamp is None or self.ended or self.phase == "over" or not self.members():
            return None
        return datetime.fromtimestamp(self._stamp, UTC).date() + timedelta(days=KEPT_DAYS)

    def winners(self) -> list[int]:
        """Someone who left does not win by what a bot did for them."""
        best = winners(self.play.match.state) if self.play else []
        return [seat for seat in best if not self.seats[seat].left]

    def seats_of(self, member: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if member and seat.member == member]

    def members(self) -> list[str]:
        return list(dict.fromkeys(seat.member for seat in self.seats if seat.member))

    def knows(self, member: str) -> bool:
        """Whether they belong here, with a seat or without."""
        return member == self.display or any(s.member == member for s in self.seats + self.watching)

    def seat(self, number: int) -> Seat:
        if number >= len(self.seats):
            raise Refused("no_such_seat")
        return self.seats[number]

    def with_seat(self, number: int, **changes: Any) -> list[Seat]:
        """The seats as they would be with one of them changed."""
        changed = msgspec.structs.replace(self.seat(number), **changes)
        return [*self.seats[:number], changed, *self.seats[number + 1 :]]

    def at(self, seat: int) -> str:
        """What a move must echo. A hidden answer changes it without adding a version."""
        answered = self.play and self.play.window and seat in self.play.window.answers
        return f"{seat}.{self.marks[seat].version}{'a' if answered else ''}"

    def waits_for(self, member: str) -> bool:
        """Whether it is the member's turn, or theirs to look at a round's result."""
        return any(self.seats[seat].member == member for seat in self.awaited())

    def require_hints(self) -> None:
        coached = self.play is None or strategy_for(self.play.rules) is not None
        alone = len({seat.member or seat.left for seat in self.seats} - {None}) == 1
        if not (coached and (self.settings.hints or alone)):
            raise Refused("no_hints")

    def undoable(self, seat: int) -> int | None:
        """How many moves go if the seat takes back its last one, or None if it may not."""
        if self.play is None or "undo" in self.pacing.lacks:
            return None
        against_bots = sum(bool(each.member or each.left) for each in self.seats) == 1
        return self.play.undoable(seat, against_bots)

    def awaited(self) -> list[int]:
        """The seats of the people whose move, answer or look at a result comes next."""
        play = self.play
        people = [n for n, seat in enumerate(self.seats) if not seat.has_bot]
        if play and play.phase == "pause":
            return [n for n in people if self.seats[n].member not in play.ready]
        return [n for n in people if play and play.waits_for(n)]

    def awaited_since(self, unix_time: float) -> list[int]:
        """The seats that an untimed table has been waiting for since then, or longer."""
        return [seat for seat, (_, since) in self._waits.items() if since <= unix_time]

    def stamped(self, entry: Entry, unix_time: float) -> Entry:
        """The entry as it is to be stored: with the time, if the table will need that."""
        settings = entry.settings if isinstance(entry, entries.Configured) else None
        pacing = pacing_for(self.game, settings) if settings else self.pacing
        return msgspec.structs.replace(entry, time=int(unix_time)) if pacing.patience else entry

    def record(self, number: int | None = None) -> dict[str, Any]:
        """The record of the table's game with this number, from 1, or else of the latest."""
        if number is not None and 0 < number <= len(self.records):
            return self.records[number - 1]
        if number not in (None, len(self.records) + 1):
            raise Refused("no_such_game")
        if self.play is None or self.phase != "over":
            raise Refused("not_over")
        return write_record(self.play.match)

    def cast(self, number: int | None = None) -> dict[str, Any]:
        """What a record leaves out of that game: who played, and with whose pictures."""
        at = number - 1 if number else -1
        named = [
            {"name": seat.name, "avatar": seat.avatar, "level": seat.level}
            | ({"program": True} if seat.program else {})
            for seat in self.players[at]
        ]
        return {"seats": named} | ({"edition": self.editions[at]} if self.editions[at] else {})

    def apply(self, entry: Entry, now: float) -> None:
        self.position += 1
        self._stamp = entry.time
        if isinstance(entry, entries.Answered):
            assert self.play
            self.play.answer(entry, not self.seats[entry.seat].has_bot)
        else:
            self._change(entry, now)
        if entry.time is not None or self._waits:
            self._note_waits(entry.time)

    def _note_waits(self, time: int | None) -> None:
        before, self._waits = self._waits, {}
        if time is None:
            return
        for seat in self.awaited():
            at, since = before.get(seat, ("", time))
            self._waits[seat] = (self.at(seat), since if at == self.at(seat) else time)

    def _change(self, entry: Entry, now: float) -> None:
        """Apply an entry that everyone may know of."""
        self.version += 1
        mark, was_over = Mark(self.version, now), self.phase == "over"
        if self._arrange(entry):
            self.arranged = mark
            if self.play is None or isinstance(entry, entries.Started):
                self._begin(mark)
        else:
            assert self.play
            self._carry_on(self.play, entry, mark)
        # A game can be over at its deal.
        if self.phase == "over" and (not was_over or isinstance(entry, entries.Started)):
            self._finish(mark)

    def _finish(self, mark: Mark) -> None:
        assert self.play
        number, scores, won = len(self.records) + 1, self.play.match.state.scores(), self.winners()
        if self.mode != "lesson":
            self.finishes.append(
                Finish(self.game.name, number, self.position, self.seats, scores, won)
            )
        for seat in won:
            self.seats = self.with_seat(seat, wins=self.seats[seat].wins + 1)
        self.arranged = mark

    def _arrange(self, entry: Entry) -> bool:
        """Apply an entry that is about the table and not the game, if that is what it is."""
        match entry:
            case entries.Seated():
                if self.play is None:
                    self._become_ordinary()
                self.watching = self.watching if entry.watching is None else entry.watching
                self._seat(entry.seats)
            case entries.Hosted():
                self.host = entry.member
            case entries.Ended():
                self.ended = True
            case entries.Configured():
                self._configure(entry)
            case entries.Reopened():
                self._clear(entry.seats)
            case entries.Switched():
                self._clear(entry.seats)
                self._become_ordinary()
                self._set_up(entry)
                self.watching, self.edition = entry.watching, None
            case entries.Started():
                self._clear(entry.seats)
                self.players.append(self.seats)
                self.editions.append(self.edition)
                self.play = Play(rules_for(self.setup), entry)
            case _:
                return False
        return True

    def _seat(self, seats: list[Seat]) -> None:
        before, self.seats = self.members(), seats
        self.reseated = self.version
        self.setup = replace(self.setup, players=len(seats))
        # Whoever leaves hands their part on, first to someone who takes their place. At a table
        # that all have left, it waits for a guest.
        if members := sorted(self.members(), key=before.__contains__):
            self.host = self.host if self.host in members else members[0]
            self.founder = self.founder if self.founder in members else self.host

    def _configure(self, entry: entries.Configured) -> None:
        self.pacing = pacing_for(self.game, entry.settings or self.settings)
        if entry.options is not None or entry.deck is not None:
            self._become_ordinary()
        if entry.options is not None:
            options = resolve_options(self.game.options, entry.options)
            self.setup = replace(self.setup, options=options)
        if entry.edition is not None:
            self.edition = entry.edition or None
        if entry.deck is not None:
            self.setup = replace(self.setup, cards=to_cards(entry.deck))

    def _clear(self, seats: list[Seat]) -> None:
        if self.play:
            self.records.append(write_record(self.play.match))
            self.play = None
            self._become_ordinary()
            self.cuts.append(0)
        self._seat(seats)

    def _become_ordinary(self) -> None:
        """A lesson's script fits one setup alone, and a daily deal is no secret among rivals."""
        self.mode = self.day = None

    def _begin(self, mark: Mark) -> None:
        self.began = mark
        self.marks = [mark] * len(self.seats)

    def _carry_on(self, play: Play, entry: Entry, mark: Mark) -> None:
        self.players[-1] = self.seats
        phase, window, movers = play.phase, play.window, play.movers()
        match entry:
            case entries.Moved():
                play.move(entry, not (entry.timed_out or self.seats[entry.seat].has_bot))
                self.marks[entry.seat] = mark
            case entries.Advanced():
                play.advance()
            case entries.Released():
                play.held_back = []
            case entries.Closed():
                play.close_window()
            case entries.Readied():
                play.ready.add(entry.member)
                for seat in self.seats_of(entry.member):
                    play.catch_up(seat)
            case entries.Undone():
                play.undo(entry.moves)
                self.cuts.append(len(play.match.events))
                self._begin(mark)
        for seat in set(movers).symmetric_difference(play.movers()):
            self.marks[seat] = mark
        if play.phase != phase or play.window is not window:
            self._begin(mark)


def from_journal(code: str, texts: list[str], now: float) -> Table:
    if not texts:
        raise Refused("no_such_table")
    opened, *rest = map(entries.read_entry, texts)
    assert isinstance(opened, entries.Opened)
    try:
        table = Table(code, opened, now)
    except SetupError as error:  # its game is no longer installed
        raise Refused("bad_setup", detail=str(error)) from None
    for entry in rest:
        table.apply(entry, now)
    return table
