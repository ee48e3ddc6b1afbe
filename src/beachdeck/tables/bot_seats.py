"""The moves that a table makes for a seat: a bot's, a stand-in's, or one whose clock ran out."""

from collections.abc import Iterator
from typing import NamedTuple

from beachdeck.bots import Choice, usual_level
from beachdeck.core.events import View
from beachdeck.tables.play import Play
from beachdeck.tables.race import Attempt
from beachdeck.tables.table import Table

READING_TIME = 3  # in ordinary moves: how long a lesson's words stay up


class Question(NamedTuple):
    """What a bot is to think about."""

    seat: int
    at: str
    level: str
    view: View
    asked: float


class BotSeats:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.plans: dict[int, tuple[float, Attempt]] = {}
        # The `at` of each seat whose clock has run out.
        self.overdue: dict[int, str] = {}

    def plays_for(self, play: Play, seat: int) -> bool:
        table = self._table
        return table.seats[seat].has_bot or (
            play.timed_out == seat
            or (seat in self.overdue and self.overdue[seat] == table.at(seat))
        )

    def questions(self, now: float) -> Iterator[Question]:
        """One for each seat that needs a plan and has none."""
        table, play = self._table, self._table.play
        if play is None:
            return
        for seat in play.movers():
            if not self.plays_for(play, seat) or not play.waits_for(seat) or self._has_plan(seat):
                continue
            if step := play.scripted:
                wait = table.settings.pace * (READING_TIME if step.say else 1)
                self.plans[seat] = (now + wait, Attempt(seat, step.move, table.at(seat)))
            else:
                view = play.view(seat)
                view["log"] = view["log"].copy()  # the game may go on while the bot thinks
                level = table.seats[seat].level or usual_level(play.rules)
                yield Question(seat, table.at(seat), level, view, now)

    def plan(self, question: Question, choice: Choice, hold: float) -> None:
        """Time a bot's answer, so that how long it really thought does not show."""
        table, play = self._table, self._table.play
        if play is None or question.seat >= len(table.seats):
            return
        if question.at != table.at(question.seat):
            return  # the table has moved on, perhaps to another game
        share = 0 if play.window else play.rules.pace(question.view)
        wait = table.pacing.bot_seconds(choice.seconds + hold, share)
        attempt = Attempt(question.seat, choice.move, question.at)
        self.plans[question.seat] = (question.asked + wait, attempt)

    def standing(self, play: Play) -> Iterator[tuple[float, Attempt]]:
        """The plans that nothing has overtaken."""
        for seat in play.movers() if self.plans else ():
            if self._has_plan(seat) and self.plays_for(play, seat):
                yield self.plans[seat]

    def _has_plan(self, seat: int) -> bool:
        return seat in self.plans and self.plans[seat][1].at == self._table.at(seat)
