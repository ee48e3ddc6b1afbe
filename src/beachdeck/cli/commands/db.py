"""`beachdeck db copy`"""

from typing import Annotated

import typer


def register(app: typer.Typer) -> None:
    db = typer.Typer(help="Look after the server's database.", no_args_is_help=True)
    db.command()(copy)
    app.add_typer(db, name="db")


def copy(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A server may be using it.")],
    destination: Annotated[str, typer.Argument(metavar="TO", help="It must be new or empty.")],
) -> None:
    """Copy everything between SQLite files and postgresql:// URLs."""
    from beachdeck.cli.db_copy import copy_tables

    tables = copy_tables(source, destination)
    print(f"Copied {tables} table{'' if tables == 1 else 's'}.")
