"""Installs games for the length of one test, with no network and no trace in the environment."""

import os
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path

import pytest

from beachdeck.core.registry import installed_games, rules_for
from beachdeck.core.words import catalogue

EXAMPLE = Path(__file__).parents[2] / "examples" / "crazy_eights"


def example_games():
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return project["entry-points"]["beachdeck.games"]


@contextmanager
def installed(folder, games=None):
    """Register entry points (the example's by default), here and in any process started here."""
    info = folder / "test_games-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: test-games\nVersion: 1.0\n")
    lines = [f"{name} = {target}" for name, target in (games or example_games()).items()]
    (info / "entry_points.txt").write_text("\n".join(["[beachdeck.games]", *lines]))
    paths = [str(folder), str(EXAMPLE)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "path", [*paths, *sys.path])
        patch.setenv("PYTHONPATH", os.pathsep.join(paths), prepend=os.pathsep)
        _forget_games()
        try:
            yield
        finally:
            _forget_games()


def _forget_games():
    for cached in (installed_games, rules_for, catalogue):
        cached.cache_clear()
