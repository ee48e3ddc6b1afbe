"""Today's deal: the same cards, rules and rival for everyone, and the scores that earn stars."""

from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Struct

from beachdeck.bots import Bot, levels_for, rivals_for
from beachdeck.core.events import View
from beachdeck.core.match import Match
from beachdeck.core.registry import find_game, rules_for
from beachdeck.core.rng import seeded
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup
from beachdeck.editions.deck_files import make_setup
from beachdeck.tables.entries import Answered, Moved, Seat, Started
from beachdeck.tables.play import Play

FIRST_DAY = date(2020, 1, 1)
# How many times the engine plays a deal through to find its par.
TRIALS = 6
# `normal` may play a deal the same way every time, so a trial has this share of `easy`'s moves.
LAPSES = 0.1


class DailyGame(NamedTuple):
    rivals: list[str]
    preset: str | None


class Par(Struct):
    """The scores that earn two stars and three. Finishing earns one."""

    two: int
    three: int


def has_daily(game: type[Rules[Any]]) -> bool:
    """A game with no bots has nobody to work out a par."""
    return "normal" in levels_for(game) and bool(rivals_for(game) or 1 in game.players)


def daily_game(game: type[Rules[Any]], day: date) -> DailyGame:
    """A race is run alone, since a rival's grabs would depend on the player's speed."""
    # The top rival searches, and a slow device would find other moves for it.
    rivals = rivals_for(game)[:-1]
    count = game.players[0] - 1 if rivals else 0
    chosen = [rivals[(day.toordinal() + seat) % len(rivals)] for seat in range(count)]
    return DailyGame(chosen, "family" if "family" in game.presets else None)


def playable_day(asked: date | None, today: date) -> date:
    """Any past day will do, and one that is today anywhere on earth."""
    return asked if asked and asked >= FIRST_DAY and (asked - today).days <= 1 else today


def seed_for(day: date | str) -> str:
    return f"daily {day}"


def rivals_bot(level: str, setup: Setup, day: date | str, view: View) -> Bot:
    """Seeded by the position, so that it moves alike after a reload, an undo, or anywhere else."""
    return Bot(level, setup, f"{seed_for(day)} {view['seat']} {len(view['log'])}")


@lru_cache(maxsize=256)
def par_of(game: str, day: date) -> Par:
    """Three stars take a score that one of the trials really made, so they can be reached."""
    scores = sorted(trial(game, day, str(number)).state.scores()[0] for number in range(TRIALS))
    three = scores[TRIALS * 2 // 3]
    return Par(min(scores[1], three - 1), three)


def trial(game: str, day: date, seed: str, lapses: float = LAPSES) -> Match:
    """The deal played through, with a `normal` bot in the player's seat."""
    rivals, preset = daily_game(find_game(game), day)
    setup = make_setup(game, 1 + len(rivals), None, None, preset)
    seats = [Seat(number, level=level) for number, level in enumerate(["normal", *rivals])]
    play, chance = Play(rules_for(setup), Started(seats, seed_for(day))), seeded(f"lapses {seed}")
    normal, easy = Bot("normal", setup, seed), Bot("easy", setup, seed)
    while play.phase != "over":
        seat = next(filter(play.waits_for, play.movers()), None)
        if seat is None:
            play.close_window() if play.window else play.advance()
            continue
        view = play.view(seat)
        if seat:
            move = rivals_bot(rivals[seat - 1], setup, day, view).choose(view)
        else:
            move = (easy if chance.fraction() < lapses else normal).choose(view)
        if play.window:
            play.answer(Answered(seat, move), by_person=False)
        else:
            play.move(Moved(seat, move), by_person=False)
    return play.match
