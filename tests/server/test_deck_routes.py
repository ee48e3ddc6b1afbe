import json

import pytest

import beachdeck
from beachdeck.editions.writing import FORMATS
from tests.support.decks import CARDS, CLEAN, causes, read, workbook
from tests.support.server import Server

DECK = "/api/games/sound-to-sea/deck"


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("decks")) as server:
        yield server.http


def upload(http, data):
    return http.post(f"{DECK}/upload", content=data).json()


def new_table(http, players, deck):
    seats = ["human"] * players
    return http.post(
        "/api/tables", json={"game": "sound-to-sea", "name": "Ana", "seats": seats, "deck": deck}
    )


def test_an_uploaded_workbook_gives_cards_that_a_table_takes(http):
    report = upload(http, workbook())
    assert [card["id"] for card in report["cards"]] == [card.id for card in CARDS]
    assert report["cards"][1]["art"] == ["kind-plant.svg"]
    assert new_table(http, 2, report["cards"]).is_success


def test_a_table_says_why_a_deck_is_too_small_or_unsound(http):
    cards = upload(http, CLEAN.replace(",20,", ",2,"))["cards"]
    reason = {"type": "too_few_cards", "count": 26, "players": 4, "needed": 28}
    assert new_table(http, 4, cards).json()["reason"] == reason
    refusal = new_table(http, 2, [*cards, cards[0]])
    assert refusal.status_code == 400
    assert "used twice" in refusal.json()["error"]


def test_a_faulty_file_comes_back_as_rows_to_mend(http):
    report = upload(http, "My deck\n" + CLEAN.replace(",20,", ",many,"))
    assert (causes(report["faults"]), len(report["cards"])) == ([(3, "not_a_number")], 4)
    report["rows"][0]["count"] = "20"
    mended = http.post(f"{DECK}/check", json={"rows": report["rows"]}).json()
    assert (mended["faults"], len(mended["cards"])) == ([], 5)


def test_a_file_that_lost_cells_in_the_reading_gives_no_rows(http):
    report = upload(http, CLEAN.replace(",20,", ",20,,5"))
    assert (report["rows"], causes(report["faults"])) == ([], [(2, "extra_number")])


def test_pictures_are_never_looked_for(http):
    text = CLEAN.replace("pairs_with", "pairs_with,image").replace("20,", "20,,../none.png")
    report = upload(http, text)
    assert (report["faults"], report["warnings"]) == ([], [])
    assert report["rows"][0]["image"] == "../none.png"


@pytest.mark.parametrize("form", FORMATS)
def test_rows_are_exported_as_a_file_that_reads_the_same(http, form):
    answer = http.post(f"{DECK}/export.{form}", json={"rows": upload(http, CLEAN)["rows"]})
    assert answer.headers["content-disposition"] == f'attachment; filename="sound-to-sea.{form}"'
    assert read(answer.content).cards == CARDS


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        (f"{DECK}/check", {"json": {"rows": [{"number": 2, "name": 7}]}}, 400),
        (f"{DECK}/export.csv", {"json": {"rows": [{"number": 2}] * 201}}, 400),
        (f"{DECK}/export.pdf", {"json": {"rows": []}}, 404),
        ("/api/games/chess/deck/check", {"json": {"rows": []}}, 404),
    ],
)
def test_refusals(http, path, body, status):
    answer = http.post(path, **body)
    assert answer.status_code == status
    assert not answer.json()["error"].startswith("refusal.")


def test_a_record_larger_than_other_bodies_is_replayed(http):
    record = json.dumps(beachdeck.new_game("snorkelin", 2, seed=1).record())
    assert http.post("/api/replay", content=record.ljust(5_000_000)).json()["total"] == 1
