"""One row a game, for a spreadsheet."""

from beachdeck.lab.job import Job
from beachdeck.lab.metrics import metrics_for
from beachdeck.lab.outcome import Outcome

GameRow = list[str | int | float]


def header(job: Job) -> GameRow:
    seats = range(job.variants[0].setup.players)
    columns = ["game", "seed", "moves", "ending", "margin"]
    columns += [f"{name}_{seat}" for name in ("bot", "score", "win") for seat in seats]
    return [_text(name.removeprefix("own:")) for name in columns + _detail_keys(job)]


def row_of(job: Job, game: Outcome) -> GameRow:
    row: GameRow = [
        game.number,
        job.game_seed(game.number),
        game.moves,
        _text(game.ending),
        game.margin,
    ]
    row += [_text(name) for name in job.variants[0].seating(game.number)]
    row += game.scores
    row += [_ratio(share, game.whole) for share in game.shares]
    return row + [_ratio(*game.details.get(key, (0, 0))) for key in _detail_keys(job)]


def _detail_keys(job: Job) -> list[str]:
    rules = job.variants[0].rules
    own = [f"own:{measure.key}" for measure in metrics_for(type(rules)).measures]
    return [*["seconds"] * rules.real_time, "lead_changes", *own]


def _ratio(x: int, n: int) -> str | int | float:
    if n == 0:
        return ""
    return x // n if x % n == 0 else round(x / n, 6)


def _text(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text
