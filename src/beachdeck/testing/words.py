"""Checks that all that a player is told can be put into words."""

from collections.abc import Iterator

from beachdeck.core.events import Message
from beachdeck.core.match import state_view
from beachdeck.core.text import table_text
from beachdeck.core.words import Narrator, catalogue, languages
from beachdeck.testing.trial import Trial, require


def check_words(trial: Trial) -> None:
    setup = trial.rules.setup
    known = catalogue("en", setup.game)
    readers = {
        seat: [Narrator(setup, you=seat, language=language) for language in languages()]
        for seat in trial.viewers
    }
    for key in ["game.title", "game.tagline", *[f"option.{name}" for name in setup.options]]:
        require(key in known, f"The English catalogue has no {key}.")
    for seat, section, message in _messages(trial):
        key = f"{section}.{message['type']}"
        require(key in known, f"The English catalogue has no {key}.")
        for reader in readers[seat]:
            # A narrator says the key itself when none of its wordings applies.
            require(
                reader.say(section, message) != key, f"The words for {key} do not fit {message}."
            )


def _messages(trial: Trial) -> Iterator[tuple[int, str, Message]]:
    rules = trial.rules
    for match in trial.some_positions():
        for seat in {trial.rng.pick(trial.viewers), *match.to_move()[:1]}:
            view = state_view(rules, match.state, seat)
            require(table_text(rules.setup, match.view(seat)), "The table has no text.")
            yield seat, "prompt", view["prompt"]
            yield from ((seat, "line", line) for own in view["breakdown"] or () for line in own)
            for move in trial.some_moves() if seat in trial.seats else ():
                if reason := match.refusal(seat, move):
                    yield seat, "refusal", reason
    for event in trial.match.events:
        for seat in {trial.rng.pick(trial.viewers), *(event.witnesses or ())}:
            yield seat, "event", event.seen_by(seat)
