"""A person in a group, who calls a real server."""

import json
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from tests.support.server import PATIENCE

BRISK = ("--max-messages", "10000", "--max-new-tables", "10000")
QUICK_GAME = {
    "game": "snorkelin",
    "options": {"rounds": 1, "turn_limit": 5, "reef_size": 6},
    "settings": {"pace": 0, "window": 1},
}


class Someone:
    def __init__(self, server, group, person, token):
        self.server, self.group, self.id, self.token = server, group, person, token

    @classmethod
    def founding(cls, server, name, title="The Bakers"):
        return cls(server, **server.post("/api/groups", title=title, name=name))

    def invite(self, name):
        return Someone(self.server, **self.server.post(f"/api/groups/{self.group}/join", name=name))

    def ask_to_be(self, person):
        """From a new device, which has only the invitation."""
        answer = self.server.post(f"/api/groups/{self.group}/join", person=person)
        return Someone(self.server, **answer)

    def people(self):
        return {each["name"]: each for each in self.sees()["people"]}

    def with_token(self, token):
        return Someone(self.server, self.group, self.id, token)

    def get(self, path="", **query):
        return self._call("GET", path, params=query)

    def post(self, path, **body):
        answer = self._call("POST", path, json=body)
        assert answer.is_success, answer.text
        return answer.json()

    def refusal(self, path, **body):
        return self._call("POST", path, json=body).json()["reason"]["type"]

    def sees(self, **query):
        answer = self.get(**query)
        assert answer.is_success, answer.text
        return answer.json()

    def standings(self, **query):
        page = self.sees(**query)
        names = {each["person"]: each["name"] for each in page["people"]}
        return {names[row["person"]]: (row["played"], row["won"]) for row in page["standings"]}

    def open_table(self, seats=("human", "human"), **fields):
        return self.post("/api/tables", **(QUICK_GAME | fields), seats=list(seats))

    def enter(self, scores, game="snorkelin", **fields):
        seats = [{"name": name, "score": score} for name, score in scores.items()]
        return self.post("/results", game=game, seats=seats, **fields)

    def _call(self, method, path, **more):
        path = path if path.startswith("/api") else f"/api/groups/{self.group}{path}"
        headers = {"authorization": f"Bearer {self.token}".strip()}
        return self.server.http.request(method, path, headers=headers, **more)


def last_words(client):
    """Why the server closes a socket."""
    with suppress(ConnectionClosed):
        while True:
            last = client.ws.recv(PATIENCE)
    return json.loads(last)["reason"]["type"]


def finish(*players, number=1):
    """Plays the table's game of that number to its end, and gives the scores."""
    answered = set()
    while not all(each.table["number"] == number and each.state["over"] for each in players):
        for player in players:
            state = player.state
            if state["moves"] and not state["next"] and state["at"] not in answered:
                answered.add(state["at"])
                player.send("move", move=state["moves"][-1], at=state["at"])
            with suppress(TimeoutError):
                player.receive(0.01)
    return players[0].state["view"]["scores"]
