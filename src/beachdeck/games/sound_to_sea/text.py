"""The Sound to Sea table as text."""

from beachdeck.games.sound_to_sea.config import categories_of
from beachdeck.plugin import Narrator, Setup, View, aligned, counted


def picture(setup: Setup, view: View, words: Narrator) -> list[str]:
    kinds = {card.id: card.kind for card in setup.cards}
    categories = categories_of(setup.cards)
    lines = []
    for seat, collected in enumerate(view["collected"]):
        standing = {
            "seat": seat,
            "held": view["hand_sizes"][seat],
            "xs": len(view["xs"][seat]),
            "score": view["scores"][seat],
            "kinds": len(collected),
            "all": len(categories),
        }
        lines.append(words.text("text.seat", standing))
        if view["pairs"][seat]:
            lines.append(f"  {counted(view['pairs'][seat], words)}")
    piles = {"deck": view["deck"], "names": counted(view["discards"], words)}
    lines += ["", words.text("text.piles", piles)]
    if view["step"] is not None:
        last = [seat for seat in view["last_cards"] if seat != view["seat"]]
        lines += [words.text("text.last_card", {"seat": seat}) for seat in last]
    if view["seat"] is None:
        return lines

    rows = []
    for kind in dict.fromkeys([*categories, *(kinds[card] for card in view["hand"])]):
        held = counted((card for card in view["hand"] if kinds[card] == kind), words)
        mark = "✓" if kind in view["collected"][view["seat"]] else " "
        rows.append((mark, words.category(kind) if kind in categories else "", held))
    return [*lines, "", words.text("text.hand"), *aligned(rows)]
