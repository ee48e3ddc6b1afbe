"""The presets' promises, on few enough games to be quick. benchmarks/presets.py measures them."""

import pytest

from beachdeck.editions.deck_files import make_setup
from beachdeck.games.snorkelin.players import sensible_move
from benchmarks.presets import played
from tests.support.positions import positions
from tests.support.stacked import GAMES


def test_normal_does_not_tire_under_family():
    setup = make_setup("snorkelin", 4, preset="family")
    for match in positions(setup, 0, levels=("random",)):
        for seat in match.to_move():
            state = match.state
            assert sensible_move(state, seat, patient=False) == sensible_move(state, seat, True)
    assert match.state.turns > 4 * 10


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("name", GAMES)
def test_a_junior_game_has_at_most_two_thirds_of_the_moves(name, players):
    def moves(preset):
        setup = make_setup(name, players, preset=preset)
        return sum(len(match.history) for match in played(setup, "easy", games=6))

    assert moves("junior") <= 2 / 3 * moves(None)
