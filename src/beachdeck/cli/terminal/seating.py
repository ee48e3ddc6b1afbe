"""Seats a person among bots, and sees the game through to its saved record."""

from collections.abc import Sequence
from pathlib import Path

from rich.console import Console

from beachdeck.bots import usual_level
from beachdeck.bots.outside import BotError, SeatedBot, check_bot_name
from beachdeck.cli.errors import UserError
from beachdeck.cli.terminal.files import save_record
from beachdeck.cli.terminal.keyboard import Keyboard
from beachdeck.cli.terminal.race import RaceLoop
from beachdeck.cli.terminal.screen import Screen, plain
from beachdeck.cli.terminal.turns import TurnLoop
from beachdeck.core.match import Match
from beachdeck.core.records import write_record
from beachdeck.core.rng import seeded
from beachdeck.core.words import Narrator

NAMES = ("Pearl", "Finn", "Marina", "Kai", "Luna", "Otto", "Isla", "Nico")


def bots_by_seat(match: Match, you: int, asked: Sequence[str]) -> dict[int, str]:
    """The name of the bot in each other seat: one name for all, one each, or the default."""
    players = match.rules.setup.players
    if you not in range(players):
        raise UserError(f"There is no seat {you}. The seats are 0 to {players - 1}.")
    seats = [seat for seat in range(players) if seat != you]
    names = list(asked) or [usual_level(match.rules)]
    for name in names:
        check_bot_name(name)
    if len(names) not in (1, len(seats)):
        raise UserError(
            f"--bots names {len(names)} bots, but {players} players leave room for {len(seats)}. "
            "Give one name for all, or one for each seat but yours."
        )
    return {seat: names[at % len(names)] for at, seat in enumerate(seats)}


def sit_down(
    match: Match,
    you: int,
    bots: dict[int, str],
    console: Console,
    keyboard: Keyboard,
    *,
    language: str = "en",
    pace: float = 0,
    save: Path | None = None,
) -> None:
    """Play until the game ends or the person leaves."""
    names = [f"{NAMES[at % len(NAMES)]}{at // len(NAMES) or ''}" for at in range(len(bots))]
    names.insert(you, Narrator(language=language).text("terminal.you"))
    screen = Screen(console, match.rules.setup, language, you, names)
    console.rule(plain(screen.title(), "bold"))
    if tagline := screen.words.known("game.tagline"):
        screen.write(tagline, "italic")
    screen.write(", ".join(f"{n} ({bots[s]})" if s in bots else n for s, n in enumerate(names)))
    rng = seeded(f"{match.seed} bots")
    try:
        seated = {seat: SeatedBot(name, match, seat, rng.word()) for seat, name in bots.items()}
        loop = RaceLoop if match.rules.race else TurnLoop
        loop(match, you, seated, screen, keyboard, pace).play()
    except BotError as error:
        path = save_record(write_record(match), save)
        raise UserError(f"{error} The game so far is in {path}.") from None
    except (EOFError, KeyboardInterrupt):
        console.print()
        screen.say("terminal.left")
    finally:
        # Whatever stopped the game, a closed pipe included, the record that was asked for is kept.
        saved = save and save_record(write_record(match), save)
    if saved:
        screen.say("terminal.saved", {"file": saved})
