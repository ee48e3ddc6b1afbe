"""A record, told move by move with every card showing."""

from rich.console import Console

from beachdeck.cli.terminal.screen import Screen, plain
from beachdeck.core.events import SPECTATOR
from beachdeck.core.game import retrace
from beachdeck.core.options import spell_options
from beachdeck.core.records import open_record
from beachdeck.core.state import OVER, settle


def retell(console: Console, record: object, language: str) -> None:
    """An illegal move raises RecordError once the moves before it have been told."""
    match, moves = open_record(record)
    setup = match.rules.setup
    screen = Screen(console, setup, language)
    console.rule(plain(screen.title(), "bold"))
    players = screen.words.text("terminal.players", {"count": setup.players})
    screen.write(" · ".join([players, *spell_options(setup.options)]))
    told = 0
    for played in retrace(match, moves):
        if played is not None:
            seat, move = played
            screen.write(f"{len(match.history):>4}. {screen.words.seat(seat)}: {move}", "dim")
        screen.tell((event.in_full() for event in match.events[told:]), indent=" " * 6)
        told = len(match.events)
    settle(match.state)
    if match.state.stage() == OVER:
        screen.result(match.view(SPECTATOR))
    else:
        screen.table(match.view(SPECTATOR))
        screen.say("terminal.unfinished", style="bold yellow")
