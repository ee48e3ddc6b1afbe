"""What a probe shows. Only the games on fresh deals count toward a claim."""

from collections.abc import Callable, Iterator, Mapping

from beachdeck.lab import stats
from beachdeck.lab.findings import Finding
from beachdeck.lab.metrics import metrics_for
from beachdeck.lab.plans.habits import Plan, can_foresee, habits_for, plan_name
from beachdeck.lab.probe.search import Probe
from beachdeck.lab.tally import Sums
from beachdeck.lab.trials import Totals
from beachdeck.lab.wording import count, percent

# A better player wins a little more than a bot in any game. A flaw is worth more than this part
# of the way from a fair share to every game.
SMALL_EDGE = 0.1
MANY_STALLS = 0.05
# A plan that does within this of a longer one is as good, and is named in its place.
AS_GOOD = 0.05


def too_many_wins(fair: float) -> float:
    return fair + SMALL_EDGE * (1 - fair)


class Findings:
    def __init__(self, probe: Probe) -> None:
        self._probe = probe
        self._rules = probe.variant.rules
        self._plans = {
            plan: totals
            for plan, totals in probe.confirmed.items()
            if totals.games >= stats.FEWEST_FOR_A_CLAIM
        }
        self._alpha = stats.CLAIM_ALPHA / (2 * len(probe.confirmed) + 1)

    def __iter__(self) -> Iterator[Finding]:
        winners = self._clear(lambda totals: totals.of("wins"), too_many_wins(self._probe.fair))
        usual = stats.share(self._probe.control.stalled())
        stallers = self._clear(Totals.stalled, max(MANY_STALLS, usual.high or 0))
        yield from (self._winner(plan, winners[plan]) for plan in _distinct(winners))
        yield from (self._staller(plan, usual.value) for plan in _distinct(stallers))
        yield from self._own_stalls()
        if broken := [*_distinct(winners), *_distinct(stallers)]:
            flag = f'--plan "{plan_name(broken[0])}"'
            text = f"To search for a setting that mends it, run beachdeck tune with {flag}."
            yield Finding("note", "tune", text)
        else:
            yield self._nothing()
        if not can_foresee(self._rules):
            text = "Plans that look ahead, to points or to the round's end, could not be tried"
            yield Finding("note", "plans", f"{text}: the game has no `sample` method.")

    def _clear(self, sums: Callable[[Totals], Sums], limit: float) -> dict[Plan, float]:
        shares = {plan: stats.share(sums(each), self._alpha) for plan, each in self._plans.items()}
        return {plan: share.value for plan, share in shares.items() if (share.low or 0) > limit}

    def _winner(self, plan: Plan, share: float) -> Finding:
        text = f"{self._wins(plan, share)} To mend it, {self._advice(plan)}."
        return Finding("warning", "plan", text, f"win:{plan_name(plan)}")

    def _staller(self, plan: Plan, usual: float) -> Finding:
        text = (
            f"When one player keeps to the plan “{plan_name(plan)}”, "
            f"{self._stalls(self._plans[plan])}; with no plan, {percent(usual)} stall. "
            "To mend it, add a rule that brings the end nearer whatever one player does."
        )
        return Finding("warning", "stall", text, f"stall:{plan_name(plan)}")

    def _own_stalls(self) -> Iterator[Finding]:
        control = self._probe.control
        if (stats.share(control.stalled(), self._alpha).low or 0) > MANY_STALLS:
            text = f"Even with no plan, {self._stalls(control)}."
            yield Finding("warning", "ending", text, "stall:")

    def _nothing(self) -> Finding:
        probe = self._probe
        if not self._plans:
            why = "There are too few games to judge by." if probe.finished else "It was cut short."
            if probe.finished and probe.choiceless:
                why = "The game offers no choice that a simple plan could make."
            for plan in probe.ranked()[:1]:
                wins = stats.share(probe.tried[plan].of("wins"))
                won = f"{percent(wins.value)} of {count(wins.games, 'game')}"
                why += f" So far “{plan_name(plan)}” leads, with wins in {won}."
            return Finding("note", "games", f"No plan was confirmed on fresh deals. {why}")
        shares = {plan: stats.share(totals.of("wins")) for plan, totals in self._plans.items()}
        best = max(shares, key=lambda plan: shares[plan].value)
        plans = count(len(probe.ranked()) or len(self._plans), "plan")
        text = (
            f"Of {plans} tried, none clearly breaks the game. "
            f"{self._wins(best, shares[best].value, 'The best,')} "
            f"Its true share could be up to {percent(shares[best].high or 1)}."
        )
        if shares[best].value > too_many_wins(probe.fair):
            text += f' To settle it, probe again with --plan "{plan_name(best)}" and more --games.'
        return Finding("note", "plan", text)

    def _wins(self, plan: Plan, share: float, lead: str = "A player who keeps to the plan") -> str:
        variant = self._probe.variant
        who = f"{lead} “{plan_name(plan)}”{',' * lead.endswith(',')}"
        level, rivals = "" if variant.mixed else f"{variant.bots[0]} ", variant.setup.players - 1
        if not rivals:
            return f"{who} outscores the {level}bot on {percent(share)} of deals."
        bots = count(rivals, f"{level}bot")
        fair = percent(self._probe.fair)
        return f"{who} wins {percent(share)} of games against {bots}; a fair share is {fair}."

    def _stalls(self, totals: Totals) -> str:
        ending = max(sorted(totals.stalls), key=totals.stalls.__getitem__)
        words = metrics_for(type(self._rules)).faulty_endings[ending]
        return f"{percent(totals.stalls[ending] / totals.games)} of games {words}"

    def _advice(self, plan: Plan) -> str:
        return ", or ".join(habits_for(self._rules)[name].advice for name in plan)


def _distinct(shares: Mapping[Plan, float]) -> list[Plan]:
    """The strongest plan with no idle habit, and then likewise of those with none of its habits."""
    if not shares:
        return []
    strong = [plan for plan, share in shares.items() if share >= max(shares.values()) - AS_GOOD]
    # A habit is surely not idle if it is a flaw by itself.
    first = min(
        strong, key=lambda plan: (sum((h,) not in shares for h in plan), -shares[plan], len(plan))
    )
    return [first, *_distinct({p: s for p, s in shares.items() if not set(p) & set(first)})]
