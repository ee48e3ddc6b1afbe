"""The seeded suite that every game passes. See docs/new-game.md."""

from collections.abc import Callable
from typing import Any

from beachdeck.core.registry import find_game, rules_for
from beachdeck.testing import agents, play, secrets, words
from beachdeck.testing.trial import CheckFailed, Trial, setups

__all__ = ["CHECKS", "CheckFailed", "check_game"]

_CHECKS: dict[str, Callable[[Trial], Any]] = {
    "ends": play.check_ends,
    "cards": play.check_cards,
    "moves": play.check_moves,
    "views": play.check_views,
    "records": play.check_records,
    "copies": play.check_copies,
    "hidden": secrets.check_hidden,
    "leaks": secrets.check_leaks,
    "words": words.check_words,
    "observations": agents.check_observations,
    "samples": agents.check_samples,
}
CHECKS = tuple(_CHECKS)


def check_game(name: str, *checks: str, games: int = 2) -> None:
    """Raise CheckFailed unless an installed game passes these checks, or all if none is named.

    Each check plays `games` games at every seat count, and as many under each house rule.
    """
    for check in checks:
        if check not in _CHECKS:
            raise ValueError(f"There is no check {check!r}. The checks are: {', '.join(CHECKS)}.")
    if games < 1:
        raise ValueError(f"A check needs at least one game, not {games}.")
    for check in checks or CHECKS:
        for number, setup in enumerate(setups(find_game(name))):
            for game in range(games):
                trial = Trial(rules_for(setup), f"{check} {number} {game}")
                try:
                    _CHECKS[check](trial)
                except Exception as error:
                    error.add_note(f"In the check {check!r} of {trial.describe()}")
                    raise
