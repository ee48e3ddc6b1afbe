"""Editions on a server: given to it, played at its tables, and limited."""

import base64
import io
import socket
from contextlib import closing
from http.client import HTTPResponse

import pytest
from pypdf import PdfReader

from beachdeck.editions.limits import MOST_EDITION_BYTES
from tests.support.editions import GREEN, HEIC, PLACE, RED, box, colour_at, unpacked, zipped
from tests.support.server import Server

DECK = "/api/games/sound-to-sea/deck"
TABLE = {"game": "sound-to-sea", "name": "Ana", "seats": ["human", "easy"]}


def setup_at(server, seated):
    with closing(server.connect(seated["code"], seated["token"])) as client:
        setup = client.table["setup"]
    return setup["edition"], len(setup["cards"]), setup["options"]["hand_size"]


def reason(answer):
    return answer.status_code, answer.json()["reason"]["type"]


def test_a_table_has_an_editions_cards_options_and_pictures(server):
    file = zipped(box())
    given, again = (server.http.post("/api/editions", content=file).json() for _ in range(2))
    assert given == again
    edition = given["id"]
    seated = server.post("/api/tables", **TABLE, edition=edition)
    assert setup_at(server, seated) == (edition, 5, 4)
    overridden = server.post("/api/tables", **TABLE, edition=edition, options={"hand_size": 6})
    assert setup_at(server, overridden) == (edition, 5, 6)

    sent = server.http.get(f"/api/editions/{edition}/pictures")
    assert sent.headers["content-type"] == "application/octet-stream"
    assert (colour_at(unpacked(sent.content)[None]), PLACE.encode() in sent.content) == (
        GREEN,
        False,
    )

    path = f"/api/tables/{overridden['code']}/deck"
    server.post(path, token=overridden["token"], deck=None)
    assert setup_at(server, overridden) == (None, 20, 6)
    server.post(path, token=overridden["token"], edition=edition)
    assert setup_at(server, overridden) == (edition, 5, 4)
    server.post(path, token=overridden["token"], deck=None, options={"hand_size": 5})
    server.post(path, token=overridden["token"], edition=edition, options={})
    assert setup_at(server, overridden) == (edition, 5, 5)

    for change, refusal in [
        ({"game": "snorkelin"}, (400, "edition_of_other_game")),
        ({"deck": []}, (400, "edition_and_deck")),
        ({"edition": "0" * 24}, (404, "no_such_edition")),
        ({"edition": "\0"}, (404, "no_such_edition")),
    ]:
        body = TABLE | {"edition": edition} | change
        assert reason(server.http.post("/api/tables", json=body)) == refusal


def test_the_editor_opens_saves_prints_and_keeps_an_edition(server):
    report = server.http.post("/api/games/snorkelin/deck/upload", content=zipped(box())).json()
    draft = report["edition"] | {"rows": report["rows"]}
    assert (report["game"], draft["title"]) == ("sound-to-sea", "Our box")
    assert colour_at(base64.b64decode(draft["pictures"]["art/turtle.jpg"]), down=0.1) == RED
    file = server.http.post(f"{DECK}/export.zip", json=draft).content
    for kept in (
        server.http.post("/api/editions", content=file).json(),
        server.post(f"{DECK}/keep", **draft),
    ):
        sent = server.http.get(f"/api/editions/{kept['id']}/pictures").content
        assert set(unpacked(sent)) == {"sea-turtle", None}
    pdf = server.http.post(f"{DECK}/print?paper=letter", json=draft).content
    assert len(PdfReader(io.BytesIO(pdf)).pages) == 10


def test_a_bad_edition_is_refused_by_name_and_a_vast_one_unread(server):
    answer = server.http.post("/api/editions", content=zipped(box() | {"back.png": HEIC}))
    assert (answer.status_code, "“back.png” is a HEIC photo" in answer.json()["error"]) == (
        400,
        True,
    )
    assert reason(server.http.post("/api/editions", content=b"name,kind")) == (400, "bad_edition")
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        length = f"Content-Length: {MOST_EDITION_BYTES + 1}"
        line.sendall(f"POST /api/editions HTTP/1.1\r\nHost: here\r\n{length}\r\n\r\n".encode())
        refusal = HTTPResponse(line)
        refusal.begin()
        assert (refusal.status, b"the limit is 256 MB" in refusal.read()) == (413, True)


@pytest.mark.parametrize(
    ("flag", "prelude", "refusal"),
    [
        ("0", "", (403, "no_uploads")),
        (
            "1",
            "import beachdeck.editions.limits as l; l.MEGABYTE = 1000",
            (413, "no_edition_space"),
        ),
    ],
)
def test_a_host_caps_editions_or_takes_none(tmp_path, flag, prelude, refusal):
    with Server(tmp_path, "--max-edition-space", flag, prelude=prelude) as server:
        assert reason(server.http.post("/api/editions", content=zipped(box()))) == refusal
        assert server.http.get("/api/games").json()["uploads"] == (flag != "0")
        opened = server.http.post(f"{DECK}/upload", content=zipped(box()))
        assert opened.status_code == (403 if flag == "0" else 200)
