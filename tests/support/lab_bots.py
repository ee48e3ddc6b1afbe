"""Outside bots that misbehave."""

import os
import signal


class First:
    def choose(self, view):
        print("thinking aloud")
        return view["moves"][0]


class Raises:
    def choose(self, view):
        if len(view["log"]) > 12:
            raise RuntimeError("out of ideas")
        return view["moves"][0]


class Cheats:
    def choose(self, view):
        return "win now"


class Crashes:
    def choose(self, view):
        os._exit(1)


class PressesCtrlC(First):
    made = 0

    def __init__(self):
        PressesCtrlC.made += 1
        if PressesCtrlC.made == 9:
            signal.raise_signal(signal.SIGINT)
