"""The files that commands write: whole or not at all, and never over a file of another kind."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from beachdeck.cli.errors import UserError
from beachdeck.cli.file_kinds import Kind, kind_of


def check_outputs(*outputs: tuple[Path | None, Kind]) -> None:
    """A file that cannot be written is refused before the work, not after. Nothing is changed."""
    taken: list[Path] = []
    for path, kind in outputs:
        if path is None:
            continue
        with writing(path):
            target = _target(path)
            if target is None:
                continue
            if target in taken:
                raise UserError(f"{path} is named twice, and one use would overwrite the other.")
            taken.append(target)
            _require_kind(path, kind)
            draft = _draft_of(target)
            draft.touch(exist_ok=False)
            draft.unlink()


def _require_kind(path: Path, kind: Kind) -> None:
    if path.exists() and path.stat().st_size and (found := kind_of(path)) != kind:
        # A file that its content does not place is taken for what its name says.
        if found is None and path.suffix.lower() in kind.suffixes:
            return
        held = found.name if found else f"something other than {kind.name}"
        raise UserError(f"{path} holds {held}, which would be lost. Choose another name.")


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path, "wb") as file:
        file.write(data)


@contextmanager
def replacing(path: Path, mode: str, **options: Any) -> Iterator[IO[Any]]:
    """A file to write, which takes the place of `path` only if the block ends well."""
    with writing(path):
        target = _target(path)
        if target is None:
            with path.open(mode, **options) as file:
                yield file
            return
        draft = _draft_of(target)
        try:
            with draft.open(mode, **options) as file:
                with suppress(OSError):  # there is no old file, or the disk keeps no modes
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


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


def _draft_of(target: Path) -> Path:
    return target.with_name(f".beachdeck-{secrets.token_hex(6)}.part")
