"""The protocol, on both stores."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

import beachdeck
from tests.support.server import Socket


def play_out(client):
    bot = None
    while not client.state["over"]:
        state = client.until(lambda c: c.state["moves"] or c.state["phase"] in ("pause", "over"))
        if state["phase"] == "pause":
            client.send("ready")
            client.until(lambda c: c.state["phase"] != "pause")
        elif state["moves"]:
            setup = client.table["setup"]
            game = beachdeck.new_game(setup["game"], setup["players"], options=setup["options"])
            bot = bot or beachdeck.make_bot("normal", game.setup, seed=1)
            client.play(bot.choose({**state["view"], "log": client.log}))


def closing_code(client):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            client.receive()
    return closed.value.rcvd.code


def test_a_table_from_its_lobby_to_its_first_move(server):
    ticket = server.post("/api/tables", game="snorkelin", name="Ana", seats=["human", "human"])
    code = ticket["code"]
    assert (ticket["seat"], code.isalpha(), len(code)) == (0, True, 6)
    ana = Socket(server, code, ticket["token"])
    first = ana.receive()
    assert (first["type"], first["phase"], first["view"], first["moves"]) == (
        "state",
        "lobby",
        None,
        [],
    )
    assert ana.refusal("start") == "seats_open"
    ben = server.join(code.lower())
    assert ben.state["seat"] == 1
    assert ben.refusal("start") == "host_only"
    ana.send("start")
    state = ana.reaches("playing")
    assert (state["log_from"], state["moves"][0]) == (0, "flip 0")
    seen = len(ana.log)
    assert ana.play("flip 0")["log_from"] == seen
    ana.send("move", move="flip 1", at=state["at"])
    assert ana.expect("refused")["error"] == "The table had already moved on."
    assert server.http.post(f"/api/tables/{code}/join", json={"name": "Cy"}).status_code == 409
    assert server.http.get(f"/api/tables/{code}/record").status_code == 409
    watcher = server.connect(code)
    assert (watcher.state["seat"], watcher.state["view"]["hand"]) == (None, [])
    assert watcher.refusal("move", move="draw sea", at=ana.state["at"]) == "only_watching"


@pytest.mark.parametrize("game", ["snorkelin", "sound-to-sea"])
def test_a_whole_game_leaves_a_record_that_gives_the_view_that_was_sent(server, game):
    ana = server.host(game, ["easy", "human", "normal"], start=True, settings={"pace": 0})
    play_out(ana)
    record = server.http.get(f"/api/tables/{ana.code}/record").json()
    assert beachdeck.replay(record).view(1) == {**ana.state["view"], "log": ana.log}
    assert record["seed"] not in json.dumps(ana.heard)
    steps = server.post("/api/replay", **record)
    assert steps["frames"][1]["move"] == record["moves"][0]
    assert len(steps["frames"][0]["secrets"]["hands"]) == 3
    last = server.post(f"/api/replay?from={steps['total'] - 1}", **record)["frames"]
    assert [frame["view"]["scores"] for frame in last] == [ana.state["view"]["scores"]]
    ana.send("rematch")
    assert ana.until(lambda c: c.table["number"] == 2)["log_from"] == 0
    assert server.http.get(f"/api/tables/{ana.code}/record?game=1").json() == record


def test_a_searching_bot_moves_and_the_coach_hints(server):
    ana = server.host("snorkelin", ["hard", "human"], start=True, settings={"pace": 0})
    state = ana.until(lambda c: c.state["moves"])
    ana.send("hint")
    hint = ana.expect("hint")
    assert (hint["move"] in state["moves"], hint["at"]) == (True, state["at"])


def test_hints_among_people_need_the_hosts_leave(server):
    ana = server.host()
    server.join(ana.code)
    ana.send("start")
    assert ana.refusal("hint") == "no_hints"


def test_exactly_one_seat_gets_a_card_and_a_round_is_debriefed(server):
    ana = server.host("pick-a-seal")
    ben = server.join(ana.code)
    ana.send("start")
    for client in (ana, ben):
        client.reaches("playing")
    assert ana.refusal("debrief") == "no_debrief"
    for client in (ana, ben):
        client.send("move", move="grab 7", at=client.state["at"])
    for client in (ana, ben):
        client.expect("state")
    (loser,) = [c for c in (ana, ben) if c.state["view"]["stacks"][c.state["seat"]]["height"] == 1]
    refused = loser.expect("refused")
    assert (refused["reason"]["type"], refused["move"]) == ("card_gone", "grab 7")
    winner = ana if loser is ben else ben
    winner.play("frozen")
    winner.send("debrief")
    assert winner.expect("debrief")["debrief"]["round"] == 1


def test_a_second_tab_shares_the_seat_and_others_see_who_is_away(server):
    ana = server.host()
    ben = server.join(ana.code)
    ana.send("start")
    tab = server.connect(ana.code, ana.token)
    tab.play("flip 0")
    assert ana.until(lambda c: "draw sea" in c.state["moves"])["at"] == tab.state["at"]
    ana.close()
    tab.close()
    ben.until(lambda c: c.presence and c.presence["away"] == [0])
    ben.send("configure", settings={"pace": 0})
    assert ben.expect("refused")["reason"]["type"] == "host_only"
    ben.send("stand_in", seat=0)
    ben.until(lambda c: c.state["moves"])
    back = server.connect(ana.code, ana.token)
    back.until(lambda c: not c.table["seats"][0]["stand_in"])
    assert back.state["seat"] == 0


def test_a_removed_guest_is_told_and_cannot_come_back(server):
    ana = server.host()
    ben = server.join(ana.code)
    ana.send("set_seat", seat=1, kind="human")
    assert ben.expect("refused")["reason"]["type"] == "unseated"
    assert closing_code(ben) == 4000
    assert Socket(server, ana.code, ben.token).expect("refused")["reason"]["type"] == "wrong_token"


@pytest.mark.parametrize("code", ["BBBBBB", "x", "%00", "ÉÉÉÉÉÉ"])
def test_a_wrong_code_is_refused_and_the_socket_closed(server, code):
    client = Socket(server, code)
    assert client.receive()["reason"]["type"] == "no_such_table"
    assert closing_code(client) == 4000
    assert server.http.post(f"/api/tables/{code}/join", json={"name": "Ben"}).status_code == 404


def test_the_host_sets_a_deck_larger_than_a_message(server):
    ana = server.host()
    ben = server.join(ana.code)
    deck = [
        {"id": f"fish-{n}", "name": f"Fish {n}", "kind": "creature", "points": 1, "count": 2}
        for n in range(150)
    ]
    path = f"/api/tables/{ana.code}/deck"
    assert server.http.post(path, json={"token": ben.token, "deck": deck}).status_code == 403
    server.post(path, token=ana.token, deck=deck)
    ben.until(lambda c: len(c.table["setup"]["cards"]) == 150)


def test_no_token_reaches_another_client_or_the_log(server):
    ana = server.host()
    ben = server.join(ana.code)
    ana.send("start")
    ben.reaches("playing")
    told = json.dumps(ben.heard) + server.log() + server.http.get(f"/api/tables/{ana.code}").text
    assert ana.token not in told
    assert len(ana.token) >= 32


def test_the_page_and_what_it_loads(server):
    ana = server.host()
    page = server.http.get(f"/t/{ana.code}")
    assert "<html" in page.text
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]
    assert (
        "<svg" in server.http.get("/api/qr.svg", params={"link": f"{server.url}/t/{ana.code}"}).text
    )
    listing = server.http.get("/api/games").json()
    assert listing["address"] is None
    for game in listing["games"]:
        assert "Ruling" in server.http.get(f"/api/games/{game['name']}/rules/en").json()["html"]
        for picture in game["cards"][0]["art"]:
            assert server.http.get(f"/games/{game['name']}/art/{picture}").is_success
    for path in ("/metrics", "/web/%2e%2e/__init__.py", "/api/words/..", "/api/games/x/rules/en"):
        assert server.http.get(path).status_code == 404


def test_a_review_comes_only_once_the_game_is_over(server):
    # A game of two moves, since a real one takes the pure build half a minute to review.
    deck = [{"id": "crab", "name": "Crab", "kind": "wildlife", "points": 1, "count": 14}]
    ana = server.host(
        "sound-to-sea", ["human", "easy"], start=True, deck=deck, settings={"pace": 0}
    )
    path = f"/api/tables/{ana.code}/review"
    assert server.http.get(f"{path}?seat=0").status_code == 409
    ana.play("ask 1 wildlife")
    ana.reaches("over")
    assert server.http.get(f"{path}?seat=2").status_code == 400
    shares = server.http.get(f"{path}?seat=0").json()["chances"][-1]["shares"]
    assert [seat for seat, share in enumerate(shares) if share] == ana.state["view"]["winners"]


def test_a_quiet_table_keeps_giving_signs_of_life(server):
    ana = server.host("snorkelin", ["human", "human"])
    first, second = ana.expect("ping"), ana.expect("ping")
    assert second["id"] == first["id"] + 1
