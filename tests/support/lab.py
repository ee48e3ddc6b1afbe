"""A dice game whose odds are known, and ways to run the lab in a test."""

import sys

from beachdeck.cli import main
from beachdeck.core.cards import Card
from beachdeck.core.options import Option
from beachdeck.core.registry import installed_games
from beachdeck.core.rules import Rules
from beachdeck.core.state import OVER, PLAY, State
from beachdeck.editions.deck_files import make_setup
from beachdeck.lab.batch import Results
from beachdeck.lab.job import Job, make_variant
from beachdeck.lab.runner import run
from beachdeck.lab.workers import open_workers
from tests.support.shells import Shells

CHARMS = tuple(Card(f"charm-{n}", f"Charm {n}", "charm", 0, 1) for n in range(10))


class DiceState(State):
    def __init__(self, setup, rng):
        self.options = setup.options
        self.rolls = [rng.below(100) for _ in range(setup.players)]
        self.charms = [CHARMS[rng.below(len(CHARMS))].id for _ in self.rolls]
        self.rolls[0] += setup.options["head_start"]
        self.shown = 0

    def stage(self):
        return PLAY if self.shown < len(self.rolls) or self.options["endless"] else OVER

    def to_move(self):
        return [self.shown % len(self.rolls)]

    def legal(self, seat):
        return [0]

    def apply(self, seat, move):
        self.shown += 1

    def scores(self):
        return self.rolls.copy() if self.stage() == OVER else [0] * len(self.rolls)

    def ending(self):
        return "low" if self.rolls[0] < 20 else "high"


class Dice(Rules):
    """The highest roll wins, and a charm does nothing. It has no metrics, strategy or words."""

    name = "dice"
    players = range(2, 7)
    options = (Option("head_start", 0, range(101)), Option("endless", False, (False, True)))

    @classmethod
    def cards(cls):
        return CHARMS

    def list_moves(self):
        return ["show"]

    def new_state(self, rng, order, log):
        return DiceState(self.setup, rng)

    def view(self, state, seat):
        return {"hand": [state.charms[seat]], "prompt": {"type": "show"}}


def install_dice(monkeypatch):
    monkeypatch.setitem(installed_games(), "dice", Dice)


def install_shells(monkeypatch):
    monkeypatch.setitem(installed_games(), "shells", Shells)


def variant(game, players=2, bots="random", rotate=False, **options):
    return make_variant(make_setup(game, players, options), bots, rotate, label=str(options))


def results_of(*variants, games, seed=1, detail=False):
    results = Results(Job(variants, games, seed, detail))
    with open_workers(1) as workers:
        run(results, workers)
    return results


def command(monkeypatch, capsys, *arguments):
    """The status, output and errors of a `beachdeck` command that is run in this process."""
    monkeypatch.setattr(sys, "argv", ["beachdeck", *map(str, arguments)])
    status = 0
    try:
        main()
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()
