"""Presets, and what a record says of them."""

import pytest

import beachdeck
from beachdeck.core.registry import find_game
from beachdeck.core.words import Narrator, catalogue, languages, rules_text
from beachdeck.envs.pettingzoo import env, parallel_env
from tests.support.stacked import GAMES, at_random

PRESETS = ["printed", "family", "junior"]


def setup_of(name, players=2, preset=None, **options):
    return beachdeck.new_game(name, players, preset=preset, options=options).setup


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("name", GAMES)
def test_a_preset_plays_at_every_table_and_is_recorded_as_its_options(name, preset):
    for players in find_game(name).players:
        game = beachdeck.new_game(name, players, seed=players, preset=preset)
        assert game.setup.options == setup_of(name).options | find_game(name).presets[preset]
        list(at_random(game, players))
        record = game.record()
        assert preset not in str(record)
        again = beachdeck.replay(record)
        assert (again.setup, again.scores()) == (game.setup, game.scores())
    for language in languages():
        assert {f"preset.{preset}", f"preset.{preset}.help"} <= catalogue(language, name).keys()


def test_the_printed_rules_are_fixed_for_good():
    assert [find_game(name).presets["printed"] for name in GAMES] == [
        {},
        {},
        {"standstill_draw": False},
    ]


def test_options_override_a_preset_even_with_a_default():
    options = setup_of("snorkelin", preset="junior", twins="count", reef_size=4).options
    assert (options["twins"], options["reef_size"], options["hand_size"]) == ("count", 4, 3)


@pytest.mark.parametrize("preset", ["senior", "", 3, ["family"]])
def test_an_unknown_preset_is_refused_with_the_known_ones(preset):
    with pytest.raises(beachdeck.SetupError, match=r"no preset .* printed, family, junior"):
        setup_of("snorkelin", preset=preset)


def test_a_record_names_every_option_and_one_left_out_takes_its_default():
    game = beachdeck.new_game("snorkelin", 2, options={"rounds": 1})
    assert game.record()["options"] == game.setup.options
    assert beachdeck.replay(game.record() | {"options": {"rounds": 1}}).setup == game.setup


def test_a_record_whose_deck_does_not_go_with_its_options_is_refused():
    record = beachdeck.new_game("pick-a-seal", 2).record()
    with pytest.raises(beachdeck.RecordError, match="not the one that its options make"):
        beachdeck.replay(record | {"options": {"copies": 4}})


@pytest.mark.parametrize(
    ("name", "options", "named"),
    [
        ("sound-to-sea", {"hand_size": 15, "bonus_points": 3}, ["hand_size=15"]),
        (
            "pick-a-seal",
            {"last_round": "full", "mistakes": "refused", "attributes": 3, "copies": 2},
            ["last_round=full", "attributes=3", "copies=2"],
        ),
    ],
)
def test_options_that_cannot_be_dealt_are_refused_by_name(name, options, named):
    with pytest.raises(beachdeck.SetupError, match=f"With {', '.join(named)}, ") as refused:
        setup_of(name, find_game(name).players[-1], **options)
    (fault,) = refused.value.faults
    for language in languages():
        assert ", ".join(named) in Narrator(language=language).say("refusal", fault)


def test_the_environments_take_a_preset():
    import pyspiel

    import beachdeck.envs.openspiel  # noqa: F401

    assert env("snorkelin", preset="junior", rounds=1).setup == setup_of(
        "snorkelin", preset="junior", rounds=1
    )
    assert parallel_env("pick-a-seal", preset="junior").moves[-2] == "reward 11"
    loaded = pyspiel.load_game("beachdeck_snorkelin(preset=junior,reef_size=4)")
    assert loaded.rules.setup == setup_of("snorkelin", preset="junior", reef_size=4)


@pytest.mark.parametrize(
    ("name", "options", "says", "no_longer"),
    [
        ("snorkelin", {"reef_size": 3, "hand_size": 4}, "with three different", "five"),
        ("snorkelin", {"hand_limit": 1}, "no more than one card.", "six"),
        ("snorkelin", {"turn_limit": 17}, "had 17 turns", "40"),
        ("snorkelin", {"rounds": 1}, "after one round wins", "after two rounds wins"),
        ("snorkelin", {"twins": "once"}, "score only once", "both count"),
        ("snorkelin", {"finish_bonus": 13}, "adds 13", "no extra points"),
        ("sound-to-sea", {"hand_size": 4}, "dealt four cards", "seven"),
        ("sound-to-sea", {"bonus_points": 33}, "Add 33", "15"),
        ("pick-a-seal", {"rows": 3, "columns": 4}, "grid of 12", "30"),
        ("pick-a-seal", {"attributes": 3, "copies": 5}, "8 possible seals, 40 cards", "small"),
    ],
)
def test_the_rules_text_has_the_tables_own_numbers(name, options, says, no_longer):
    text = rules_text(setup_of(name, **options))
    assert says in text
    assert no_longer not in text
    assert no_longer in rules_text(setup_of(name))
    assert rules_text(setup_of(name, **options), "es") != rules_text(setup_of(name), "es")


def test_a_message_has_the_tables_own_numbers():
    setup = setup_of("snorkelin", reef_size=3, hand_limit=4)
    words = Narrator(setup, you=0)
    assert "three different" in words.say("event", {"type": "finished", "seat": 0})
    assert "cuatro cartas" in Narrator(setup, language="es").text("refusal.must_discard")
