"""Run by Pyodide while a site is written, since bytecode must come from the Python that runs it.

Compiling the sources at each visit would take longer than all the rest of the start.
"""

import importlib
import importlib.util
import marshal
import re
import sys
import zipfile
from pathlib import Path

# Of the standard library, what no game has a use for. A ZIP names its files in a DOS code page.
UNUSED = re.compile(
    r"(_pydecimal|_pydatetime|_pyio|_pyrepl|bdb|cProfile|curses|dbm|doctest|ftplib|imaplib|mailbox"
    r"|multiprocessing|optparse|pdb|pickletools|poplib|profile|pstats|pydoc|smtplib|socketserver"
    r"|sqlite3|trace|unittest|wsgiref|xmlrpc|http/(cookiejar|server)|logging/(config|handlers))\b"
    r"|encodings/(cp(?![4789]\d\d|1252)|iso|koi|mac)"
)

File = tuple[str, bytes]


def precompile(folder: str) -> None:
    """Rewrites the folder's three archives."""
    own, libraries, standard = (
        Path(folder, f"{name}.zip") for name in ("beachdeck", "libraries", "stdlib")
    )
    with zipfile.ZipFile(own) as archive:
        archive.extractall("/beachdeck")
    sys.path += ["/beachdeck", str(libraries)]
    importlib.import_module("beachdeck.site.browser")
    importlib.import_module("beachdeck.editions.deck_files").playable_games()
    # The rest of the standard library stays as source, which is smaller.
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    used = {file.partition(".zip/")[2] for file in files}
    kept = [file for file in _read(standard) if file[0] in used or not UNUSED.match(file[0])]
    # Docstrings are a good part of the size, and only a game's are ever read.
    _write(standard, [_compiled(*file, 2) if file[0] in used else file for file in kept])
    _write(libraries, [_compiled(*file, 2) for file in _read(libraries)])
    _write(own, [_compiled(*file, 0) for file in _read(own)])


def _read(path: Path) -> list[File]:
    with zipfile.ZipFile(path) as archive:
        return [(name, archive.read(name)) for name in archive.namelist()]


def _write(path: Path, files: list[File]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files:
            archive.writestr(zipfile.ZipInfo(name), data)


def _compiled(name: str, source: bytes, optimize: int) -> File:
    if not name.endswith(".py"):
        return name, source
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    # The header's other twelve bytes tell of a source to compare with, and there is none.
    return f"{name}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
