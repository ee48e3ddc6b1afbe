"""The files that commands write: whole or not at all, and over another only when told to."""

import errno
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from beachdeck.cli.errors import UserError

# How the lab's reports begin, as a page and as rows. Running the command again makes another.
_REPORTS = {
    "page": rb"<!doctype html>.*Beachdeck playtest</title>",
    "rows": rb"game,seed,moves,ending,",
}


def check_outputs(
    file: Path | None = None, *, page: Path | None = None, rows: Path | None = None, force: bool
) -> None:
    """Refuses before the work, not after. `page` and `rows` may replace an earlier run's."""
    taken: list[Path] = []
    for use, path in {"file": file, "page": page, "rows": rows}.items():
        if path is None:
            continue
        with writing(path):
            if (target := _target(path)) is None:
                continue
            if target in taken:
                raise UserError(f"{path} is named twice, and one use would overwrite the other.")
            taken.append(target)
            if not (force or _is_spare(target, _REPORTS.get(use))):
                raise UserError(f"{path} is there already. Choose another name, or add --force.")
            tempfile.TemporaryFile(dir=target.parent).close()


def _is_spare(path: Path, report: bytes | None) -> bool:
    if not path.exists():
        return True
    with path.open("rb") as file:
        opening = file.read(4096)
    return not opening or bool(report and re.match(report, opening.lstrip(), re.DOTALL))


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path, "wb") as file:
        file.write(data)


@contextmanager
def replacing(path: Path, mode: str, **options: Any) -> Iterator[IO[Any]]:
    """A file to write, which takes the place of `path` only if the block ends well."""
    with writing(path):
        if (target := _target(path)) is None:
            with path.open(mode, **options) as file:
                yield file
            return
        # A folder, since a temporary file could be read by its owner alone.
        with tempfile.TemporaryDirectory(prefix=".beachdeck-", dir=target.parent) as folder:
            draft = Path(folder, target.name)
            with draft.open(mode, **options) as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):  # there is no old file, or the disk keeps no modes
                shutil.copymode(target, draft)
            draft.replace(target)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"{path} cannot be written: {error.strerror or error}.") from None


def _target(path: Path) -> Path | None:
    """The file behind any links, or None for a device or a pipe, which cannot be replaced."""
    with suppress(FileNotFoundError):
        path.stat()
        if path.is_dir():
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        if not path.is_file() or str(path).startswith(("/dev/std", "/dev/fd/")):
            return None
    return Path(os.path.realpath(path))
