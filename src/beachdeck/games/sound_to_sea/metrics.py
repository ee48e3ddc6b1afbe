"""What the lab measures in Sound to Sea."""

from beachdeck.plugin import Measure, Played, Reading

MEASURES = (
    Measure("turns", "Turns a seat has", "mean"),
    Measure("pairs", "Pairs a seat lays", "mean"),
    Measure("standstills", "Games that need a standstill draw", "share"),
    Measure("bonus", "Seats that earn the bonus", "share"),
    Measure("bonus_wins", "A seat that earns the bonus", "wins"),
    Measure("blackbeard_passes", "Times a game that Blackbeard is handed on", "mean"),
    Measure("blackbeard", "Seats left with Blackbeard", "share"),
    Measure("blackbeard_wins", "A seat left with Blackbeard", "wins"),
)
HOLDING = "ending the game with it, laid or in hand"
FAULTY_ENDINGS = {"stalled": "stall and have to be called off"}


def measure(game: Played) -> dict[str, Reading]:
    players = game.setup.players
    blackbeards = {card.id for card in game.setup.cards if card.kind == "blackbeard"}
    bonused = [bonus["seat"] for bonus in game.events("bonus")]
    caught = list({event["seat"] for event in game.events("caught")})
    return {
        "turns": (game.views[0]["turns"], players),
        "pairs": (len(game.events("paired")), players),
        "standstills": (int(bool(game.events("standstill"))), 1),
        "bonus": (len(bonused), players),
        "bonus_wins": game.wins(bonused),
        "blackbeard_passes": (sum(gift["card"] in blackbeards for gift in game.events("gave")), 1),
        "blackbeard": (len(caught), players),
        "blackbeard_wins": game.wins(caught),
    }


def held(game: Played) -> list[set[str]]:
    return [
        {*view["hand"], *view["pairs"][seat], *view["xs"][seat]}
        for seat, view in enumerate(game.views)
    ]
