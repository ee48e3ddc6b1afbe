"""Everything that is shown. Text reaches Rich only as `Text`, so none of it is read as markup."""

import io
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.table import Table
from rich.text import Text

from beachdeck.cli.errors import UserError, printable
from beachdeck.core.events import Message, View
from beachdeck.core.registry import find_game
from beachdeck.core.setup import Setup
from beachdeck.core.text import counted, table_text
from beachdeck.core.words import Narrator, catalogue, languages


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def open_console() -> Console:
    # An old code page should cost a few marks, not the game.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    return Console(highlight=False, markup=False, emoji=False)


def check_language(language: str) -> None:
    if language not in languages():
        known = ", ".join(languages())
        raise UserError(f"There is no language {language!r}. The languages are: {known}.")


class Screen:
    """One game, told to one reader in their language."""

    def __init__(
        self,
        console: Console,
        setup: Setup,
        language: str = "en",
        you: int | None = None,
        names: Sequence[str] = (),
    ) -> None:
        self.console = console
        self.language = language
        self.words = Narrator(setup, you=you, names=names, language=language)
        self._setup = setup
        self._known = catalogue(language, setup.game)
        self._styles: dict[str, str] = getattr(find_game(setup.game).parts.text, "STYLES", {})

    def title(self) -> str:
        return self.words.known("game.title") or self._setup.game

    def write(self, text: str, style: str = "") -> None:
        self.console.print(plain(text, style), soft_wrap=not self.console.is_terminal)

    def say(self, key: str, arguments: Message | None = None, style: str = "") -> None:
        self.write(self.words.text(key, arguments), style)

    def sentence(self, section: str, message: Message) -> str:
        """A message in words, or spelt out if its game has none for it."""
        if f"{section}.{message['type']}" in self._known:
            return self.words.say(section, message)
        details = [f"{name} {value}" for name, value in message.items() if name != "type"]
        name = message["type"].replace("_", " ").capitalize()
        return f"{name}: {', '.join(details)}" if details else name

    def tell(self, events: Iterable[Message], indent: str = "") -> None:
        for event in events:
            if text := self.sentence("event", event):
                self.write(indent + text)

    def picture(self, view: View) -> Text:
        picture = plain(table_text(self._setup, view, self.words))
        for pattern, style in self._styles.items():
            picture.highlight_regex(pattern, style)
        return picture

    def table(self, view: View) -> None:
        self.console.rule(style="dim")
        self.console.print(self.picture(view))
        self.console.print()

    def menu(self, moves: Sequence[str]) -> None:
        self.console.print(
            Columns(
                [
                    Text.assemble((f"{number:>2} ", "bold cyan"), plain(self.words.move(move)))
                    for number, move in enumerate(moves, 1)
                ],
                column_first=True,
                padding=(0, 3),
            )
        )

    def result(self, view: View) -> None:
        """The table at the end of a round, how each score adds up, and who has won."""
        self.table(view)
        sums = Table.grid(padding=(0, 2))
        sums.add_column(style="bold")
        sums.add_column()
        sums.add_column(justify="right")
        for seat, lines in enumerate(view["breakdown"]):
            rows = [(self._line(line), line["points"], "") for line in lines]
            rows.append((self.words.text("terminal.total"), view["scores"][seat], "bold"))
            for at, (text, points, style) in enumerate(rows):
                name = "" if at else self.words.seat(seat)
                sums.add_row(plain(name), plain(text, style), plain(str(points), style))
        self.console.print(sums)
        self.console.print()
        if winners := view["winners"]:
            won = {"seat": winners[0], "seats": winners, "shared": len(winners) > 1}
            self.say("terminal.won", won, "bold green")

    def _line(self, line: Message) -> str:
        text = self.sentence("line", line)
        return f"{text}: {counted(line['cards'], self.words)}" if line.get("cards") else text

    @contextmanager
    def frames(self) -> Iterator[Callable[[Sequence[RenderableType]], None]]:
        """A way to redraw the whole screen. Where there is no screen, frames follow each other."""
        if not self.console.is_terminal or self.console.is_dumb_terminal:
            yield lambda parts: self.console.print(Group(*parts))
            return
        with Live(console=self.console, screen=True, auto_refresh=False) as live:
            yield lambda parts: live.update(Group(*parts), refresh=True)
