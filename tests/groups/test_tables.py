"""One game counts once, and none is left stranded."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

from tests.support.groups import BRISK, QUICK_GAME, Someone, finish, last_words
from tests.support.server import Server, eventually

UNTIMED = QUICK_GAME["settings"] | {"untimed": True}


def started(host, guest, **fields):
    code = host.open_table(**fields)["code"]
    guest.post(f"/api/tables/{code}/join")
    players = [host.server.connect(code, each.token) for each in (host, guest)]
    players[0].send("start")
    players[0].reaches("playing")
    return players


def test_a_game_against_bots_or_nobody_is_listed_apart_and_can_be_taken_out(ana):
    ben, cal = ana.invite("Ben"), ana.invite("Cal")
    ticket = ben.open_table(["human", "random"], start=True)
    finish(ben.server.connect(ticket["code"], ticket["token"]))
    ana.enter({"Ben": 5}, game="pick-a-seal")
    solo, against_bots = ben.sees()["results"]
    assert (solo["counts"], solo["seats"][0]["won"], against_bots["counts"]) == (False,) * 3
    assert ben.standings()["Ben"] == (0, 0)
    assert cal.refusal(f"/results/{against_bots['id']}/remove") == "not_your_entry"
    ben.post(f"/results/{against_bots['id']}/remove")
    assert len(ben.sees()["results"]) == 1


def test_a_score_that_is_corrected_after_a_lost_answer_replaces_the_first(ana):
    ana.enter({"Ana": 9, "Ben": 2}, id="sametime")
    ana.enter({"Ana": 9, "Ben": 20}, id="sametime")
    assert ana.standings() == {"Ben": (1, 1), "Ana": (1, 0)}


def test_a_guest_with_a_persons_name_counts_once_someone_in_the_group_confirms_it(ana, server):
    def played():
        return {name: row[0] for name, row in ana.standings().items()}

    def play(*players, number=1):
        players[0].send("rematch" if number > 1 else "start")
        finish(*players, number=number)
        return ana.sees()["results"][0]

    ben = ana.invite("Ben")
    code = ana.open_table(["human"] * 3)["code"]
    players = [server.connect(code, ana.token), server.join(code, "ben"), server.join(code, "Zed")]
    result = play(*players)
    assert [seat["claims"] for seat in result["seats"]] == [None, ben.id, None]
    confirm = f"/results/{result['id']}/confirm"
    assert ben.with_token(players[1].token).refusal(confirm, seat=1) == "not_in_group"
    assert played() == {"Ana": 1, "Ben": 0}
    for seat in 1, 1, 2, 3:
        ana.post(confirm, seat=seat)
    assert played() == {"Ana": 1, "Ben": 1}
    assert not any(seat["claims"] for seat in play(*players, number=2)["seats"])

    code = ana.open_table()["code"]
    result = play(server.connect(code, ana.token), server.join(code, "Ben"))
    assert (result["seats"][1]["claims"], played()) == (ben.id, {"Ana": 3, "Ben": 2})


def test_a_guest_who_hosts_cannot_seat_a_person_on_their_own_device(ana, server):
    kit = ana.post("/people", name="Kit")["person"]
    code = ana.open_table()["code"]
    host, guest = server.connect(code, ana.token), server.join(code, "Zed")
    host.send("leave")
    assert last_words(host) == "unseated"
    guest.send("set_seat", seat=0, kind="local", name="Kit")
    guest.send("start")
    finish(guest)
    assert ana.standings()["Kit"] == (0, 0)
    assert ana.sees()["results"][0]["seats"][0]["claims"] == kit


def test_a_rival_is_listed_by_its_own_name_and_is_nobody_to_beat(ana):
    dozy = ana.invite("Dozy")
    ticket = ana.open_table(["human", "dozy"], start=True)
    finish(ana.server.connect(ticket["code"], ticket["token"]))
    [result] = dozy.sees()["results"]
    rival = {"name": "Dozy", "level": "dozy", "person": None, "claims": None}
    assert rival.items() <= result["seats"][1].items()
    assert ana.standings() == {"Ana": (0, 0), "Dozy": (0, 0)}
    assert ",snorkelin,,Dozy," in ana.get("/results.csv").text


def test_a_score_can_be_saved_though_one_who_played_has_gone(ana):
    kit = ana.post("/people", name="Kit")
    ana.post(f"/people/{kit['person']}/remove")
    seats = [{"person": ana.id, "score": 1}, kit | {"score": 2}]
    ana.post("/results", game="snorkelin", seats=seats)
    assert ana.standings() == {"Ana": (1, 0)}
    assert ana.sees()["results"][0]["seats"][1]["name"] == "Kit"


def test_a_seat_at_a_table_outside_the_group_follows_its_person_and_is_never_stranded(ana, server):
    ben, twin, cal = (ana.invite(name) for name in ("Ben", "Bem", "Cal"))
    code = server.post("/api/tables", **QUICK_GAME, name="Zed", seats=["human"] * 4)["code"]
    for each in ana, twin, cal:
        each.post(f"/api/tables/{code}/join")
    ana.post(f"/people/{twin.id}/merge", into=ben.id)
    assert server.connect(code, ben.token).table["mine"] == [2]
    ana.post(f"/people/{cal.id}/token")
    ana.post(f"/people/{cal.id}/remove")
    assert server.http.get(f"/api/tables/{code}").json()["names"] == ["Zed", "Ana", "Bem"]
    ana.post("/delete")
    assert server.http.get(f"/api/tables/{code}").json()["names"] == ["Zed"]


def test_a_bot_plays_on_for_someone_who_is_removed_and_they_win_nothing(ana):
    ben = ana.invite("Ben")
    bens, anas = started(ben, ana, settings=UNTIMED)
    [table] = ana.sees()["tables"]
    year = date.fromisoformat(table["kept_until"]) - datetime.now(UTC).date()
    assert timedelta(364) <= year <= timedelta(365)
    assert ana.get(f"/api/tables/{anas.code}").json()["waiting_for"] == ["Ben"]
    ana.post(f"/people/{ben.id}/remove")
    assert last_words(bens) == "not_in_group"
    finish(anas)
    [result] = ana.sees()["results"]
    assert (result["seats"][0]["name"], result["seats"][0]["won"]) == ("Ben", False)
    assert ana.standings()["Ana"][0] == 1


def test_a_lobby_can_be_closed_and_one_that_all_have_left_is_not_listed(ana, server):
    ben, cal = ana.invite("Ben"), ana.invite("Cal")
    closed, own, left = (server.connect(ben.open_table()["code"], ben.token) for _ in range(3))
    assert cal.refusal(f"/tables/{closed.code}/close") == "founder_only"
    ana.post(f"/tables/{closed.code}/close")
    own.send("close_table")
    left.send("leave")
    assert list(map(last_words, (closed, own, left))) == ["table_closed"] * 2 + ["unseated"]
    assert ana.sees()["tables"] == []
    assert cal.refusal(f"/api/tables/{closed.code}/join") == "table_closed"


def test_a_display_is_listed_and_never_shows_the_hand_of_whoever_set_it_up(ana, server):
    ticket = ana.open_table(["human", "easy"], display=True)
    assert [table["joinable"] for table in ana.sees()["tables"]] == [True]
    assert ana.post(f"/api/tables/{ticket['code']}/join")["seat"] == 0
    display = server.connect(ticket["code"], ticket["token"])
    assert (display.table["display"], display.table["mine"]) == (True, [])
    phone = server.connect(ticket["code"], ana.token)
    display.send("start")
    finish(phone)
    assert len(ana.sees()["results"]) == 1


def test_deleting_a_group_ends_no_game_unasked(ana):
    _, bens = started(ana, ana.invite("Ben"))
    for _ in range(50):
        ana.open_table()
    assert bens.code in [table["code"] for table in ana.sees()["tables"]], "It is her turn."
    assert ana.refusal("/delete") == "games_unfinished"
    ana.post("/delete", end_games=True)
    assert last_words(bens) in ("table_closed", "not_in_group")
    assert ana.server.http.get(f"/api/tables/{bens.code}").status_code == 404


def test_every_rematch_is_counted_at_once_though_it_ends_at_the_deal(ana, server):
    # With one kind of card, the first hand is full of pairs.
    deck = [{"id": "crab", "name": "Crab", "kind": "shell", "points": 1, "count": 40}]
    fields = {"game": "sound-to-sea", "options": {"pairs_to_end": 1}, "deck": deck}
    ticket = ana.open_table(["human", "local"], names=["Kit"], start=True, **fields)
    for _ in range(51):
        ana.open_table(["human", "easy"], start=True, **fields)
    player = server.connect(ticket["code"], ticket["token"])
    for number in 2, 3:
        player.send("rematch")
        player.until(lambda client, number=number: client.table["number"] == number)
        assert player.state["over"]
        assert ana.standings()["Kit"][0] == number
    assert sum(seat["wins"] for seat in player.table["seats"]) >= 3
    player.send("rematch", lobby=True)
    player.reaches("lobby")
    assert [table["code"] for table in ana.sees()["tables"]] == [ticket["code"]]


def test_a_restart_during_a_bots_move_stalls_no_untimed_game(tmp_path):
    with Server(tmp_path, *BRISK) as server:
        ana = Someone.founding(server, "Ana")
        settings = {"untimed": True, "pace": 5}
        code = ana.open_table(["easy", "human"], start=True, settings=settings)["code"]
        server.kill()
    quick = "from beachdeck.tables import bot_seats as b; b.BotSeats.plan = (lambda plan: lambda "
    quick += "s, q, *rest: plan(s, q._replace(asked=0), *rest))(b.BotSeats.plan)"
    with Server(tmp_path, prelude=quick) as server, closing(sqlite3.connect(server.db)) as db:
        sql = "SELECT 1 FROM circle_tables WHERE code = ? AND summary LIKE '%\"to_move\":[1]%'"
        eventually(lambda: db.execute(sql, [code]).fetchall())
