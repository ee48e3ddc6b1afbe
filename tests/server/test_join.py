"""`beachdeck join`, as its own process, at a real server's table."""

import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from beachdeck.cli.joining.invitation import take_seat
from tests.support.lab import command
from tests.support.server import PATIENCE, Server, free_port

QUICK = {"pace": 0, "window": 1}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("join"), "--max-messages", "10000") as running:
        yield running


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))


@contextmanager
def joined(server, host, bot, *flags):
    link = f"{server.url}/t/{host.code}"
    with subprocess.Popen(
        [sys.executable, "-m", "beachdeck", "join", link, "--bot", bot, *flags],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job ignores Ctrl-C, and so would its children.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as program:
        try:
            assert "has a seat" in program.stdout.readline(), program.stderr.read()
            host.until(lambda _: host.table["seats"][1]["name"])
            yield program
        finally:
            program.kill()


def play_to_the_end(host):
    host.until(lambda _: not host.state["over"])
    answered = None
    while not (state := host.state)["over"]:
        if state["phase"] == "pause" and state["seat"] not in state["ready"]:
            host.send("ready")
        elif state["moves"] and state["at"] != answered:
            host.send("move", move=state["moves"][0], at=state["at"])
            answered = state["at"]
        if host.receive()["type"] == "refused":
            answered = None


def test_a_program_plays_two_games_over_a_restart_and_is_shown_as_one(server):
    host = server.host(preset="junior", settings=QUICK)
    with joined(server, host, "tests.support.lab_bots:ReadsTheLog", "--games", "2") as program:
        seats = [(seat["name"], seat["program"]) for seat in host.table["seats"]]
        assert seats == [("Ana", False), ("ReadsTheLog", True)]
        host.send("start")
        host.play()
        server.kill()
        server.start()
        host = server.connect(host.code, host.token)
        play_to_the_end(host)
        host.send("rematch")
        play_to_the_end(host)
        out, err = program.communicate(timeout=PATIENCE)
    assert (program.returncode, err) == (0, "")
    assert f"won game 2: ReadsTheLog {host.state['view']['scores'][0]}, Ana" in out
    record = server.http.get(f"/api/tables/{host.code}/record?seats=1").json()
    assert [seat.get("program") for seat in record["seats"]] == [True, None]


def test_a_program_that_was_killed_takes_its_own_seat_again(server):
    host = server.host(seats=["human"] * 3, preset="junior", settings=QUICK)
    with joined(server, host, "easy") as namesake:
        with joined(server, host, "easy"):
            host.send("start")
            host.until(lambda _: host.state["phase"] == "playing")
        while host.expect("presence")["away"] != [2]:
            pass
        with joined(server, host, "easy") as again:
            play_to_the_end(host)
            for program in (namesake, again):
                assert "won game 1" in program.communicate(timeout=PATIENCE)[0]


def test_a_refused_socket_is_named_at_once_and_takes_no_seat(monkeypatch, capsys):
    asked = []

    class NoSockets(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            asked.append(self.command)
            self.send_error(403)

        do_POST = do_GET

    with HTTPServer(("127.0.0.1", 0), NoSockets) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
        link = f"http://127.0.0.1:{proxy.server_port}/t/ABCDEF"
        status, out, err = command(monkeypatch, capsys, "join", link)
        proxy.shutdown()
    assert (status, out, asked) == (2, "", ["GET"])
    assert "refused the table's socket" in err


def test_a_program_races(server):
    host = server.host("pick-a-seal", preset="junior")
    with joined(server, host, "tests.support.lab_bots:Hasty") as program:
        host.send("start")
        play_to_the_end(host)
        _, err = program.communicate(timeout=PATIENCE)
    assert (program.returncode, err) == (0, "")
    moves = server.http.get(f"/api/tables/{host.code}/record").json()["moves"]
    assert any(seat == 1 for seat, _ in moves)


def test_a_bots_fault_is_named(server):
    host = server.host(settings=QUICK)
    with joined(server, host, "tests.support.lab_bots:Cheats") as program:
        host.send("order", seats=[1, 0])
        host.send("start")
        _, err = program.communicate(timeout=PATIENCE)
    assert (program.returncode, "played 'win now', which is illegal" in err) == (2, True)


def test_ctrl_c_frees_the_seat_and_a_removed_program_stops(server):
    host = server.host()
    with joined(server, host, "easy") as program:
        program.send_signal(signal.SIGINT)
        host.until(lambda _: host.table["seats"][1]["kind"] == "open")
        assert "Traceback" not in program.communicate(timeout=PATIENCE)[1]
    assert not host.table["seats"][1]["program"]
    with joined(server, host, "easy") as program:
        host.send("set_seat", seat=1, kind="normal")
        _, err = program.communicate(timeout=PATIENCE)
    assert (program.returncode, "The seat is lost" in err) == (2, True)


def test_a_mistake_takes_no_seat(server, monkeypatch, capsys):
    host = server.host()
    link = f"{server.url}/t/{host.code}"
    for arguments, cause in (
        ([host.code], "link looks like"),
        ([f"http://127.0.0.1:{free_port()}/t/ABCDEF"], "could not be reached"),
        ([f"{server.url}/t/ZZZZZZ"], "would not give a seat"),
        ([link, "--bot", "nowhere:Bot"], "could not be imported"),
        ([link, "--games", 0], "--games must be"),
    ):
        status, _, err = command(monkeypatch, capsys, "join", *arguments)
        assert (status, cause in err) == (2, True), err
    assert take_seat(f"{link}?from=qr", "Ben").socket.startswith("ws://127.0.0.1:")
