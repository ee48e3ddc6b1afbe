"""A game's rules text and its options."""

import re

from rich.console import Console
from rich.markdown import Markdown
from rich.padding import Padding

from beachdeck.cli.errors import printable
from beachdeck.cli.terminal.screen import plain
from beachdeck.core.options import Option, Value, spell, spell_options
from beachdeck.core.registry import find_game
from beachdeck.core.setup import Setup
from beachdeck.core.words import Narrator, catalogue, rules_text

_PICTURES = re.compile(r"^(?:!\[[^\]]*\]\([^)]*\) *)+$", re.MULTILINE)
_ALT = re.compile(r"!\[([^\]]*)\]")


def show_rules(console: Console, setup: Setup, language: str, in_play: bool = False) -> None:
    """Print the rules, then the options: with their values for a game in play, else the presets."""
    game, words = find_game(setup.game), Narrator(setup, language=language)
    text = rules_text(setup, language) or words.text("terminal.no_rules")
    text = _PICTURES.sub(lambda row: f"> {' · '.join(_ALT.findall(row[0]))}", text)
    if game.options:
        text += f"\n\n## {words.text('terminal.options')}\n\n{words.text('terminal.options_help')}"
    console.print(Markdown(printable(text), hyperlinks=False))
    known = catalogue(language, game.name)
    for option in game.options:
        key = f"option.{option.name}"
        name = f"{option.name}={spell(setup.options[option.name])}" if in_play else option.name
        console.print()
        console.print(plain(name, "bold cyan") + plain(f"  {known.get(key, '')}", "bold"))
        lines = [str(known.get(f"{key}.help", ""))]
        for value, typed in _values(option):
            default = f"({words.text('terminal.default')})" if value == option.default else ""
            label = f": {known[f'{key}.{typed}']}" if f"{key}.{typed}" in known else ""
            lines.append(f"• {typed}{label} {default}")
        console.print(Padding.indent(plain("\n".join(filter(None, lines))), 2))
    for preset, options in {} if in_play else game.presets.items():
        title, about = (words.known(f"preset.{preset}{end}") or "" for end in ("", ".help"))
        values = " ".join(spell_options(options))
        console.print()
        console.print(plain(f"--preset {preset}", "bold cyan") + plain(f"  {title}", "bold"))
        console.print(Padding.indent(plain(f"{about}\n{values}".strip()), 2))


def _values(option: Option) -> list[tuple[Value | None, str]]:
    if isinstance(option.values, range):
        span = f"{option.values[0]}…{option.values[-1]}"
        return [(option.default, spell(option.default)), (None, span)]
    return [(value, spell(value)) for value in option.values]
