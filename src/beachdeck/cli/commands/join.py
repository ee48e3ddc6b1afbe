"""`beachdeck join`: seat a program at a table."""

from typing import Annotated

import typer


def join(
    link: Annotated[str, typer.Argument(help="The table's invitation.", show_default=False)],
    bot: Annotated[
        str, typer.Option(help="Who plays: module:Class, random, easy, normal, hard or a rival.")
    ] = "normal",
    name: Annotated[
        str | None, typer.Option(help="Its name at the table.", show_default="its class's")
    ] = None,
    games: Annotated[int, typer.Option(help="How many games to stay for.")] = 1,
    seed: Annotated[int | None, typer.Option(help="The bot's seed.")] = None,
) -> None:
    """Seat a program at a table, to play with people."""
    from beachdeck.bots.outside import BotError, check_bot_name
    from beachdeck.cli.errors import UserError, say
    from beachdeck.cli.joining.guest import Guest
    from beachdeck.cli.joining.invitation import take_seat
    from beachdeck.host.given import TableLimits

    if games < 1:
        raise UserError(f"--games must be 1 or more, not {games}.")
    check_bot_name(bot)
    ticket = take_seat(link, name or bot.rpartition(":")[2][: TableLimits().name])
    try:
        Guest(ticket, bot, seed, games, say).play()
    except BotError as fault:
        raise UserError(str(fault)) from None
