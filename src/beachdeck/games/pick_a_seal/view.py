"""What a seat sees of Pick-a-Seal (P10), and why a move is refused."""

from beachdeck.core.events import SPECTATOR, Message, View
from beachdeck.core.state import NO_CARD, NO_SEAT, OVER, PLAY, START
from beachdeck.games.pick_a_seal.rules import FROZEN, REWARD, PickASealState
from beachdeck.games.pick_a_seal.seals import IDS, NUMBERS, differences


def view_of(state: PickASealState, seat: int) -> View:
    started = state.phase != START
    checked = len(state.checks) == state.round > 0
    return {
        "round": state.round,
        "deck": len(state.deck),
        "grid": [None if card == NO_CARD else IDS[card] for card in state.grid],
        "stacks": [
            {
                "top": IDS[stack[-1]] if stack and started else None,
                "height": len(stack),
                "resting": state.resting[owner],
            }
            for owner, stack in enumerate(state.stacks)
        ],
        "check": _explained(state.checks[-1]) if checked else None,
        "prompt": _prompt(state, seat),
    }


def _explained(check: Message) -> Message:
    """With `differs`: for each seat, how the card that broke its stack is unlike the one below."""
    differs: list[list[str]] = []
    for stack in check["stacks"]:
        cards, broke = stack["cards"], stack["broke"]
        differs.append(
            differences(NUMBERS[cards[broke]], NUMBERS[cards[broke - 1]]) if broke else []
        )
    return {**check, "differs": differs}


def _prompt(state: PickASealState, seat: int) -> Message:
    if state.phase != PLAY:
        return {
            "type": "get_set"
            if state.phase == START
            else "over"
            if state.phase == OVER
            else "round_over"
        }
    if state.rewarded != NO_SEAT:
        return {"type": "reward", "seat": state.rewarded}
    if seat == SPECTATOR:
        return {"type": "race"}
    return {"type": "resting" if state.resting[seat] else "grab"}


def breakdown_of(state: PickASealState) -> list[list[Message]]:
    lines: list[list[Message]] = [[] for _ in range(state.players)]
    for number, check in enumerate(state.checks, 1):
        for seat, stack in enumerate(check["stacks"]):
            verdict, count = stack["verdict"], stack["count"]
            points = count if verdict == "won" else 0
            lines[seat].append(
                {
                    "type": "stack",
                    "round": number,
                    "verdict": verdict,
                    "count": count,
                    "points": points,
                }
            )
        if check["reward"] is not None:
            lines[check["caller"]].append({"type": "reward", "round": number, "points": 1})
    return lines


def why_not(state: PickASealState, move: int) -> Message:
    rewarding = state.rewarded != NO_SEAT
    if rewarding != (move >= REWARD):
        return {"type": "pick_reward" if rewarding else "no_reward"}
    if move == FROZEN:
        return {"type": "still_fits", "mistake": True}
    if state.grid[move - REWARD if rewarding else move] == NO_CARD:
        return {"type": "card_gone"}
    return {"type": "does_not_fit", "mistake": True}
