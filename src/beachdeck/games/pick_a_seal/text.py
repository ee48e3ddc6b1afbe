"""Pick-a-Seal in the terminal: the grid in characters, and the keys that race on it."""

from string import ascii_lowercase

from beachdeck.games.pick_a_seal.options import Options
from beachdeck.plugin import Message, Narrator, Setup, View, aligned

CELL = 11
CHAIN_WIDTH = 5

# Colour only repeats what the characters say.
STYLES = {r"\*": "bold bright_cyan", "%": "bold dark_orange", "><>": "green", "OO": "bold magenta"}


def seal(card: str | None) -> str:
    """Each attribute keeps its own column, so that two seals compare at a glance."""
    if card is None:
        return " " * CELL
    has = card.split("-")
    face = "(OO)" if "goggles" in has else "(..)"
    return "".join(
        (
            "*" if "winter" in has else "%",
            "\\" if "arm" in has else " ",
            f"({face})" if "big" in has else f" {face} ",
            "><>" if "fish" in has else "   ",
        )
    )


def places_of(setup: Setup) -> list[str]:
    """Each slot's row and column, as they are typed."""
    options = setup.read_options(Options)
    columns = range(1, options.columns + 1)
    return [f"{row}{column}" for row in ascii_lowercase[: options.rows] for column in columns]


def keys(view: View, setup: Setup) -> dict[str, str]:
    """What each run of keys plays."""
    word = "grab" if view["check"] is None else "reward"
    return {place: f"{word} {slot}" for slot, place in enumerate(places_of(setup))} | {
        "f": "frozen",
        "z": "rest",
    }


def picture(setup: Setup, view: View, words: Narrator) -> list[str]:
    places, columns = places_of(setup), setup.read_options(Options).columns
    lines = [words.text("text.round", view), words.text("text.legend"), ""]
    lines.append("   " + " ".join(f"    {column + 1}".ljust(CELL) for column in range(columns)))
    for first in range(0, len(places), columns):
        row = view["grid"][first : first + columns]
        lines.append(f"{places[first][0]} │{'│'.join(map(seal, row))}│")
    lines.append("")
    if view["check"] is not None:
        # While a prize is picked the stacks wait, so that the grid and the prompt fit one screen.
        return lines + _check(view["check"], places, words, stacks=not view["to_move"])
    return lines + aligned(
        [
            (
                ">" if seat == view["seat"] else " ",
                words.seat(seat),
                seal(stack["top"]) if stack["top"] else "   ????",
                words.text("text.stack", {**stack, "score": view["scores"][seat]}),
            )
            for seat, stack in enumerate(view["stacks"])
        ]
    )


def _check(check: Message, places: list[str], words: Narrator, stacks: bool) -> list[str]:
    """Each stack from the bottom up, with a mark before the card that broke it."""
    called = {"type": "called", "seat": check["caller"], "right": not check["missed"]}
    lines = [] if check["caller"] is None else [words.say("event", called)]
    if check["missed"]:
        missed = [places[slot] for slot in check["missed"]]
        lines.append(words.text("text.missed", {"places": missed}))
    for seat, stack in enumerate(check["stacks"] if stacks else []):
        lines.append(words.say("event", {"type": "checked", "seat": seat, **stack}))
        cells = [
            (" !!" if at == stack["broke"] else "  │") + seal(card)
            for at, card in enumerate(stack["cards"])
        ]
        lines += ["".join(cells[at : at + CHAIN_WIDTH]) for at in range(0, len(cells), CHAIN_WIDTH)]
    return lines
