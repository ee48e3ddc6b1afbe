"""Keys and lines from standard input, and the clock that a race against them runs on."""

import codecs
import os
import queue
import select
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_STDIN = 0
_END_OF_INPUT = "\x04"  # also what Ctrl-D sends while keys come one at a time


class Keyboard:
    """Raises EOFError once input ends. A thread reads, since only that can time out everywhere."""

    def __init__(self) -> None:
        self.live = os.isatty(_STDIN)
        self._keys: queue.SimpleQueue[str] = queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def now(self) -> float:
        return time.monotonic()

    def key(self, until: float | None = None) -> str | None:
        """The next key, or None if the clock reaches `until` first."""
        try:
            key = self._keys.get(timeout=None if until is None else max(until - self.now(), 0))
        except queue.Empty:
            return None
        if key == _END_OF_INPUT:
            raise EOFError
        return key

    def line(self) -> str:
        return "".join(key or "" for key in iter(self.key, "\n")).strip()

    def ignore(self, seconds: float) -> None:
        """Let time pass, and drop what a person types meanwhile. Piped input is kept."""
        until = self.now() + seconds
        while self.live and self.key(until) is not None:
            pass

    @contextmanager
    def key_by_key(self) -> Iterator[None]:
        """Have keys arrive without Enter, and without echo, where the terminal can."""
        if sys.platform == "win32" or not self.live:
            yield
            return
        import termios
        import tty

        before = termios.tcgetattr(_STDIN)
        try:
            tty.setcbreak(_STDIN)
            yield
        finally:
            termios.tcsetattr(_STDIN, termios.TCSAFLUSH, before)

    def _read(self) -> None:
        decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        with suppress(OSError):
            while chunk := _next_bytes():
                for key in decoder.decode(chunk):
                    self._keys.put(key)
        self._keys.put(_END_OF_INPUT)


def _next_bytes() -> bytes:
    if sys.platform != "win32":
        # A read that began key by key would sleep through a Ctrl-D typed after the race.
        select.select([_STDIN], [], [])
    return os.read(_STDIN, 1024)
