"""The Snorkelin' table as text."""

from collections.abc import Iterable

from beachdeck.plugin import Message, Narrator, Setup, View

WIDTH = 80  # characters, for a whole Reef
WIDEST_SPACE = 14

STYLES = {r"\[[^\]]+\]": "bright_red", r"\?\?\?": "blue", "=": "bold yellow"}


def picture(setup: Setup, view: View, words: Narrator) -> list[str]:
    slots = range(len(view["reefs"][0]["creatures"]))
    width = min(WIDTH // len(slots) - 2, WIDEST_SPACE)
    points = {card.id: card.points for card in setup.cards if card.kind == "creature"}

    def face(card: str, room: int | None = None) -> str:
        name, worth = words.card(card), f" {points[card]}" if card in points else ""
        if room is not None and len(name + worth) > room:
            name = name[: room - len(worth) - 1] + "…"
        return name + worth

    def space(reef: Message, slot: int) -> str:
        creature = reef["creatures"][slot]
        if reef["face_down"][slot]:
            return face(reef["turned_up"][slot], width) if reef["turned_up"] else "???"
        if creature is None:
            return "_"
        twin = "=" if reef["duplicates"][slot] else ""
        left, right = (f"[{twin}", "]") if reef["corals"][slot] else (twin, "")
        return left + face(creature, width - len(left + right)) + right

    def row(cells: Iterable[str]) -> str:
        return "".join(f"  {cell:{width}}" for cell in cells)

    lines = [words.text("text.round", view), words.text("text.legend"), ""]
    lines.append(row(str(slot + 1) for slot in slots))
    for seat, reef in enumerate(view["reefs"]):
        standing = {"seat": seat, "held": view["hand_sizes"][seat], "score": view["scores"][seat]}
        lines.append(words.text("text.seat", reef | standing))
        lines.append(row(space(reef, slot) for slot in slots))
    top = face(view["pool"][-1]) if view["pool"] else "-"
    lines += ["", words.text("text.piles", {"sea": view["sea"], "top": top})]
    if view["seat"] is not None:
        lines.append(words.text("text.hand", {"names": [*map(face, view["hand"])] or "-"}))
    return lines
