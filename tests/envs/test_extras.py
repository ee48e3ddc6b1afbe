import importlib
import sys

import pytest


@pytest.mark.parametrize(
    ("adapter", "library", "extra"),
    [("pettingzoo", "pettingzoo", "rl"), ("openspiel", "pyspiel", "openspiel")],
)
def test_without_its_extra_an_adapter_says_what_to_install(adapter, library, extra, monkeypatch):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"beachdeck.envs.{adapter}", raising=False)
    with pytest.raises(ImportError, match=rf"pip install '\.\[{extra}\]'"):
        importlib.import_module(f"beachdeck.envs.{adapter}")
