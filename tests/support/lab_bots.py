"""Outside bots, most of which misbehave."""

import os
import signal

import beachdeck


class First:
    def choose(self, view):
        print("thinking aloud")
        return view["moves"][0]


class Hasty(First):
    seconds = 0


class ReadsTheLog:
    """It is lost unless its view has the whole log, each event once."""

    def __init__(self, setup):
        self.bot = beachdeck.make_bot("normal", setup, seed=1)

    def choose(self, view):
        rounds = [event["round"] for event in view["log"] if event["type"] == "dealt"]
        assert rounds == list(range(1, view["round"] + 1))
        return self.bot.choose(view)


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
