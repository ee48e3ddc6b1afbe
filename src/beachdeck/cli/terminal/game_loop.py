"""What turn games and races share: one person, some bots, and the rounds between them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping

from beachdeck.bots import coach, strategy_for
from beachdeck.bots.outside import SeatedBot
from beachdeck.cli.terminal.keyboard import Keyboard
from beachdeck.cli.terminal.screen import Screen
from beachdeck.core.events import View
from beachdeck.core.match import Match
from beachdeck.core.state import DEAL, OVER


class GameLoop(ABC):
    """EOFError from any of its methods means that the person has left."""

    def __init__(
        self,
        match: Match,
        you: int,
        bots: Mapping[int, SeatedBot],
        screen: Screen,
        keyboard: Keyboard,
        pace: float,
    ) -> None:
        self.match = match
        self.you = you
        self.bots = bots
        self.screen = screen
        self.keyboard = keyboard
        self.pace = pace

    @abstractmethod
    def introduce(self) -> None:
        """Say how moves are entered."""

    @abstractmethod
    def play_round(self) -> None:
        """Play the round that has just been dealt, to its end."""

    def play(self) -> None:
        state = self.match.state
        self.introduce()
        while state.stage() != OVER:
            state.advance()
            self.play_round()
            self.screen.result(self.match.view(self.you))
            if state.stage() == DEAL:
                self.wait_until_ready()

    def wait_until_ready(self) -> None:
        self.screen.say("terminal.ready", style="bold")
        if self.keyboard.line().casefold() in ("q", "quit"):
            raise EOFError

    def apply(self, seat: int, move: str) -> None:
        self.match.apply(seat, self.match.rules.move_numbers[move])

    def hint(self, view: View, describe: Callable[[str], str]) -> str:
        """The coach's move, as `describe` puts it, and the reason for it."""
        rules, words = self.match.rules, self.screen.words
        if not view["moves"] or strategy_for(rules) is None:
            return words.text("terminal.no_hint")
        advice = coach.hint(rules.setup, view)
        why = self.screen.sentence("why", advice["why"]) if advice["why"] else ""
        return f"{words.text('terminal.hint', {'move': describe(advice['move'])})} {why}".strip()
