"""Crazy Eights, as the rest of beachdeck sees it."""

from itertools import takewhile

from beachdeck import plugin
from beachdeck.plugin import Card, Event, Message, Option, Rng, View
from released_eights.state import CARDS, DRAW, MOVES, PLAYS, Table, named


class CrazyEights(plugin.Rules[Table]):
    name = "crazy-eights"
    players = range(2, 6)
    options = (Option("hand_size", 5, range(3, 9)),)

    @classmethod
    def cards(cls) -> tuple[Card, ...]:
        return CARDS

    def list_moves(self) -> list[str]:
        return MOVES

    def new_state(self, rng: Rng, order: list[int] | None, log: list[Event] | None) -> Table:
        return Table(self.setup, plugin.draw_pile(plugin.unshuffled(CARDS), order, rng), log)

    def view(self, state: Table, seat: int) -> View:
        over = state.phase == plugin.OVER
        return {
            "hand": [] if seat == plugin.SPECTATOR else named(state.hands[seat]),
            "hand_sizes": [len(hand) for hand in state.hands],
            "deck": len(state.deck),
            "discards": named(state.discards),
            "suit": state.suit,
            "prompt": {"type": "over"} if over else {"type": "play", "seat": state.turn},
        }

    def sample(self, view: View, rng: Rng) -> Table:
        """A guess at the hidden cards. The easy, normal and hard bots search over such guesses."""
        shown = {event["seat"]: event["cards"] for event in view["log"] if event["type"] == "left"}
        shown[view["seat"]] = view["hand"]
        known = {seat: [self.card_numbers[card] for card in hand] for seat, hand in shown.items()}
        discards = [self.card_numbers[card] for card in view["discards"]]
        unseen = sorted(set(range(len(CARDS))).difference(discards, *known.values()))
        rng.shuffle(unseen)
        table = Table(self.setup, unseen, None)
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
        if move >= len(PLAYS):
            return {"type": "deck_empty" if move == DRAW else "no_pass"}
        card = PLAYS[move][0]
        if card not in state.hands[seat]:
            return {"type": "not_held", "card": CARDS[card].id}
        return {"type": "no_match", "category": state.suit}

    def breakdown(self, state: Table) -> list[list[Message]]:
        return [
            [{"type": "left", "cards": named(hand), "points": score}]
            for hand, score in zip(state.hands, state.scores(), strict=True)
        ]

    def secrets(self, state: Table) -> dict[str, list[list[str]]]:
        return {"hands": [named(hand) for hand in state.hands]}
