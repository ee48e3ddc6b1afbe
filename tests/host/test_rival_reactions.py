import asyncio
from itertools import pairwise

import pytest

from beachdeck import make_bot
from beachdeck.core.events import SPECTATOR
from beachdeck.host.access import member_of
from beachdeck.tables.rival_reactions import QUIET_SECONDS, RivalReactions, reaction_to
from tests.support.host import Line, host_on, settle
from tests.support.tables import Bench


@pytest.mark.parametrize(
    ("before", "after", "reaction"),
    [
        ([5, 3], [5, 9], "cheer"),
        ([3, 5], [9, 5], "wow"),
        ([3, 9], [3, 5], "oops"),
        ([3, 5], [3, 9], None),
        ([9, 5], [3, 5], None),  # the player's bad luck
    ],
)
def test_a_rival_reacts_when_the_lead_changes_or_it_loses_points(before, after, reaction):
    assert reaction_to(before, after, 1) == reaction


class Watched(Bench):
    """Notes each reaction, with the scores that a spectator saw before it and after."""

    def __init__(self, *arguments, **fields):
        self.reactions, self.shown, self.seen = None, [], None
        super().__init__(*arguments, **fields)
        self.reactions = RivalReactions(self.table)

    def apply(self, entry):
        super().apply(entry)
        if self.reactions:
            before, self.seen = self.seen, self.table.play.match.view(SPECTATOR)["scores"]
            if sent := self.reactions.after_change(self.now):
                self.shown.append((self.now, sent, before, self.seen))


@pytest.mark.parametrize("game", ["snorkelin", "sound-to-sea", "pick-a-seal"])
def test_reactions_are_few_and_a_spectator_could_have_foretold_each(game):
    bench = Watched(game, ["human", "zap", "gulp", "easy"], preset="family")
    bench.play_out()
    assert bench.shown
    for _, sent, before, after in bench.shown:
        assert sent.seat in (1, 2)
        assert sent.reaction == reaction_to(before, after, sent.seat)
    assert all(later[0] - one[0] >= QUIET_SECONDS for one, later in pairwise(bench.shown))


def test_a_player_is_shown_them():
    async def story():
        bench = Bench("sound-to-sea", ["human"], mode="daily")  # so that the rival is seeded
        host = host_on([text.replace('"ana"', f'"{member_of("ana")}"') for text in bench.journal])
        ana, bot = Line(host, token="ana"), make_bot("easy", bench.table.setup, seed=0)
        await settle()
        while not (state := ana.last("state"))["over"]:
            if state["moves"]:
                ana.say("move", move=bot.choose(state["view"]), at=state["at"])
            await host.services.clock.run_for(5)
        assert {each["seat"] for each in ana.heard if each["type"] == "reaction"} == {1}

    asyncio.run(story())
