"""One person is one person."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing

import pytest
from websockets.exceptions import ConnectionClosed

from beachdeck.groups.groups import Groups
from beachdeck.store import open_store
from beachdeck.tables.refused import Refused
from tests.support.groups import Someone, finish, last_words
from tests.support.server import Server

ATTEMPT = "a secret of the caller's own"


def test_a_childs_name_is_theirs_only_when_the_founder_allows_it(ana):
    ana.enter({"Ana": 3, "Kit": 40})
    ben, kit = ana.invite("Ben"), ana.people()["Kit"]["person"]
    assert ana.invite("kit").id != kit
    stranger, child = ana.ask_to_be(kit), ana.ask_to_be(kit)
    assert child.get().json()["reason"]["type"] == "awaiting_consent"
    assert child.refusal("/api/tables", game="snorkelin") == "awaiting_consent"
    assert (ben.sees()["requests"], ana.people()["Kit"]["device"]) == ([], False)

    first, second = ana.sees()["requests"]
    assert second["number"] == child.get("/holder").json()["number"]
    assert ben.refusal(f"/requests/{first['id']}", allow=True) == "founder_only"
    ana.post(f"/requests/{first['id']}", allow=False)
    ana.post(f"/requests/{second['id']}", allow=True)
    assert stranger.get().json()["reason"]["type"] == "not_in_group"
    assert (child.sees()["you"], child.standings()["Kit"]) == (kit, (1, 1))


def test_a_link_is_no_device_until_it_is_opened(ana):
    kit = ana.post("/people", name="Kit")["person"]
    link = ana.with_token(ana.post(f"/people/{kit}/token")["token"])
    assert link.get("/holder").json()["name"] == "Kit"
    assert not ana.people()["Kit"]["device"]
    assert ana.refusal(f"/people/{ana.id}/remove") == "last_in_group"
    assert link.people()["Kit"]["device"]


def test_a_call_whose_answer_was_lost_can_be_made_again(ana, server):
    def twice(path, **body):
        first, second = (server.post(path, **body, attempt=ATTEMPT) for _ in range(2))
        assert first == second
        return first

    twice("/api/groups", title="Us", name="Cal")
    twice(f"/api/groups/{ana.group}/join", name="Ben")
    assert list(ana.people()) == ["Ana", "Ben"]
    assert (
        twice(f"/api/tables/{ana.open_table(['human'] * 3)['code']}/join", name="Di")["seat"] == 1
    )


def test_joins_at_once_keep_the_limit_and_tell_namesakes_apart(ana, server):
    for number in range(94):
        ana.post("/people", name=f"P{number}")
    path = f"/api/groups/{ana.group}/join"
    with ThreadPoolExecutor(20) as pool:
        answers = pool.map(lambda _: server.http.post(path, json={"name": "Sam"}), range(20))
    assert sum(answer.is_success for answer in answers) == 5
    assert list(ana.people())[95:] == ["Sam", "Sam 2", "Sam 3", "Sam 4", "Sam 5"]


def test_a_refused_result_adds_nobody_and_apostrophes_make_no_twin(ana):
    seats = [{"name": name, "score": 1} for name in ("Gran", "D'Arcy", "D’Arcy")]
    assert ana.refusal("/results", game="snorkelin", seats=seats) == "who_played"
    assert list(ana.people()) == ["Ana"]
    for name in ("D'Arcy", "D’Arcy"):
        ana.enter({"Ana": 1, name: 2})
    assert ana.standings() == {"D'Arcy": (2, 2), "Ana": (2, 0)}


def test_results_seats_and_devices_follow_a_rename_and_a_merge(ana):
    ben, twin = ana.invite("Ben"), ana.invite("Bem")
    ana.enter({"Ana": 1, "Ben": 2})
    twin.enter({"Ana": 1, "Bem": 2})
    code = twin.open_table()["code"]
    ana.post(f"/api/tables/{code}/join")
    assert ben.refusal(f"/people/{twin.id}/merge", into=ben.id) == "founder_only"
    assert ana.refusal(f"/people/{twin.id}/rename", name="BEN") == "name_taken"
    before = ana.server.connect(code, twin.token)
    for _ in range(2):
        ana.post(f"/people/{twin.id}/merge", into=ben.id)
    with pytest.raises(ConnectionClosed, match="1013"):  # so it comes back, as Ben
        before.until(lambda _: False)
    players = [ana.server.connect(code, each.token) for each in (ana, ben)]
    players[1].send("start")  # he hosts, as his twin did
    players[0].reaches("playing")
    ben.post(f"/people/{ben.id}/rename", name="Benji")
    finish(*players)
    page = twin.sees()
    assert (page["you"], [each["played"] for each in page["standings"]]) == (ben.id, [3, 3])
    assert {seat["name"] for each in page["results"] for seat in each["seats"]} == {"Ana", "Benji"}


def test_a_device_that_is_shut_out_as_it_joins_gets_no_key_to_the_seat(tmp_path):
    async def story():
        async with aclosing(await open_store(str(tmp_path / "tables.db"))) as store:
            groups = Groups(store, lambda: 0.0)
            await groups.found("Us", "Ana", "p.ana", "", 0)
            group, ana, key = await groups.caller("p.ana")
            await group.keys.drop_all(ana.id)
            await group.keys.give_for_table(key, "p.ana", "BCBCBC")

    with pytest.raises(Refused, match="not_in_group"):
        asyncio.run(story())


def test_pressing_for_another_device_shuts_nobody_out(ana):
    links = [ana.post("/devices")["token"] for _ in range(25)]
    assert [ana.with_token(each).get().status_code for each in (links[0], links[-1])] == [403, 200]
    assert ana.get().is_success


def test_the_device_used_longest_ago_makes_room_and_its_socket_closes(ana):
    old = ana.with_token(ana.post("/devices")["token"])
    ticket = old.open_table()
    socket = ana.server.connect(ticket["code"], ticket["token"])
    for _ in range(19):
        ana.with_token(ana.post("/devices")["token"]).sees()
    assert last_words(socket) == "not_in_group"
    assert (old.get().status_code, ana.get().status_code) == (403, 200)


def test_a_recovery_link_outlasts_every_device_until_there_is_a_new_one(ana):
    assert ana.invite("Ben").refusal("/recovery") == "founder_only"
    kept = ana.with_token(ana.post("/recovery")["token"])
    for _ in range(21):
        phone = ana.with_token(kept.post("/devices")["token"])
        assert phone.sees()["you"] == ana.id
    phone.post("/recovery")
    assert (kept.get().status_code, phone.get().status_code) == (403, 200)


def test_whoever_runs_the_server_lets_a_founder_back_in(server):
    def recover(*words):
        command = [sys.executable, "-m", "beachdeck", "db", "recover", "--db", server.db, *words]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    ana = Someone.founding(server, "Ana", title="The O’Hares")
    assert f"{ana.group[:12]}  The O’Hares, founded by Ana" in recover().stdout
    for name in "the o'hares", f"{server.url}/#group/{ana.group}":
        address, token = recover(name).stdout.strip().split("?key=")
        assert address == f"{server.url}/#group/{ana.group[:12]}"
        assert ana.with_token(token).sees()["founder"] == ana.id
    assert recover("Nobody").returncode == 2


def test_a_removed_device_loses_its_socket_on_a_second_server(tmp_path, postgres):
    database = postgres.new_database()
    with Server(tmp_path, db=database) as one, Server(tmp_path, db=database) as other:
        ana = Someone.founding(one, "Ana")
        ben = ana.invite("Ben")
        socket = other.connect(ben.open_table()["code"], ben.token)
        ana.post(f"/people/{ben.id}/token")
        assert last_words(socket) == "not_in_group"


def test_two_people_are_compared_over_the_games_that_both_played(ana):
    ana.enter({"Ana": 3, "Ben": 2, "Kit": 9})
    ana.enter({"Ana": 5, "Ben": 5}, game="sound-to-sea")
    ana.enter({"Ben": 1, "Kit": 0})

    def against(**query):
        others = ana.get(f"/people/{ana.id}/against", **query).json()["others"]
        return {each["name"]: (each["ahead"], each["level"], each["behind"]) for each in others}

    assert against() == {"Ben": (1, 1, 0), "Kit": (0, 0, 1)}
    assert against(game="sound-to-sea") == {"Ben": (0, 1, 0)}


def test_the_day_of_a_game_with_real_cards_can_be_changed(ana):
    scores, id = {"Ana": 3, "Ben": 2}, "onegameonly"
    ana.enter(scores, id=id)
    ana.enter(scores, id=id, day="2024-03-09")
    (result,) = ana.sees()["results"]
    assert result["ended"].startswith("2024-03-09")
    assert (ana.standings()["Ana"], ana.standings(period="year")["Ana"]) == ((1, 1), (0, 0))
    seats = [{"name": name, "score": 1} for name in scores]
    later = ana.refusal("/results", game="snorkelin", seats=seats, id=id, day="2999-01-01")
    assert (later, ana.sees()["results"]) == ("no_such_day", [result])
