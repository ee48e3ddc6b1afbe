"""One row a game, for a spreadsheet."""

from collections.abc import Sequence

from beachdeck.lab.job import Variant
from beachdeck.lab.metrics import metrics_for
from beachdeck.lab.outcome import Outcome

GameRow = list[str | int | float]


def header(variant: Variant) -> GameRow:
    seats = range(variant.setup.players)
    columns = ["game", "seed", "moves", "ending", "margin"]
    columns += [f"{name}_{seat}" for name in ("bot", "score", "win") for seat in seats]
    return [_text(name.removeprefix("own:")) for name in columns + _detail_keys(variant)]


def row_of(variant: Variant, seed: str, game: Outcome, seating: Sequence[str]) -> GameRow:
    row: GameRow = [game.number, _seed(seed), game.moves, _text(game.ending), game.margin]
    row += [_text(name) for name in seating]
    row += game.scores
    row += [_ratio(share, game.whole) for share in game.shares]
    return row + [_ratio(*game.details.get(key, (0, 0))) for key in _detail_keys(variant)]


def _detail_keys(variant: Variant) -> list[str]:
    rules = variant.rules
    own = [f"own:{measure.key}" for measure in metrics_for(type(rules)).measures]
    return [*(["seconds"] if rules.race else []), "lead_changes", *own]


def _seed(seed: str) -> str:
    return seed if seed.removeprefix("-").isdecimal() else _text(seed)


def _ratio(x: int, n: int) -> str | int | float:
    if n == 0:
        return ""
    return x // n if x % n == 0 else round(x / n, 6)


def _text(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text
