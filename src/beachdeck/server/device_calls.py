"""Keeps a copy of what each browser has stored, for the day that the browser forgets it.

Safari deletes what a script stored after a week away, but not a cookie that the server set. The
copy holds tokens, so it is sealed with the cookie's secret, of which the server keeps only a hash.
"""

import hashlib
import secrets
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from nacl.encoding import Base64Encoder
from nacl.secret import SecretBox

from beachdeck.editions.limits import MEGABYTE
from beachdeck.editions.published import ID_LENGTH
from beachdeck.host.calls import Call, Route
from beachdeck.server.access import LimitedAccess, limited
from beachdeck.store.base import EditionUse, Store, insert
from beachdeck.store.groups import Device

EditionId = Annotated[str, Meta(pattern=f"^[0-9a-f]{{{ID_LENGTH}}}$")]


class Stored(Struct):
    """`writer` names one lifetime of the page's storage, at one address."""

    writer: str = ""
    items: dict[str, str] = {}
    editions: Annotated[list[EditionId], Meta(max_length=200)] = []  # these do not expire


async def fetch(call: Call) -> Stored:
    """The copy, unless `?writer=` made it and so has it all. This renews the cookie."""
    access = limited(call)
    if (found := await _find(access)) is None:
        return Stored()
    secret, device = found
    access.set_device_secret(device.id, secret)
    sql = "UPDATE devices SET used_at = :now WHERE id = :id"
    await access.server.store.execute(sql, now=access.host.services.clock.unix_time(), id=device.id)
    text = _box(secret).decrypt(device.sealed.encode(), encoder=Base64Encoder)
    stored = msgspec.json.decode(text, type=Stored)
    return Stored(stored.writer) if stored.writer == call.query.get("writer") else stored


async def keep(call: Call, asked: Stored) -> None:
    """Replaces the copy, and gives a browser its cookie if it has none."""
    access = limited(call)
    if found := await _find(access):
        secret = found[0]
    else:
        access.count_call("new_tables")
        secret = secrets.token_urlsafe(32)
    sealed = _box(secret).encrypt(msgspec.json.encode(asked), encoder=Base64Encoder).decode()
    device = Device(_id_of(secret), access.host.services.clock.unix_time(), sealed)
    await _replace(access.server.store, device, asked.editions)
    access.set_device_secret(device.id, secret)


async def _replace(store: Store, device: Device, editions: list[str]) -> None:
    async with store.transaction() as db:
        if not await insert(db, device):
            sql = "UPDATE devices SET used_at = :used_at, sealed = :sealed WHERE id = :id"
            await db.execute(sql, **device._asdict())
        await db.execute("DELETE FROM edition_uses WHERE code = :id", id=device.id)
        for edition in editions:
            await insert(db, EditionUse(edition, device.id, device.used_at))


async def _find(access: LimitedAccess) -> tuple[str, Device] | None:
    """The other servers on this machine have their cookies among the browser's too."""
    sql = "SELECT * FROM devices WHERE id = :id"
    found = [
        (secret, Device(*row))
        for secret in access.device_secrets()
        for row in await access.server.store.select(sql, id=_id_of(secret))
    ]
    return max(found, key=lambda each: each[1].used_at, default=None)


def _id_of(secret: str) -> str:
    return hashlib.sha256(f"id {secret}".encode()).hexdigest()[:32]


def _box(secret: str) -> SecretBox:
    return SecretBox(hashlib.sha256(f"key {secret}".encode()).digest())


ROUTES = [
    Route("GET", "/api/device", fetch),
    Route("POST", "/api/device", keep, most_bytes=2 * MEGABYTE),
]
