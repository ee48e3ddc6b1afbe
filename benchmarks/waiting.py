"""The share of a four-player Sound to Sea game that one person spends watching bots.

It plays real tables on simulated time.

python -m benchmarks.waiting --games 200
"""

import argparse
import statistics
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from beachdeck.bots import Bot
from beachdeck.tables import commands, entries, lobby
from beachdeck.tables.dealer import Dealer
from beachdeck.tables.table import Table

PERSON = "person"


class Timing(NamedTuple):
    watched: float  # seconds
    moves: int  # the person's
    gaps: list[float]  # from a bot's ask to the next ask, or to the person's next move


def timed_game(seed: int, level: str, preset: str) -> Timing:
    request = commands.NewTable("sound-to-sea", "Ana", ["human", *[level] * 3], preset=preset)
    table = Table("CODE", lobby.open_table(request, PERSON, date.min), 0)
    table.apply(entries.Started(table.seats, str(seed)), 0)
    dealer = Dealer(table, 0, float)
    dealer.attend({PERSON: 0}, 0)
    players = [Bot(seat.level or "normal", table.setup, str(seed)) for seat in table.seats]
    now, moves = 0.0, 0
    marks: list[tuple[float, bool]] = []  # when the bar changed, and whether to a bot's ask
    while table.play and table.phase != "over":
        if table.waits_for(PERSON):
            table.apply(entries.Moved(0, players[0].think(table.play.view(0)).move), now)
            moves += 1
            marks.append((now, False))
            continue
        for question in dealer.bots.questions(now):
            dealer.bots.plan(question, players[question.seat].think(question.view), 0)
        due = dealer.next_due()
        assert due
        now = due.time
        dealer.take(due)
        if entry := dealer.carry_out(due, now):
            table.apply(entry, now)
            if isinstance(entry, entries.Moved) and entry.move.startswith("ask"):
                marks.append((now, not table.waits_for(PERSON)))
    return Timing(now, moves, [end - start for (start, ask), (end, _) in pairwise(marks) if ask])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--level", default="easy")
    parser.add_argument("--preset", default="family")
    parser.add_argument("--seconds", type=float, nargs="+", default=[2, 3], help="a person's move")
    asked = parser.parse_args()
    games = [timed_game(seed, asked.level, asked.preset) for seed in range(asked.games)]
    watched = statistics.mean(game.watched for game in games)
    moves = statistics.mean(game.moves for game in games)
    gaps = [gap for game in games for gap in game.gaps]
    print(f"A game has {watched:.0f} s of bots, and {moves:.0f} moves of the person's.")
    print(f"One bot's ask of another shows for {statistics.median(gaps):.1f} s (the median).")
    for seconds in asked.seconds:
        print(
            f"At {seconds:g} s a move, bots take {watched / (watched + moves * seconds):.0%} of it."
        )


if __name__ == "__main__":
    main()
