"""What a seat sees of Sound to Sea (S13)."""

from beachdeck.games.sound_to_sea.rules import EXPLORING, GIVING, STEPS, SoundToSeaState
from beachdeck.games.sound_to_sea.schema import Ask, Fields, Prompt
from beachdeck.plugin import NO_CARD, PLAY, SPECTATOR, Message


def view_of(state: SoundToSeaState, seat: int) -> Fields:
    config = state.config
    seats = range(config.players)
    playing = state.phase == PLAY
    return {
        "turns": state.turns,
        "turn": state.turn,
        "step": STEPS[state.step] if playing else None,
        "hand": [] if seat == SPECTATOR else config.named(state.hands[seat].cards),
        "hand_sizes": [len(hand) for hand in state.hands],
        "deck": len(state.deck),
        "discards": config.named(state.discards.cards),
        "pairs": [config.named(cards) for cards in state.pairs],
        "xs": [config.named(cards) for cards in state.x_cards],
        "collected": [[config.categories[at] for at in sorted(state.collected[s])] for s in seats],
        "owed": state.owed.copy(),
        "to_draw": state.to_draw,
        "ask": _ask(state) if playing and state.step == GIVING else None,
        "quiet": state.quiet,
        "quiet_turns": state.quiet_turns,
        "standstill": state.at_standstill(),
        # Asking one of these takes its last card, which ends the game (S9).
        "last_cards": [] if state.deck else [s for s in seats if len(state.hands[s]) == 1],
        "pairing_ends": seat != SPECTATOR and _may_pair_out(state, seat),
        "prompt": _prompt(state, seat) if playing else {"type": "over"},
    }


def _may_pair_out(state: SoundToSeaState, seat: int) -> bool:
    """Whether one more pair would empty the seat's hand, and so end the game (S9)."""
    hand = state.hands[seat]
    return not state.deck and len(hand) == 1 and state.config.partners[hand.cards[0]] != NO_CARD


def _ask(state: SoundToSeaState) -> Ask:
    category = state.config.categories[state.category]
    return {"seat": state.turn, "target": state.asked, "category": category}


def _prompt(state: SoundToSeaState, reader: int) -> Prompt:
    seat = state.turn
    if state.step == GIVING:
        category = state.config.categories[state.category]
        prompt: Prompt = {"type": "give", "seat": seat, "target": state.asked, "category": category}
        if reader == state.asked:
            prompt["any_card"] = not state.hands[reader].has_kind(state.category)
        return prompt
    if state.to_draw:
        return {"type": "refill", "seat": seat, "count": state.to_draw}
    if state.owed[seat]:
        return {"type": "pay", "seat": seat}
    if state.step != EXPLORING:
        return {"type": "go_on", "seat": seat}
    return {"type": "explore" if state.asks(seat) else "explore_alone", "seat": seat}


def breakdown_of(state: SoundToSeaState) -> list[list[Message]]:
    config = state.config
    breakdown: list[list[Message]] = []
    for seat in range(config.players):
        groups = {
            "pairs": state.pairs[seat],
            "xs": state.x_cards[seat],
            "blackbeards": state.blackbeards(seat),
        }
        lines: list[Message] = [
            {"type": name, "cards": config.named(cards), "points": config.total(cards)}
            for name, cards in groups.items()
            if cards
        ]
        if state.has_bonus(seat):
            lines.append({"type": "bonus", "points": config.options.bonus_points})
        if start := state.late_seat_points(seat):
            lines.append({"type": "late_seat", "points": start})
        breakdown.append(lines)
    return breakdown
