"""`beachdeck play`"""

from pathlib import Path
from typing import Annotated

import typer

from beachdeck.cli import lab_flags as flags
from beachdeck.cli.errors import UserError

USUAL_PLAYERS = 3
USUAL_PACE = 0.8
SLOWEST_PACE = 60


def play(
    game: Annotated[str, typer.Argument(help="The game's name.")],
    players: Annotated[
        int | None, typer.Option(help="How many play, you included.", show_default="3")
    ] = None,
    bots: Annotated[
        str,
        typer.Option(
            help="random, easy, normal, hard, a rival or module:Class; one, or one each: a,b.",
            show_default="normal",
        ),
    ] = "",
    seat: Annotated[int, typer.Option(help="Your seat. Seat 0 starts.")] = 0,
    option: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="A house rule; may be repeated.")
    ] = None,
    preset: flags.Preset = None,
    deck: Annotated[Path | None, typer.Option(help="A deck file, or an edition.")] = None,
    seed: Annotated[int | None, typer.Option(help="Repeats a deal and the bots' choices.")] = None,
    save: Annotated[Path | None, typer.Option(help="Write the game's record here.")] = None,
    pace: Annotated[
        float | None, typer.Option(help="Seconds over a bot's move, in turns.", show_default="0.8")
    ] = None,
    language: Annotated[str, typer.Option(help="The language to play in, such as es.")] = "en",
    force: flags.Force = False,
) -> None:
    """Play against bots in the terminal."""
    from beachdeck.cli.outputs import check_outputs
    from beachdeck.cli.terminal.keyboard import Keyboard
    from beachdeck.cli.terminal.screen import check_language, open_console
    from beachdeck.cli.terminal.seating import bots_by_seat, sit_down
    from beachdeck.core.game import seed_text
    from beachdeck.core.match import Match
    from beachdeck.core.options import parse_options
    from beachdeck.core.registry import find_game, rules_for
    from beachdeck.editions.deck_files import load_setup

    rules = find_game(game)
    check_language(language)
    if pace is not None and not 0 <= pace <= SLOWEST_PACE:
        raise UserError(f"--pace must be from 0 to {SLOWEST_PACE} seconds, not {pace}.")
    names = [name.strip() for name in bots.split(",")] if bots else []
    if players is None:
        usual = min(rules.players, key=lambda count: abs(count - USUAL_PLAYERS))
        players = len(names) + 1 if len(names) > 1 else usual
    setup = load_setup(game, players, parse_options(option or []), deck, preset)
    match = Match(rules_for(setup), seed_text(seed))
    seats = bots_by_seat(match, seat, names)
    check_outputs(save, force=force)
    console = open_console()
    if pace is None:
        pace = USUAL_PACE if console.is_terminal else 0
    sit_down(match, seat, seats, console, Keyboard(), language=language, pace=pace, save=save)
