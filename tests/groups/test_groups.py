"""Groups, over HTTP, on both stores."""

import csv
import io
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psycopg

import beachdeck
from beachdeck.cli.db_copy import copy_tables
from tests.support.groups import BRISK, QUICK_GAME, Someone, finish, last_words
from tests.support.server import Server, Socket, eventually


def test_a_groups_table_is_listed_joined_and_counted_once_for_each_game(ana):
    ben = ana.invite("Ben")
    code = ana.open_table(seats=["human", "human", "easy"])["code"]
    [listed] = ben.sees()["tables"]
    assert (listed["code"], listed["game"], listed["your_turn"]) == (code, "snorkelin", False)
    seat = ben.post(f"/api/tables/{code}/join")
    assert ben.post(f"/api/tables/{code}/join")["seat"] == seat["seat"] == 1
    # A person's token holds their seat, as the seat's own does.
    players = [ana.server.connect(code, ana.token), ben.server.connect(code, seat["token"])]
    players[0].send("start")
    players[0].reaches("playing")
    assert [each.sees()["tables"][0]["your_turn"] for each in (ana, ben)] == [True, False]

    first = finish(*players)
    players[0].send("rematch")
    second = finish(*players, number=2)
    for page in (ana.sees(), ben.sees()):
        assert page["tables"] == []
        assert [[seat["score"] for seat in r["seats"]] for r in page["results"]] == [second, first]
        assert [seat["person"] for seat in page["results"][1]["seats"]] == [ana.id, ben.id, None]
        wins = (first[0] == max(first)) + (second[2] == max(second))
        assert {"person": ana.id, "played": 2, "won": wins} in page["standings"]
    record = ben.get(f"/results/{page['results'][1]['id']}/record").json()
    assert beachdeck.replay(record).scores() == first


def test_a_child_on_a_parents_device_is_a_person_of_their_own(ana):
    for _ in range(2):
        ticket = ana.open_table(seats=["local", "human"], names=["Kit"], start=True)
        finish(ana.server.connect(ticket["code"], ticket["token"]))
    page = ana.sees()
    [_, kit] = page["people"]
    assert (kit["name"], kit["device"]) == ("Kit", False)
    assert [seat["person"] for seat in page["results"][0]["seats"]] == [kit["person"], ana.id]
    assert [row["played"] for row in page["standings"]] == [2, 2]


def test_a_real_game_is_entered_once_and_can_be_taken_out(ana):
    ben, cal = ana.invite("Ben"), ana.invite("Cal")
    for _ in range(2):
        ben.enter({"ana": 7, "Ben": 7, "=Gran()": 3}, id="sametime")
    ana.enter({"Ana": 1, "Ben": 2}, game="sound-to-sea")
    assert ana.standings() == {"Ben": (2, 2), "Ana": (2, 1), "=Gran()": (1, 0), "Cal": (0, 0)}
    assert ana.standings(game="sound-to-sea", period="month")["Ana"] == (1, 0)
    rows = list(csv.DictReader(io.StringIO(ana.get("/results.csv").text)))
    assert [row["name"] for row in rows] == ["Ana", "Ben", "Ana", "Ben", "'=Gran()"]

    assert cal.refusal("/results/sametime/remove") == "not_your_entry"
    ben.post("/results/sametime/remove")
    assert ben.refusal("/results/sametime/remove") == "no_such_result"
    assert ana.standings()["Ben"] == (1, 1)
    twice = [{"name": "Ana", "score": 1}] * 2
    assert ana.refusal("/results", game="snorkelin", seats=twice) == "who_played"


def test_results_come_a_page_at_a_time(ana):
    for score in range(23):
        ana.enter({"Ana": score}, game="pick-a-seal")
    first = ana.sees()["results"]
    rest = ana.get("/results", before=first[-1]["id"]).json()["results"]
    assert [each["seats"][0]["score"] for each in first + rest] == list(range(22, -1, -1))
    assert len(first) == 20


def test_one_group_never_sees_another(ana, server):
    eve = Someone.founding(server, "Eve")
    entered = ana.enter({"Ana": 1, "Ben": 2})["id"]
    seat_token = ana.open_table()["token"]
    for token in (eve.token, seat_token, "p.guess", ""):
        stranger = Someone(server, ana.group, eve.id, token)
        for path in ("", "/results.csv", f"/results/{entered}/record"):
            assert stranger.get(path).status_code == 403
        assert stranger.refusal("/delete") == "not_in_group"
    assert eve.refusal(f"/results/{entered}/remove") == "no_such_result"
    assert eve.refusal(f"/people/{ana.id}/token") == "no_such_person"
    assert eve.sees()["results"] == eve.sees()["tables"] == []
    for guess in (ana.group[:12], ana.group[:-1] + "x", "%00", "é"):
        assert server.http.post(f"/api/groups/{guess}/join", json={"name": "E"}).status_code == 404


def test_a_lost_phone_is_shut_out_and_its_owner_keeps_their_seat(ana):
    ben = ana.invite("Ben")
    tablet = ben.with_token(ben.post("/devices")["token"])
    ticket = tablet.open_table()
    lost = ana.server.connect(ticket["code"], ticket["token"])
    assert ben.refusal(f"/people/{ana.id}/token") == "founder_only"
    back = ben.with_token(ana.post(f"/people/{ben.id}/token")["token"])
    assert last_words(lost) == "not_in_group"
    for token in (ben.token, tablet.token, ticket["token"]):
        assert Socket(ana.server, ticket["code"], token).receive()["type"] == "refused"
    assert back.sees()["you"] == ben.id
    assert ana.server.connect(ticket["code"], back.token).state["seat"] == 0


def test_the_founder_looks_after_the_group_and_a_person_may_leave(ana):
    ben, cal = ana.invite("Ben"), ana.invite("ben")
    assert [each["name"] for each in ana.sees()["people"]] == ["Ana", "Ben", "ben 2"]
    for path in ("/renew", "/delete", f"/people/{cal.id}/remove"):
        assert ben.refusal(path) == "founder_only"
    renewed = ana.post("/renew")["group"]
    assert cal.refusal("/join", name="Eve") == "no_such_group"
    assert ben.sees()["group"] == renewed
    ana.post(f"/people/{cal.id}/remove")
    assert cal.get().status_code == 403
    ana.post(f"/people/{ana.id}/remove")
    assert ben.sees()["founder"] == ben.id
    assert ben.refusal(f"/people/{ben.id}/remove") == "last_in_group"
    ben.post("/delete")
    assert ben.get().status_code == 403


def test_a_result_outlives_a_kill_its_table_and_a_copy(tmp_path, database):
    with Server(tmp_path, *BRISK, db=database) as server:
        ana = Someone.founding(server, "Ana")
        ticket = ana.open_table(seats=["human", "local"], names=["Kit"], start=True)
        scores = finish(server.connect(ticket["code"], ticket["token"]))
        server.post("/api/tables", **QUICK_GAME, name="Ben", seats=["human", "easy"])
        server.kill()
    # As if it had died between storing the last move and its result.
    with closing((psycopg if "://" in database else sqlite3).connect(database)) as connection:
        for sql in "DELETE FROM results", "DELETE FROM tallies":
            connection.execute(sql)
        connection.execute("UPDATE circle_tables SET position = position - 1, finished = 0")
        connection.commit()
    assert ana.token not in server.log()
    with Server(tmp_path, "--expire-days", "0.00001", db=database) as server:
        ana.server = server
        eventually(lambda: server.http.get(f"/api/tables/{ticket['code']}").status_code == 404)
    copy = tmp_path / "copy.db"
    copy_tables(database, str(copy))
    with Server(tmp_path, db=copy) as ana.server:
        [result] = ana.sees()["results"]
        assert [seat["score"] for seat in result["seats"]] == scores
        assert ana.standings()["Ana"][0] == 1
        assert ana.get(f"/results/{result['id']}/record").is_success
    assert ana.token.encode() not in Path(copy).read_bytes()


def test_two_servers_count_a_game_once(tmp_path, postgres):
    database = postgres.new_database()
    with Server(tmp_path, *BRISK, db=database) as one, Server(tmp_path, db=database) as other:
        ana = Someone.founding(one, "Ana")
        ticket = ana.open_table(seats=["human", "local"], names=["Kit"], start=True)
        finish(one.connect(ticket["code"], ticket["token"]))
        lookers = [Someone(server, ana.group, ana.id, ana.token) for server in (one, other) * 3]
        with ThreadPoolExecutor(6) as pool:
            for page in pool.map(Someone.sees, lookers):
                assert len(page["results"]) == 1
                assert [row["played"] for row in page["standings"]] == [1, 1]
