"""Presets and a table's own numbers, over HTTP."""

import json
from urllib.parse import quote


def test_a_table_opens_with_a_preset_and_its_deck_follows_its_options(server):
    host = server.host("pick-a-seal", ["human", "easy"], preset="junior", options={"rows": 2})
    setup = host.table["setup"]
    assert (setup["options"]["rows"], setup["options"]["columns"]) == (2, 4)
    assert (len(setup["cards"]), setup["own_deck"]) == (8, False)
    host.send("configure", options={"attributes": 4})
    host.until(lambda c: len(c.table["setup"]["cards"]) == 16)
    host.send("start")
    host.until(lambda c: c.state["view"])
    assert len(host.state["view"]["grid"]) == 8


def test_the_games_list_their_presets_and_the_rules_take_one(server):
    def get(path):
        return server.http.get(path).json()

    games = {game["name"]: game for game in get("/api/games")["games"]}
    assert [each["name"] for each in games["snorkelin"]["presets"]] == [
        "printed",
        "family",
        "junior",
    ]
    rules = "/api/games/snorkelin/rules/en"
    assert "with five different" in get(rules)["html"]
    assert "with three different" in get(f"{rules}?preset=junior")["html"]
    options = quote(json.dumps({"reef_size": 6}))
    assert "with six different" in get(f"{rules}?options={options}")["html"]
    assert "reef_size must be" in get(f"{rules}?options={options.replace('6', '7')}")["error"]
    assert server.http.get(f"{rules}?options=[").status_code == 400
