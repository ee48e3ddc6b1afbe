"""A table driven on a made-up clock, with a list for a store."""

from datetime import date

import msgspec
import pytest

from beachdeck import make_bot
from beachdeck.tables import commands, entries, feed, lobby
from beachdeck.tables.dealer import Dealer
from beachdeck.tables.lessons import Lesson
from beachdeck.tables.race import Attempt, hold
from beachdeck.tables.refused import Refused
from beachdeck.tables.table import Table, from_journal

NAMES = ["ana", "ben", "cy", "di", "ed", "flo"]


class Feed:
    """Gives each state as a client reads it."""

    def __init__(self, member):
        self._feed = feed.Feed(member)

    def state(self, dealer, now):
        return msgspec.json.decode(msgspec.json.encode(self._feed.state(dealer, now)))


class Bench:
    """Members are known by name. Ana hosts, and the other human seats fill in order."""

    def __init__(self, game, seats, *, top=None, start=True, fill=True, seed="1", **fields):
        self.now = 0.0
        request = commands.NewTable(game, "ana", list(seats), **fields)
        opened = lobby.open_table(request, "ana", date(2030, 6, 1))
        self.journal = [entries.write_entry(opened)]
        self.table = Table("CODE", opened, self.now)
        self.dealer = Dealer(self.table, self.now, lambda: self.now)
        self.refusals = []  # of held moves, as (sender, reason)
        for name in NAMES[1 : list(seats).count("human") if fill else 0]:
            self.join(name)
        self.connect(*self.table.members())
        if start:
            self.start(top, seed)

    def start(self, top=None, seed="1"):
        started = self.dealer.decide("ana", commands.Start())
        if not self.table.mode:
            order = top and Lesson(0, 0, top, []).order(self.table.setup)
            started = msgspec.structs.replace(started, seed=seed, order=order)
        self.apply(started)

    def join(self, name):
        self.apply(lobby.join(self.table, name, name))

    def connect(self, *members, **round_trips):
        """Say who is connected, and that no one else is."""
        self.dealer.attend(dict.fromkeys(members, 0.0) | round_trips, self.now)

    def apply(self, entry):
        if entry is not None:
            self.journal.append(entries.write_entry(self.table.stamped(entry, self.now)))
            self.table.apply(entries.read_entry(self.journal[-1]), self.now)

    def send(self, member, type, **fields):
        command = msgspec.convert({"type": type, **fields}, commands.TableCommand)
        if isinstance(command, commands.Move) and self.table.pacing.holds_moves:
            self.dealer.enter_race(member, command, member, self.now)
        else:
            self.apply(self.dealer.decide(member, command))

    def refusal(self, member, type, **fields):
        before = len(self.journal)
        with pytest.raises(Refused) as refused:
            self.send(member, type, **fields)
        assert len(self.journal) == before
        return refused.value.reason["type"]

    def state(self, member="ana"):
        return Feed(member).state(self.dealer, self.now)

    def play(self, member, *moves):
        for move in moves:
            self.send(member, "move", move=move, at=self.state(member)["at"])
            self.wait(0)

    def wait(self, seconds):
        """Let time pass, with all that falls due in it."""
        end, dealer = self.now + seconds, self.dealer
        while True:
            for question in dealer.bots.questions(self.now) if dealer.is_running else ():
                bot = make_bot(question.level, self.table.setup, seed=self.table.position)
                dealer.bots.plan(question, bot.think(question.view), hold(dealer.present, None))
            due = dealer.next_due()
            if due is None or due.time > end:
                self.now = end
                return
            self.now = max(self.now, due.time)
            dealer.take(due)
            try:
                self.apply(dealer.carry_out(due, self.now))
            except Refused as refusal:
                assert isinstance(due.what, Attempt)
                if due.what.sender:
                    self.refusals.append((due.what.sender, refusal.reason))

    def play_out(self):
        """Every person plays as a normal bot would, and is ready at once."""
        bot = make_bot("normal", self.table.setup, seed=0)
        while self.table.phase != "over":
            for member in self.table.members():
                state = self.state(member)
                if state["moves"]:
                    self.play(member, bot.choose(state["view"]))
                elif state["phase"] == "pause":
                    self.send(member, "ready")
            self.wait(1)

    def reopened(self):
        """The table as a server that has just started would read it."""
        return Dealer(from_journal("CODE", self.journal, self.now), self.now, lambda: self.now)
