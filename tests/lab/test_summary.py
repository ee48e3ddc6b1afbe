import json
import pickle
from collections import Counter

import pytest

import beachdeck
from beachdeck.lab.batch import Results, play_batch
from beachdeck.lab.job import Job
from beachdeck.lab.summary import summarise
from tests.support.lab import install_dice, results_of, variant


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    install_dice(monkeypatch)


def claims(summary):
    return [finding for finding in summary["findings"] if finding["level"] != "note"]


@pytest.mark.parametrize("game", ["pick-a-seal", "snorkelin", "sound-to-sea"])
def test_the_split_into_batches_changes_nothing(game):
    job = Job((variant(game, 3, "easy,random,random", rotate=True),), 6, seed=5)
    pieces = Results(job)
    for start, stop in [(4, 6), (0, 1), (1, 4)]:
        pieces.merge(pickle.loads(pickle.dumps(play_batch(job, False, start, stop))).results)
    whole = play_batch(job, False, 0, 6).results
    assert json.dumps(summarise(pieces)) == json.dumps(summarise(whole))


@pytest.mark.parametrize("game", ["snorkelin", "sound-to-sea"])
def test_a_quick_game_is_the_same_game_as_a_detailed_one(game):
    quick, detailed = (
        summarise(play_batch(Job((variant(game),), 0, 3, detail), False, 201, 211).results)
        for detail in (False, True)
    )
    assert (quick["detailed_games"], detailed["detailed_games"]) == (0, 10)
    for key in ("moves", "seats", "endings", "oddities"):
        assert quick[key] == detailed[key]


def test_the_totals_are_those_of_the_games_played_through_the_api():
    results = results_of(variant("dice", 3), games=300, seed=4)
    wins, ties, endings = [0, 0, 0], 0, Counter()
    for number in range(300):
        game = beachdeck.new_game("dice", 3, seed=results.job.game_seed(number))
        for seat in range(3):
            game.play(seat, "show")
        for seat in game.winners():
            wins[seat] += 1 / len(game.winners()) / 300
        ties += len(game.winners()) > 1
        endings["low" if game.scores()[0] < 20 else "high"] += 1
    summary = summarise(results)
    assert ties > 0
    assert summary["win_share_by_seat"] == pytest.approx(wins)
    assert summary["measures"]["ties"]["value"] == pytest.approx(ties / 300, abs=1e-6)
    assert (summary["games"], summary["moves"], summary["endings"]) == (300, 900, endings)
    assert summary["skill"] is None


def test_a_fair_game_seldom_gets_a_finding():
    runs = [summarise(results_of(variant("dice", 4), games=120, seed=seed)) for seed in range(100)]
    assert sum(bool(claims(run)) for run in runs) <= 5
    # Taken one at a time, the same intervals would have raised many alarms.
    assert sum(any(seat["wins"]["low"] > 0.25 for seat in run["seats"]) for run in runs) > 5


def test_an_unfair_game_is_found_out_with_a_record():
    summary = summarise(results_of(variant("dice", 3, head_start=20), games=500))
    first = claims(summary)[0]
    share = summary["win_share_by_seat"][0]
    assert first["text"] == f"The first seat wins {share:.0%} of games; a fair share is 33%."
    assert beachdeck.replay(summary["oddities"][first["example"]]["record"]).winners() == [0]


def test_a_handful_of_games_supports_no_claim():
    assert not claims(summarise(results_of(variant("dice", head_start=100), games=10)))


def test_a_game_without_end_is_cut_off_and_reported():
    summary = summarise(results_of(variant("dice", endless=True), games=1))
    assert summary["endings"] == {"unfinished": 1}
    assert "without end" in claims(summary)[0]["text"]


def test_bots_in_fixed_seats_are_not_mistaken_for_an_unfair_seat():
    fixed, rotated = (
        summarise(results_of(variant("sound-to-sea", 2, "normal,random", rotate), games=40))
        for rotate in (False, True)
    )
    assert fixed["win_share_by_seat"][0] > 0.8 > rotated["win_share_by_seat"][0]
    for summary in (fixed, rotated):
        topics = {finding["topic"] for finding in claims(summary)}
        assert {"bots", "skill"} <= topics
        assert "seats" not in topics


def test_a_stall_is_a_warning_with_a_record_that_stalls():
    stalling = variant("sound-to-sea", standstill_draw=False, hand_size=1)
    summary = summarise(results_of(stalling, games=10))
    warning = summary["findings"][0]
    assert f"({summary['endings']['stalled']} of 10) stall" in warning["text"]
    game = beachdeck.replay(summary["oddities"][warning["example"]]["record"])
    assert {"type": "ended", "stalled": True} in game.view(None)["log"]


def test_what_is_kept_does_not_grow_with_the_games():
    small, large = (results_of(variant("dice"), games=games) for games in (2_000, 20_000))
    assert len(pickle.dumps(large)) < 1.2 * len(pickle.dumps(small))
