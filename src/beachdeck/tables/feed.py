"""What one client is told of a table. It remembers enough to send only what is new."""

from beachdeck.core.events import SPECTATOR, View
from beachdeck.tables.clocks import seat_clock, table_clock
from beachdeck.tables.dealer import Dealer
from beachdeck.tables.describing import describe_table
from beachdeck.tables.junior import is_junior
from beachdeck.tables.messages import ClockInfo, LessonInfo, Racer, StateSent, WindowInfo
from beachdeck.tables.play import Play
from beachdeck.tables.table import Table


class Feed:
    def __init__(self, member: str | None) -> None:
        self.member = member
        self.seat: int | None = None
        self._told: tuple[int, str, bool] | None = None
        self._arranged = 0
        self._reader = SPECTATOR  # whose log was sent
        self._logged = 0
        self._cuts = 0
        self._in_play = False

    def state(self, dealer: Dealer, now: float) -> StateSent | None:
        """The next `state` message, or None if nothing that this client may know has changed.

        One whose `next` is set has another right behind it.
        """
        table, play = dealer.table, dealer.table.play
        mine = table.seats_of(self.member)
        following = self._follow_turn(table, mine)
        at = "" if self.seat is None else table.at(self.seat)
        if self._told == (table.version, at, dealer.loading):
            return None
        self._told = (table.version, at, dealer.loading)
        phase = table.phase
        self._in_play = phase == "playing"
        undo = self.seat is not None and table.undoable(self.seat) is not None
        state = StateSent(table.version, at, phase, phase == "over", self.seat, following, undo)
        if play:
            self._add_view(state, table, play)
            self._add_extras(state, table, play)
            state.clock = _clock(dealer, play, mine, now)
            racing = self._in_play and len(table.seats) > 1 and not table.pacing.waits_for_moves
            if mine and table.on_one_device and (racing or state.clock):
                state.pausable = True
        if self._arranged != table.arranged.version:
            self._arranged = table.arranged.version
            state.table = describe_table(table, self.member)
        return state

    def _follow_turn(self, table: Table, mine: list[int]) -> int | None:
        """A shared device shows the seat that is to move, and stays on it until another is.

        Returns the seat that comes next, if the one shown must first see how its turn ended.
        """
        play = table.play
        waited_for = [seat for seat in mine if play.waits_for(seat)] if play and mine[1:] else []
        choices = waited_for or mine
        if self.seat in choices:
            return None
        in_turns = self.seat in mine and table.pacing.passes_device
        if play and in_turns and self._in_play and len(play.match.events) > self._logged:
            return choices[0]
        self.seat = choices[0] if choices else None
        return None

    def _add_view(self, state: StateSent, table: Table, play: Play) -> None:
        # Everyone who shares a device looks at a result, and at a race.
        public = (table.face_to_face or not self._in_play) and len(table.seats_of(self.member)) > 1
        reader = SPECTATOR if public or self.seat is None else self.seat
        if reader != self._reader:
            self._reader, self._logged = reader, 0
        view = play.view(reader)
        log_from = min([self._logged, *table.cuts[self._cuts :]])
        self._logged, self._cuts = len(view["log"]), len(table.cuts)
        view["log"] = view["log"][log_from:]
        if play.window or play.held_back:
            view["to_move"] = play.movers()
        state.view, state.moves, state.log_from = view, view["moves"], log_from

    def _add_extras(self, state: StateSent, table: Table, play: Play) -> None:
        if play.ready:
            state.ready = [n for n, seat in enumerate(table.seats) if seat.member in play.ready]
        if play.window:
            answer = None if self.seat is None else play.window.answers.get(self.seat)
            state.window = WindowInfo(answer)
        if self.seat is not None and table.face_to_face:
            state.racers = [_racer(table, play, seat) for seat in table.seats_of(self.member)]
            state.moves, state.lit = state.racers[self.seat].moves, state.racers[self.seat].lit
        elif self.seat is not None and state.view:
            state.lit = _lit(table, play, self.seat, state.view)
        if self.seat is not None and table.pacing.patience:
            state.seen = play.seen.get(self.seat, 0)
        if play.script and (step := play.step) <= len(play.script):
            said = [each.say for each in play.script[: step + 1] if each.say]
            say = said[-1] if said and play.scripted else None
            state.lesson = LessonInfo(say, step, len(play.script))


def _lit(table: Table, play: Play, seat: int, view: View) -> list[str] | None:
    race = play.rules.race
    if race and (table.seats[seat].help == "lit" or is_junior(table.setup)):
        return race.safe_moves(view)
    return None


def _racer(table: Table, play: Play, seat: int) -> Racer:
    view = play.view(seat)
    return Racer(seat, table.at(seat), view["moves"], _lit(table, play, seat, view))


def _clock(dealer: Dealer, play: Play, mine: list[int], now: float) -> ClockInfo | None:
    table = dealer.table
    clock = table_clock(table, play, dealer.resumed)
    if clock is None and (move_clock := table.move_clock):
        seats = [seat for seat in play.movers() if move_clock.public or seat in mine]
        clock = seat_clock(table, play, seats[0], dealer.resumed) if seats else None
    if clock is None or dealer.loading or not dealer.present:
        return None
    return ClockInfo(clock.kind, round(max(clock.end - now, 0), 2), clock.length)
