"""An edition's files, in a folder or a ZIP. No name ever leads outside them."""

import io
import posixpath
import unicodedata
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, NamedTuple, NoReturn

from beachdeck.core.findings import Unreadable, finding
from beachdeck.editions import limits
from beachdeck.editions.limits import MEGABYTE

MANIFEST = "edition.json"

# A file as it was given: held in memory, or on disk.
Source = bytes | Path

_UTF8_FLAG = 0x800
# A ZIP does not say how its other names are written: in UTF-8 by a Mac, and by Windows in its
# region's code page. The deck file spells a name out, so each of these is tried against that.
_NAME_ENCODINGS = (
    "utf-8 cp850 cp437 cp852 cp857 cp866 cp775 cp737 cp862 cp720 cp932 gbk cp949 cp950"
)
_DECK_SUFFIXES = (".csv", ".tsv", ".xlsx")
# Room for MOST_ENTRIES long names.
_MOST_DIRECTORY_BYTES = MEGABYTE


class Loose(NamedTuple):
    """Files that are in memory already."""

    files: Mapping[str, bytes] = {}

    def read(self, name: str, most: int) -> bytes:
        if name not in self.files:
            _refuse("file_missing", name)
        return _bounded(io.BytesIO(self.files[name]), name, most)


class Folder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()

    def read(self, name: str, most: int) -> bytes:
        try:
            # Resolving follows links, so one that leads out of the folder is caught too.
            path = self._find(name).resolve()
            if not path.is_relative_to(self._folder):
                _refuse("file_outside", name)
            if not path.is_file():
                _refuse("file_missing", name)
            with path.open("rb") as file:
                return _bounded(file, name, most)
        except (OSError, RuntimeError, ValueError):
            _refuse("file_damaged", name)

    def names(self) -> list[str]:
        return sorted(path.name for path in self._folder.iterdir() if path.is_file())

    def has(self, name: str) -> bool:
        with suppress(OSError, ValueError):
            return self._find(name).exists()
        return False

    def _find(self, name: str) -> Path:
        path = self._folder
        for part in Path(name.replace("\\", "/")).parts:
            exact = path / part
            if path.is_dir() and path.is_relative_to(self._folder) and not exact.exists():
                alike = (each for each in sorted(path.iterdir()) if loose(each.name) == loose(part))
                exact = next(alike, exact)
            path = exact
        return path


class Archive:
    """A ZIP, whose edition may lie in a folder. Nothing is unpacked until it is asked for."""

    def __init__(self, source: Source) -> None:
        self._source = source
        with self._opened() as archive:
            members = archive.infolist()
        if len(members) > limits.MOST_ENTRIES:
            raise Unreadable(finding("too_many_entries", most=limits.MOST_ENTRIES))
        named = {_tidy(member.filename): member for member in members if not member.is_dir()}
        self._members = {name: each for name, each in named.items() if not _is_litter(name)}
        self._alike: dict[str, zipfile.ZipInfo] = {}

    def is_workbook(self) -> bool:
        """XLSX and ODS files are ZIPs too."""
        names = set(map(loose, self._members))
        return MANIFEST not in names and not names.isdisjoint(
            ["[content_types].xml", "mimetype", "xl/workbook.xml"]
        )

    def enter_edition(self) -> None:
        """From here on, a name is relative to the folder of the manifest, or else of the deck."""
        found = [name for name in self._members if loose(posixpath.basename(name)) == MANIFEST]
        found = found or list(filter(is_deck_name, self._members)) or [""]
        depth = min(name.count("/") for name in found)
        root, *others = {name[: name.rfind("/") + 1] for name in found if name.count("/") == depth}
        if others:
            raise Unreadable(finding("several_editions"))
        source = self._source
        size = len(source) if isinstance(source, bytes) else source.stat().st_size
        if size > limits.MOST_EDITION_BYTES:
            raise Unreadable(finding("edition_too_big", most=limits.MOST_EDITION_BYTES // MEGABYTE))
        most = limits.MOST_EDITION_UNPACKED_BYTES
        if sum(member.file_size for member in self._members.values()) > most:
            raise Unreadable(finding("edition_unpacks_too_big", most=most // MEGABYTE))
        self._members = {
            name.removeprefix(root): member
            for name, member in self._members.items()
            if name.startswith(root)
        }
        for encoding in _NAME_ENCODINGS.split():
            for name, member in self._members.items():
                with suppress(UnicodeError):
                    self._alike.setdefault(loose(_spelt(name, member, encoding)), member)

    def names(self) -> list[str]:
        return [name for name in self._members if "/" not in name]

    def has(self, name: str) -> bool:
        return loose(_tidy(name)) in self._alike

    def read(self, name: str, most: int) -> bytes:
        inside = _tidy(name)
        if inside.startswith("/") or inside.split("/")[0] == ".." or inside[1:3] == ":/":
            _refuse("file_outside", name)
        member = self._members.get(inside) or self._alike.get(loose(inside))
        if member is None:
            _refuse("file_missing", name)
        if member.file_size > most:
            _refuse("file_too_big", name, size=limits.size_in_words(most))
        # The other methods cannot be stopped at a size, so a few bytes could fill the memory.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            _refuse("file_damaged", name)
        with self._opened() as archive:
            try:
                with archive.open(member) as file:
                    return file.read(member.file_size)
            except Exception:  # a password, or damage, which surfaces as any error
                _refuse("file_damaged", name)

    @contextmanager
    def _opened(self) -> Iterator[zipfile.ZipFile]:
        raw: Any = opened(self._source)
        with _Guarded(raw) as file:
            try:
                archive = zipfile.ZipFile(file)
            except Unreadable:
                raise
            except Exception:  # damage surfaces as any error of zipfile's
                raise Unreadable(finding("not_a_sheet")) from None
            file.listing = False
            with archive:
                yield archive


class _Guarded(io.BufferedReader):
    """zipfile reads a whole directory at once, and would make an object of each of millions."""

    listing = True

    def read(self, size: int | None = -1, /) -> bytes:
        if self.listing and (size or 0) > _MOST_DIRECTORY_BYTES:
            raise Unreadable(finding("too_many_entries", most=limits.MOST_ENTRIES))
        return super().read(size)


def opened(source: Source) -> io.BytesIO | io.BufferedReader:
    return io.BytesIO(source) if isinstance(source, bytes) else source.open("rb")


def loose(name: str) -> str:
    """A name without what differs between systems: letter case, and how accents are stored."""
    return unicodedata.normalize("NFC", name).casefold()


def is_deck_name(name: str) -> bool:
    """Not the hidden files that a spreadsheet program keeps beside one that is open."""
    base = posixpath.basename(name)
    return base.lower().endswith(_DECK_SUFFIXES) and not base.startswith((".", "~$"))


def _spelt(name: str, member: zipfile.ZipInfo, encoding: str) -> str:
    """zipfile has read an unmarked name as code page 437, unless a second field spelt it out."""
    if member.flag_bits & _UTF8_FLAG or _tidy(member.filename) != _tidy(member.orig_filename):
        return name
    return name.encode("cp437").decode(encoding)


def _tidy(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/"))


def _is_litter(name: str) -> bool:
    return any(part == "__MACOSX" or part.startswith("._") for part in name.split("/"))


def _bounded(file: IO[bytes], name: str, most: int) -> bytes:
    if len(data := file.read(most + 1)) > most:
        _refuse("file_too_big", name, size=limits.size_in_words(most))
    return data


def _refuse(key: str, name: str, **details: Any) -> NoReturn:
    raise Unreadable(finding(key, value=name, **details))
