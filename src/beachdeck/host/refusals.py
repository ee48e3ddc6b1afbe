"""Puts a refusal on the wire: its reason for the page, and its English for anyone else."""

from typing import TypeVar

import msgspec

from beachdeck.core.annotations import Keyed
from beachdeck.core.words import Narrator
from beachdeck.editions.limits import size_in_words
from beachdeck.tables.refused import Refused
from beachdeck.tables.table import Table

T = TypeVar("T")


class Explained(msgspec.Struct):
    error: str
    reason: Keyed


def explain(refusal: Refused, table: Table | None = None, seat: int | None = None) -> Explained:
    narrator = Narrator(table.setup if table else None, you=seat)
    return Explained(narrator.say("refusal", refusal.reason), refusal.reason)


def too_large(most: int) -> Refused:
    return Refused("too_large", count=most, size=size_in_words(most))


def decode(decoder: "msgspec.json.Decoder[T]", data: bytes | str) -> T:
    """What a client sent, or a refusal that says what is wrong with it."""
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refused("malformed", detail=ascii(str(error))[1:-1][:200]) from None
    except RecursionError:
        raise Refused("malformed", detail="it is nested too deeply") from None
