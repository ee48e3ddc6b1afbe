"""What a run shows, in plain words. A claim is made only where chance will not explain it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from beachdeck.lab import stats
from beachdeck.lab.batch import Results
from beachdeck.lab.measures import common_measures, estimate, own_measures
from beachdeck.lab.metrics import metrics_for
from beachdeck.lab.wording import percent, seat_name

# A real gap of less than this is still not worth a sentence.
SMALLEST_GAP = 0.01
MANY_TIES = 0.1
NOT_PROBED = (
    "This run has not probed the game: a simple plan that these bots never try could still break "
    "it. To look for one, run “beachdeck probe {}” with the same players and rules."
)


class Finding(NamedTuple):
    """A `warning` is a fault of the game, an `effect` any other claim, and a `note` claims none."""

    level: Literal["warning", "effect", "note"]
    topic: str
    text: str
    example: str | None = None  # a key of the tally's examples


class Findings:
    def __init__(self, results: Results) -> None:
        self._results = results
        self._variant = variant = results.job.variants[0]
        self._tally = results.tallies[0]
        self._fair = 1 / variant.setup.players
        measures = common_measures(variant) + own_measures(variant)
        self._wins = [measure for measure in measures if measure.kind == "wins"]
        # The seats get half of the allowance: they are the first thing that a designer asks about.
        looks = len(set(variant.bots)) + len(variant.setup.cards) + len(self._wins) + 2
        self._alpha = stats.CLAIM_ALPHA / 2 / looks
        self._seat_alpha = stats.CLAIM_ALPHA / 2 / variant.setup.players

    def __iter__(self) -> Iterator[Finding]:
        found = list(self._endings())
        if self._tally.games < stats.FEWEST_FOR_A_CLAIM:
            text = f"There are too few games to judge by; play {stats.FEWEST_FOR_A_CLAIM} or more."
            found.append(Finding("note", "games", text))
        elif self._fair < 1:
            found += [*self._seats(), *self._ties(), *self._bots(), *self._associations()]
        found += self._skill()
        if not self._variant.real:
            found.append(Finding("note", "probe", NOT_PROBED.format(self._variant.setup.game)))
        return iter(sorted(found, key=lambda finding: finding.level != "warning"))

    def _uneven(self, key: str) -> float | None:
        """A share of wins, if it is clearly not a fair one."""
        alpha = self._seat_alpha if key.startswith("wins:") else self._alpha
        found = estimate(self._tally, key, alpha=alpha)
        if found is None or found.games < stats.FEWEST_FOR_A_CLAIM:
            return None
        clear = found.excludes(self._fair) and abs(found.value - self._fair) >= SMALLEST_GAP
        return found.value if clear else None

    def _wins_sentence(self, who: str, share: float) -> str:
        return f"{who} wins {percent(share)} of games; a fair share is {percent(self._fair)}."

    def _endings(self) -> Iterator[Finding]:
        games = self._tally.games
        for ending, words in metrics_for(type(self._variant.rules)).faulty_endings.items():
            if seen := self._tally.endings.get(ending):
                text = f"{percent(seen / games)} of games ({seen:,} of {games:,}) {words}."
                yield Finding("warning", "ending", text, f"ending:{ending}")

    def _seats(self) -> Iterator[Finding]:
        if self._variant.mixed and not self._variant.rotate:
            text = "Each bot kept its seat, so this cannot tell a good seat from a good bot."
            yield Finding("note", "seats", f"{text} --rotate can.")
            return
        seats = range(self._variant.setup.players)
        uneven = {s: share for s in seats if (share := self._uneven(f"wins:{s}")) is not None}
        best = max(seats, key=lambda seat: self._tally.sums[f"wins:{seat}"].x)
        worst = min(seats, key=lambda seat: self._tally.sums[f"wins:{seat}"].x)
        # With two seats, one's gain is the other's loss.
        for seat in [best] if len(seats) == 2 else sorted({best, worst}):
            if seat in uneven:
                text = self._wins_sentence(f"The {seat_name(seat)}", uneven[seat])
                yield Finding("warning", "seats", text, f"best:{best}")
        if not uneven:
            shares = [stats.share(self._tally.sums[f"wins:{seat}"]) for seat in seats]
            low, high = min(s.low or 0 for s in shares), max(s.high or 0 for s in shares)
            text = f"a seat's true share could still be from {percent(low)} to {percent(high)}"
            yield Finding("note", "seats", f"No seat is clearly ahead, but {text}.")

    def _ties(self) -> Iterator[Finding]:
        ties = stats.share(self._tally.sums["ties"], self._alpha)
        if ties.value > MANY_TIES and ties.excludes(MANY_TIES):
            yield Finding("warning", "ties", f"{percent(ties.value)} of games are tied.", "tie")

    def _bots(self) -> Iterator[Finding]:
        for name in dict.fromkeys(self._variant.bots):
            if (share := self._uneven(f"bot_wins:{name}")) is not None:
                yield Finding("effect", "bots", self._wins_sentence(f"The {name} bot", share))

    def _associations(self) -> Iterator[Finding]:
        for measure in self._wins:
            if (share := self._uneven(measure.key)) is not None:
                topic = measure.key.removeprefix("own:")
                yield Finding("effect", topic, self._wins_sentence(measure.label, share))
        cards = sorted(
            (share, card.name)
            for card in self._variant.setup.cards
            if (share := self._uneven(f"card:{card.id}")) is not None
        )
        ends = [("winning", *card) for card in cards[-1:] if card[0] > self._fair]
        ends += [("losing", *card) for card in cards[:1] if card[0] < self._fair]
        for result, share, name in ends:
            text = f"{name} goes most with {result}: its holder wins {percent(share)} of games."
            yield Finding("effect", "cards", f"{text} That is an association, not a cause.")

    def _skill(self) -> Iterator[Finding]:
        skill = self._results.skill
        if skill is None or skill.games < stats.FEWEST_FOR_A_CLAIM:
            return
        name, tally = skill.job.variants[0].bots[0], skill.tallies[0]
        if self._fair == 1:
            own, random = tally.sums["score"], skill.tallies[1].sums["score"]
            products = skill.pairings[0].products["score"]
            if stats.difference(random, own, products, False, self._alpha).excludes(0):
                scores = f"{own.x / own.n:.1f} a game, and random play {random.x / random.n:.1f}"
                yield Finding("effect", "skill", f"The {name} bot scores {scores}.")
            return
        wins = stats.share(tally.sums[f"bot_wins:{name}"], self._alpha)
        if wins.excludes(self._fair):
            verdict = "Skill matters: against" if wins.value > self._fair else "Against"
            who = f"{verdict} random play, the {name} bot"
            yield Finding("effect", "skill", self._wins_sentence(who, wins.value))
