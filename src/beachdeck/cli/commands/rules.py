"""`beachdeck rules`"""

from typing import Annotated

import typer

from beachdeck.cli import lab_flags as flags


def rules(
    game: Annotated[str, typer.Argument(help="The game's name.")],
    language: Annotated[str, typer.Option(help="The language to read in, such as es.")] = "en",
    options: flags.Options = None,
    preset: flags.Preset = None,
) -> None:
    """Print a game's rules, our rulings and its options."""
    from beachdeck.cli.terminal.rulebook import show_rules
    from beachdeck.cli.terminal.screen import check_language, open_console
    from beachdeck.core.options import parse_options
    from beachdeck.core.registry import find_game
    from beachdeck.editions.deck_files import make_setup

    check_language(language)
    fewest = find_game(game).players[0]
    setup = make_setup(game, fewest, parse_options(options or ()), preset=preset)
    show_rules(open_console(), setup, language)
