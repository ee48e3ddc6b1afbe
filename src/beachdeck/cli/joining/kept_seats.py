"""The tokens of the seats that programs have taken, so that one that stopped can go back."""

import hashlib
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path


class KeptSeats:
    """Those taken at one table under one name, each by the name that the table gave it."""

    def __init__(self, socket: str, asked_name: str) -> None:
        self._key = f"{socket}\n{asked_name}"

    def token(self, name: str) -> str | None:
        with suppress(OSError):
            return self._file(name).read_text(encoding="utf-8")
        return None

    def keep(self, name: str, token: str) -> None:
        file = self._file(name)
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.write_text(token, encoding="utf-8")

    def _file(self, name: str) -> Path:
        digest = hashlib.sha256(f"{self._key}\n{name}".encode(errors="replace")).hexdigest()
        return user_cache_path("beachdeck") / "seats" / digest[:32]
