"""Records on disk."""

import json
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from beachdeck.cli.errors import UserError


def read_record(path: Path) -> object:
    try:
        return json.loads(path.read_bytes())
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from None
    except RecursionError:
        raise UserError(f"{path} is not a record: it is nested too deeply.") from None
    except ValueError as error:
        raise UserError(f"{path} is not a record, since it is not JSON: {error}") from None


def save_record(record: dict[str, Any], path: Path | None) -> Path:
    """Write to `path`, or to a new temporary file if there is none or it fails. Says where."""
    text = json.dumps(record) + "\n"
    if path is not None:
        with suppress(OSError):
            path.write_text(text, encoding="utf-8")
            return path
    with tempfile.NamedTemporaryFile(
        "w", prefix="beachdeck-", suffix=".json", delete=False
    ) as file:
        file.write(text)
    return Path(file.name)
