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


def test_the_manuals_account_of_a_record_and_its_shuffle_gives_the_deal():
    deck = [
        {"id": id, "name": id, "kind": "creature", "points": 2, "count": 20, "pairs_with": None}
        for id in ("crab", "eel")
    ]
    record = {"format": 1, "game": "snorkelin", "players": 2, "options": {"rounds": 1}}
    record |= {"deck": deck, "seed": "7", "order": None, "moves": [[0, "flip 2"]]}
    written = beachdeck.replay(record).record()
    assert written == record | {"options": written["options"] | record["options"]}
    rng, cards = seeded(record["seed"]), ["crab"] * 20 + ["eel"] * 20
    for place in range(39, 0, -1):
        other = rng.word() * (place + 1) >> 32
        cards[place], cards[other] = cards[other], cards[place]
    dealt = beachdeck.replay(record | {"moves": []})
    hands = [sorted(cards[-5:]), sorted(cards[-10:-5])]
    assert [dealt.view(seat)["hand"] for seat in (0, 1)] == hands
    assert dealt.view(None)["pool"] == [cards[-21]]
