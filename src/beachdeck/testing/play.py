"""Checks that a game plays soundly."""

import json
import pickle

from beachdeck.core.cards import unshuffled
from beachdeck.core.forks import fork
from beachdeck.core.game import Game, replay
from beachdeck.core.match import state_view
from beachdeck.core.records import write_record
from beachdeck.core.state import PLAY, State, settle
from beachdeck.testing.trial import Trial, differing, require


def check_ends(trial: Trial) -> None:
    for match in trial.positions():
        movers = match.to_move()
        require(movers == sorted(set(movers) & set(trial.seats)), f"to_move() gave {movers}.")
        require(len(movers) <= 1 or bool(trial.rules.race), "Several seats move in a turn game.")
    state = trial.match.state
    require(len(state.scores()) == len(trial.seats), "scores() must give one score a seat.")
    require(state.ending(), "ending() must say why the game ended.")
    sums = [sum(line["points"] for line in lines) for lines in trial.rules.breakdown(state)]
    require(sums == state.scores(), f"The breakdown adds up to {sums}, not {state.scores()}.")


def check_cards(trial: Trial) -> None:
    deck = unshuffled(trial.rules.setup.cards)
    for match in trial.positions():
        require(sorted(match.state.cards()) == deck, "A card appeared or vanished.")


def check_moves(trial: Trial) -> None:
    """A move is accepted exactly when it is listed, and a refusal changes nothing."""
    rules = trial.rules
    require(len(set(rules.moves)) == len(rules.moves), "list_moves() has a move twice.")
    for match in trial.some_positions():
        for seat in {trial.rng.pick(trial.seats), *match.to_move()[:1]}:
            before = json.dumps(match.view(seat))
            listed = match.legal_moves(seat)
            require(len(set(listed)) == len(listed), f"A move is listed twice in {listed}.")
            for move in rules.moves:
                refused = move in listed or match.refusal(seat, move)
                require(refused, f"{move!r} is not listed, but was accepted.")
            for move in listed:
                twin = fork(rules, match.state.copy(), [])
                require(twin.refusal(seat, move) is None, f"{move!r} is listed, but was refused.")
                twin.apply(seat, rules.move_numbers[move])
            require(json.dumps(match.view(seat)) == before, "Trying moves changed the game.")


def check_views(trial: Trial) -> None:
    """A view is plain JSON, and play goes on without changing one that was handed out."""
    kept = []
    for match in trial.some_positions():
        seat = trial.rng.pick(trial.viewers)
        view = state_view(trial.rules, match.state, seat)
        require("type" in view.get("prompt", ()), "A view needs a prompt, with a type.")
        require(view["seat"] is not None or not view.get("hand"), "A spectator has a hand.")
        kept.append((view, json.loads(json.dumps(view))))
    events = {"log": [event.in_full() for event in trial.match.events]}
    for view, saved in [*kept, (events, json.loads(json.dumps(events)))]:
        require(
            view == saved,
            f"The view's {differing(view, saved)} is not plain JSON, or is shared with the state.",
        )


def check_records(trial: Trial) -> None:
    for _ in trial.positions():
        pass
    played = Game(trial.match)
    replayed = replay(json.loads(json.dumps(write_record(trial.match))))
    for seat in [*trial.seats, None]:
        fields = differing(played.view(seat), replayed.view(seat))
        require(not fields, f"The record replays to a different {fields}.")


def check_copies(trial: Trial) -> None:
    """A copy or a pickle plays on as its original does, and without disturbing it."""
    rules, copies = trial.rules, []
    for match in trial.some_positions():
        state = match.state
        before = _everything(trial, state), len(match.events)
        _play_a_little(trial, state.copy())
        after = _everything(trial, state), len(match.events)
        require(before == after, "Playing a copy changed its original, or its log.")
        twin = pickle.loads(pickle.dumps(state.copy()))
        copies.append((fork(rules, twin, match.events), len(match.history)))
    match = trial.match
    for twin, made in (copies[0], copies[len(copies) // 2]):
        for seat, move in match.history[made:]:
            settle(twin.state)
            require(twin.refusal(seat, rules.moves[move]) is None, "A copy went its own way.")
            twin.apply(seat, move)
        settle(twin.state)
        same = _everything(trial, twin.state) == _everything(trial, match.state)
        require(same, "A copy went its own way.")
        require(twin.log(0) == match.log(0), "A state must append its events to `self.log`.")


def _play_a_little(trial: Trial, state: State) -> None:
    for _ in range(30):
        if state.stage() < PLAY:
            state.advance()
        elif state.stage() == PLAY:
            seat = state.to_move()[0]
            state.apply(seat, trial.rng.pick(state.legal(seat)))


def _everything(trial: Trial, state: State) -> str:
    views = [state_view(trial.rules, state, seat) for seat in trial.seats]
    return json.dumps([views, state.cards()])
