"""`beachdeck site`"""

from pathlib import Path
from typing import Annotated

import typer

from beachdeck.cli.errors import UserError
from beachdeck.cli.outputs import writing
from beachdeck.cli.urls import checked_url


def site(
    folder: Annotated[Path, typer.Argument(help="A new or empty one, or an earlier site.")],
    edition: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="One to offer first. Repeatable.")
    ] = None,
    server: Annotated[
        str | None, typer.Option(metavar="URL", help='The server that "With friends" leads to.')
    ] = None,
    relay: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="A Nostr relay where friends meet, or none. Repeatable."),
    ] = None,
    ice: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL", help="stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT or none. Repeatable."
        ),
    ] = None,
) -> None:
    """Write the games as files that play with no server: offline, or with friends."""
    from beachdeck.editions.deck_files import load_published
    from beachdeck.site.errors import SiteError
    from beachdeck.site.export import write_site
    from beachdeck.site.meeting import meeting_from

    address = None if server is None else checked_url("--server", server)
    editions = [load_published(path) for path in edition or ()]
    try:
        meeting = meeting_from(relay or (), ice or ())
        with writing(folder):
            size = write_site(folder, address or meeting, editions)
    except SiteError as error:
        raise UserError(str(error)) from None
    print(f"Wrote the site to {folder} ({size / 1e6:.0f} MB). Put that folder on any file host.")
    print(f"To try it here: python -m http.server --bind 127.0.0.1 --directory {folder}")
