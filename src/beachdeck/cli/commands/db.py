"""`beachdeck db copy` and `beachdeck db recover`"""

from typing import Annotated

import typer

app = typer.Typer(help="Look after the server's database.", no_args_is_help=True)


@app.command()
def copy(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A server may be using it.")],
    destination: Annotated[str, typer.Argument(metavar="TO", help="It must be new or empty.")],
) -> None:
    """Copy everything between SQLite files and postgresql:// URLs."""
    from beachdeck.cli.db_copy import copy_tables

    tables = copy_tables(source, destination)
    print(f"Copied {tables} table{'' if tables == 1 else 's'}.")


@app.command()
def recover(
    group: Annotated[
        str | None, typer.Argument(help="Its title or invitation. With none, they are listed.")
    ] = None,
    db: Annotated[
        str | None, typer.Option(envvar="BEACHDECK_DB", help="As for serve, which may be running.")
    ] = None,
) -> None:
    """Print a link that makes its opener a group's founder again."""
    from beachdeck.cli.commands.serve import default_database
    from beachdeck.cli.db_recover import recover_group

    print(recover_group(db or default_database(), group))
