"""An untimed table, as its rooms open and close over days."""

import asyncio

from beachdeck.host import table_calls
from beachdeck.host.access import Access
from beachdeck.host.calls import Call
from tests.host.test_host import call
from tests.support.host import Line, host_on, settle

DAY = 24 * 3600


async def after_anas_turn(host, seats):
    """Ana has played and gone. Returns the code, her token and Ben's."""
    asked = {"game": "snorkelin", "name": "Ana", "seats": seats, "settings": {"untimed": True}}
    ticket = await call(host, table_calls.open_table, asked)
    code = ticket["code"]
    bens = await call(host, table_calls.join, {"name": "Ben"}, code)
    ana = Line(host, code, ticket["token"])
    ana.say("start")
    await settle()
    while (state := ana.last("state"))["moves"]:
        move = "pass" if "pass" in state["moves"] else state["moves"][0]
        ana.say("move", move=move, at=state["at"])
        await settle()
    await ana.hang_up()
    return code, ticket["token"], bens["token"]


async def your_turn(host, code, token):
    answer = await table_calls.summary(Call(Access(host), {"code": code}, {}, b"", token=token))
    return answer.your_turn


def test_bots_play_up_to_the_next_person_with_nobody_there_and_the_room_then_closes():
    async def story():
        host = host_on()
        code, ana, ben = await after_anas_turn(host, ["human", "easy", "easy", "human"])
        await host.services.clock.run_for(30)
        assert host.rooms == {}
        turns = [await your_turn(host, code, token) for token in (ana, ben, "a stranger", None)]
        assert turns == [False, True, False, False]

    asyncio.run(story())


def test_three_days_are_counted_with_the_room_shut_and_a_rival_who_waits_is_told():
    async def story():
        host = host_on()
        code, token, _ = await after_anas_turn(host, ["human", "human"])
        clock = host.services.clock
        await clock.run_for(3 * DAY - 30)
        assert host.rooms == {}
        ana = Line(host, code, token)
        ana.say("stand_in", seat=1)
        await settle()
        assert ana.last("refused")["reason"]["type"] == "not_overdue"
        assert ana.last("presence")["replaceable"] == []
        await clock.run_for(31)
        ana.say("pong", id=ana.last("ping")["id"])
        await settle()
        assert ana.last("presence")["replaceable"] == [1]
        ana.say("stand_in", seat=1)
        await clock.run_for(30)
        assert ana.last("state")["moves"]
        await ana.hang_up()

    asyncio.run(story())
