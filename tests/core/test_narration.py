"""tests/page/narration.test.js runs the same cases through the page's narrator."""

import json
from pathlib import Path

import pytest

from beachdeck.core import words
from beachdeck.core.setup import Setup

TABLE = json.loads((Path(__file__).parents[1] / "page/narration.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", TABLE["cases"], ids=lambda case: case["name"])
def test_python_says_what_the_page_says(case, monkeypatch):
    monkeypatch.setattr(words, "catalogue", lambda *_: TABLE["words"] | {"case": case["entry"]})
    narrator = words.Narrator(Setup("any", 3, TABLE["options"], ()), **TABLE["reader"])
    assert narrator.text("case", case["given"]) == case["said"]
