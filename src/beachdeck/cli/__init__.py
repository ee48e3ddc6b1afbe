"""The `beachdeck` command. Each module of `commands` adds its own to the app."""

import importlib
import io
import pkgutil
import sys
from typing import Annotated

import typer

from beachdeck.cli import commands
from beachdeck.cli.errors import UserError, printable
from beachdeck.core.errors import RecordError, SetupError


def build_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

    @app.callback(invoke_without_command=True)
    def beachdeck(
        context: typer.Context,
        version: Annotated[bool, typer.Option("--version", help="Say which build runs.")] = False,
    ) -> None:
        """Three family card games. With no command, starts the server and opens the page."""
        if version:
            from beachdeck.cli.version import describe_build

            print(describe_build())
            raise typer.Exit
        if context.invoked_subcommand is None:
            app(["serve", "--open"])

    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def main() -> None:
    # A card's name may be in a script that the output's encoding lacks, as in a pipe on Windows.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        build_app()()
    except (RecordError, SetupError, UserError) as error:
        print(printable(str(error)), file=sys.stderr)
        sys.exit(2)
