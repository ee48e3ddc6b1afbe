"""A game played in turns, by choosing from a menu."""

import re
import time
import unicodedata
from collections.abc import Iterable, Sequence

from beachdeck.cli.terminal.game_loop import GameLoop
from beachdeck.cli.terminal.rulebook import show_rules
from beachdeck.cli.terminal.screen import plain
from beachdeck.core.events import View
from beachdeck.core.match import state_view
from beachdeck.core.moves import NO_MOVE
from beachdeck.core.state import PLAY, START, State


class TurnLoop(GameLoop):
    _told = 0  # events

    def introduce(self) -> None:
        self.screen.say("terminal.help", style="dim")

    def play_round(self) -> None:
        match, state = self.match, self.match.state
        if state.stage() == START:
            state.advance()
        self._tell()
        while state.stage() == PLAY:
            seat = state.to_move()[0]
            if state.silent_move() != NO_MOVE:
                self._window(state.silent_move())
            elif seat == self.you:
                self.apply(seat, self._ask(state))
            else:
                due = time.monotonic() + self.pace * match.rules.pace(match.view(seat))
                self.apply(seat, self.bots[seat].think().move)
                time.sleep(max(due - time.monotonic(), 0))
            self._tell()

    def _tell(self) -> None:
        log = self.match.log(self.you)
        self.screen.tell(log[self._told :])
        self._told = len(log)

    def _window(self, silent: int) -> None:
        """Ask the person before any bot has answered, then play the answers in the rules' order."""
        state = self.match.state
        ahead = state.copy()
        while ahead.silent_move() != NO_MOVE and self.you not in ahead.to_move():
            ahead.apply(ahead.to_move()[0], silent)
        silence = self.match.rules.moves[silent]
        has_a_say = ahead.silent_move() != NO_MOVE and ahead.legal(self.you) != [silent]
        answer = self._ask(ahead) if has_a_say else silence
        while state.silent_move() != NO_MOVE:
            seat = state.to_move()[0]
            move = answer if seat == self.you else self.bots[seat].think().move
            self.apply(seat, move)
            if move != silence:
                return

    def _ask(self, state: State) -> str:
        screen = self.screen
        view = state_view(self.match.rules, state, self.you) | {"log": self.match.log(self.you)}
        self.keyboard.ignore(0)  # what was typed before the menu showed was not meant for it
        offered = self._offer(view)
        while True:
            screen.console.print(plain("> ", "bold"), end="")
            typed = self.keyboard.line().casefold()
            if not self.keyboard.live:
                screen.write(typed)
            if self._obey(typed, view):
                continue
            numbered = {str(number): move for number, move in enumerate(offered, 1)}
            found = [numbered[typed]] if typed in numbered else self._matching(typed, view["moves"])
            if len(found) == 1:
                return found[0]
            if found:
                offered = found
                screen.say("terminal.which", style="bold yellow")
                screen.menu(offered)
            else:
                screen.write(self._why_not(typed, state, view["moves"]), "red")

    def _offer(self, view: View) -> list[str]:
        self.screen.table(view)
        self.screen.write(self.screen.sentence("prompt", view["prompt"]), "bold yellow")
        self.screen.menu(view["moves"])
        return list(view["moves"])

    def _obey(self, typed: str, view: View) -> bool:
        """Carry out what was typed, if it is a command and not a move."""
        if typed in ("q", "quit"):
            raise EOFError
        if typed in ("?", "hint"):
            self.screen.write(self.hint(view, self.screen.words.move), "green")
        elif typed in ("r", "rules"):
            rules = self.match.rules
            show_rules(self.screen.console, rules.setup, self.screen.language, in_play=True)
        elif typed == "help":
            self.introduce()
        else:
            return False
        return True

    def _matching(self, typed: str, moves: Iterable[str]) -> list[str]:
        """The moves that are described by exactly these words, or else by words that start so."""
        wanted = _words(typed)
        if typed and not any(map(str.isalpha, typed)):
            return []  # a number that is not on the menu must not play a move that mentions it
        described = {move: _words(self.screen.words.move(move)) for move in moves}
        return [move for move, words in described.items() if words == wanted] or [
            move
            for move, words in described.items()
            if all(any(word.startswith(start) for word in words) for start in wanted)
        ]

    def _why_not(self, typed: str, state: State, legal: Sequence[str]) -> str:
        rules = self.match.rules
        meant = self._matching(typed, rules.moves)
        if not meant:
            return " ".join(map(self.screen.words.text, ("terminal.no_match", "terminal.help")))
        verbs = {move.split()[0] for move in legal}
        likeliest = max(meant, key=lambda move: move.split()[0] in verbs)
        reason = rules.why_not(state, self.you, rules.move_numbers[likeliest])
        return self.screen.sentence("refusal", reason)


def _words(text: str) -> list[str]:
    """In lower case and without accents, as someone in a hurry types them."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c)))
