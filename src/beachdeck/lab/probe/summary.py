"""A probe's results as JSON data, and as a page."""

from beachdeck.core.words import title_of
from beachdeck.lab import stats
from beachdeck.lab.minutes import minutes
from beachdeck.lab.page import INTERVAL, Line, Page, Panel, line_of, search_facts
from beachdeck.lab.plans.habits import Plan, plan_name
from beachdeck.lab.probe.findings import Findings
from beachdeck.lab.probe.search import MOST_FINALISTS, Probe
from beachdeck.lab.summary import Json, describe_search
from beachdeck.lab.trials import Bench, Totals
from beachdeck.lab.wording import count, figure, percent, seat_name

MOST_SHOWN = 12  # of the plans that were tried


def summarise(probe: Probe, bench: Bench, pace: float) -> Json:
    """At least one game must have been played."""

    def figures(totals: Totals) -> Json:
        return {
            "games": totals.games,
            "stalls": stats.share(totals.stalled()).as_json(),
            "minutes": minutes(probe.variant, totals.of("moves"), pace).as_json(),
        }

    def described(plan: Plan, totals: Totals, confirmed: bool) -> Json:
        wins = stats.share(totals.of("wins")).as_json()
        names = {"name": plan_name(plan), "habits": list(plan), "confirmed": confirmed}
        return {**names, "win_share": wins["value"], "wins": wins, **figures(totals)}

    findings = list(Findings(probe))
    tried = [described(plan, probe.tried[plan], False) for plan in probe.ranked()]
    plans = [described(plan, each, True) for plan, each in probe.confirmed.items() if each.games]
    control = figures(probe.control)
    return {
        **describe_search(probe.variant, bench, probe.games_asked, pace),
        "minutes": control["minutes"],
        "stalls": control["stalls"],
        "fair_share": probe.fair,
        "findings": [finding._asdict() for finding in findings],
        "plans": sorted(plans, key=lambda plan: -plan["win_share"]) or tried[:MOST_FINALISTS],
        "tried": tried,
        "oddities": {key: _oddity(probe, key) for f in findings if (key := f.example)},
    }


def _oddity(probe: Probe, key: str) -> Json:
    kind, _, name = key.partition(":")
    plan = next((plan for plan in probe.confirmed if plan_name(plan) == name), ())
    totals = probe.confirmed[plan] if plan else probe.control
    number, seat, record = totals.examples[kind]
    text = "A game that stalls with no plan"
    if plan:
        does = "wins with" if kind == "win" else "stalls a game with"
        text = f"The {seat_name(seat)} {does} “{name}”"
    return {"text": text, "number": number, "record": record}


def probe_page(summary: Json) -> Page:
    fair = summary["fair_share"]
    confirmed = [plan for plan in summary["plans"] if plan["confirmed"]]
    tried = summary["tried"]
    panels = [
        Panel(
            "The best plans, on fresh deals",
            ["Wins", INTERVAL, "Games"],
            [_wins(plan) for plan in confirmed],
            "One seat keeps to the plan, and plays like its bot wherever the plan has no say. "
            f"A fair share is {percent(fair)}.",
            fair,
        ),
        Panel(
            "What they do to a game",
            ["Stalls", "Minutes"],
            [_effects(plan["name"], plan) for plan in confirmed] + [_effects("No plan", summary)],
            "A game stalls if it reaches a limit of its rules, or goes on until it is cut off.",
        ),
        Panel(
            "The search",
            ["Wins", INTERVAL, "Games"],
            [_wins(plan) for plan in tried[:MOST_SHOWN]],
            f"The most promising of {count(len(tried), 'plan')}. Some are here by luck, "
            "which is why the findings rest on fresh deals alone.",
            fair,
        ),
    ]
    return Page(
        f"{title_of(summary['game'])}, probed",
        search_facts(summary),
        summary["findings"],
        [panel for panel in panels if panel.lines],
        oddities=summary["oddities"],
    )


def _wins(plan: Json) -> Line:
    return line_of(plan["name"], plan["wins"], "share", f"{plan['games']:,}")


def _effects(label: str, figures: Json) -> Line:
    stalls, length = figures["stalls"]["value"], figures["minutes"]["value"]
    return Line(label, [figure(stalls, "share"), figure(length, "mean")])
