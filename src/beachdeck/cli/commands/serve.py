"""`beachdeck serve`"""

import ipaddress
import os
import sys
import threading
import webbrowser
from functools import partial
from typing import Annotated, Any

import typer

from beachdeck.cli.errors import UserError
from beachdeck.cli.urls import checked_url
from beachdeck.server.config import Config, Limits
from beachdeck.server.listeners import DEFAULT_PORT, CannotListen, Listeners

_DEFAULTS = Limits()


def _flag(name: str, help: str, **more: Any) -> Any:
    variable = f"BEACHDECK_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=help, **more)


def _limit(name: str, help: str, least: float = 1) -> Any:
    return _flag(name, help, min=least, rich_help_panel="Limits")


def serve(
    host: Annotated[str | None, _flag("host", "Where to listen, if not on loopback.")] = None,
    port: Annotated[
        int | None,
        _flag(
            "port",
            f"The one it had before, else {DEFAULT_PORT} or any that is free.",
            min=0,
            max=65535,
        ),
    ] = None,
    db: Annotated[
        str | None, _flag("db", "A SQLite file or postgresql:// URL, if not the usual file.")
    ] = None,
    lan: Annotated[bool, _flag("lan", "Let in other devices on this network.")] = False,
    open_page: Annotated[bool, typer.Option("--open", help="Open the page.")] = False,
    public_url: Annotated[str | None, _flag("public-url", "Where invitations lead.")] = None,
    trusted_proxy: Annotated[
        list[str] | None, _flag("trusted-proxy", "A proxy whose forwarded addresses are believed.")
    ] = None,
    metrics: Annotated[bool, _flag("metrics", "Serve Prometheus metrics at /metrics.")] = False,
    name: Annotated[int, _limit("max-name", "Characters in a name.")] = _DEFAULTS.name,
    message: Annotated[int, _limit("max-message", "Bytes in a message.")] = _DEFAULTS.message,
    body: Annotated[int, _limit("max-body", "Bytes in a request's body.")] = _DEFAULTS.body,
    messages: Annotated[
        int, _limit("max-messages", "Messages a second from a socket.")
    ] = _DEFAULTS.messages,
    new_tables: Annotated[
        int, _limit("max-new-tables", "New tables a minute from an address.")
    ] = _DEFAULTS.new_tables,
    wrong_codes: Annotated[
        int, _limit("max-wrong-codes", "Wrong codes a minute from an address.")
    ] = _DEFAULTS.wrong_codes,
    heavy_requests: Annotated[
        int, _limit("max-heavy-requests", "Replays, reviews and deck files a minute, likewise.")
    ] = _DEFAULTS.heavy_requests,
    spectators: Annotated[
        int, _limit("max-spectators", "Spectators at a table.", 0)
    ] = _DEFAULTS.spectators,
    tabs: Annotated[int, _limit("max-tabs", "Sockets that one player has open.")] = _DEFAULTS.tabs,
    changes: Annotated[
        int, _limit("max-changes", "Moves and other changes in a table's life.")
    ] = _DEFAULTS.changes,
    edition_space: Annotated[
        int, _limit("max-edition-space", "Megabytes for all editions. 0 turns uploads off.", 0)
    ] = _DEFAULTS.edition_space,
    expire_days: Annotated[
        float,
        _limit(
            "expire-days",
            "Days that a table is kept after its last change; an unfinished untimed game, a year.",
            1e-5,
        ),
    ] = _DEFAULTS.expire_days,
) -> None:
    """Run the server."""
    from beachdeck.server.run import run
    from beachdeck.store import StoreError

    limits = Limits(
        name=name,
        message=message,
        body=body,
        messages=messages,
        new_tables=new_tables,
        wrong_codes=wrong_codes,
        heavy_requests=heavy_requests,
        spectators=spectators,
        tabs=tabs,
        changes=changes,
        edition_space=edition_space,
        expire_days=expire_days,
    )
    proxies = tuple(_checked_proxy(proxy) for proxy in trusted_proxy or ())
    address = checked_url("--public-url", public_url) if public_url else None
    config = Config(limits, address, proxies, metrics)
    # A server that is set up behind a proxy has no owner sitting at it.
    at_home = not (public_url or proxies)
    listeners = Listeners(host or ("0.0.0.0" if lan else "127.0.0.1"), port, may_widen=at_home)
    try:
        announce = partial(_announce, listeners, config, lan, open_page)
        run(db or default_database(), config, listeners, announce)
    except (CannotListen, StoreError) as error:
        raise UserError(str(error)) from None


def _checked_proxy(proxy: str) -> str:
    try:
        ipaddress.ip_network(proxy)
    except ValueError:
        raise UserError(f"--trusted-proxy takes an IP address or network, not {proxy!r}.") from None
    return proxy


def default_database() -> str:
    import platformdirs

    return str(platformdirs.user_data_path("beachdeck", appauthor=False) / "tables.sqlite")


def _announce(listeners: Listeners, config: Config, lan: bool, open_page: bool) -> None:
    here, key = listeners.own_url, listeners.owner_key
    print(f"Beachdeck is at {here}  (Ctrl-C stops it)")
    if outside := [config.public_url] if config.public_url else listeners.outside_urls:
        print(f"Other devices open {', or else '.join(outside)}")
        if lan:
            import segno

            segno.make_qr(outside[0]).terminal(compact="utf" in sys.stdout.encoding.lower())
    elif lan:
        print("This machine is on no network that other devices could join.")
    elif key:
        here = f"{here}/#owner/{key}"
        print(f"Opened as {here}, its lobby has a button that lets in other devices.")
    sys.stdout.flush()
    if open_page and _has_a_screen():
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()


def _has_a_screen() -> bool:
    """Without one, Linux would start a text browser over the server's own terminal."""
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return named or not sys.platform.startswith("linux")
