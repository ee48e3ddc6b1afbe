"""Several servers on one PostgreSQL."""

import random
import signal
from contextlib import suppress

import httpx
import pytest
from websockets.exceptions import WebSocketException

import beachdeck
from tests.support.postgres import PASSWORD
from tests.support.server import Server, eventually


@pytest.fixture
def servers(postgres, tmp_path):
    database = postgres.new_database()
    one, two = (Server(tmp_path, "--max-messages", "10000", db=database) for _ in range(2))
    one.launch()
    two.launch()
    with one, two:
        yield one, two
    assert PASSWORD not in one.log() + two.log()


def sit(servers, game="snorkelin", seats=("human", "human"), **fields):
    """Ana plays through the first server and Ben through the second."""
    one, two = servers
    ana = one.host(game, seats, **fields)
    ben = two.connect(ana.code, one.post(f"/api/tables/{ana.code}/join", name="Ben")["token"])
    ana.send("start")
    return ana, ben


def take_turn(client):
    client.play()
    while client.state["moves"]:
        client.play()


def test_players_on_different_servers_see_each_other_and_race_for_one_card(servers):
    ana, ben = sit(servers, "pick-a-seal")
    for client in (ana, ben):
        client.reaches("playing")
        client.until(lambda c: c.presence and c.presence["away"] == [])
    ana.play("grab 0")
    assert ben.refusal("move", move="grab 0", at=ben.state["at"]) == "card_gone"
    ben.close()
    ana.until(lambda c: c.presence["away"] == [1])
    ben = servers[1].connect(ana.code, ben.token)
    ben.play("grab 1")
    ana.until(lambda c: c.state["view"]["grid"][1] is None)
    assert ana.refusal("move", move="grab 1", at=ana.state["at"]) == "card_gone"


def test_one_move_sent_through_two_servers_acts_once(servers):
    ana, ben = sit(servers)
    tab = servers[1].connect(ana.code, ana.token)
    at = ana.reaches("playing")["at"]
    for slot, client in enumerate((ana, tab)):
        client.send("move", move=f"flip {slot}", at=at)
        client.send("hello")
    reasons = []
    for client in (ana, tab):
        while (reason := client.expect("refused")["reason"]["type"]) != "malformed":
            reasons.append(reason)
    assert reasons == ["out_of_date"]
    assert ben.until(lambda c: c.log[-1:] and c.log[-1]["type"] == "flipped")["version"] == 4


def test_a_frozen_servers_tables_go_on_and_it_catches_up_when_it_wakes(servers):
    ana, ben = sit(servers, seats=["human", "human", "normal"], settings={"pace": 0})
    take_turn(ana)
    servers[0].process.send_signal(signal.SIGSTOP)
    take_turn(ben)
    ben.until(lambda c: c.state["view"]["to_move"] == [0])  # the bot has had its turn
    servers[0].process.send_signal(signal.SIGCONT)
    ana = servers[0].connect(ana.code, ana.token)
    assert ana.state["version"] >= ben.state["version"]
    take_turn(ana)
    ben.play()


def test_when_postgres_restarts_moves_are_refused_and_then_work_again(servers, postgres):
    ana, ben = sit(servers)
    take_turn(ana)
    state = ben.until(lambda c: c.state["moves"])
    postgres.stop()
    try:
        assert ben.refusal("move", move="flip 0", at=state["at"]) == "not_stored"
        assert servers[0].http.get("/healthz").status_code == 503
    finally:
        postgres.start()
    eventually(lambda: all(server.is_healthy() for server in servers))
    assert ben.play("flip 0")["version"] == state["version"] + 1
    ana.until(lambda c: c.state["version"] > state["version"])


class Roamer:
    """A player who reconnects to whichever server answers, and remembers all that it was told."""

    def __init__(self, client, servers, rng):
        self.client, self.servers, self.rng = client, servers, rng
        self.logs, self.sent = [], None

    def step(self):
        try:
            with suppress(TimeoutError):
                while True:
                    if self.client.receive(0.01)["type"] == "refused":
                        self.sent = None
            state = self.client.state
            if state["moves"] and self.sent != state["at"]:
                self.sent = state["at"]
                self.client.send("move", move=self.rng.choice(state["moves"]), at=state["at"])
        except (WebSocketException, OSError):
            self.reconnect()

    def reconnect(self):
        old = self.client
        with suppress(WebSocketException, OSError, httpx.TransportError):
            self.client = self.rng.choice(self.servers).connect(old.code, old.token)
            assert self.client.state["version"] >= old.state["version"]
            self.logs.append(old.log)
            self.sent = None


def test_all_that_clients_were_told_is_in_the_record_though_servers_die_in_mid_play(servers):
    rng = random.Random(8)
    seats, quick = ["human", "human", "easy"], {"pace": 0}
    tables = [sit(servers, "sound-to-sea", seats, settings=quick) for _ in range(3)]
    players = [Roamer(client, servers, rng) for table in tables for client in table]
    deaths = sorted(rng.sample(range(10, 90), 3))
    while not all(player.client.state["over"] for player in players):
        for player in players:
            player.step()
        if deaths and players[0].client.state["version"] >= deaths[0]:
            deaths.pop(0)
            victim, other = rng.sample(servers, 2)
            other.start()
            victim.kill()
            victim.launch()
    assert not deaths
    assert any(player.logs for player in players)
    for server in servers:
        server.start()
    for player in players:
        client = player.client
        record = rng.choice(servers).http.get(f"/api/tables/{client.code}/record").json()
        view = beachdeck.replay(record).view(client.state["seat"])
        assert view == {**client.state["view"], "log": client.log}
        assert all(view["log"][: len(log)] == log for log in player.logs)
