"""The files that run Python in the browser: Pyodide, and the packages made ready for it."""

import gzip
import hashlib
import json
import zipfile
from functools import partial
from pathlib import Path
from typing import NamedTuple

from beachdeck.site import downloads
from beachdeck.site.packages import Files, library_files, own_files

# Each is a ZIP that is gzipped as a whole, which is smaller than file by file. A host might take a
# name in .gz as an order to unpack it.
_ARCHIVES = {f"{name}.zip": f"{name}.pack" for name in ("beachdeck", "libraries", "stdlib")}
# Some file hosts do not know that .mjs is JavaScript, and a browser then refuses it.
_RENAMED = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_PRECOMPILE = """
import { loadPyodide } from "./pyodide.mjs";
// Node would print the failing line of Pyodide, which is a megabyte long.
process.on("uncaughtException", (error) => console.error(error.message) ?? process.exit(1));
const python = await loadPyodide();
python.mountNodeFS("/stage", ".");
python.runPython(`import runpy; runpy.run_path("/stage/precompile.py")["precompile"]("/stage")`);
"""


class Runtime(NamedTuple):
    pyodide: Files
    archives: Files
    lock: dict[str, object]  # what Pyodide must be told of itself


def make_runtime() -> Runtime:
    pyodide = downloads.unpacked(downloads.pyodide_archive())
    with zipfile.ZipFile(downloads.msgspec_wheel()) as wheel:
        own = own_files() | {name: wheel.read(name) for name in wheel.namelist()}
    libraries = library_files()
    digest = f"{downloads.PYODIDE}-{digest_of(own | libraries)}"
    built = downloads.kept_build("python", digest, partial(_precompile, pyodide, own, libraries))
    return Runtime(
        {new: pyodide[old] for old, new in _RENAMED.items()},
        {name: (built / name).read_bytes() for name in _ARCHIVES.values()},
        {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
    )


def digest_of(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(f"{name} {len(files[name])} ".encode() + files[name])
    return digest.hexdigest()[:12]


def _precompile(pyodide: Files, own: Files, libraries: Files, work: Path) -> None:
    node = downloads.node_program("node")
    inputs = pyodide | {
        "stdlib.zip": pyodide["python_stdlib.zip"],
        "precompile.py": own["beachdeck/site/precompile.py"],
        "precompile.mjs": _PRECOMPILE.encode(),
    }
    write_files(work, inputs)
    for name, files in (("beachdeck.zip", own), ("libraries.zip", libraries)):
        with zipfile.ZipFile(work / name, "w") as archive:
            for inside in sorted(files):
                archive.writestr(inside, files[inside])
    downloads.run_tool([node, "precompile.mjs"], work, "run the games in Pyodide")
    for name, packed in _ARCHIVES.items():
        (work / "done" / packed).write_bytes(gzip.compress((work / name).read_bytes(), mtime=0))


def write_files(folder: Path, files: Files) -> None:
    """Each one appears whole, in the order given."""
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{path.name}.part")
        draft.write_bytes(data)
        draft.replace(path)
