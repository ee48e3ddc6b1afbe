"""Crazy Eights, as the rest of beachdeck sees it."""

from itertools import takewhile

from beachdeck import plugin
from beachdeck.plugin import Card, Event, Message, Rng, Setup, View
from crazy_eights.state import CARDS, Config, Options, Table


class CrazyEights(plugin.Rules[Table]):
    name = "crazy-eights"
    players = range(2, 6)
    options = plugin.options_of(Options)
    parts = plugin.Parts()

    def __init__(self, setup: Setup) -> None:
        self.config = Config(setup)
        super().__init__(setup)

    @classmethod
    def cards(cls) -> tuple[Card, ...]:
        return CARDS

    def list_moves(self) -> list[str]:
        return self.config.moves.notation()

    def new_state(self, rng: Rng, order: list[int] | None, log: list[Event] | None) -> Table:
        return Table(self.config, plugin.draw_pile(self.config.deck, order, rng), log)

    def view(self, state: Table, seat: int) -> View:
        over = state.phase == plugin.OVER
        return {
            "hand": [] if seat == plugin.SPECTATOR else self.config.named(state.hands[seat]),
            "hand_sizes": [len(hand) for hand in state.hands],
            "deck": len(state.deck),
            "discards": self.config.named(state.discards),
            "suit": state.suit,
            "prompt": {"type": "over"} if over else {"type": "play", "seat": state.turn},
        }

    def sample(self, view: View, rng: Rng) -> Table:
        """A guess at the hidden cards. The easy, normal and hard bots search over such guesses."""
        shown = {event["seat"]: event["cards"] for event in view["log"] if event["type"] == "left"}
        shown[view["seat"]] = view["hand"]
        known = {seat: self.config.numbered(hand) for seat, hand in shown.items()}
        discards = self.config.numbered(view["discards"])
        unseen = sorted(set(range(len(CARDS))).difference(discards, *known.values()))
        rng.shuffle(unseen)
        table = Table(self.config, unseen, None)
        table.hands = [
            known[seat] if seat in known else sorted(unseen.pop() for _ in range(size))
            for seat, size in enumerate(view["hand_sizes"])
        ]
        table.discards, table.suit = discards, view["suit"]
        table.phase = plugin.PLAY if view["to_move"] else plugin.OVER
        table.turn = view["prompt"].get("seat", 0)
        table.passes = len([*takewhile(lambda e: e["type"] == "passed", reversed(view["log"]))])
        return table

    def why_not(self, state: Table, seat: int, move: int) -> Message:
        tried = self.config.moves.by_number[move]
        if tried.verb != "play":
            return {"type": "deck_empty" if tried.verb == "draw" else "no_pass"}
        if tried.card not in state.hands[seat]:
            return {"type": "not_held", "card": CARDS[tried.card].id}
        return {"type": "no_match", "category": state.suit}

    def breakdown(self, state: Table) -> list[list[Message]]:
        return [
            [{"type": "left", "cards": self.config.named(hand), "points": score}]
            for hand, score in zip(state.hands, state.scores(), strict=True)
        ]

    def secrets(self, state: Table) -> dict[str, list[list[str]]]:
        return {"hands": [self.config.named(hand) for hand in state.hands]}
