"""What a table does for small children, beyond their preset's rules."""

from beachdeck.core.options import resolve_options
from beachdeck.core.registry import find_game
from beachdeck.core.setup import Setup
from beachdeck.tables.entries import Settings

# Time to hear what a window asks.
JUNIOR_WINDOW = 30


def is_junior(setup: Setup) -> bool:
    """Whether these are the rules for small children, give or take a house rule."""
    game = find_game(setup.game)

    def departures(preset: str) -> int:
        usual = resolve_options(game.options, game.presets[preset])
        return sum(setup.options[name] != value for name, value in usual.items())

    # A tie goes against junior.
    return min(game.presets, key=lambda p: (departures(p), p == "junior"), default="") == "junior"


def usual_window(setup: Setup) -> float:
    return JUNIOR_WINDOW if is_junior(setup) else Settings().window
