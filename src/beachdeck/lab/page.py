"""Lays results out as titled tables, which the terminal prints and the report draws."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from beachdeck.core.options import spell
from beachdeck.core.registry import find_game
from beachdeck.core.words import title_of
from beachdeck.lab.job import PEOPLE
from beachdeck.lab.summary import Json
from beachdeck.lab.wording import count, figure, percent, seat_name, span


@dataclass
class Line:
    label: str
    cells: list[str]
    estimate: Json | None = None  # drawn as a dot on its interval
    strong: bool = False


@dataclass
class Curve:
    """One measure, for each line of a panel. From `low` to `high` is what is wanted of it."""

    label: str
    kind: str
    estimates: list[Json]
    low: float | None
    high: float | None


@dataclass
class Panel:
    title: str
    columns: list[str]
    lines: list[Line]
    note: str = ""
    mark: float | None = None  # where the chart has its dashed line; None for no chart
    unit: str = "%"  # of the chart
    curves: list[Curve] = field(default_factory=list)  # a report draws these in the table's place


@dataclass
class Page:
    title: str
    facts: list[str]
    findings: list[Json]
    panels: list[Panel]
    spreads: dict[str, list[tuple[int, int]]] = field(default_factory=dict)
    oddities: dict[str, Json] = field(default_factory=dict)
    real: bool = False  # whether its games are from records


_SPREADS = {
    "moves": "Moves in a game",
    "seconds": "Seconds in a game",
    "score": "A seat's score",
    "margin": "The winning margin",
    "lead_changes": "Lead changes in a game",
}
INTERVAL = "95% interval"


def simulation_page(summary: Json) -> Page:
    rivals = summary["players"] > 1
    fair = 1 / summary["players"]
    sample = leads = ""
    if summary["detailed_games"] < summary["games"]:
        sample = f"From a sample of {summary['detailed_games']:,} games; --detail uses them all."
        leads = f"Leads are from a sample of {summary['detailed_games']:,} games."
    panels = []
    if rivals:
        seats = {seat_name(at).capitalize(): seat for at, seat in enumerate(summary["seats"])}
        panels.append(_standings("Wins by seat", seats, fair, "A tie is split."))
    if len(summary["by_bot"]) > 1:
        panels.append(_standings("Wins by bot", summary["by_bot"], fair, "For each seat it has."))
    if players := summary.get("by_player"):
        panels.append(_standings("Wins by player", players, fair, "Where a record has names."))
    if skill := summary["skill"]:
        note = f"From {count(skill['games'], 'more game')} against random play, on the same deals."
        panels.append(_standings("How much skill matters", skill["by_bot"], fair, note))
    endings = [
        line_of(name, found, "share", f"{summary['endings'][name]:,}")
        for name, found in summary["ending_shares"].items()
    ]
    panels += [
        Panel("How games end", ["Share", INTERVAL, "Games"], endings, mark=0),
        _measures("Length and scores", summary["measures"], leads),
        _measures(f"In {title_of(summary['game'])}", summary["game_measures"], sample),
    ]
    if rivals:
        panels.append(_cards(summary, fair, sample))
    real = summary["seed"] is None
    facts = [_games(summary), *_table_facts(summary["game"], summary), length_fact(summary)]
    shown = [key for key in _SPREADS if key in summary["measures"]]
    return Page(
        title_of(summary["game"]),
        facts if real else [*facts, f"seed {summary['seed']}"],
        summary["findings"],
        [panel for panel in panels if panel.lines],
        {_SPREADS[key]: summary["spreads"][key] for key in shown},
        summary["oddities"],
        real,
    )


def comparison_page(comparison: Json) -> Page:
    base = comparison["variants"][0]
    note = (
        "Each deal is set against itself. pp: percentage points. A star marks a change that "
        "chance does not explain, even allowing for how many are looked at."
    )
    panels = [
        Panel(
            f"{each['label']} against {base['label']}",
            ["From", "To", "Change", INTERVAL],
            [_change(line) for line in each["differences"].values()],
            note,
            mark=0,
            unit=" pp",
        )
        for each in comparison["comparisons"]
    ]
    lengths = [line_of(each["label"], each["minutes"], "mean") for each in comparison["variants"]]
    pace = f"At {comparison['pace']:g} seconds a move."
    panels.append(Panel("Minutes a game", ["Average", INTERVAL], lengths, pace))
    facts = [f"{_games(comparison)} each", *_table_facts(comparison["game"], base)]
    title = f"{title_of(comparison['game'])}, compared"
    return Page(title, [*facts, f"seed {comparison['seed']}"], comparison["findings"], panels)


def search_facts(run: Json) -> list[str]:
    return [_games(run), *_table_facts(run["game"], run), length_fact(run), f"seed {run['seed']}"]


def length_fact(run: Json) -> str:
    """Of anything with `minutes` and a `pace`."""
    minutes = run["minutes"]["value"]
    digits = 0 if minutes >= 10 else 1
    return f"about {minutes:,.{digits}f} minutes a game, at {run['pace']:g} seconds a move"


def _games(run: Json) -> str:
    games = count(run["games"], "game")
    return games if run["games"] == run["games_asked"] else f"{games} of {run['games_asked']:,}"


def _table_facts(game: str, variant: Json) -> list[str]:
    bots = variant["bots"] if len(set(variant["bots"])) > 1 else variant["bots"][:1]
    defaults = {option.name: option.default for option in find_game(game).options}
    seated = f"{', '.join(bots)} bots{' in rotation' if variant['rotate'] else ''}"
    source = f" from {variant['deck']}" if variant["deck"] else ""
    return [
        count(variant["players"], "player"),
        "really played" if PEOPLE in bots else seated,
        count(variant["deck_size"], "card") + source,
        *(f"{k}={spell(v)}" for k, v in variant["options"].items() if v != defaults[k]),
    ]


def _cells(found: Json, kind: str, signed: bool = False) -> list[str]:
    return [figure(found["value"], kind, signed), span(found["low"], found["high"], kind, signed)]


def line_of(label: str, found: Json, kind: str, *more: str) -> Line:
    return Line(label, [*_cells(found, kind), *more], found)


def _standings(title: str, standings: Json, fair: float, note: str) -> Panel:
    if fair == 1:
        lines = [line_of(name, each["score"], "mean") for name, each in standings.items()]
        return Panel(title, ["Score", INTERVAL], lines, note)
    lines = [
        line_of(name, each["wins"], "share", figure(each["score"]["value"], "mean"))
        for name, each in standings.items()
    ]
    note = f"{note} A fair share is {percent(fair)}."
    return Panel(title, ["Wins", INTERVAL, "Score"], lines, note, fair)


def _measures(title: str, measures: Json, note: str) -> Panel:
    lines = [line_of(found["label"], found, found["kind"]) for found in measures.values()]
    return Panel(title, ["Average", INTERVAL], lines, note)


def _cards(summary: Json, fair: float, sample: str) -> Panel:
    cards: Sequence[Json] = sorted(summary["cards"], key=lambda c: -c["holder_wins"]["value"])
    lines = [
        line_of(card["name"], card["holder_wins"], "share", f"{card['holder_wins']['games']:,}")
        for card in cards
    ]
    note = (
        f"How often a seat that holds the card wins, where holding is {summary['holding']}. "
        f"This is an association, not a cause. A fair share is {percent(fair)}. {sample}"
    )
    return Panel("Cards and winning", ["Wins", INTERVAL, "Games"], lines, note.strip(), fair)


def _change(line: Json) -> Line:
    kind = line["kind"]
    sides = [figure(line[side]["value"], kind) for side in ("base", "variant")]
    cells = sides + _cells(line["difference"], kind, signed=True)
    # Averages are in all sorts of units, so only the changes in shares can share a chart.
    return Line(line["label"], cells, None if kind == "mean" else line["difference"], line["clear"])
