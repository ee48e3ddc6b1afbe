"""What a seat sees of Snorkelin' (K13)."""

from beachdeck.games.snorkelin.events import scoring_of
from beachdeck.games.snorkelin.reef import Reef
from beachdeck.games.snorkelin.rules import SHARKING, STEPS, SnorkelinState
from beachdeck.games.snorkelin.schema import Fields, Prompt, ReefView
from beachdeck.plugin import NO_CARD, OVER, PLAY, SPECTATOR, Message


def view_of(state: SnorkelinState, seat: int) -> Fields:
    config = state.config
    playing = state.phase == PLAY
    return {
        "round": state.round,
        "turns": state.turns,
        "turn": state.turn,
        "step": STEPS[state.step] if playing else None,
        "hand": [] if seat == SPECTATOR else config.named(state.hands[seat].cards),
        "hand_sizes": [len(hand) for hand in state.hands],
        "reefs": [_reef_view(state, reef) for reef in state.reefs],
        "sea": len(state.sea),
        "pool": config.named(state.pool),
        "eaten": config.named(state.eaten),
        "results": [{"finisher": r.finisher, **scoring_of(config, r)} for r in state.results],
        "prompt": _prompt(state),
    }


def _reef_view(state: SnorkelinState, reef: Reef) -> ReefView:
    turned = state.phase != PLAY and state.config.count_face_down
    return {
        "creatures": [state.config.id_of(card) for card in reef.creatures],
        "corals": [state.config.id_of(card) for card in reef.corals],
        "face_down": [card != NO_CARD for card in reef.face_down],
        "turned_up": [state.config.id_of(card) for card in reef.face_down] if turned else None,
        "duplicates": _twins(state, reef, turned and not state.config.count_twins),
        "different": reef.different,
    }


def _twins(state: SnorkelinState, reef: Reef, with_face_down: bool) -> list[bool]:
    """The slots whose creature also lies in a lower slot."""
    if not with_face_down:
        return [reef.is_duplicate(slot) for slot in range(len(reef.creatures))]
    scoring = state.counted(reef, True)
    cards = [
        down if up == NO_CARD else up
        for up, down in zip(reef.creatures, reef.face_down, strict=True)
    ]
    return [card in scoring and card in cards[:slot] for slot, card in enumerate(cards)]


def _prompt(state: SnorkelinState) -> Prompt:
    if state.phase != PLAY:
        return {"type": "over" if state.phase == OVER else "round_over"}
    if state.step == SHARKING:
        return {"type": "shark", "target": state.turn}
    return {"type": STEPS[state.step], "seat": state.turn}


def breakdown_of(state: SnorkelinState) -> list[list[Message]]:
    lines: list[list[Message]] = [[] for _ in range(state.config.players)]
    for number, result in enumerate(state.results, 1):
        for seat, counted in enumerate(result.counted):
            cards, points = state.config.named(counted), state.points(counted)
            lines[seat].append({"type": "reef", "round": number, "cards": cards, "points": points})
        if result.finisher is not None and result.bonus:
            bonus = {"type": "finish_bonus", "round": number, "points": result.bonus}
            lines[result.finisher].append(bonus)
    return lines
