import pytest

from beachdeck.core.registry import find_game, installed_games
from beachdeck.testing import CHECKS, check_game
from beachdeck.testing.trial import setups


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("name", installed_games())
def test_every_installed_game_passes(name, check):
    check_game(name, check, games=1)


def test_the_suite_covers_every_seat_count_and_house_rule():
    tried = list(setups(find_game("snorkelin")))
    assert {setup.players for setup in tried} == {2, 3, 4, 5, 6}
    for option in find_game("snorkelin").options:
        values = option.values
        wanted = {values[0], option.default, values[-1]} if type(values) is range else set(values)
        assert {setup.options[option.name] for setup in tried} == wanted


@pytest.mark.parametrize(
    ("checks", "games", "cause"), [(["end"], 1, "no check 'end'"), ([], 0, "at least one game")]
)
def test_the_suite_will_not_pass_by_checking_nothing(checks, games, cause):
    with pytest.raises(ValueError, match=cause):
        check_game("snorkelin", *checks, games=games)
