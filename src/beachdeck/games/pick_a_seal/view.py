"""What a seat sees of Pick-a-Seal (P10)."""

from beachdeck.games.pick_a_seal.config import Config
from beachdeck.games.pick_a_seal.events import laid_out
from beachdeck.games.pick_a_seal.outcomes import Check, CheckedStack
from beachdeck.games.pick_a_seal.rules import PickASealState
from beachdeck.games.pick_a_seal.schema import CheckView, Fields, Prompt
from beachdeck.games.pick_a_seal.seals import differences
from beachdeck.plugin import NO_CARD, NO_SEAT, OVER, PLAY, SPECTATOR, START, Message


def view_of(state: PickASealState, seat: int) -> Fields:
    ids = state.config.ids
    started = state.phase != START
    checked = len(state.checks) == state.round > 0
    return {
        "round": state.round,
        "deck": len(state.deck),
        "grid": [None if card == NO_CARD else ids[card] for card in state.grid.slots],
        "stacks": [
            {
                "top": ids[stack[-1]] if stack and started else None,
                "height": len(stack),
                "resting": state.resting[owner],
            }
            for owner, stack in enumerate(state.stacks)
        ],
        "check": _check_view(state.config, state.checks[-1]) if checked else None,
        "prompt": _prompt(state, seat),
    }


def _check_view(config: Config, check: Check) -> CheckView:
    return {
        "caller": check.caller,
        "missed": check.missed.copy(),
        "stacks": [laid_out(config, stack) for stack in check.stacks],
        "reward": None if check.reward is None else config.ids[check.reward],
        "differs": [_differs(config, stack) for stack in check.stacks],
    }


def _differs(config: Config, stack: CheckedStack) -> list[str]:
    """How the card that broke a stack is unlike the one beneath it."""
    if not stack.broke:
        return []
    beneath, card = stack.cards[stack.broke - 1], stack.cards[stack.broke]
    return differences(config.seals[card], config.seals[beneath])


def _prompt(state: PickASealState, seat: int) -> Prompt:
    if state.phase == START:
        return {"type": "get_set"}
    if state.phase != PLAY:
        return {"type": "over" if state.phase == OVER else "round_over"}
    if state.rewarded != NO_SEAT:
        return {"type": "reward", "seat": state.rewarded}
    if seat == SPECTATOR:
        return {"type": "race"}
    return {"type": "resting" if state.resting[seat] else "grab"}


def breakdown_of(state: PickASealState) -> list[list[Message]]:
    lines: list[list[Message]] = [[] for _ in range(state.config.players)]
    for number, check in enumerate(state.checks, 1):
        for seat, stack in enumerate(check.stacks):
            count = len(stack.cards)
            line = {"type": "stack", "round": number, "verdict": stack.verdict, "count": count}
            lines[seat].append({**line, "points": count if stack.verdict == "won" else 0})
        if check.caller is not None and check.reward is not None:
            lines[check.caller].append({"type": "reward", "round": number, "points": 1})
    return lines
