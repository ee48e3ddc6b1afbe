"""A game's rules text and its options."""

import json
import re
from collections.abc import Mapping
from typing import Any

from rich.console import Console
from rich.markdown import Markdown
from rich.padding import Padding

from beachdeck.cli.errors import printable
from beachdeck.cli.terminal.screen import plain
from beachdeck.core.options import Option, Value
from beachdeck.core.rules import Rules
from beachdeck.core.words import Narrator, catalogue, rules_text

_PICTURES = re.compile(r"^(?:!\[[^\]]*\]\([^)]*\) *)+$", re.MULTILINE)
_ALT = re.compile(r"!\[([^\]]*)\]")


def show_rules(
    console: Console,
    game: type[Rules[Any]],
    language: str,
    chosen: Mapping[str, Value] | None = None,
) -> None:
    """Print the rules, then the options, with the `chosen` values if a game is under way."""
    words = Narrator(language=language)
    text = rules_text(game.name, language) or words.text("terminal.no_rules")
    text = _PICTURES.sub(lambda row: f"> {' · '.join(_ALT.findall(row[0]))}", text)
    if game.options:
        text += f"\n\n## {words.text('terminal.options')}\n\n{words.text('terminal.options_help')}"
    console.print(Markdown(printable(text), hyperlinks=False))
    known = catalogue(language, game.name)
    for option in game.options:
        key = f"option.{option.name}"
        name = option.name if chosen is None else f"{option.name}={_typed(chosen[option.name])}"
        console.print()
        console.print(plain(name, "bold cyan") + plain(f"  {known.get(key, '')}", "bold"))
        lines = [str(known.get(f"{key}.help", ""))]
        for value, typed in _values(option):
            default = f"({words.text('terminal.default')})" if value == option.default else ""
            label = f": {known[f'{key}.{typed}']}" if f"{key}.{typed}" in known else ""
            lines.append(f"• {typed}{label} {default}")
        console.print(Padding.indent(plain("\n".join(filter(None, lines))), 2))


def _typed(value: Value) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _values(option: Option) -> list[tuple[Value | None, str]]:
    if isinstance(option.values, range):
        span = f"{option.values[0]}…{option.values[-1]}"
        return [(option.default, _typed(option.default)), (None, span)]
    return [(value, _typed(value)) for value in option.values]
