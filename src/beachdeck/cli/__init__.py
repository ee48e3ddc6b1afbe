"""The `beachdeck` command. Each module of `commands` has a function of its name, or an `app`."""

import importlib
import io
import os
import pkgutil
import sys
from typing import Annotated, NoReturn

import typer

from beachdeck.cli import commands
from beachdeck.cli.errors import UserError, warn
from beachdeck.core.errors import RecordError, SetupError


def build_app() -> typer.Typer:
    # The help in boxes shows a switch as if it took a value, `<bool>`; the plain one does not.
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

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

    for _, name, _ in pkgutil.iter_modules(commands.__path__):
        module = importlib.import_module(f"{commands.__name__}.{name}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command()(getattr(module, name))
    return app


def main() -> None:
    # A card's name may be in a script that the output's encoding lacks, as in a pipe on Windows.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            build_app()()
        finally:
            _flush_output()
    except (RecordError, SetupError, UserError) as error:
        _fail(str(error))
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        sys.exit(1)
    except OSError as error:
        cause = error.strerror or error
        if error.filename:
            _fail(f"{error.filename} cannot be used: {cause}.")
        _fail(f"The command could not finish: {cause}.")


def _flush_output() -> None:
    """Left until Python exits, a full disk would be reported as a crash."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _fail(message: str) -> NoReturn:
    warn(message)
    sys.exit(2)
