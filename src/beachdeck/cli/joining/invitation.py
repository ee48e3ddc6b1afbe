"""Turns a table's link into a seat."""

import json
import re
from http.client import HTTPException
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import msgspec

from beachdeck.cli.errors import UserError

ANSWER_SECONDS = 20
LONGEST_ANSWER = 65_536

_LINK = re.compile(r"(https?://[^/?#\s]+(?:/[\w.~-]+)*?)/t/([a-z0-9]+)/?(?:[?#].*)?", re.I | re.A)


class Ticket(NamedTuple):
    socket: str  # its address
    token: str


class _Seated(msgspec.Struct):
    token: str


class _Refusal(msgspec.Struct):
    error: str


def take_seat(link: str, name: str) -> Ticket:
    found = _LINK.fullmatch(link.strip())
    if not found:
        raise UserError(f"A table's link looks like http://localhost:8765/t/ABCDEF, not {link!r}.")
    server, code = found.groups()
    table = f"{server}/api/tables/{code}"
    body = json.dumps({"name": name, "program": True}).encode()
    try:
        answer = _post(Request(f"{table}/join", body, {"Content-Type": "application/json"}))
        seated = msgspec.json.decode(answer, type=_Seated)
    except msgspec.DecodeError:
        raise UserError(f"{server} does not answer as a Beachdeck server does.") from None
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        raise UserError(f"{server} could not be reached: {cause}") from None
    return Ticket(f"ws{table[len('http') :]}/ws", seated.token)


def _post(request: Request) -> bytes:
    try:
        with urlopen(request, timeout=ANSWER_SECONDS) as answer:
            return bytes(answer.read(LONGEST_ANSWER))
    except HTTPError as refusal:
        why = msgspec.json.decode(refusal.read(LONGEST_ANSWER), type=_Refusal).error
        raise UserError(f"The table would not give a seat: {why}") from None
