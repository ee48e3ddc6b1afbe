"""A lab page in the terminal. Everything goes through `Text`, so that no name is read as markup."""

import shlex
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Column, Table

from beachdeck.cli.terminal.screen import plain
from beachdeck.lab.page import Page, Panel

_BULLETS = {"warning": ("!", "bold red"), "effect": ("*", "cyan"), "note": ("-", "dim")}


def print_page(page: Page, records: dict[str, Path]) -> None:
    console = Console(highlight=False)
    console.print(plain(page.title, "bold"))
    console.print(plain("; ".join(page.facts), "dim"))
    if page.findings:
        findings = Table.grid(padding=(0, 1))
        for finding in page.findings:
            findings.add_row(plain(*_BULLETS[finding["level"]]), plain(finding["text"]))
        console.print(plain("\nFindings", "bold"), findings)
    for panel in page.panels:
        console.print(plain(f"\n{panel.title}", "bold"))
        if panel.note:
            console.print(plain(panel.note, "dim"))
        console.print(_table(panel))
    if records:
        console.print(plain("\nGames to replay", "bold"))
    for key, path in records.items():
        console.print(plain(f"{page.oddities[key]['text']}:"))
        console.print(plain(f"  beachdeck replay {shlex.quote(str(path))}", "cyan"), soft_wrap=True)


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
        table.add_row(*map(plain, (label, *line.cells)), style="bold" if line.strong else "")
    return table
