import json
import zipfile
from pathlib import Path

import numpy as np
import pytest

import beachdeck
from beachdeck.lab.tune.model import Belief, Model
from beachdeck.lab.tune.space import Knob
from tests.support.lab import install_shells

QUICK = "snorkelin --preset junior --option rounds=2 --bots easy --games 300"


@pytest.fixture
def tune(cli, monkeypatch):
    install_shells(monkeypatch)

    def run(line, *more):
        status, out, errors = cli("tune", *line.split(), *more, "--seed=1", "--jobs=1", "--json")
        assert status == 0, errors
        return json.loads(out)

    return run


def test_it_mends_an_unfair_seat_and_leaves_alone_what_does_not_matter(tune):
    summary = tune(
        "shells --option head_start=4 --vary head_start=0..9 --vary shade=0..9 --games 6000"
    )
    assert summary["best"]["changes"] == {"head_start": 0}
    assert summary["best"]["confirmed"]
    assert "The best setting is head_start=0." in summary["findings"][0]["text"]
    gaps = [effect["figures"]["seats"]["value"] for effect in summary["effects"]["head_start"]]
    assert gaps[0] < 0.05 < 0.3 < gaps[-1]
    assert summary["games"] <= 6000
    assert summary["tried"][0]["games"] > 5 * summary["tried"][-1]["games"]


def test_of_the_lengths_that_fit_it_takes_the_nearest(tune):
    # A turn each is four moves, which at this pace is a minute.
    summary = tune("shells --vary turns=2..12 --minutes 6.5..12 --pace 15 --games 5000")
    assert summary["best"]["options"]["turns"] == 7
    assert summary["minutes"]["value"] == 7


def test_it_says_so_when_nothing_beats_the_start(tune):
    summary = tune("shells --vary head_start=0..5 --vary shade=0..3 --games 1500")
    assert summary["best"]["changes"] == {}
    assert "Nothing clearly beats the start" in summary["findings"][0]["text"]


def test_a_goal_that_is_out_of_reach_is_a_warning(tune):
    summary = tune("shells --vary turns=2..6 --minutes 30..40 --games 800")
    assert summary["best"]["changes"] == {"turns": 6}
    assert [f["topic"] for f in summary["findings"] if f["level"] == "warning"] == ["minutes"]


def test_a_setting_in_which_skill_is_lost_is_refused(tune):
    # With `waiting`, random play beats the bot; nothing else tells it from the sound game.
    summary = tune("shells --option flaw=waiting --vary flaw=waiting,none --games 2000")
    assert summary["best"]["changes"] == {"flaw": "none"}
    assert "against random play goes from" in summary["findings"][0]["text"]


def test_it_mends_what_a_probe_found(tune):
    line = "shells --option flaw=tide --vary flaw=tide,wading,none --games 600"
    summary = tune(line, "--plan", "never walk, always wait")
    assert summary["best"]["changes"] == {"flaw": "none"}


def test_the_edition_holds_the_cards_and_options_that_won(tune):
    line = f"{QUICK} --vary rounds=1 --vary count:shark=0 --vary points:Crab=7 --minutes 0..1"
    best = tune(line, "--out", "e.zip")["best"]
    assert best["changes"] == {"rounds": 1, "count:shark": 0, "points:crab": 7}
    setup = beachdeck.new_game("snorkelin", 2, deck="e.zip").setup
    assert setup.options == best["options"]
    assert {c.id: {"count": c.count, "points": c.points} for c in setup.cards} == best["cards"]
    assert "shark" not in best["cards"]


def test_an_edition_keeps_its_title_and_pictures_and_is_not_overwritten(tune, cli):
    from PIL import Image

    Path("mine").mkdir()
    Image.new("RGB", (8, 8)).save("mine/crab.png")
    rows = "".join(f"Fish {n},creature,{n},6,\n" for n in range(5))
    Path("mine/deck.csv").write_text(
        f"name,kind,points,count,image\nCrab,creature,2,9,crab.png\n{rows}"
    )
    Path("mine/edition.json").write_text('{"format": 1, "game": "snorkelin", "title": "Ours"}')
    line = "snorkelin --preset junior --vary count:crab=4..9 --games 20 --out e.zip"
    tune(line, "--deck", "mine")
    with zipfile.ZipFile("e.zip") as edition:
        assert json.loads(edition.read("edition.json"))["title"] == "Ours"
        assert edition.read("pictures/crab.png") == Path("mine/crab.png").read_bytes()
    status, _, errors = cli("tune", *line.split(), "--deck", "e.zip")
    assert (status, "--force" in errors) == (2, True)


def test_a_race_with_a_fixed_deck_is_tuned(tune):
    line = "pick-a-seal --preset junior --vary copies=3..4 --minutes 0..0.2 --games 200 --out e.zip"
    best = tune(line)["best"]
    assert best["changes"] == {"copies": 3}
    assert beachdeck.new_game("pick-a-seal", 2, deck="e.zip").setup.options == best["options"]


def test_settings_that_make_no_game_are_left_out_and_the_report_charts_each_knob(tune):
    line = "sound-to-sea --players 6 --bots random --vary hand_size=11..15 --games 100"
    summary = tune(line, "--vary", "count:blackbeard=1..200", "--report", "r.html")
    assert "make no game" in summary["findings"][-1]["text"]
    report = Path("r.html").read_text()
    assert "What count:blackbeard does" in report
    assert report.count('class="curve"') == 2 * len(summary["goals"])


@pytest.mark.parametrize("games", [1, 2, 15, 60])
@pytest.mark.parametrize("players", [1, 2])
def test_very_few_games_change_nothing(tune, games, players):
    summary = tune(f"shells --vary turns=2..9 --minutes 9..10 --games {games} --players {players}")
    assert summary["best"]["changes"] == {}
    assert "too few games" in summary["findings"][0]["text"]


def test_the_model_pools_its_readings_and_knows_how_sure_it_is():
    knobs = [Knob("slope", tuple(range(10)), 0), Knob("idle", tuple(range(10)), 0)]
    settings = [(slope, idle) for slope in range(10) for idle in range(10)]
    truth = np.array([[0.03 * slope] for slope, _ in settings])
    noisy = truth + np.random.default_rng(1).normal(0, 0.05, truth.shape)
    read = Belief(noisy[::3], np.full_like(noisy[::3], 0.05))
    mean, spread = Model(knobs, settings[::3], read).at(settings)
    assert np.abs(mean - truth).mean() < 0.025
    assert (np.abs(mean - truth) < 1.96 * spread).mean() > 0.85
    assert spread.max() < 0.05
