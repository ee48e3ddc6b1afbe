import pytest

from beachdeck.lab.comparison import compare
from beachdeck.lab.summary import summarise
from tests.support.lab import install_dice, results_of, variant


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    install_dice(monkeypatch)


def differences(*variants, games):
    return compare(results_of(*variants, games=games))["comparisons"][0]["differences"]


def test_each_variant_plays_the_games_that_simulate_would():
    variants = variant("dice"), variant("dice", 5, head_start=9)
    compared = compare(results_of(*variants, games=250))
    for table, found in zip(variants, compared["variants"], strict=True):
        alone = summarise(results_of(table, games=250))
        assert found["win_share_by_seat"] == alone["win_share_by_seat"]


def test_the_same_deals_show_a_change_that_separate_runs_would_miss():
    found = differences(variant("dice"), variant("dice", head_start=6), games=600)
    for key in ("wins:0", "ending:high"):
        assert found[key]["clear"]
    # A head start only ever lifts a game out of the low ending, so the change is a plain share.
    lifted = found["ending:high"]["difference"]
    spread = (lifted["value"] * (1 - lifted["value"]) / 600) ** 0.5
    assert lifted["high"] - lifted["value"] == pytest.approx(1.96 * spread, rel=0.07)
    assert found["wins:0"]["variant"]["low"] < found["wins:0"]["base"]["high"]
    assert found["score"]["difference"] == {"value": 3, "low": 3, "high": 3, "games": 600}


def test_a_variant_that_changes_nothing_is_said_to():
    compared = compare(results_of(variant("dice"), variant("dice"), games=50))
    assert [finding["level"] for finding in compared["findings"]] == ["note"]


def test_player_counts_are_compared_by_their_distance_from_fair():
    found = differences(variant("dice", 2), variant("dice", 6), games=300)
    assert "wins:0" not in found
    assert not found["first_over_fair"]["clear"]
    assert found["moves"]["difference"]["value"] == 4
