import pytest

from beachdeck.testing import CHECKS, check_game


@pytest.mark.parametrize("check", CHECKS)
def test_crazy_eights_passes(check: str) -> None:
    check_game("crazy-eights", check)
