"""What must never change: every release replays these records, and draws these numbers."""

import json
from pathlib import Path

import pytest

import beachdeck
from beachdeck.core.rng import seeded

FOLDER = Path(__file__).parent.parent / "records"
SCORES = {
    "pick-a-seal": [23, 24, 7],
    "pick-a-seal-house-rules": [72],
    "snorkelin": [50, 47, 55, 49, 46, 27],
    "snorkelin-house-rules": [33, 58],
    "sound-to-sea": [103, 35],
    "sound-to-sea-own-deck": [20, 12, 15],
}


@pytest.mark.parametrize("name", sorted({path.stem for path in FOLDER.iterdir()} | set(SCORES)))
def test_a_saved_record_replays_to_the_same_end(name):
    record = json.loads((FOLDER / f"{name}.json").read_bytes())
    game = beachdeck.replay(record)
    assert (game.over, game.scores()) == (True, SCORES[name])
    assert game.record()["moves"] == record["moves"]


def test_the_generators_output_is_fixed():
    rng = seeded("0")
    assert [rng.word() for _ in range(4)] == [3441346327, 285684565, 3249189346, 1261536207]
    assert [rng.below(90) for _ in range(4)] == [27, 67, 62, 24]
    assert rng.fraction() == 0.6248972159810364
    cards = list(range(10))
    rng.shuffle(cards)
    assert cards == [2, 6, 9, 8, 3, 4, 0, 1, 5, 7]
