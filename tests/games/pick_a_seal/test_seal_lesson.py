import json

from beachdeck import new_game
from beachdeck.core.words import catalogue, languages
from beachdeck.games.pick_a_seal import PickASeal
from beachdeck.games.pick_a_seal.seals import NUMBERS, differences

LESSON = json.loads((PickASeal.folder() / "lesson.json").read_text())


def test_each_step_shows_the_change_that_its_words_name():
    game = new_game("pick-a-seal", LESSON["players"], order=LESSON["top"])
    taught = []
    for step in LESSON["script"]:
        view = game.view(0)
        if step["seat"] == 0 and step["move"].startswith("grab"):
            card, top = view["grid"][int(step["move"].split()[1])], view["stacks"][0]["top"]
            (way,) = differences(NUMBERS[card], NUMBERS[top]) or ["same"]
            assert step["say"] == f"lesson.seals.{way}"
            assert view["grid"].count(card) == 1
            taught.append(way)
        game.play(step["seat"], step["move"])
    assert sorted(taught) == ["arm", "fish", "goggles", "same", "season", "size"]
    assert [stack["verdict"] for stack in view["check"]["stacks"]] == ["won", "unsound"]
    assert view["check"]["differs"] == [[], ["size", "season"]]


def test_every_language_has_its_words():
    keys = {step["say"] for step in LESSON["script"] if "say" in step}
    for language in languages():
        assert keys <= catalogue(language, "pick-a-seal").keys()
