"""What one client is told of a table. It remembers enough to send only what is new."""

from functools import lru_cache
from typing import Any

from beachdeck.core.cards import Card
from beachdeck.core.events import SPECTATOR, Message, View
from beachdeck.core.registry import find_game
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup
from beachdeck.editions.deck_files import built_in_cards
from beachdeck.tables.clocks import seat_clock, table_clock
from beachdeck.tables.dealer import Dealer
from beachdeck.tables.junior import is_junior
from beachdeck.tables.lobby import is_short_of_cards
from beachdeck.tables.play import Play
from beachdeck.tables.table import Table


class Feed:
    def __init__(self, member: str | None) -> None:
        self.member = member
        self.seat: int | None = None
        self._told: tuple[int, str] | None = None
        self._arranged = 0
        self._reader = SPECTATOR  # whose log was sent
        self._logged = 0
        self._cuts = 0
        self._in_play = False

    def state(self, dealer: Dealer, now: float) -> Message | None:
        """The next `state` message, or None if nothing that this client may know has changed.

        One whose `next` is set has another right behind it.
        """
        table, play = dealer.table, dealer.table.play
        mine = table.seats_of(self.member)
        following = self._follow_turn(play, mine)
        at = "" if self.seat is None else table.at(self.seat)
        if self._told == (table.version, at):
            return None
        self._told = (table.version, at)
        phase = table.phase
        self._in_play = phase == "playing"
        state: Message = {
            "type": "state",
            "version": table.version,
            "at": at,
            "phase": phase,
            "over": phase == "over",
            "seat": self.seat,
            "next": following,
            "moves": [],
            "view": None,
            "log_from": 0,
            "undo": self.seat is not None and table.undoable(self.seat) is not None,
            "ready": [],
            "clock": None,
            "window": None,
            "lit": None,
            "lesson": None,
        }
        if play:
            self._add_view(state, table, play)
            self._add_extras(state, table, play)
            state["clock"] = _clock(dealer, play, mine, now)
        if self._arranged != table.arranged.version:
            self._arranged = table.arranged.version
            state["table"] = describe_table(table, self.member)
        return state

    def _follow_turn(self, play: Play | None, mine: list[int]) -> int | None:
        """A shared device shows the seat that is to move, and stays on it until another is.

        Returns the seat that comes next, if the one shown must first see how its turn ended.
        """
        waited_for = [seat for seat in mine if play.waits_for(seat)] if play and mine[1:] else []
        choices = waited_for or mine
        if not choices or self.seat in choices:
            return None
        in_turns = play and not play.rules.real_time
        if play and in_turns and self._in_play and len(play.match.events) > self._logged:
            return choices[0]
        self.seat = choices[0]
        return None

    def _add_view(self, state: Message, table: Table, play: Play) -> None:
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
        state.update(view=view, moves=view["moves"], log_from=log_from)

    def _add_extras(self, state: Message, table: Table, play: Play) -> None:
        if play.ready:
            state["ready"] = [n for n, seat in enumerate(table.seats) if seat.member in play.ready]
        if play.window:
            answer = None if self.seat is None else play.window.answers.get(self.seat)
            state["window"] = {"answer": answer}
        if self.seat is not None and table.face_to_face:
            state["racers"] = [_racer(table, play, seat) for seat in table.seats_of(self.member)]
            state.update(state["racers"][self.seat])
        elif self.seat is not None:
            state["lit"] = _lit(table, play, self.seat, state["view"])
        if self.seat is not None and table.settings.untimed:
            state["seen"] = play.seen.get(self.seat, 0)
        if play.script and (step := play.step) <= len(play.script):
            said = [each.say for each in play.script[: step + 1] if each.say]
            say = said[-1] if said and play.scripted else None
            state["lesson"] = {"say": say, "step": step, "steps": len(play.script)}


def _lit(table: Table, play: Play, seat: int, view: View) -> list[str] | None:
    race = play.rules.race
    if race and (table.seats[seat].help == "lit" or is_junior(table.setup)):
        return race.safe_moves(view)
    return None


def _racer(table: Table, play: Play, seat: int) -> Message:
    """The part of a state that differs between two who race on one device."""
    view = play.view(seat)
    lit = _lit(table, play, seat, view)
    return {"seat": seat, "at": table.at(seat), "moves": view["moves"], "lit": lit}


def _clock(dealer: Dealer, play: Play, mine: list[int], now: float) -> Message | None:
    table = dealer.table
    clock = table_clock(table, play, dealer.resumed)
    if clock is None and (table.game.real_time or table.settings.turn_clock):
        # Everyone watches a turn clock; only its own seat sees an idle one.
        seats = [seat for seat in play.movers() if seat in mine or not table.game.real_time]
        clock = seat_clock(table, play, seats[0], dealer.resumed) if seats else None
    if clock is None or not dealer.present:
        return None
    return {
        "kind": clock.kind,
        "seconds": round(max(clock.end - now, 0), 2),
        "length": clock.length,
    }


def describe_table(table: Table, member: str | None) -> Message:
    return {
        "code": table.code,
        "mode": table.mode,
        "day": table.day,
        "setup": describe_setup(table.setup) | {"edition": table.edition},
        "settings": table.settings,
        "junior": is_junior(table.setup),
        "seats": [
            {
                "kind": seat.kind,
                "name": seat.name,
                "level": seat.level,
                "avatar": seat.avatar,
                "help": seat.help,
                "stand_in": seat.stand_in,
                "program": seat.program,
                "wins": seat.wins,
            }
            for seat in table.seats
        ],
        "number": len(table.records) + 1,
        "host": next(iter(table.seats_of(table.host)), None),
        "hosting": member == table.host,
        "short_of_cards": member == table.host and is_short_of_cards(table),
        "mine": table.seats_of(member),
        "hints": member is not None and table.allows_hints(),
    }


def describe_setup(setup: Setup) -> dict[str, Any]:
    game = find_game(setup.game)
    return {
        "game": setup.game,
        "players": setup.players,
        "options": setup.options,
        "cards": describe_cards(game, setup.cards),
        "own_deck": game.cards() is None and setup.cards != built_in_cards(game),
    }


@lru_cache(maxsize=64)
def describe_cards(game: type[Rules[Any]], cards: tuple[Card, ...]) -> list[Message]:
    return [{**card._asdict(), "art": game.art(card), **game.card_facts(card)} for card in cards]
