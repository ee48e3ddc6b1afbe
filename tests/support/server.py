"""A real server process, and clients that speak its protocol."""

import json
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 30  # seconds; only a failing test waits this long


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(check):
    """Wait for something that another process is doing. Returns what `check` found."""
    deadline = time.monotonic() + PATIENCE
    while not (found := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return found


class Server:
    """`beachdeck serve` on a free loopback port, which it keeps when it is started again."""

    def __init__(self, folder, *flags, db=None, env=None, prelude=""):
        """`prelude` is Python that the process runs first, to stand in for part of the machine."""
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.db = str(db or folder / "tables.db")
        # A kept connection might be used again just as the server closes it for being idle.
        once = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=PATIENCE, limits=once)
        self.process = None
        self._flags = ["--port", str(self.port), "--db", self.db, *flags]
        self._env = env
        self.prelude = prelude
        self._log = folder / f"server-{self.port}.log"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self.http.close()
        assert "Traceback" not in self.log(), self.log()

    def log(self):
        return self._log.read_text()

    def launch(self):
        program = f"{self.prelude}\nfrom beachdeck.cli import main\nmain()"
        start = ["-c", program] if self.prelude else ["-m", "beachdeck"]
        command = [sys.executable, *start, "serve", *self._flags]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=self._env)

    def start(self):
        if self.process is None or self.process.poll() is not None:
            self.launch()
        eventually(lambda: self.process.poll() is not None or self.is_healthy())
        assert self.process.poll() is None, f"The server did not start:\n{self.log()}"

    def is_healthy(self):
        with suppress(httpx.TransportError):
            return self.http.get("/healthz").is_success
        return False

    def stop(self):
        self.process.terminate()
        self.process.send_signal(signal.SIGCONT)
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def post(self, path, **body):
        answer = self.http.post(path, json=body)
        assert answer.is_success, answer.text
        return answer.json()

    def host(self, game="snorkelin", seats=("human", "human"), **fields):
        body = {"game": game, "name": "Ana", "seats": list(seats), **fields}
        ticket = self.post("/api/tables", **body)
        return self.connect(ticket["code"], ticket["token"])

    def join(self, code, name="Ben"):
        return self.connect(code, self.post(f"/api/tables/{code}/join", name=name)["token"])

    def connect(self, code, token=None):
        client = Socket(self, code, token)
        client.expect("state")
        return client


class Socket:
    """Keeps the latest state, the whole log and the table, as the page does."""

    def __init__(self, server, code, token=None, *, hello=True):
        self.code, self.token = code, token
        self.state = self.table = self.presence = None
        self.log, self.heard = [], []
        self.ws = connect(
            f"ws://127.0.0.1:{server.port}/api/tables/{code}/ws",
            proxy=None,
            max_queue=None,
            close_timeout=0.2,
        ).__enter__()
        if hello:
            self.send("hello", token=token)

    def send(self, type, **fields):
        self.ws.send(json.dumps({"type": type, **fields}))

    def receive(self, timeout=PATIENCE):
        message = json.loads(self.ws.recv(timeout))
        self.heard.append(message)
        if message["type"] == "ping":
            with suppress(ConnectionClosed):  # what the server said before closing is still to come
                self.send("pong", id=message["id"])
        elif message["type"] == "presence":
            self.presence = message
        elif message["type"] == "state":
            assert self.state is None or message["version"] >= self.state["version"]
            self.state = message
            self.table = message.get("table", self.table)
            self.log[message["log_from"] :] = message["view"]["log"] if message["view"] else []
        return message

    def expect(self, *types):
        deadline = time.monotonic() + PATIENCE
        while (message := self.receive(deadline - time.monotonic()))["type"] not in types:
            assert message["type"] != "refused", message
        return message

    def until(self, wanted):
        """Read until `wanted` accepts this client. Returns its state."""
        deadline = time.monotonic() + PATIENCE
        while not wanted(self):
            assert time.monotonic() < deadline, f"Still waiting, at {self.state}"
            message = self.receive()
            assert message["type"] != "refused", message
        return self.state

    def reaches(self, phase):
        return self.until(lambda client: client.state["phase"] == phase)

    def refusal(self, type, **fields):
        self.send(type, **fields)
        return self.expect("refused")["reason"]["type"]

    def play(self, move=None):
        """Wait for a turn, play the move or else the first, and wait until it has acted."""
        state = self.until(lambda client: client.state["moves"])
        self.send("move", move=move or state["moves"][0], at=state["at"])
        return self.until(lambda client: client.state["at"] != state["at"])

    def close(self):
        self.ws.close()
