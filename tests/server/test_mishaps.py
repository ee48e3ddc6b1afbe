"""A server that is killed, stopped or locked out loses nothing."""

import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.server import Server


def test_after_kill_9_a_table_resumes_with_its_bots_and_every_confirmed_move(tmp_path, database):
    with Server(tmp_path, db=database) as server:
        ana = server.host(seats=["human", "normal"], start=True, settings={"pace": 0.3})
        while ana.state["moves"]:
            ana.play()
        server.kill()
        server.start()
        back = server.connect(ana.code, ana.token)
        assert back.state["version"] >= ana.state["version"]
        assert back.log[: len(ana.log)] == ana.log
        back.play()


def test_sigterm_stops_cleanly_and_tells_clients_to_reconnect(tmp_path, database):
    with Server(tmp_path, db=database) as server:
        ana = server.host(seats=["human", "easy"], start=True)
        state = ana.play()
        assert server.stop() == 0
        with pytest.raises(ConnectionClosed) as closed:
            ana.expect("refused")
        assert closed.value.rcvd.code == 1012
        server.start()
        assert server.connect(ana.code, ana.token).state["at"] == state["at"]


def test_sigterm_cuts_off_a_slow_request_with_no_traceback(tmp_path):
    with Server(tmp_path) as server, socket.create_connection(("127.0.0.1", server.port)) as slow:
        slow.sendall(
            b"POST /api/tables HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 9\r\n"
            b"Expect: 100-continue\r\n\r\n"
        )
        assert b" 100 " in slow.recv(1024)
        assert server.stop() == 0
        assert "Traceback" not in server.log()


def test_a_locked_file_refuses_the_move_and_leaves_the_table_as_it_was(tmp_path):
    with Server(tmp_path) as server, closing(sqlite3.connect(server.db)) as other:
        ana = server.host(seats=["human", "easy"], start=True)
        state = ana.state
        other.execute("BEGIN IMMEDIATE")
        assert ana.refusal("move", move="flip 0", at=state["at"]) == "not_stored"
        assert server.http.get("/healthz").status_code == 503
        assert server.connect(ana.code, ana.token).state["view"] == state["view"]
        assert "database is locked" in server.log()
        other.rollback()
        assert ana.play("flip 0")["version"] == state["version"] + 1
        assert server.is_healthy()


def test_a_token_is_stored_only_as_a_hash(tmp_path):
    with Server(tmp_path) as server:
        ana = server.host()
    stored = Path(server.db).read_bytes()
    assert (ana.code.encode() in stored, ana.token.encode() in stored) == (True, False)


def serve(*flags):
    command = [sys.executable, "-m", "beachdeck", "serve", *map(str, flags)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    return done.stderr


def test_a_server_that_cannot_start_says_why_in_one_line(tmp_path):
    with Server(tmp_path) as server, socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Another Beachdeck server" in serve("--db", server.db, "--port", 0)
        spare = tmp_path / "spare.db"
        assert "in use" in serve("--db", spare, "--port", taken.getsockname()[1])
        assert "cannot be used" in serve("--db", tmp_path, "--port", 0)
        assert "IP address" in serve("--db", spare, "--trusted-proxy", "*")
