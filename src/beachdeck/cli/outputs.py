"""Files that a command writes once it has played."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from beachdeck.cli.errors import UserError
from beachdeck.editions.deck_files import holds_deck


def check_outputs(*outputs: Path | None) -> None:
    """A file that cannot be written is refused before the games, not after. Nothing is changed."""
    taken: list[Path] = []
    for path in filter(None, outputs):
        with writing(path):
            if path.resolve() in taken:
                raise UserError(f"{path} is named twice, and one use would overwrite the other.")
            if holds_deck(path):
                raise UserError(f"{path} holds a deck, which would be lost. Choose another name.")
            existed = os.path.lexists(path)
            path.open("a").close()
            if not existed:
                path.unlink()
        taken.append(path.resolve())


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"{path} cannot be written: {error.strerror or error}.") from None
