"""The flags that the lab's commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Game = Annotated[str, Argument(help="The game to play.", show_default=False)]
Players = Annotated[int, Option(help="Seats at the table.")]
Games = Annotated[int, Option(help="How many games to play.")]
Budget = Annotated[
    int | None,
    Option("--games", help="How many games to play in all.", show_default="about a minute's worth"),
]
Bots = Annotated[
    str | None,
    Option(
        help="One for all, or one a seat: random, easy, normal, hard, a rival or module:Class.",
        show_default="normal, if the game has it",
    ),
]
Rotate = Annotated[bool, Option("--rotate", help="Move the bots up a seat each game.")]
Options = Annotated[
    list[str] | None, Option("--option", metavar="KEY=VALUE", help="A house rule. Repeatable.")
]
Preset = Annotated[
    str | None, Option(metavar="NAME", help="A set of house rules: printed, family or junior.")
]
Deck = Annotated[Path | None, Option(help="A deck file, CSV or XLSX, or an edition.")]
Seed = Annotated[int | None, Option(help="Repeats a run. One is drawn and shown if not given.")]
Jobs = Annotated[int | None, Option(help="Worker processes.", show_default="all cores")]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Play on the Dask cluster at this address.")
]
Pace = Annotated[
    float, Option(metavar="SECONDS", help="How long a person takes over a move, for the minutes.")
]
Rows = Annotated[Path | None, Option(metavar="FILE.csv", help="Write one row a game.")]
AsJson = Annotated[bool, Option("--json", help="Print the results as one JSON object.")]
Report = Annotated[Path | None, Option(metavar="FILE.html", help="Write a report with charts.")]
Records = Annotated[
    Path | None,
    Option(metavar="FOLDER", help="Where to save games to replay.", show_default="a cache folder"),
]
Force = Annotated[bool, Option("--force", help="Replace a file that is there already.")]
