"""Gets what a site takes from npm and PyPI: pinned, checked by hash, and kept for next time."""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from contextlib import suppress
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
# Each with its version and the SHA-256 of its archive. The .d.ts files say what is used.
LIBRARIES = {
    "@noble/secp256k1": (
        "3.2.0",
        "2722e0b18b696cf6d3463ab10365f97f617fb651e85a7eeed8f12121a1077018",
    ),
    "@trystero-p2p/core": (
        "0.26.0",
        "e74c5cbcd83c63bbfb08418a986fe08b98cb19a3e0002248586a91438c9c47d5",
    ),
    "@trystero-p2p/nostr": (
        "0.26.0",
        "8f0cd23847de6a1f29560a61233dc58d3ff73121783ddd31d7fcbca7c4e559a1",
    ),
    "uqr": ("0.1.3", "5636ef70bfb9f2685d885a4c0fbfe53fec9d6e8346361bd3f149146f1a9ec1af"),
}
ESBUILD = ("0.28.2", "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa")

_KEPT_BUILDS = 4


def cache_folder() -> Path:
    named = os.environ.get("BEACHDECK_CACHE")
    folder = Path(named) if named else platformdirs.user_cache_path("beachdeck", appauthor=False)
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()


def pyodide_archive() -> Path:
    return npm_archive("pyodide", PYODIDE, PYODIDE_SHA256)


def npm_archive(package: str, version: str, sha256: str) -> Path:
    def command() -> list[str]:
        return [node_program("npm"), "pack", "--loglevel=error", f"{package}@{version}"]

    return _kept(f"{package.lstrip('@').replace('/', '-')}-{version}.tgz", sha256, command)


def unpacked(archive: Path) -> dict[str, bytes]:
    """The files of an npm package."""
    with tarfile.open(archive) as opened:
        return {
            member.name.removeprefix("package/"): file.read()
            for member in opened
            if (file := opened.extractfile(member))
        }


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


def kept_build(kind: str, digest: str, build: Callable[[Path], None]) -> Path:
    """The folder `done` that `build` fills, inside the one that it is given to work in."""
    cache = cache_folder()
    built = cache / f"{kind}-{digest}"
    if built.is_dir():
        return built
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        (done := Path(scratch, "done")).mkdir()
        build(Path(scratch))
        with suppress(OSError):  # another export has just made the same
            done.rename(built)
    builds = sorted(cache.glob(f"{kind}-*"), key=lambda each: each.stat().st_mtime)
    for old in builds[:-_KEPT_BUILDS]:
        shutil.rmtree(old, ignore_errors=True)
    return built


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
