"""Records on disk."""

import json
import secrets
import tempfile
from pathlib import Path
from typing import Any

from beachdeck.cli.errors import UserError, warn
from beachdeck.cli.outputs import write_whole

# Far more than any game's record, and little enough to read.
MOST_MEGABYTES = 64


def read_record(path: Path) -> object:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_MEGABYTES * 1024**2)
            if file.read(1):
                raise UserError(f"{path} is not a record: it is over {MOST_MEGABYTES} MB.")
        return json.loads(data)
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from None
    except RecursionError:
        raise UserError(f"{path} is not a record: it is nested too deeply.") from None
    except ValueError as error:
        raise UserError(f"{path} is not a record, since it is not JSON: {error}") from None


def save_record(record: dict[str, Any], path: Path | None) -> Path:
    """Write to `path`, or to a new temporary file if there is none or it fails. Says where."""
    data = f"{json.dumps(record)}\n".encode()
    spare = Path(tempfile.gettempdir(), f"beachdeck-{secrets.token_hex(6)}.json")
    try:
        write_whole(path or spare, data)
    except UserError as error:
        try:
            write_whole(spare, data)
        except UserError:
            raise error from None
        warn(str(error))
        return spare
    return path or spare
