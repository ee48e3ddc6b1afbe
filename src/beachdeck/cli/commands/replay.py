"""`beachdeck replay`"""

from pathlib import Path
from typing import Annotated

import typer


def replay(
    file: Annotated[Path, typer.Argument(help="A record, as JSON.")],
    language: Annotated[str, typer.Option(help="The language to tell it in, such as es.")] = "en",
) -> None:
    """Check a record, and tell its game move by move."""
    from beachdeck.cli.terminal.files import read_record
    from beachdeck.cli.terminal.retelling import retell
    from beachdeck.cli.terminal.screen import check_language, open_console

    check_language(language)
    retell(open_console(), read_record(file), language)
