import json
import os
import socket
import sqlite3
import time
from contextlib import closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from beachdeck.host.rates import Allowance
from beachdeck.server.rates import PerAddress
from tests.support.server import Server, Socket, eventually

TABLE = {"game": "snorkelin", "name": "Ana", "seats": ["human", "human"]}


def test_an_allowance_is_earned_back_evenly_and_never_hoarded():
    allowance = Allowance(100, 1, now=0)
    assert sum(allowance.take(50) for _ in range(200)) == 100
    assert sum(allowance.take(50.25) for _ in range(200)) == 25


def test_an_ipv6_network_is_one_address_and_quiet_addresses_are_forgotten():
    limit = PerAddress(1)
    assert limit.of("2001:db8::1", 0).take(0)
    assert not limit.of("2001:db8::2", 0).take(0)
    assert limit.of("192.0.2.1", 0).take(0)
    assert not limit.of("::ffff:192.0.2.1", 0).take(0)
    limit.of("192.0.2.2", 61)
    assert len(limit._allowances) == 1


def test_limits_are_set_by_flag_or_environment(tmp_path):
    flags = ["--max-name", "3", "--max-body", "500", "--max-spectators", "1", "--max-message", "99"]
    with Server(tmp_path, *flags, env={**os.environ, "BEACHDECK_MAX_NEW_TABLES": "3"}) as server:
        ana = server.host()
        assert "3 characters" in server.http.post("/api/tables", json=TABLE | {"name": "Anna"}).text
        assert server.http.post("/api/tables", content=iter([b" " * 501])).status_code == 413
        assert server.http.post("/api/tables", json=TABLE).status_code == 429
        assert ana.refusal("rename", seat=0, name="Anna") == "name_too_long"
        assert ana.refusal("move", move="x" * 99) == "too_large"
        watcher = server.connect(ana.code)
        assert Socket(server, ana.code).receive()["reason"]["type"] == "too_many_spectators"
        watcher.until(lambda c: c.presence and c.presence["spectators"] == 1)


def test_a_player_can_grow_neither_sockets_nor_a_journal_without_end(tmp_path):
    with Server(tmp_path, "--max-tabs", "2", "--max-changes", "3") as server:
        oldest = server.host()
        older, newest = (server.connect(oldest.code, oldest.token) for _ in range(2))
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                oldest.heard.append(json.loads(oldest.ws.recv(30)))
        assert closed.value.rcvd.code == 4000
        assert oldest.heard[-1]["reason"]["type"] == "too_many_tabs"
        for version in (2, 3):
            older.send("configure", settings={"pace": version})
            assert newest.expect("state")["version"] == version
        assert newest.refusal("configure", settings={"pace": 0}) == "too_many_changes"


def test_guessing_codes_shuts_out_the_guesser_but_not_a_player(tmp_path):
    with Server(tmp_path, "--max-wrong-codes", "2") as server:
        ana = server.host()
        statuses = [server.http.get(f"/api/tables/{c}").status_code for c in ("B", "C", ana.code)]
        assert statuses == [404, 404, 429]
        for token in (None, "a guess"):
            assert Socket(server, ana.code, token).receive()["reason"]["type"] == "too_many_codes"
        assert server.connect(ana.code, ana.token).state["seat"] == 0


@pytest.mark.parametrize(("flags", "status"), [([], 429), (["--trusted-proxy", "127.0.0.1"], 200)])
def test_a_forwarded_address_counts_only_from_a_named_proxy(tmp_path, flags, status):
    with Server(tmp_path, "--max-new-tables", "1", *flags) as server:
        for address in ("192.0.2.1", "192.0.2.2"):
            answer = server.http.post(
                "/api/tables", json=TABLE, headers={"x-forwarded-for": address}
            )
        assert answer.status_code == status


def test_a_flood_is_refused_and_then_dropped(tmp_path):
    with Server(tmp_path, "--max-messages", "2") as server:
        ana = server.host()
        with pytest.raises(ConnectionClosed):
            with suppress(ConnectionClosed):
                for _ in range(200):
                    ana.send("ready")
            while True:
                ana.heard.append(json.loads(ana.ws.recv(30)))
        assert ana.heard[-1]["error"] == "Too many messages: the limit is 2 a second."


def test_a_client_that_stops_reading_is_dropped_and_slows_no_one(tmp_path):
    with Server(tmp_path, "--max-messages", "10000") as server, socket.socket() as deaf:
        ana = server.host("pick-a-seal")
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            f"GET /api/tables/{ana.code}/ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert b" 101 " in deaf.recv(1024)
        hello = b'{"type": "hello"}'
        deaf.sendall(bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello)
        ana.until(lambda c: c.presence and c.presence["spectators"] == 1)
        for _ in range(5000):
            ana.send("configure", settings={"hints": True})
            ana.expect("state")
            if ana.presence["spectators"] == 0:
                break
        assert ana.presence["spectators"] == 0


def test_an_old_table_expires(tmp_path):
    with Server(tmp_path) as server:
        old, new = server.host().code, server.host().code
        server.stop()
        with closing(sqlite3.connect(server.db)) as db, db:
            db.execute(
                "UPDATE journal SET stored_at = stored_at - 31 * 86400 WHERE code = ?", [old]
            )
            days = [time.time() - day * 86400 for day in range(40, 0, -1)]
            db.execute("UPDATE notes SET value = ? WHERE name = 'running'", [str(days)])
        server.start()
        assert server.http.get(f"/api/tables/{old}").status_code == 404
        assert server.http.get(f"/api/tables/{new}").is_success


def test_a_table_that_no_one_is_at_leaves_memory(tmp_path):
    with Server(tmp_path, "--metrics") as server:
        ana = server.host()
        assert "beachdeck_tables 1.0" in server.http.get("/metrics").text
        ana.close()
        eventually(lambda: "beachdeck_tables 0.0" in server.http.get("/metrics").text)
        assert server.connect(ana.code, ana.token).state["phase"] == "lobby"
