"""What a server keeps for a browser, and the port that it comes back at."""

import socket
from pathlib import Path

from beachdeck.server import listeners
from beachdeck.server.listeners import Listeners
from tests.support.server import Server, free_port

OURS = {"x-beachdeck": "1"}
STORED = {"writer": "w", "items": {"group.1": "p.a secret token"}, "editions": []}


def test_a_cookie_opens_its_own_copy_for_our_own_page_alone(tmp_path):
    with Server(tmp_path) as server:
        http = server.http
        assert "set-cookie" not in http.get("/api/device", headers=OURS).headers
        cookie = http.post("/api/device", json=STORED, headers=OURS).headers["set-cookie"].lower()
        assert all(part in cookie for part in ("httponly", "samesite=strict", "max-age=34560000"))
        assert http.get("/api/device", headers=OURS).json() == STORED
        assert http.get("/api/device?writer=w", headers=OURS).json()["items"] == {}

        assert http.get("/api/device").status_code == 403
        assert http.post("/api/device", json={}).status_code == 403
        asking = {"origin": "http://127.0.0.1:1", "access-control-request-method": "POST"}
        assert not http.options("/api/device", headers=asking).is_success
        assert http.get("/api/device", headers=OURS).json() == STORED

        [secret] = http.cookies.values()
        http.cookies.clear()
        assert http.get("/api/device", headers=OURS).json()["items"] == {}
    on_disk = Path(server.db).read_bytes()
    assert b"secret token" not in on_disk and secret.encode() not in on_disk


def test_two_servers_on_one_machine_keep_their_cookies_apart(tmp_path):
    with Server(tmp_path) as one, Server(tmp_path, db=tmp_path / "other.db") as other:
        for server in one, other:
            server.http.cookies = one.http.cookies
            server.http.post("/api/device", json=STORED | {"writer": server.url}, headers=OURS)
        one.http.cookies = other.http.cookies
        for server in one, other:
            assert server.http.get("/api/device", headers=OURS).json()["writer"] == server.url


def test_a_server_comes_back_at_the_port_that_it_had(monkeypatch):
    def start(earlier):
        server = Listeners("127.0.0.1", None, may_widen=False)
        with server.open(earlier) as listener:
            return listener.getsockname()[1], server.picked_ports

    monkeypatch.setattr(listeners, "DEFAULT_PORT", free_port())
    with socket.create_server(("127.0.0.1", listeners.DEFAULT_PORT)):
        first, ports = start([])
    assert start(ports) == (first, [first])
    with socket.create_server(("127.0.0.1", first)):
        second, ports = start(ports)
    assert start(ports) == (first, [first, second])
