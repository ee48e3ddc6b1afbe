"""`beachdeck serve`"""

import errno
import ipaddress
import os
import socket
import sys
import threading
import webbrowser
from typing import Annotated, Any

import typer

from beachdeck.cli.errors import UserError
from beachdeck.server.config import Config, Limits

DEFAULT_PORT = 8765
_DEFAULTS = Limits()


def register(app: typer.Typer) -> None:
    app.command()(serve)


def _flag(name: str, help: str, **more: Any) -> Any:
    variable = f"BEACHDECK_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=help, **more)


def _limit(name: str, help: str, least: float = 1) -> Any:
    return _flag(name, help, min=least, rich_help_panel="Limits")


def serve(
    host: Annotated[str | None, _flag("host", "The address to listen on: loopback.")] = None,
    port: Annotated[
        int | None, _flag("port", f"{DEFAULT_PORT}, or any that is free.", min=0, max=65535)
    ] = None,
    db: Annotated[
        str | None, _flag("db", "A SQLite file or postgresql:// URL: in your data folder.")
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
    expire_days: Annotated[
        float, _limit("expire-days", "Days that a table is kept after its last change.", 1e-5)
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
        expire_days=expire_days,
    )
    proxies = tuple(_checked_proxy(proxy) for proxy in trusted_proxy or ())
    if public_url and not public_url.startswith(("http://", "https://")):
        raise UserError(f"--public-url must start with http:// or https://, not {public_url!r}.")
    door = _Door(host or ("0.0.0.0" if lan else "127.0.0.1"), port, public_url)

    def listen() -> tuple[socket.socket, Config]:
        return door.open(), Config(limits, door.address(), proxies, metrics)

    try:
        run(db or _default_database(), listen, lambda: door.announce(lan, open_page))
    except StoreError as error:
        raise UserError(str(error)) from None


def _checked_proxy(proxy: str) -> str:
    try:
        ipaddress.ip_network(proxy)
    except ValueError:
        raise UserError(f"--trusted-proxy takes an IP address or network, not {proxy!r}.") from None
    return proxy


def _default_database() -> str:
    import platformdirs

    return str(platformdirs.user_data_path("beachdeck", appauthor=False) / "tables.sqlite")


class _Door:
    """Where the server listens, and what people are told of it."""

    def __init__(self, host: str, port: int | None, public_url: str | None) -> None:
        self._host = host
        self._port = port
        self._public_url = public_url
        self._everywhere = host in ("0.0.0.0", "::")

    def open(self) -> socket.socket:
        family = socket.AF_INET6 if ":" in self._host else socket.AF_INET
        port = DEFAULT_PORT if self._port is None else self._port
        try:
            listener = socket.create_server((self._host, port), family=family, backlog=2048)
        except (OSError, TypeError) as error:
            if self._port is not None or getattr(error, "errno", None) != errno.EADDRINUSE:
                raise UserError(f"Cannot listen on {self._host} port {port}: {error}") from None
            listener = socket.create_server((self._host, 0), family=family, backlog=2048)
        self._port = listener.getsockname()[1]
        return listener

    def address(self) -> str | None:
        from beachdeck.server.lan import lan_addresses
        from beachdeck.server.page_routes import is_loopback

        if self._public_url:
            return self._public_url.rstrip("/")
        if self._everywhere:
            return next((self._url(host) for host in lan_addresses()), None)
        return None if is_loopback(self._host) else self._url(self._host)

    def announce(self, lan: bool, open_page: bool) -> None:
        here = self._url("127.0.0.1" if self._everywhere else self._host)
        print(f"Beachdeck is at {here}  (Ctrl-C stops it)")
        if address := self.address():
            print(f"Other devices open {address}")
            if lan:
                import segno

                segno.make_qr(address).terminal(compact="utf" in sys.stdout.encoding.lower())
        elif lan:
            print("This machine is on no network that other devices could join.")
        else:
            print("To let in other devices on this network, start it with --lan.")
        sys.stdout.flush()
        if open_page and _has_a_screen():
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self._port}"


def _has_a_screen() -> bool:
    """Without one, Linux would start a text browser over the server's own terminal."""
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return named or not sys.platform.startswith("linux")
