import asyncio

from beachdeck.host.access import member_of
from beachdeck.tables import entries
from tests.support.host import Line, host_on, settle
from tests.support.tables import Bench


async def two_at(game, **fields):
    bench = Bench(game, ["human"] * 2, start=False, **fields)
    bench.apply(entries.Configured(edition="a box"))
    bench.start()
    journal = bench.journal
    for name in "ana", "ben":
        journal = [text.replace(f'"{name}"', f'"{member_of(name)}"') for text in journal]
    host = host_on(journal)
    lines = [Line(host, token=name) for name in ("ana", "ben")]
    await settle()
    return host.services.clock, *lines


def test_a_countdown_waits_for_a_guests_pictures_once_and_not_for_ever():
    async def story(seconds, done):
        clock, ana, ben = await two_at("pick-a-seal")
        ben.say("loading", done=False)
        await clock.run_for(seconds)
        assert (ana.last("state")["phase"], ana.last("state")["clock"]) == ("countdown", None)
        assert ana.last("presence")["loading"] == [1]
        if done:
            ben.say("loading", done=True)
        await clock.run_for(1.5)
        assert ana.last("state")["clock"]["seconds"] == 3
        ben.say("loading", done=False)
        await clock.run_for(3)
        assert ana.last("state")["phase"] == "playing"

    asyncio.run(story(10, done=True))
    asyncio.run(story(29, done=False))


def test_a_reaction_reaches_everyone_once_in_two_seconds():
    async def story():
        clock, ana, ben = await two_at("snorkelin")
        for reaction, wait in ("cheer", 1), ("wow", 1.5), ("love", 0), ("free text", 0):
            ben.say("react", reaction=reaction)
            await clock.run_for(wait)
        seen = [(each["seat"], each["reaction"]) for each in ana.heard if "reaction" in each]
        assert seen == [(1, "cheer"), (1, "love")]
        refused = [each["reason"]["type"] for each in ben.heard if each["type"] == "refused"]
        assert refused == ["too_many_reactions", "malformed"]

    asyncio.run(story())
