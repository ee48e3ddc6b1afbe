"""Sorts real games by their rules, and sums each sort up as `simulate` would."""

from dataclasses import dataclass, field
from pathlib import Path

from beachdeck.lab.batch import Results
from beachdeck.lab.findings import Finding
from beachdeck.lab.job import Job, Variant
from beachdeck.lab.real.reading import PLAYER_SCORE, PLAYER_WINS, LeftOut, RealGame
from beachdeck.lab.rows import GameRow
from beachdeck.lab.summary import Json, standing, summarise
from beachdeck.lab.tally import Tally
from beachdeck.lab.wording import count


@dataclass
class Sample:
    """Games with the same players' count, options and cards."""

    variant: Variant
    tally: Tally
    files: dict[bytes, Path] = field(default_factory=dict)  # by each game's identity
    rows: list[GameRow] = field(default_factory=list)
    with_bots: int = 0


class Samples:
    def __init__(self, files: list[Path], pace: float) -> None:
        self._files = files
        self._pace = pace
        self._samples: dict[Variant, Sample] = {}
        self.left_out: dict[Path, str] = {}

    def add(self, file: Path, game: RealGame | LeftOut) -> None:
        if isinstance(game, LeftOut):
            self.left_out[file] = game.why
            return
        fresh = Sample(game.variant, Tally(game.variant.setup.players))
        sample = self._samples.setdefault(game.variant, fresh)
        if game.identity in sample.files:
            self.left_out[file] = f"It is the same game as {sample.files[game.identity]}."
            return
        sample.files[game.identity] = file
        sample.tally.merge(game.tally)
        sample.rows.append(game.row)
        sample.with_bots += game.with_bots

    def largest_first(self) -> list[Sample]:
        return sorted(self._samples.values(), key=lambda sample: -sample.tally.games)

    def summarise(self) -> Json:
        """Of the largest sample, with the rest under `other_rules`. There must be one."""
        first, *others = map(self._summary, self.largest_first())
        if others:
            games = count(sum(other["games"] for other in others), "more game")
            text = f"Other rules, cards or numbers of players were used in {games}."
            first["findings"].append(_note("rules", f"{text} They are reported apart."))
        left_out = [{"file": str(file), "why": why} for file, why in self.left_out.items()]
        return first | {"other_rules": others, "left_out": left_out}

    def _summary(self, sample: Sample) -> Json:
        tally = sample.tally
        results = Results(Job((sample.variant,), tally.games, seed=0, pace=self._pace))
        results.tallies[0].merge(tally)
        summary = summarise(results)
        summary["findings"] += _cautions(sample)
        for oddity in summary["oddities"].values():
            oddity["file"] = str(self._files[oddity["number"]])
        names = [key.removeprefix(PLAYER_WINS) for key in tally.sums if key.startswith(PLAYER_WINS)]
        by_player = {
            name: standing(tally, PLAYER_WINS + name, PLAYER_SCORE + name) for name in sorted(names)
        }
        return summary | {"seed": None, "by_player": by_player}


def _cautions(sample: Sample) -> list[Json]:
    if sample.variant.setup.players == 1:
        return []
    text = "If the same people kept the same seats, a seat's wins may only be its player's."
    notes = [_note("seats", text)]
    if sample.with_bots:
        text = f"A bot had a seat in {count(sample.with_bots, 'game')}."
        notes.append(_note("bots", text))
    return notes


def _note(topic: str, text: str) -> Json:
    return Finding("note", topic, text)._asdict()
