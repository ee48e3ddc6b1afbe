"""The Snorkelin' table as text."""

from beachdeck.core.events import Message, View
from beachdeck.core.setup import Setup
from beachdeck.core.text import aligned
from beachdeck.core.words import Narrator
from beachdeck.games.snorkelin.config import SLOTS

STYLES = {r"\[[^\]]+\]": "bright_red", r"\?\?\?": "blue", r"=\S+": "dim"}


def picture(setup: Setup, view: View, words: Narrator) -> list[str]:
    points = {card.id: card.points for card in setup.cards if card.kind == "creature"}

    def face(card: str) -> str:
        return f"{words.card(card)} {points[card]}" if card in points else words.card(card)

    def space(reef: Message, slot: int) -> str:
        creature = reef["creatures"][slot]
        if reef["face_down"][slot]:
            return face(reef["turned_up"][slot]) if reef["turned_up"] else "???"
        if creature is None:
            return "_"
        text = ("=" if reef["duplicates"][slot] else "") + face(creature)
        return f"[{text}]" if reef["corals"][slot] else text

    lines = [words.text("text.round", view), words.text("text.legend"), ""]
    reefs = aligned(
        [[f"{slot + 1}:{space(reef, slot)}" for slot in range(SLOTS)] for reef in view["reefs"]]
    )
    for seat, reef in enumerate(view["reefs"]):
        standing = {"seat": seat, "held": view["hand_sizes"][seat], "score": view["scores"][seat]}
        lines += [words.text("text.seat", reef | standing), f"  {reefs[seat]}"]
    top = face(view["pool"][-1]) if view["pool"] else "-"
    lines += ["", words.text("text.piles", {"sea": view["sea"], "top": top})]
    if view["seat"] is not None:
        lines.append(words.text("text.hand", {"names": [*map(face, view["hand"])] or "-"}))
    return lines
