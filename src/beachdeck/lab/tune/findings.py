"""What a tuning shows. Only the games on fresh deals count toward a claim."""

from collections.abc import Iterator, Mapping

from beachdeck.lab import stats
from beachdeck.lab.findings import Finding
from beachdeck.lab.tune.goals import Goal
from beachdeck.lab.tune.search import Tuning
from beachdeck.lab.tune.space import Setting
from beachdeck.lab.wording import count, percent


def findings(tuning: Tuning, goals: Mapping[str, Goal], best: Setting) -> Iterator[Finding]:
    space = tuning.space
    if not tuning.finished:
        leader = "the start" if best == space.start else space.name(best)
        text = f"The search was cut short, so nothing is confirmed. So far {leader} leads."
        yield Finding("note", "games", text)
        return
    figures = {each: tuning.goals.measured(evidence) for each, evidence in tuning.confirmed.items()}
    before, after = figures[space.start], figures[best]
    if best != space.start:
        gains = [
            f"{_lower(goal.label)} goes from {_said(goal, before[key])} "
            f"to {_said(goal, after[key])}"
            for key, goal in goals.items()
            if key in tuning.gains(goals)
        ]
        text = f"The best setting is {space.name(best)}. On fresh deals, {'; '.join(gains)}."
        yield Finding("effect", "best", text)
    else:
        yield Finding("note", "best", _no_better(tuning, goals, before))
    for key, found in after.items():
        if key in goals and goals[key].miss(found.value):
            yield _missed(key, goals[key], found, "The start" if best == space.start else "It")
    if space.refusals:
        setting, why = next(iter(space.refusals.items()))
        text = f"Some settings make no game, such as {space.name(setting)}, and were left out."
        yield Finding("note", "settings", f"{text} {why}")


def _no_better(
    tuning: Tuning, goals: Mapping[str, Goal], start: Mapping[str, stats.Estimate]
) -> str:
    tried = count(len(tuning.tried) - 1, "other setting")
    text = f"Nothing clearly beats the start, of {tried} tried."
    if tuning.confirmed[tuning.space.start].games < stats.FEWEST_FOR_A_CLAIM:
        return f"{text} There are too few games to judge by."
    if not any(goals[key].miss(found.value) for key, found in start.items() if key in goals):
        return f"{text} It meets every goal already."
    if rivals := list(tuning.confirmed)[1:]:
        text += f" The nearest was {tuning.space.name(rivals[0])}."
    return f"{text} More games or other ranges may find a better one."


def _missed(key: str, goal: Goal, found: stats.Estimate, who: str) -> Finding:
    low, high = found.low or 0, found.high or 0
    outside = high < (goal.low or 0) or (goal.high is not None and low > goal.high)
    clear = outside and found.games >= stats.FEWEST_FOR_A_CLAIM
    text = (
        f"{who} {'misses' if clear else 'may miss'} a goal: {_lower(goal.label)} is "
        f"{_said(goal, found)}, and should be {goal.wanted()}."
    )
    return Finding("warning" if clear else "note", key, text)


def _said(goal: Goal, found: stats.Estimate) -> str:
    return percent(found.value) if goal.kind == "share" else f"{found.value:,.1f}"


def _lower(label: str) -> str:
    return label[0].lower() + label[1:]
