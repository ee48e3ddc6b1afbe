"""Hints give true reasons, and a review names real mistakes only."""

import json
import re
from itertools import permutations
from pathlib import Path

import pytest

import beachdeck
from beachdeck.bots import coach, levels, mistakes
from beachdeck.bots import review as reviewing
from beachdeck.core.records import write_record
from beachdeck.core.words import Narrator, catalogue, languages
from beachdeck.editions.deck_files import make_setup
from beachdeck.plugin import NO_CARD
from tests.support.positions import SETUPS, positions


def after(match, seat, move):
    state = match.state.copy()
    state.apply(seat, match.rules.move_numbers[move])
    return state


def lead(scores, seat):
    return scores[seat] - max(scores[:seat] + scores[seat + 1 :])


def reef_facts(match, seat, move, why):
    """Each claim, checked on the real state by playing the move where that shows it."""
    state, then, config = match.state, after(match, seat, move), match.rules.config
    reef, later = state.reefs[seat], then.reefs[seat]
    card, count = config.rows.get(why.get("card") or move.split()[-1]), why.get("count")
    held = state.hands[seat].of_kind(0)
    full, bonus = config.options.reef_size, config.options.finish_bonus
    slots = [at for at in range(full) if reef.face_down[at] == NO_CARD]
    rival = why.get("target", seat)

    def showing(reef):
        return state.points(state.counted(reef, with_face_down=False))

    def gain_in(slot, creature):
        changed = reef.copy()
        changed.creatures[slot] = creature
        return showing(changed) - showing(reef)

    def gain(each):
        return max([gain_in(at, each) for at in slots]) if slots and config.kinds[each] == 0 else 0

    taken = showing(state.reefs[rival]) - showing(then.reefs[rival])
    # As they would be if the seat whose turn it is finished.
    scores = [score + bonus * (at == state.turn) for at, score in enumerate(state.scores())]

    return {
        "any_flip": lambda: move.startswith("flip"),
        "pool_shark": lambda: config.kinds[state.pool[-1]] == 1,
        "pool_protection": lambda: config.kinds[state.pool[-1]] == 2,
        "pool_gains": lambda: card == state.pool[-1] and gain(card) == count > 0,
        "pool_new": lambda: card == state.pool[-1] and card not in reef.creatures,
        "pool_adds_nothing": lambda: card == state.pool[-1] and gain(card) <= 0,
        "hold_as_good": lambda: max(config.points[c] for c in held) >= config.points[card],
        "finishes_ahead": lambda: (
            later.different == full and lead(scores, seat) - taken == count > 0
        ),
        "holds_off": lambda: later.different < full and lead(scores, seat) == -count < 0,
        "plays_on": lambda: later.different < reef.different == full,
        "gains": lambda: -taken == count > 0,
        "varies": lambda: later.different == count > reef.different,
        "protects": lambda: reef.creatures[int(move[-1])] == card,
        "stops_finish": lambda: taken == count and then.reefs[rival].different == full - 1,
        "bites": lambda: taken == count,
        "lets_finish": lambda: lead(scores, seat) == count > 0,
        "no_gain": lambda: all(gain(each) <= 0 for each in held),
        "cheapest_creature": lambda: config.points[card] == min(config.points[c] for c in held),
        "spare": lambda: card in then.hands[seat],
    }


def sea_facts(match, seat, move, why):
    state, config = match.state, match.rules.config
    hand = state.hands[seat].cards
    theirs = state.hands[why.get("target", why.get("seat", seat))].cards
    card, count = config.rows.get(why.get("card") or move.split()[-1]), why.get("count")
    asked = move.split()[-1]
    members = config.members[config.categories.index(asked)] if move.startswith("ask") else []
    choices = [each.split()[-1] for each in match.legal_moves(seat)]

    def pairs(each):
        partner = config.partners[each]
        twins = hand.count(each)
        return twins % 2 == 1 if partner == each else hand.count(partner) > twins

    def worth():
        return config.total([card, config.partners[card]])

    return {
        "no_discard_pairs": lambda: not any(map(pairs, state.discards.cards)),
        "no_failed_ask": lambda: move == "draw deck" and config.categories[0] in choices,
        "holds_match": lambda: card in theirs and card in members and pairs(card),
        "may_pair": lambda: 0 < count <= sum(map(pairs, members)),
        "may_pair_for_bonus": lambda: (
            any(map(pairs, members)) and config.kinds[members[0]] not in state.collected[seat]
        ),
        "must_answer": lambda: any(each in members for each in theirs),
        "makes_pair": lambda: pairs(card) and worth() == count,
        "both_halves": lambda: (
            config.partners[card] in after(match, seat, move).discards and worth() == count
        ),
        "sheds": lambda: card in config.blackbeards and config.points[card] == -count,
        "cannot_pair": lambda: config.partners[card] not in theirs,
        "cheapest": lambda: (
            [config.points[config.rows[c]] <= config.points[card] for c in choices].count(True) == 1
        ),
    }


@pytest.mark.parametrize(
    ("names", "facts"),
    [
        (["reef-2", "reef-2", "reef-house", "reef-bare", "reef-family", "reef-junior"], reef_facts),
        (["sea-2", "sea-2", "sea-4", "sea-pirates", "sea-house"], sea_facts),
    ],
    ids=["snorkelin", "sound-to-sea"],
)
def test_every_reason_for_every_move_is_true_and_has_words(names, facts):
    said = {}
    for seed, name in enumerate(names):
        for match in positions(SETUPS[name], seed):
            for seat in match.to_move():
                view = match.view(seat)
                for move in view["moves"] if view["moves"][1:] else []:
                    if why := levels.reason(match.rules, view, move):
                        assert facts(match, seat, move, why)[why["type"]](), (move, why)
                        said[why["type"]] = (SETUPS[name], why)
    game = SETUPS[names[0]].game
    own_keys = catalogue("en", game).keys() - catalogue("en").keys()
    assert {f"why.{what}" for what in said} == {key for key in own_keys if key.startswith("why.")}
    for setup, why in said.values():
        for language in languages():
            text = Narrator(setup, language=language).say("why", why)
            assert not re.search(r"None|why\.|  | [.,]", text), text


@pytest.mark.parametrize("name", ["reef-2", "sea-2"])
def test_a_hint_is_a_legal_move_with_a_reason_and_repeats(name, monkeypatch):
    monkeypatch.setitem(levels.BUDGETS, "hard", 100)
    setup = SETUPS[name]
    for at, match in enumerate(positions(setup, 0)):
        for seat in match.to_move() if at % 13 == 0 else []:
            view = match.view(seat)
            hint = coach.hint(setup, view)
            assert hint["move"] in view["moves"]
            assert f"why.{hint['why']['type']}" in catalogue("en", setup.game)
            assert hint == coach.hint(setup, view)


def blunder_game():
    """Seat 0 holds a Dolphin and has an empty slot, on the last turn of a level game."""
    cheap = ["crab"] * 4
    hands = ["dolphin", *cheap, *["shark"] * 5]
    reefs = ["coral", *["sea-star"] * 4, *["sea-star"] * 5]
    setup = make_setup("snorkelin", 2)
    rest = [card.id for card in setup.cards for _ in range(card.count)]
    sea = ["crab", *["coral"] * 7, *["shark"] * 3]
    for card in hands + reefs + sea:
        rest.remove(card)
    options = {"rounds": 1, "turn_limit": 5}
    game = beachdeck.new_game("snorkelin", 2, options=options, order=hands + reefs + sea + rest)
    while not game.over:
        seat = game.to_move()[0]
        moves = game.legal_moves(seat)
        game.play(seat, next((m for m in moves if m == "discard coral"), moves[0]))
    return game


def test_a_review_finds_the_move_that_threw_the_game_away():
    game = blunder_game()
    assert game.winners() == [1]
    shares = []
    found = coach.review(game.record(), 0, effort=0.01, progress=shares.append)
    assert shares == sorted(set(shares))
    assert shares[0] == 0 < 0.9 < shares[-1] < 1
    worst = found["mistakes"][0]
    assert game.record()["moves"][worst["number"] - 1] == [0, worst["move"]] == [0, "pass"]
    assert worst["better"].startswith("place dolphin")
    assert worst["cost"] > 0.1
    assert worst["why"]["type"] == "gains"
    costs = [mistake["cost"] for mistake in found["mistakes"]]
    assert costs == sorted(costs, reverse=True)
    assert len(costs) <= 3
    assert found["chances"][0]["move"] == 0
    assert found["chances"][-1] == {"move": len(game.record()["moves"]), "shares": [0, 1]}
    assert all(sum(point["shares"]) == pytest.approx(1, abs=0.01) for point in found["chances"])
    assert json.loads(json.dumps(found)) == coach.review(game.record(), 0, effort=0.01)


def test_a_move_that_only_delays_the_best_one_costs_nothing_and_the_chart_agrees():
    """At moves 134, 136 and 137 asking for wildlife wins, and the last lets the chance go."""
    record = json.loads((Path(__file__).parent / "missed-ask.json").read_text())
    found = coach.review(record, 1, effort=0.03)
    late = [mistake for mistake in found["mistakes"] if mistake["number"] > 133]
    told = [(each["number"], each["move"], each["better"], each["cost"]) for each in late]
    assert told == [(137, "draw deck", "ask 0 wildlife", 1)]
    assert late[0]["view"]["hand"] == ["sunset"]
    chances = {point["move"]: point["shares"][1] for point in found["chances"]}
    assert [chances[made] for made in range(133, 138)] == [1, 1, 1, 1, 0]
    assert all(each["cost"] <= chances[each["number"] - 1] for each in found["mistakes"])


def test_a_move_that_the_hint_gave_is_never_faulted(monkeypatch):
    monkeypatch.setattr(mistakes, "hint", lambda setup, view, effort: {"move": "pass"})
    found = coach.review(blunder_game().record(), 0, effort=0.01)
    assert "pass" not in [mistake["move"] for mistake in found["mistakes"]]


def test_a_fact_that_holds_as_well_for_the_played_move_is_not_given_as_a_reason():
    preferred = set()
    for match in positions(SETUPS["reef-2"], 0):
        for view in map(match.view, match.to_move()):
            whys = {move: levels.reason(match.rules, view, move) for move in view["moves"]}
            gains = {m: why["count"] for m, why in whys.items() if why and why["type"] == "gains"}
            for one, other in permutations(gains, 2):
                why = reviewing._reason_to_prefer(match.rules, view, one, other)
                assert (why is not None) == (gains[one] > gains[other])
                preferred.add(why is not None)
    assert preferred == {True, False}


def test_a_review_reads_no_more_of_a_long_log_than_its_work_allows(monkeypatch):
    monkeypatch.setattr(mistakes, "EVENT_WORK", 10_000)
    *_, match = positions(SETUPS["sea-2"], 0)
    found = coach.review(write_record(match), 1, effort=0.001)
    assert 2 < len(found["chances"]) < 10
    assert 0 < sum(seat == 1 for seat, _ in match.history) - found["unjudged"] < 10


def test_a_review_names_nothing_that_it_has_too_few_deals_to_be_sure_of():
    assert coach.review(blunder_game().record(), 0, effort=0.0001)["mistakes"] == []


def test_a_review_of_a_long_game_judges_a_bounded_number_of_moves(monkeypatch):
    monkeypatch.setattr(reviewing, "MOST_DECISIONS", 5)
    *_, match = positions(SETUPS["sea-2"], 0)
    found = coach.review(write_record(match), 1, effort=0.001)
    assert len(found["chances"]) == reviewing.MOST_POINTS < len(match.history)
    assert found["unjudged"] == sum(seat == 1 for seat, _ in match.history) - 5


def test_a_game_with_no_move_yet_has_one_point_and_no_mistake():
    found = coach.review(beachdeck.new_game("sound-to-sea", 3, seed=1).record(), 2, effort=0.01)
    assert [point["move"] for point in found["chances"]] == [0]
    assert found["mistakes"] == []


def test_a_review_refuses_a_race_a_bad_record_and_a_seat_that_is_not_there():
    with pytest.raises(beachdeck.RecordError, match="played in turns"):
        coach.review(beachdeck.new_game("pick-a-seal", 2).record(), 0)
    with pytest.raises(beachdeck.RecordError, match="not a valid record"):
        coach.review({}, 0)
    for seat in (2, -1, True, "0", None):
        with pytest.raises(ValueError, match="The seats are 0 to 1"):
            coach.review(beachdeck.new_game("snorkelin", 2).record(), seat)
