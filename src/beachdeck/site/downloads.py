"""Gets Pyodide and msgspec's build for it: pinned, checked by hash, and kept for next time."""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs

from beachdeck.site.errors import SiteError

# To move on, change these together: the wheel must be for this Pyodide's Python and platform.
# 314.0.8 uses wasm-gc on iOS too, which crashes it. tests/site/test_ios.py fails for such a pin.
PYODIDE = "314.0.7"
PYODIDE_SHA256 = "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"
PYTHON, PLATFORM = "314", "pyemscripten_2026_0_wasm32"
MSGSPEC = "0.23.0"
MSGSPEC_SHA256 = "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"


def cache_folder() -> Path:
    named = os.environ.get("BEACHDECK_CACHE")
    folder = Path(named) if named else platformdirs.user_cache_path("beachdeck", appauthor=False)
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()


def pyodide_archive() -> Path:
    def command() -> list[str]:
        return [node_program("npm"), "pack", "--loglevel=error", f"pyodide@{PYODIDE}"]

    return _kept(f"pyodide-{PYODIDE}.tgz", PYODIDE_SHA256, command)


def msgspec_wheel() -> Path:
    def command() -> list[str]:
        if importlib.util.find_spec("pip") is None:
            raise SiteError(f"A site needs pip. Install it: {sys.executable} -m ensurepip")
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
        build = ["--only-binary=:all:", f"--python-version={PYTHON}", f"--platform={PLATFORM}"]
        return [*download, *build, f"msgspec=={MSGSPEC}"]

    name = f"msgspec-{MSGSPEC}-cp{PYTHON}-cp{PYTHON}-{PLATFORM}.whl"
    return _kept(name, MSGSPEC_SHA256, command)


def node_program(name: str) -> str:
    if (path := shutil.which(name)) is None:
        raise SiteError(
            f"A site needs {name}, which was not found. Install Node.js 18 or later with npm: "
            "from nodejs.org, or on Debian with `apt-get install npm`."
        )
    return path


def run_tool(command: list[str], folder: Path | str, purpose: str) -> None:
    done = subprocess.run(
        command, cwd=folder, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        said = "\n".join((done.stderr or done.stdout).strip().splitlines()[-8:])[-1000:]
        raise SiteError(f"Could not {purpose}. {Path(command[0]).stem} said:\n{said}")


def _kept(name: str, sha256: str, command: Callable[[], list[str]]) -> Path:
    path = cache_folder() / name
    if _digest(path) == sha256:
        return path
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        run_tool(command(), scratch, f"download {name}")
        if _digest(fetched := Path(scratch, name)) != sha256:
            raise SiteError(f"The download of {name} does not have its known hash, so is not used.")
        fetched.replace(path)
    return path


def _digest(path: Path) -> str | None:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None
