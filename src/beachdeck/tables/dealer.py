"""Decides what happens next at a table, given a command or the time.

It returns an entry and changes nothing at the table: the caller stores the entry, then applies it.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from beachdeck.tables import commands, entries, lobby
from beachdeck.tables.bot_seats import BotSeats
from beachdeck.tables.clocks import seat_clock, table_clock
from beachdeck.tables.entries import Entry
from beachdeck.tables.play import Play
from beachdeck.tables.race import Attempt, HeldMoves, hold
from beachdeck.tables.refused import Refused
from beachdeck.tables.switching import switch_game
from beachdeck.tables.table import Table

HOST_GRACE = 15.0
_ENDINGS = {"window": entries.Closed(), "head_start": entries.Released()}


class TimeUp(NamedTuple):
    seat: int


class Due(NamedTuple):
    time: float
    what: Entry | Attempt | TimeUp


class Dealer:
    def __init__(self, table: Table, now: float, unix_time: Callable[[], float]) -> None:
        self.table = table
        self._unix_time = unix_time
        self.race = HeldMoves()
        self.bots = BotSeats(table)
        # The round trip of each member who is connected.
        self.present: Mapping[str, float] = {}
        # Whether someone's pictures are still loading. No bot moves, and no clock runs.
        self.loading = False
        # A table waits while it has no player or no store, so its clocks count from this time.
        self.resumed = now
        self._host_left = now

    def attend(self, present: Mapping[str, float], now: float, loading: bool = False) -> None:
        """Take note of who is connected."""
        if self.loading:
            self.resumed = now
        self.loading = loading
        if not self.present:
            self.resumed = self._host_left = now
            self.bots = BotSeats(self.table)
        elif self.table.host in self.present:
            self._host_left = now
        self.present = present

    @property
    def plays_on(self) -> bool:
        """Whether an untimed table has yet to come to a person's turn.

        It gets there even with nobody connected, or that person would never be told to come.
        """
        table = self.table
        in_play = table.pacing.patience > 0 and table.phase not in ("lobby", "over")
        return in_play and not table.ended and bool(table.members()) and not table.awaited()

    @property
    def is_running(self) -> bool:
        """Whether bots move and clocks run."""
        return not self.loading and (bool(self.present) or self.plays_on)

    def away(self) -> list[int]:
        seats = enumerate(self.table.seats)
        return [n for n, seat in seats if seat.member and seat.member not in self.present]

    def excused(self) -> list[int]:
        """The people whom a pause does not wait for."""
        return [] if self.table.pacing.patience else self.away()

    def replaceable(self) -> list[int]:
        """The seats that a bot may be called in for. A program that stops may not come back."""
        table, patience = self.table, self.table.pacing.patience
        if table.phase in ("lobby", "over"):
            return []
        late = table.awaited_since(self._unix_time() - patience) if patience else self.away()
        seats = ((n, table.seats[n]) for n in self.away())
        return [n for n, seat in seats if not seat.stand_in and (n in late or seat.program)]

    def decide(self, member: str | None, command: commands.Command) -> Entry | None:
        """The entry that a command calls for, or None if things are already so."""
        table = self.table
        if member is None or not table.knows(member):
            raise Refused("only_watching")
        match command:
            case commands.Move(move, at):
                return self._move(Attempt(self.seat_at(member, at), move, at or ""))
            case commands.Undo(at):
                return self._undo(member, at)
            case commands.Ready():
                waiting = table.phase == "pause" and table.waits_for(member)
                return entries.Readied(member) if waiting else None
            case commands.StandIn(seat):
                return self._stand_in(seat)
            case commands.Rename(seat, name):
                return lobby.rename(table, member, seat, name)
            case commands.AddPlayer(name):
                return lobby.add_sitter(table, member, "local", name)
            case commands.Leave():
                return lobby.leave(table, member)
        assert isinstance(command, commands.HostCommand)
        return self._decide_for_host(member, command)

    def _decide_for_host(self, member: str, command: commands.HostCommand) -> Entry | None:
        table = self.table
        # Hosting is about to pass back to a founder who speaks, and a quick client beats it.
        if member not in (table.host, table.founder, table.display):
            raise Refused("host_only")
        if isinstance(command, commands.Configure):
            self._guard_untimed(command)
        if isinstance(command, commands.EndGame) and self._lacks_right_to_end(member):
            raise Refused("founder_ends")
        if isinstance(command, commands.SwitchGame):
            return switch_game(table, command)
        return lobby.decide_for_host(table, member, command)

    def enter_race(self, member: str | None, move: commands.Move, sender: str, now: float) -> None:
        """Hold a move in a real-time game. It comes back from `next_due`."""
        attempt = Attempt(self.seat_at(member, move.at), move.move, move.at or "", sender)
        self.race.enter(attempt, now, hold(self.present, member))

    def next_due(self) -> Due | None:
        """The next thing that happens by itself."""
        return min(self._agenda(), key=lambda due: due.time, default=None)

    def take(self, due: Due) -> None:
        """Strike what is due off the agenda, whatever becomes of it."""
        if isinstance(due.what, Attempt):
            (self.race.held if due.what.sender else self.bots.plans).pop(due.what.seat, None)
        elif isinstance(due.what, TimeUp):
            self.bots.overdue[due.what.seat] = self.table.at(due.what.seat)

    def carry_out(self, due: Due, now: float) -> Entry | None:
        attempt = due.what
        if not isinstance(attempt, Attempt):
            return attempt if isinstance(attempt, Entry) else None
        try:
            return self._move(attempt, by_bot=attempt.sender is None)
        except Refused as refusal:
            if attempt.sender and attempt.seat < len(self.table.seats):
                member = self.table.seats[attempt.seat].member or ""
                self.race.lose(attempt.seat, refusal, now, self.present.get(member, 0.0))
            raise

    def _playing(self) -> Play:
        if self.table.play is None:
            raise Refused("not_started")
        return self.table.play

    def seat_at(self, member: str | None, at: str | None) -> int:
        """Which of a member's seats a message is from."""
        seats = self.table.seats_of(member)
        if not seats:
            raise Refused("only_watching")
        self._playing()
        for seat in seats:
            if self.table.at(seat) == at:
                return seat
        raise Refused("out_of_date")

    def _move(self, attempt: Attempt, by_bot: bool = False) -> Entry:
        play, seat = self._playing(), attempt.seat
        if self.table.at(seat) != attempt.at:
            raise Refused("out_of_date")
        play.check(seat, attempt.move)
        if play.window:
            return entries.Answered(seat, attempt.move)
        timed_out = by_bot and not self.table.seats[seat].has_bot
        return entries.Moved(seat, attempt.move, timed_out)

    def _undo(self, member: str, at: str | None) -> Entry:
        # On a shared device, `at` says whose turn it is to hold it.
        seats = self.table.seats_of(member) if at is None else [self.seat_at(member, at)]
        self._playing()
        for seat in seats:
            if (moves := self.table.undoable(seat)) is not None:
                return entries.Undone(moves)
        raise Refused("no_undo")

    def _guard_untimed(self, command: commands.Configure) -> None:
        """Or whoever hosts could start a clock on someone who was promised that none would run."""
        ends = self.table.pacing.patience and (command.settings or {}).get("untimed") is False
        if ends and not set(self.present).issuperset(self.table.members()):
            raise Refused("stays_untimed")

    def _lacks_right_to_end(self, member: str) -> bool:
        """At an untimed table hosting passes to whoever looks in, who could end a game of days."""
        table = self.table
        is_guest = table.founder != member and table.founder in table.members()
        return is_guest and table.pacing.patience > 0 and table.phase not in ("lobby", "over")

    def _stand_in(self, number: int) -> Entry | None:
        self._playing()
        seat = self.table.seat(number)
        if seat.member is None or seat.member in self.present:
            raise Refused("not_away")
        if seat.stand_in:
            return None
        if number not in self.replaceable():
            raise Refused("not_away" if self.table.phase == "over" else "not_overdue")
        return entries.Seated(self.table.with_seat(number, stand_in=True))

    def _agenda(self) -> Iterator[Due]:
        for time, attempt in self.race.held.values():
            yield Due(time, attempt)
        if not self.is_running:
            return
        if self.present:
            yield from self._comings_and_goings()
        if play := self.table.play:
            yield from self._table_clock(play)
            yield from self._seat_clocks(play)
            for time, attempt in self.bots.standing(play):
                yield Due(time, attempt)

    def _comings_and_goings(self) -> Iterator[Due]:
        table = self.table
        for number, seat in enumerate(table.seats):
            if seat.stand_in and seat.member in self.present:
                yield Due(self.resumed, entries.Seated(table.with_seat(number, stand_in=False)))
        if table.host != table.founder and table.founder in self.present:
            yield Due(self.resumed, entries.Hosted(table.founder))
        elif table.host not in self.present:
            for heir in [member for member in table.members() if member in self.present][:1]:
                yield Due(self._host_left + HOST_GRACE, entries.Hosted(heir))

    def _table_clock(self, play: Play) -> Iterator[Due]:
        table = self.table
        if play.phase == "pause" and set(table.awaited()) <= set(self.excused()):
            yield Due(self.resumed, entries.Advanced())
        if play.window:
            unanswered = [table.seats[n] for n in play.window.asked if n not in play.window.answers]
            if any(seat.has_bot for seat in unanswered):
                return
            if not unanswered and table.pacing.closes_window_early(table.on_one_device):
                # After a moment's suspense.
                yield Due(table.began.time + 2 * table.settings.pace, entries.Closed())
        if clock := table_clock(table, play, self.resumed):
            yield Due(clock.end, _ENDINGS.get(clock.kind, entries.Advanced()))

    def _seat_clocks(self, play: Play) -> Iterator[Due]:
        table, move_clock = self.table, self.table.move_clock
        rest = move_clock.move if move_clock else None
        for seat in play.movers() if move_clock else ():
            clock = seat_clock(table, play, seat, self.resumed)
            if clock is None or self.bots.plays_for(play, seat):
                continue
            if rest and not play.match.refusal(seat, rest):
                yield Due(clock.end, Attempt(seat, rest, table.at(seat)))
            else:
                yield Due(clock.end, TimeUp(seat))
