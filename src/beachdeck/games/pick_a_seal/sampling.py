"""A whole game from one seat's view. Only the deck, and cards not yet turned up, are guessed."""

from beachdeck.games.pick_a_seal.config import Config
from beachdeck.games.pick_a_seal.rules import PickASealState
from beachdeck.plugin import NO_CARD, Message, Rng, View, draw_pile


def sample(config: Config, view: View, rng: Rng) -> PickASealState:
    """Stack a deck with the cards seen so far, and play the log on it."""
    seen = _dealt_cards(config, view["log"])
    unseen = config.deck.copy()
    for card in seen:
        if card != NO_CARD:
            unseen.remove(card)
    rng.shuffle(unseen)
    order = [unseen.pop() if card == NO_CARD else card for card in seen]
    state = PickASealState(config, draw_pile(config.deck, order + unseen, rng), None)
    for event in view["log"]:
        match event["type"]:
            case "dealt" | "started":
                state.advance()
            case "grabbed":
                state.grab(event["seat"], event["slot"])
            case "called":
                state.check(event["seat"])
            case "rested":
                state.rest(event["seat"])
            case "rewarded":
                state.reward(event["seat"], event["slot"])
    return state


def _dealt_cards(config: Config, log: list[Message]) -> list[int]:
    """In the order of dealing, with NO_CARD for a starting card that is still face down."""
    cards: list[int] = []
    grid = [NO_CARD] * config.slots
    starting = 0
    for event in log:
        if event["type"] == "dealt":
            starting = len(cards)
            dealt = config.numbered(event["grid"])
            cards += [NO_CARD] * config.players
            cards += [card for card, old in zip(dealt, grid, strict=True) if card != old]
            grid = dealt
        elif event["type"] == "started":
            cards[starting : starting + config.players] = config.numbered(event["cards"])
        elif "slot" in event:
            grid[event["slot"]] = NO_CARD
    return cards
