"""Whatever is sent gets a refusal in words, and the server's log holds no traceback."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed
from websockets.frames import Opcode

import beachdeck
from beachdeck.tables.commands import TableCommand
from tests.support.server import Server, Socket

GOOD = {"game": "snorkelin", "name": "Ana", "seats": ["human", "easy"]}
NESTED = "[" * 1900 + "]" * 1900
BODIES = ["", "null", "[]", "{", b"\xff\xfe", '{"name": "\\ud800"}', NESTED, '{"a":' * 40_000]

values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-3, 8)
    | st.sampled_from([10**30, 1e308, -0.5, "easy", "local", "lit", "pass", "daily", "lesson"])
    | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["pace", "rounds", "window", "id"]), inner, max_size=2)
    ),
    max_leaves=5,
)
seeded = settings(
    derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck)
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = ["--max-messages", "10000", "--max-new-tables", "10000", "--max-heavy-requests", "1000"]
    with Server(tmp_path_factory.mktemp("server"), *flags) as running:
        yield running


def is_refusal(answer):
    return 400 <= answer.status_code < 500 and not answer.json()["error"].startswith("refusal.")


@pytest.mark.parametrize("body", BODIES, ids=range(len(BODIES)))
def test_a_malformed_body(server, body):
    code = server.post("/api/tables", **GOOD)["code"]
    for path in ("tables", f"tables/{code}/join", f"tables/{code}/deck", "replay"):
        assert is_refusal(server.http.post(f"/api/{path}", content=body))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"game": "snap"}, "The games are: pick-a-seal, snorkelin, sound-to-sea"),
        ({"seats": ["human"]}, "2 to 6 players"),
        ({"seats": ["easy", "easy"]}, "human seat"),
        ({"seats": ["human", "os:system"]}, "It can be: human, local, random, easy"),
        ({"seats": ["human", "human"], "start": True}, "Every seat"),
        ({"options": {"rounds": 9}}, "rounds must be 2 or 1"),
        ({"options": {"rounds": json.loads("[" * 900 + "]" * 900)}}, ""),
        ({"name": "x" * 25}, "24 characters"),
        ({"name": 5}, "name"),
        ({"deck": []}, "card"),
        ({"mode": "daily", "display": True}, "everyone looks at"),
    ],
)
def test_a_table_that_cannot_be_says_why(server, change, words):
    answer = server.http.post("/api/tables", json=GOOD | change)
    assert is_refusal(answer)
    assert words in answer.json()["error"]


@seeded
@given(
    st.dictionaries(
        st.sampled_from([*GOOD, "options", "deck", "settings", "names", "mode"]), values, max_size=2
    )
)
def test_any_new_table_is_opened_or_refused(server, change):
    answer = server.http.post("/api/tables", json=GOOD | change)
    assert answer.is_success or is_refusal(answer)


@seeded
@given(
    st.dictionaries(
        st.sampled_from(["format", "players", "options", "deck", "seed", "order", "moves"]),
        values,
        max_size=2,
    )
)
def test_any_record_is_replayed_or_refused(server, change):
    record = beachdeck.new_game("snorkelin", 2, seed=1).record()
    answer = server.http.post("/api/replay", json=record | change)
    assert answer.is_success or is_refusal(answer)


@pytest.mark.parametrize("start", [False, True])
def test_any_command_is_obeyed_or_refused(server, start):
    ana = server.host(seats=["human", "easy"], start=start)
    shapes = [
        st.fixed_dictionaries(
            {"type": st.just(command.__struct_config__.tag)},
            optional=dict.fromkeys(command.__struct_fields__, values),
        )
        for command in TableCommand.__args__
        # The first two rightly close the socket.
        if command.__name__ not in ("Leave", "CloseTable", "EndGame" if start else "Start")
    ]

    @seeded
    @given(st.one_of(shapes))
    def send(message):
        ana.send(**message)
        ana.send("hello")
        while "hello" not in (error := ana.expect("refused")["error"]):
            assert not error.startswith("refusal.")

    send()


def test_a_malformed_message_leaves_the_socket_working(server):
    ana = server.host(seats=["human", "easy"], start=True)
    for text in [*BODIES[:-1], '{"type": "dance"}', f'{{"type": "pong", "id": {NESTED}}}']:
        ana.ws.send(text)
        assert ana.expect("refused")["reason"]["type"] == "malformed"
    assert ana.refusal("move", move="x" * 5000) == "too_large"
    assert ana.refusal("move", move="fly\x1b", at=ana.state["at"]) == "no_such_move"
    ana.play()


def test_a_socket_that_does_not_open_with_hello_is_closed(server):
    client = Socket(server, server.host().code, hello=False)
    assert client.refusal("start") == "no_hello"
    with pytest.raises(ConnectionClosed):
        client.receive()


def test_text_that_is_not_utf8_closes_the_socket_with_no_traceback(server):
    ana = server.host()
    ana.ws.socket.sendall(bytes([0x80 | Opcode.TEXT, 0x81, 0, 0, 0, 0, 0xFF]))
    with pytest.raises(ConnectionClosed):
        ana.expect("refused")


@pytest.mark.parametrize(
    "query", ["record?game=x", "record?game=-1", "record?game=7", "record?game=²"]
)
def test_a_bad_query(server, query):
    assert is_refusal(server.http.get(f"/api/tables/{server.host().code}/{query}"))
