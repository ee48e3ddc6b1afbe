"""`beachdeck rules`"""

from typing import Annotated

import typer


def register(app: typer.Typer) -> None:
    app.command()(rules)


def rules(
    game: Annotated[str, typer.Argument(help="The game's name.")],
    language: Annotated[str, typer.Option(help="The language to read in, such as es.")] = "en",
) -> None:
    """Print a game's rules, our rulings and its options."""
    from beachdeck.cli.terminal.rulebook import show_rules
    from beachdeck.cli.terminal.screen import check_language, open_console
    from beachdeck.core.registry import find_game

    check_language(language)
    show_rules(open_console(), find_game(game), language)
