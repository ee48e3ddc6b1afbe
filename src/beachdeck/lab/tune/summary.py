"""A tuning's results as JSON data, and as a page."""

from collections.abc import Mapping

from beachdeck.core.options import spell
from beachdeck.core.words import title_of
from beachdeck.lab.page import (
    INTERVAL,
    Curve,
    Line,
    Page,
    Panel,
    length_fact,
    search_facts,
)
from beachdeck.lab.plans.habits import plan_name
from beachdeck.lab.summary import Json, describe_search
from beachdeck.lab.trials import Bench
from beachdeck.lab.tune.findings import findings
from beachdeck.lab.tune.goals import Evidence
from beachdeck.lab.tune.model import Model
from beachdeck.lab.tune.search import Tuning
from beachdeck.lab.tune.space import Setting
from beachdeck.lab.wording import count, figure, span

MOST_SHOWN = 8  # of the settings that were tried


def summarise(tuning: Tuning, bench: Bench, pace: float) -> Json:
    """At least one game must have been played."""
    space, models = tuning.space, tuning.models()
    goals, ranked, best = tuning.stated(models), tuning.ranked(models), tuning.best(models)

    def described(setting: Setting, evidence: Evidence, confirmed: bool = False) -> Json:
        measured = tuning.goals.measured(evidence)
        return {
            "name": space.name(setting),
            "changes": space.changes(setting),
            "games": evidence.games,
            "confirmed": confirmed,
            "figures": {key: found.as_json() for key, found in measured.items() if key in goals},
        }

    def in_full(setting: Setting) -> Json:
        fresh = tuning.confirmed.get(setting)
        confirmed = tuning.finished and fresh is not None and fresh.bots.games > 0
        evidence = fresh if fresh and confirmed else tuning.tried[setting]
        setup = space.variant(setting).setup
        cards = {card.id: {"count": card.count, "points": card.points} for card in setup.cards}
        return described(setting, evidence, confirmed) | {"options": setup.options, "cards": cards}

    winner = in_full(best)
    return {
        **describe_search(space.variant(space.start), bench, tuning.games_asked, pace),
        "minutes": winner["figures"]["minutes"],
        "plan": plan_name(tuning.plan) or None,
        "settings": space.size,
        "findings": [finding._asdict() for finding in findings(tuning, goals, best)],
        "goals": {
            key: {
                **{f: getattr(goal, f) for f in ("label", "kind", "low", "high")},
                "wanted": goal.wanted(),
            }
            for key, goal in goals.items()
        },
        "start": in_full(space.start),
        "best": winner,
        "tried": [described(setting, tuning.tried[setting]) for setting in ranked],
        "effects": {
            knob.key: _effects(tuning, models, best, at) for at, knob in enumerate(space.knobs)
        }
        if len(ranked) > 1
        else {},
    }


def _effects(tuning: Tuning, models: Mapping[str, Model], best: Setting, at: int) -> list[Json]:
    """What the model makes of one knob's values, with the other knobs as in `best`."""
    space, knob = tuning.space, tuning.space.knobs[at]
    values = list(dict.fromkeys([knob.start, *knob.spread(), best[at]]))
    line = space.along(best, at, sorted(values, key=int) if knob.numeric else values)
    settings = list(filter(space.playable, line))
    beliefs = {key: model.at(settings) for key, model in models.items()}
    effects = []
    for row, setting in enumerate(settings):
        games = tuning.tried.get(setting, Evidence()).games
        figures = {
            key: tuning.goals.modelled(key, mean[row], spread[row], games).as_json()
            for key, (mean, spread) in beliefs.items()
        }
        effects.append({"value": setting[at], "best": setting == best, "figures": figures})
    return effects


def tuning_page(summary: Json) -> Page:
    knobs = [_knob(summary, key) for key in summary["effects"]]
    panels = [_outcome(summary), *knobs, _search(summary)]
    facts = search_facts(summary) + [f"against the plan “{summary['plan']}”"] * bool(
        summary["plan"]
    )
    if summary["best"]["changes"]:
        facts = [f"once tuned, {fact}" if fact == length_fact(summary) else fact for fact in facts]
    return Page(f"{title_of(summary['game'])}, tuned", facts, summary["findings"], panels)


_HEADS = {
    "seats": "Seat gap",
    "stalls": "Stalls",
    "minutes": "Minutes",
    "skill": "Skill",
    "plan": "Plan wins",
    "plan_stalls": "Plan stalls",
}


def _outcome(summary: Json) -> Panel:
    start, best = summary["start"], summary["best"]
    sides = [start, best] if best["changes"] else [start]
    lines = []
    for key, goal in summary["goals"].items():
        cells = [_cells({key: goal}, side["figures"])[0] for side in sides]
        last = best["figures"].get(key, {"low": None, "high": None})
        lines.append(
            Line(
                goal["label"],
                [goal["wanted"], *cells, span(last["low"], last["high"], goal["kind"])],
            )
        )
    deals = "on fresh deals" if best["confirmed"] else "of the search"
    note = f"From {count(best['games'], 'game')} {deals}."
    if best["changes"]:
        note = f"{note} The interval is for the best: {best['name']}."
    columns = ["Goal", *["Start", "Best"][: len(sides)], INTERVAL]
    return Panel("The goals", columns, lines, note)


def _knob(summary: Json, key: str) -> Panel:
    goals, effects = summary["goals"], summary["effects"][key]
    lines = [
        Line(spell(e["value"]), _cells(goals, e["figures"]), strong=e["best"]) for e in effects
    ]
    curves = [
        Curve(
            goal["label"],
            goal["kind"],
            [e["figures"][name] for e in effects],
            goal["low"],
            goal["high"],
        )
        for name, goal in goals.items()
    ]
    note = "Estimates from the search, rougher far from the best setting, which has a star."
    if len(summary["effects"]) > 1:
        note = f"{note} All else is as in that setting."
    return Panel(
        f"What {key} does", list(map(_HEADS.__getitem__, goals)), lines, note, curves=curves
    )


def _search(summary: Json) -> Panel:
    shown = summary["tried"][:MOST_SHOWN]
    # A column of noughts would only crowd the names.
    goals = {
        key: goal
        for key, goal in summary["goals"].items()
        if any(each["figures"].get(key, {}).get("value") for each in shown)
    }
    lines = [Line(e["name"], [*_cells(goals, e["figures"]), f"{e['games']:,}"]) for e in shown]
    note = (
        f"The most promising of {count(len(summary['tried']), 'setting')} played. "
        "These figures are from each one's own games alone, so they are rough."
    )
    return Panel("The search", [*map(_HEADS.__getitem__, goals), "Games"], lines, note)


def _cells(goals: Json, figures: Json) -> list[str]:
    return [
        figure(figures[key]["value"], goal["kind"]) if key in figures else ""
        for key, goal in goals.items()
    ]
