"""What the lab measures in Snorkelin'."""

from beachdeck.plugin import Measure, Played, Reading

MEASURES = (
    Measure("turns", "Turns a seat has in the last round", "mean"),
    Measure("sharks", "Sharks played a round", "mean"),
    Measure("sharked_finishes", "Finishes that a shark stops", "share"),
    Measure("corals", "Corals laid a round", "mean"),
    Measure("safe_finishes", "Finishes with every creature protected", "share"),
    Measure("finisher_tops_round", "Rounds in which no one outscores the finisher", "share"),
    Measure("finisher_wins", "The seat that finishes the last round", "wins"),
)
HOLDING = "scoring it in a Reef or, for a shark or coral, playing it"
FAULTY_ENDINGS = {"turn-limit": "reach the turn limit in their last round"}


def measure(game: Played) -> dict[str, Reading]:
    rounds, finishes = game.events("scored"), game.events("finished")
    finished = [result for result in rounds if result["seat"] is not None]
    topped = sum(result["points"][result["seat"]] == max(result["points"]) for result in finished)
    finisher = rounds[-1]["seat"]
    return {
        "turns": (game.views[0]["turns"], game.setup.players),
        "sharks": (len(game.events("sharked")), len(rounds)),
        "sharked_finishes": (len(finishes) - len(finished), len(finishes)),
        "corals": (len(game.events("protected")), len(rounds)),
        "safe_finishes": (sum(finish["safe"] for finish in finishes), len(finishes)),
        "finisher_tops_round": (topped, len(finished)),
        "finisher_wins": game.wins([] if finisher is None else [finisher]),
    }


def held(game: Played) -> list[set[str]]:
    cards: list[set[str]] = [set() for _ in range(game.setup.players)]
    for result in game.events("scored"):
        for seat, counted in enumerate(result["counted"]):
            cards[seat].update(counted)
    for played in game.events("sharked") + game.events("protected"):
        cards[played["seat"]].add(played["card"])
    return cards
