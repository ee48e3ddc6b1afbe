"""A lab page in the terminal. Everything goes through `Text`, so that no name is read as markup."""

import shlex
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from beachdeck.cli.errors import printable
from beachdeck.lab.page import Page, Panel

_BULLETS = {"warning": ("!", "bold red"), "effect": ("*", "cyan"), "note": ("-", "dim")}


def print_page(page: Page, records: dict[str, Path]) -> None:
    console = Console(highlight=False)
    console.print(_text(page.title, "bold"))
    console.print(_text("; ".join(page.facts), "dim"))
    if page.findings:
        findings = Table.grid(padding=(0, 1))
        for finding in page.findings:
            findings.add_row(_text(*_BULLETS[finding["level"]]), _text(finding["text"]))
        console.print(_text("\nFindings", "bold"), findings)
    for panel in page.panels:
        console.print(_text(f"\n{panel.title}", "bold"))
        if panel.note:
            console.print(_text(panel.note, "dim"))
        console.print(_table(panel))
    if records:
        console.print(_text("\nGames to replay", "bold"))
    for key, path in records.items():
        console.print(_text(f"{page.oddities[key]['text']}:"))
        console.print(_text(f"  beachdeck replay {shlex.quote(str(path))}", "cyan"), soft_wrap=True)


def _table(panel: Panel) -> Table:
    figures = [Column(name, justify="right", no_wrap=True) for name in panel.columns]
    table = Table(
        Column(overflow="fold"),
        *figures,
        box=box.SIMPLE_HEAD,
        show_edge=False,
        padding=(0, 0, 0, 1),
    )
    for line in panel.lines:
        label = f"{line.label} *" if line.strong else line.label
        table.add_row(*map(_text, (label, *line.cells)), style="bold" if line.strong else "")
    return table


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)
