"""Today's deal: the same for everyone, with a par that can be reached."""

import asyncio
from datetime import date

import pytest

from beachdeck.bots import Bot
from beachdeck.core.registry import find_game
from beachdeck.host.access import member_of
from beachdeck.tables.daily import TRIALS, daily_game, par_of, trial
from tests.support.host import Line, host_on, settle
from tests.support.tables import Bench

DAY = date(2030, 6, 1)
PARS = {"pick-a-seal": (53, 74), "snorkelin": (51, 60), "sound-to-sea": (36, 55)}


@pytest.mark.parametrize("game", PARS)
def test_a_par_is_the_same_on_every_machine(game):
    par = par_of(game, DAY)
    assert (par.two, par.three) == PARS[game]


@pytest.mark.parametrize("game", PARS)
def test_the_best_trials_moves_earn_three_stars_at_a_real_table(game):
    trials = (trial(game, DAY, str(number)) for number in range(TRIALS))
    best = max(trials, key=lambda match: match.state.scores()[0])
    moves = [best.rules.moves[move] for seat, move in best.history if seat == 0]

    async def story():
        journal = Bench(game, ["human"], mode="daily").journal
        host = host_on([text.replace('"ana"', f'"{member_of("ana")}"') for text in journal])
        ana = Line(host, token="ana")
        await settle()
        while not (state := ana.last("state"))["over"]:
            if state["moves"]:
                ana.say("move", move=moves.pop(0), at=state["at"])
            elif state["phase"] == "pause":
                ana.say("ready")
            await host.services.clock.run_for(1)
        return state["view"]["scores"]

    assert asyncio.run(story()) == best.state.scores()
    assert best.state.scores()[0] >= par_of(game, DAY).three


def test_the_rival_changes_by_the_day_and_never_searches_and_a_race_has_none():
    week = [date(2030, 6, day) for day in range(1, 8)]
    met = {rival for day in week for rival in daily_game(find_game("snorkelin"), day).rivals}
    setup = Bench("snorkelin", ["human"], mode="daily").table.setup
    assert len(met) == 5
    assert not any(Bot(rival, setup, "").searches for rival in met)
    assert daily_game(find_game("pick-a-seal"), DAY).rivals == []
