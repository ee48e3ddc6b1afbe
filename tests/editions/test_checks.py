import random

import pytest

import beachdeck
from beachdeck.core import deck_rules as checks
from beachdeck.core.cards import Card
from beachdeck.core.checks import DeckError, checked_setup
from beachdeck.core.findings import in_words
from beachdeck.core.parts import Parts
from beachdeck.core.registry import find_game, rules_for
from beachdeck.core.rng import Rng
from beachdeck.core.state import OVER, play_at_random
from beachdeck.editions.deck_files import built_in_cards, make_setup, read_edition
from tests.support.decks import CARDS, CLEAN, causes, read

REEF = "name,kind,points,count\n" + "".join(f"Fish {n},creature,{n},13\n" for n in range(5))


@pytest.mark.parametrize("name", ["snorkelin", "sound-to-sea"])
def test_the_built_in_decks_raise_no_doubt(name):
    game = find_game(name)
    assert read_edition(game, game.folder() / "deck.csv").reading.verdict(game) == ([], [])


@pytest.mark.parametrize(
    ("game", "text", "faults", "warnings"),
    [
        ("snorkelin", REEF + "Shark,shark,,4", [], []),
        ("snorkelin", REEF + "Shark,shark,5,4", [], [(7, "points_ignored")]),
        ("snorkelin", REEF + "Coral,coral,0,4", [(7, "unknown_kind")], []),
        ("snorkelin", REEF.replace("creature,0", "shark,0"), [], [(None, "few_creatures")]),
        ("snorkelin", REEF.replace("13", "4"), [(None, "too_few_cards")], []),
        ("snorkelin", REEF.replace("13", "12"), [], [(None, "too_few_cards")]),
        (
            "snorkelin",
            REEF.replace("13", "4").replace("Fish 1", "Fish 0"),
            [(3, "name_twice"), (None, "too_few_cards")],
            [],
        ),
        ("sound-to-sea", CLEAN + "Crab,wildlife,1,3,", [], [(7, "odd_count")]),
        ("sound-to-sea", CLEAN + "Oak,plants,1,2,", [], [(7, "alike_kinds")]),
        (
            "sound-to-sea",
            CLEAN + "Conch,shel,1,2,\nWhelk,shell,1,2,\nClam,shell,1,2,",
            [],
            [(7, "alike_kinds")],
        ),
        ("sound-to-sea", CLEAN + "Pirate,blackbeard,10,1,", [], [(7, "penalty_scores")]),
        ("sound-to-sea", CLEAN + "Teach,pirate,-10,2,", [], [(7, "penalty_pairs")]),
        ("sound-to-sea", CLEAN + "Blackbeard,pirate,10,2,", [], [(7, "penalty_pairs")]),
        ("sound-to-sea", CLEAN.replace("2,Wave", "3,Wave"), [], [(4, "uneven_partners")]),
        (
            "sound-to-sea",
            CLEAN.replace("Wave,sound-to-sea", "Wave,plant"),
            [],
            [(4, "two_categories")],
        ),
        ("sound-to-sea", CLEAN.replace("Wave,sound-to-sea", "Wave,x"), [(5, "never_pairs")], []),
        ("sound-to-sea", CLEAN.splitlines()[0] + "\nX,x,-2,50,", [(None, "no_category")], []),
    ],
)
def test_what_each_game_asks_of_a_deck(game, text, faults, warnings):
    found = read(text, game).verdict(find_game(game))
    assert (causes(found[0]), causes(found[1])) == (faults, warnings)
    assert not any("deck.finding" in line for line in in_words(game, found[0] + found[1]))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"id": "turtle"}, "wrong_id"),
        ({"id": "sea turtle"}, "wrong_id"),
        ({"kind": "wild life"}, "wrong_id"),
        ({"id": "x", "name": "x"}, "name_twice"),
        ({"id": "", "name": " "}, "blank"),
        ({"name": "Sea\nTurtle"}, "unprintable"),
        ({"name": "\ud800"}, "unprintable"),
        ({"kind": "\u202eabc"}, "unprintable"),
        ({"points": 10**30}, "out_of_range"),
        ({"count": 10**12}, "out_of_range"),
        ({"count": -4}, "out_of_range"),
        ({"pairs_with": ""}, "partner_missing"),
    ],
)
def test_cards_from_a_record_or_the_network_pass_the_same_checks(change, cause):
    with pytest.raises(DeckError) as caught:
        make_setup("sound-to-sea", 2, None, [CARDS[0]._replace(**change), *CARDS[1:]])
    assert [fault["type"] for fault in caught.value.faults] == [cause]
    record = beachdeck.new_game("sound-to-sea", 2, seed=1).record()
    record["deck"][0] |= change
    with pytest.raises(beachdeck.RecordError):
        beachdeck.replay(record)


def test_how_many_cards_are_enough_depends_on_the_table(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text("name,kind,points,count,pairs_with\nCrab,wildlife,1,6,\n")
    game = beachdeck.new_game("sound-to-sea", 2, options={"hand_size": 3}, deck=path)
    with pytest.raises(beachdeck.SetupError, match="3 players: that takes 9, and the deck has 6"):
        beachdeck.new_game("sound-to-sea", 3, options={"hand_size": 3}, deck=path)
    path.unlink()
    assert beachdeck.replay(game.record()).setup.cards == (Card("crab", "Crab", "wildlife", 1, 6),)


def test_loading_a_doubtful_deck_logs_the_warning(tmp_path, caplog):
    (tmp_path / "deck.csv").write_text(CLEAN + "Crab,wildlife,1,3,", encoding="utf-8")
    beachdeck.new_game("sound-to-sea", 2, deck=tmp_path / "deck.csv")
    assert "Row 7 (Crab): The count, 3, is odd" in caplog.text


@pytest.mark.parametrize("deck", ["missing.csv", ".", "a\0b", 3, [1]])
def test_a_deck_that_cannot_be_opened_is_a_setup_error(deck):
    with pytest.raises(beachdeck.SetupError, match="deck"):
        beachdeck.new_game("snorkelin", 2, deck=deck)


def test_a_game_with_a_fixed_deck_takes_no_other():
    with pytest.raises(beachdeck.SetupError, match="its own deck only"):
        beachdeck.new_game("pick-a-seal", 2, deck=find_game("snorkelin").folder() / "deck.csv")
    with pytest.raises(beachdeck.SetupError, match="its own deck only"):
        make_setup("pick-a-seal", 2, None, CARDS)


def test_a_game_that_states_no_needs_gets_a_trial_deal():
    class Plain(find_game("snorkelin")):
        folder = find_game("snorkelin").folder
        parts = Parts()

    game = Plain
    assert checks.deck_rules(game) == checks.DeckRules()
    checked_setup(game, 2, None, built_in_cards(game)[:3])
    with pytest.raises(DeckError, match="trial deal to 2 players failed"):
        checked_setup(game, 2, None, built_in_cards(game)[:2])


def test_a_card_is_not_given_the_back_for_a_face():
    art = find_game("snorkelin").art(Card("back", "Back", "creature", 1, 1))
    assert art == ["kind-creature.svg"]


def odd_setup(name, rng):
    game = find_game(name)
    rules = checks.deck_rules(game)
    kinds = rules.kinds or ("x", "blackbeard", "0", "deck")
    ids = rng.sample(["0", "1", "pass", "sea", "deck", "x", "ask", "-"], rng.randint(1, 8))
    most = rng.choice([1, 4, 30])
    cards = [Card(i, i, rng.choice(kinds), rng.randint(-9, 9), rng.randint(1, most)) for i in ids]
    if rules.pairs and len(cards) > 1 and rng.random() < 0.5:
        cards[:2] = cards[0]._replace(pairs_with=ids[1]), cards[1]._replace(pairs_with=ids[0])
    options = {option.name: rng.choice(option.values[:7]) for option in game.options}
    return make_setup(name, rng.choice(game.players), options, cards)


@pytest.mark.parametrize("name", ["snorkelin", "sound-to-sea"])
def test_every_odd_deck_that_is_let_in_plays_to_its_end(name):
    rng, played = random.Random(6), 0
    while played < 300:
        try:
            setup = odd_setup(name, rng)
        except DeckError:
            continue
        rules = rules_for(setup)
        assert len(set(rules.moves)) == len(rules.moves)
        state = rules.new_state(Rng(played, 1, 2, 3), None, None)
        play_at_random(state, Rng(4, 5, 6, played))
        assert state.stage() == OVER
        assert len(state.cards()) == sum(card.count for card in setup.cards)
        played += 1
