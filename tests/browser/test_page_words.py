"""The page's words, and what its source may not hold."""

import json
import re
from pathlib import Path

import pytest

import beachdeck
from beachdeck.core.registry import installed_games
from beachdeck.core.words import Narrator, catalogue, languages

WEB = Path(beachdeck.__file__).parent / "web"
RECORDS = sorted((Path(__file__).parent.parent / "records").glob("*.json"))
NAMES = ["Ana", "{seat} $& <b>", "Ñu", "Di", "Ed", "Flo"]

NARRATE = """async ({game, language, cards, options, names, you, messages, moves}) => {
  const {Narrator} = await import("/web/words.js");
  const {shared, games} = await (await fetch(`/api/words/${language}`)).json();
  const words = new Narrator({...shared, ...games[game]}, {cards, options, names, you});
  return [...messages.map((m) => words.say(...m)), ...moves.map((move) => words.move(move))];
}"""


def source():
    return {path: path.read_text(encoding="utf-8") for path in WEB.rglob("*.js")}


@pytest.mark.parametrize("language", languages())
def test_the_page_and_python_tell_a_game_in_the_same_words(device, language):
    page = device().page
    page.goto("/healthz")
    assert RECORDS
    for path in RECORDS:
        record = json.loads(path.read_text(encoding="utf-8"))
        game, moves = beachdeck.replay(record), sorted({move for _, move in record["moves"]})
        for you, names in ((0, NAMES), (None, [])):
            view = game.view(you)
            messages = [("event", event) for event in view["log"]]
            messages += [("line", line) for lines in view["breakdown"] or [] for line in lines]
            narrator = Narrator(game.setup, you=you, names=names, language=language)
            expected = [narrator.say(*each) for each in messages] + list(map(narrator.move, moves))
            asked = {"game": record["game"], "language": language, "cards": record["deck"]}
            asked["options"] = game.setup.options
            asked |= {"names": names, "you": you, "messages": list(map(list, messages))}
            assert page.evaluate(NARRATE, {**asked, "moves": moves}) == expected


def test_every_key_that_the_page_spells_out_is_in_a_catalogue():
    known = {key for game in installed_games() for key in catalogue("en", game)}
    known |= {key.rpartition(".")[0] for key in known}  # as `say` takes them
    sections = "|".join({re.escape(key.split(".")[0]) for key in catalogue("en") if "." in key})
    spelt = re.compile(rf'"((?:{sections})\.(?!svg|css|js)[a-z_.]+)"')
    used = {key for text in source().values() for key in spelt.findall(text)}
    assert len(used) > 100
    assert used - known == set()


def test_the_page_names_no_game_and_writes_no_markup():
    banned = [*installed_games(), "innerHTML", "outerHTML", "insertAdjacentHTML"]
    assert [(p.name, word) for p, text in source().items() for word in banned if word in text] == []
