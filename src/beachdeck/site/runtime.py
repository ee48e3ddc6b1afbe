"""The files that run Python in the browser: Pyodide, and the packages made ready for it."""

import gzip
import hashlib
import json
import shutil
import tarfile
import tempfile
import zipfile
from contextlib import suppress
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
_KEPT_BUILDS = 4


class Runtime(NamedTuple):
    pyodide: Files
    archives: Files
    lock: dict[str, object]  # what Pyodide must be told of itself


def make_runtime() -> Runtime:
    with tarfile.open(downloads.pyodide_archive()) as archive:
        pyodide = {
            Path(member.name).name: file.read()
            for member in archive
            if (file := archive.extractfile(member))
        }
    with zipfile.ZipFile(downloads.msgspec_wheel()) as wheel:
        own = own_files() | {name: wheel.read(name) for name in wheel.namelist()}
    built = _precompiled(pyodide, own, library_files())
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


def _precompiled(pyodide: Files, own: Files, libraries: Files) -> Path:
    cache = downloads.cache_folder()
    built = cache / f"python-{downloads.PYODIDE}-{digest_of(own | libraries)}"
    if built.is_dir():
        return built
    node = downloads.node_program("node")
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        work, done = Path(scratch), Path(scratch, "done")
        inputs = pyodide | {
            "stdlib.zip": pyodide["python_stdlib.zip"],
            "precompile.py": own["beachdeck/site/precompile.py"],
            "precompile.mjs": _PRECOMPILE.encode(),
        }
        for name, data in inputs.items():
            (work / name).write_bytes(data)
        for name, files in (("beachdeck.zip", own), ("libraries.zip", libraries)):
            with zipfile.ZipFile(work / name, "w") as archive:
                for inside in sorted(files):
                    archive.writestr(inside, files[inside])
        downloads.run_tool([node, "precompile.mjs"], work, "run the games in Pyodide")
        done.mkdir()
        for name, packed in _ARCHIVES.items():
            (done / packed).write_bytes(gzip.compress((work / name).read_bytes(), mtime=0))
        with suppress(OSError):  # another export has just made the same
            done.rename(built)
    for old in sorted(cache.glob("python-*"), key=lambda each: each.stat().st_mtime)[
        :-_KEPT_BUILDS
    ]:
        shutil.rmtree(old, ignore_errors=True)
    return built
