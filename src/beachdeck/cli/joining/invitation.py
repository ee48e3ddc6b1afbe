"""Turns a table's link into a seat."""

import json
import re
from http.client import HTTPException
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import msgspec
from websockets.exceptions import InvalidHandshake, WebSocketException
from websockets.sync.client import connect

from beachdeck.cli.errors import UserError
from beachdeck.cli.joining.kept_seats import KeptSeats

ANSWER_SECONDS = 20
LONGEST_ANSWER = 65_536

_LINK = re.compile(r"(https?://[^/?#\s]+(?:/[\w.~-]+)*?)/t/([a-z0-9]+)/?(?:[?#].*)?", re.I | re.A)


class Ticket(NamedTuple):
    socket: str  # its address
    token: str
    kept: KeptSeats


class _Seated(msgspec.Struct):
    token: str


class _Refusal(msgspec.Struct):
    error: str


def take_seat(link: str, name: str) -> Ticket:
    """The one that this program left, if it is still empty, or else a new one."""
    found = _LINK.fullmatch(link.strip())
    if not found:
        raise UserError(f"A table's link looks like http://localhost:8765/t/ABCDEF, not {link!r}.")
    server, code = found.groups()
    table = f"{server}/api/tables/{code.upper()}"
    socket = f"ws{table[len('http') :]}/ws"
    kept = KeptSeats(socket, name)
    body = json.dumps({"name": name, "program": True}).encode()
    try:
        if token := next(filter(None, map(kept.token, _stopped_programs(socket))), None):
            return Ticket(socket, token, kept)
        answer = _post(Request(f"{table}/join", body, {"Content-Type": "application/json"}))
        seated = msgspec.json.decode(answer, type=_Seated)
    except InvalidHandshake as error:
        raise UserError(
            f"{server} refused the table's socket, so no seat was taken: {error}. "
            "Check the link, and that any proxy passes WebSockets on."
        ) from None
    except msgspec.DecodeError:
        raise UserError(f"{server} does not answer as a Beachdeck server does.") from None
    except (OSError, HTTPException, WebSocketException, ValueError) as error:
        cause = getattr(error, "reason", error)
        raise UserError(f"{server} could not be reached: {cause}") from None
    return Ticket(socket, seated.token, kept)


def _stopped_programs(address: str) -> list[str]:
    """Their names, as a spectator sees them. That also tries the socket before a seat is taken."""
    seats = []
    with connect(address, max_size=None, open_timeout=ANSWER_SECONDS) as socket:
        socket.send(json.dumps({"type": "hello"}))
        while True:
            message = msgspec.json.decode(socket.recv(ANSWER_SECONDS))
            match message:
                case {"type": "state", "table": table}:
                    seats = table["seats"]
                case {"type": "presence", "away": away}:
                    return [seats[seat]["name"] for seat in away if seats[seat]["program"]]
                case {"type": "refused"}:
                    return []  # asking for a seat will say what is wrong, if anything is


def _post(request: Request) -> bytes:
    try:
        with urlopen(request, timeout=ANSWER_SECONDS) as answer:
            return bytes(answer.read(LONGEST_ANSWER))
    except HTTPError as refusal:
        why = msgspec.json.decode(refusal.read(LONGEST_ANSWER), type=_Refusal).error
        raise UserError(f"The table would not give a seat: {why}") from None
