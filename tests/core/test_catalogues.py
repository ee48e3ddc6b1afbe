"""Every language has every key, and everything that the engine says has words."""

import json
import re
from pathlib import Path

import pytest

import beachdeck
from beachdeck.bots import LEVELS
from beachdeck.core.registry import find_game, rules_for
from beachdeck.core.text import table_text
from beachdeck.core.words import Narrator, catalogue, languages, rules_text
from tests.support.stacked import GAMES, at_random

PACKAGE = Path(beachdeck.__file__).parent
FILES = sorted(
    {(path.parent.parent, path.name) for path in PACKAGE.glob("**/locales/*/*.json")},
)
PLACEHOLDER = re.compile(r"\{(\w+)")
RULES = {"pick-a-seal": ("P", 10), "snorkelin": ("K", 13), "sound-to-sea": ("S", 13)}

each_game = pytest.mark.parametrize("name", GAMES)
each_language = pytest.mark.parametrize("language", languages())


def read(path):
    def no_repeats(pairs):
        assert len(dict(pairs)) == len(pairs), f"{path} repeats a key"
        return dict(pairs)

    return json.loads(path.read_bytes(), object_pairs_hook=no_repeats)


def forms(entry):
    return entry if isinstance(entry, dict) else {"else": entry}


def placeholders(entry):
    return set(PLACEHOLDER.findall(" ".join(forms(entry).values())))


def test_english_and_spanish_are_shipped():
    assert {"en", "es"} <= set(languages())
    assert (PACKAGE / "locales", "engine.json") in FILES


@each_language
@pytest.mark.parametrize(("folder", "file"), FILES, ids=[f"{f.parent.name}/{n}" for f, n in FILES])
def test_a_catalogue_has_the_keys_and_placeholders_of_the_english(folder, file, language):
    english, other = read(folder / "en" / file), read(folder / language / file)
    assert other.keys() == english.keys()
    for key, entry in other.items():
        assert list(forms(entry))[-1] == "else", key
        assert placeholders(entry) == placeholders(english[key]), key
        assert any(forms(entry).values()) == any(forms(english[key]).values()), key
        if key.endswith((".args", ".unsaid")):
            assert entry == english[key], key


def test_no_two_files_of_a_folder_define_the_same_key():
    owners = {}
    for folder, file in FILES:
        for key in read(folder / "en" / file):
            assert owners.setdefault((folder, key), file) == file, key


@each_game
def test_every_message_of_random_games_has_words_with_no_blank_left(name):
    words = catalogue("en", name)
    for seed, options in enumerate([{}, {o.name: o.values[1] for o in find_game(name).options}]):
        game = beachdeck.new_game(name, 3, seed=seed, options=options)
        notation = rules_for(game.setup).moves
        said = []
        for turn, mover in enumerate(at_random(game, seed)):
            view = game.view(turn % 3)
            said.append(("prompt", view["prompt"], view["seat"]))
            for move in sorted(set(notation[turn % 7 :: 7]) - set(game.legal_moves(mover))):
                with pytest.raises(beachdeck.IllegalMove) as refused:
                    game.play(mover, move)
                said.append(("refusal", refused.value.reason, mover))
        for seat in (None, 0, 1, 2):
            view = game.view(seat)
            said += [("event", event, seat) for event in view["log"]]
            said += [("line", line, seat) for lines in view["breakdown"] for line in lines]
        for section, message, seat in {repr(each): each for each in said}.values():
            assert f"{section}.{message['type']}" in words
            for language in languages():
                text = Narrator(game.setup, you=seat, language=language).say(section, message)
                assert not re.search(r"None|[{}]|  | [.,!:]|^ | $", text), text


@each_game
def test_every_message_named_in_the_rules_has_words_however_rare(name):
    words = catalogue("en", name)
    folder = find_game(name).folder()
    for file, sections in {
        "events.py": ["event"],
        "refusals.py": ["refusal"],
        "view.py": ["prompt", "line", "refusal"],
    }.items():
        source = "".join(path.read_text(encoding="utf-8") for path in folder.glob(file))
        for kind in re.findall(r'(?:"type": |tell\(\s*)"(\w+)"', source):
            assert any(f"{section}.{kind}" in words for section in sections), kind


@each_game
def test_every_card_option_level_and_move_has_words(name):
    words = catalogue("en", name)
    setup = beachdeck.new_game(name, 2).setup
    keys = {"game.title", "game.tagline", *(f"level.{level}" for level in LEVELS)}
    keys |= {f"card.{card.id}" for card in setup.cards}
    keys |= {f"move.{move.split()[0]}" for move in rules_for(setup).moves}
    for option in find_game(name).options:
        values = [] if isinstance(option.values, range) else option.values
        ends = ["", ".help", *(f".{str(value).lower()}" for value in values)]
        keys |= {f"option.{option.name}{end}" for end in ends}
    assert keys <= words.keys()


@each_game
@each_language
def test_no_two_moves_read_alike(name, language):
    setup = beachdeck.new_game(name, 2).setup
    moves = rules_for(setup).moves
    assert len(set(map(Narrator(setup, language=language).move, moves))) == len(moves)


def test_a_move_in_words_counts_places_from_one_and_names_the_players():
    words = Narrator(beachdeck.new_game("snorkelin", 2).setup, names=["Ana", "Bo"])
    assert words.move("shark 1 0") == "Send a shark at Bo’s space 1"
    assert words.move("place sea-star 4") == "Put the Sea Star in space 5"
    assert words.move("wiggle 3") == "wiggle 3"


@each_game
@each_language
def test_the_text_table_is_worded_for_every_seat_throughout_a_game(name, language):
    game = beachdeck.new_game(name, 2, seed=3)

    def check():
        for seat in (0, None):
            words = Narrator(game.setup, you=seat, language=language)
            assert not re.search(r"None|text\.", table_text(game.setup, game.view(seat), words))

    for _ in at_random(game, 3):
        check()
    check()


@each_game
@each_language
@pytest.mark.parametrize("preset", [None, "printed", "junior"])
def test_the_rules_text_has_every_numbered_rule_and_the_same_rulings_and_pictures(
    name, language, preset
):
    def outline(text):
        rules = re.split(r"^\*\*([PKS]\d+)\.\*\*", text, flags=re.MULTILINE)
        rulings = [len(re.findall(r"\*\*[\w ]+:\*\*", rule)) for rule in rules[2::2]]
        return rules[1::2], rulings, re.findall(r"\(card:([\w-]+)\)", text)

    assert (find_game(name).folder() / "locales" / language / "rules.md").is_file()
    setup = beachdeck.new_game(name, 2, preset=preset).setup
    text = rules_text(setup, language)
    assert "{" not in text
    numbers, rulings, pictures = outline(text)
    letter, count = RULES[name]
    assert numbers == [f"{letter}{number + 1}" for number in range(count)]
    assert (numbers, rulings, pictures) == outline(rules_text(setup))
    assert set(pictures) <= {card.id for card in setup.cards}
