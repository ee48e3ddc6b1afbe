"""A virtual environment that holds this checkout, for ./play and ./check. It needs no package."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path


class Environment:
    """Paths are relative to the top of the checkout."""

    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)
        inside = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
        self.python = str(self.folder.absolute() / inside)

    def keep_up(self, install: Callable[["Environment"], None]) -> None:
        """Run `install`, unless it has already succeeded here on these sources."""
        if not self._works():
            self._make()
        stamp, sources = self.folder / "installed", _fingerprint()
        if not stamp.exists() or stamp.read_text() != sources:
            stamp.unlink(missing_ok=True)
            install(self)
            stamp.write_text(sources)

    def pip_install(self, *arguments: str, **variables: str) -> None:
        """Says nothing unless it fails."""
        # An earlier build's leftovers would go into the new wheel.
        for leftover in (Path("build"), *Path("src").glob("*.egg-info")):
            shutil.rmtree(leftover, ignore_errors=True)
        command = [self.python, "-m", "pip", "install", "--disable-pip-version-check", *arguments]
        done = subprocess.run(command, capture_output=True, env=os.environ | variables)
        if done.returncode:
            sys.exit((done.stdout + done.stderr).decode(errors="replace"))

    def _works(self) -> bool:
        command = [self.python, "-m", "pip", "--version"]
        try:
            return subprocess.run(command, capture_output=True).returncode == 0
        except OSError:
            return False

    def _make(self) -> None:
        if subprocess.call([sys.executable, "-m", "venv", "--clear", self.folder]):
            sys.exit(
                "Python could not make a virtual environment. "
                "On Debian or Ubuntu, install python3-venv."
            )


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for path in sorted(
        [Path("pyproject.toml"), Path("setup.py"), *Path("src/beachdeck").rglob("*")]
    ):
        if path.is_file() and path.suffix != ".pyc":
            digest.update(bytes(path) + path.read_bytes())
    return digest.hexdigest()
