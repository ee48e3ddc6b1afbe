"""A small, sound game, with flaws that an option plants in it."""

from types import SimpleNamespace

from beachdeck.core.strategy import Choice, Strategy
from beachdeck.plugin import OVER, PLAY, Card, Option, Parts, Rules, State

WALK, WADE, DIG, COMB, WAIT = range(5)
FLAWS = ("none", "waiting", "wading", "tide")


class Beach(State):
    """Each turn: walk, or wade for a point; then dig or comb for a die's worth, or wait.

    With the flaw `waiting`, a wait earns a pearl, which is counted only at the end. With `wading`,
    it does so only after a wade. With `tide`, a wait puts the clock back.
    """

    def __init__(self, setup, rng):
        super().__init__(None)
        self.options, self.rng, self.phase = setup.options, rng, PLAY
        self.points = [setup.options["head_start"], *[0] * (setup.players - 1)]
        self.pearls = [0] * setup.players
        self.seat, self.clock, self.way = 0, 0, None

    def to_move(self):
        return [self.seat]

    def legal(self, seat):
        return [WALK, WADE] if self.way is None else [DIG, COMB, WAIT]

    def apply(self, seat, move):
        if self.way is None:
            self.way = move
            self.points[seat] -= move == WADE
            return
        flaw = self.options["flaw"]
        if move != WAIT:
            self.points[seat] += 1 + self.rng.below(6)
        elif flaw == "waiting" or (flaw == "wading" and self.way == WADE):
            self.pearls[seat] += 7
        elif flaw == "tide":
            self.clock = 0
        self.seat, self.clock, self.way = (seat + 1) % len(self.points), self.clock + 1, None
        if self.clock == self.options["turns"] * len(self.points):
            self.phase = OVER

    def scores(self):
        shown = self.phase == OVER
        return [p + shown * pearls for p, pearls in zip(self.points, self.pearls, strict=True)]


class Beachcomber(Strategy):
    """It never wades or waits, which in the sound game is the best play there is."""

    def __init__(self, rules):
        self.setup = rules.setup

    def sample(self, view, rng):
        state = Beach(self.setup, rng.split())
        state.points, state.seat = view["scores"].copy(), view["seat"]
        state.clock, state.way = view["clock"], view["way"]
        return state

    def levels(self):
        return ("normal",)

    def think(self, level, view, rng):
        return Choice("walk" if view["way"] is None else ("dig", "comb")[rng.below(2)], 1.0)


class Shells(Rules):
    name = "shells"
    players = range(1, 5)
    options = (
        Option("flaw", "none", FLAWS),
        Option("turns", 4, range(2, 21)),
        Option("head_start", 0, range(11)),
        Option("shade", 0, range(10)),  # which does nothing
    )
    parts = Parts(strategy=SimpleNamespace(strategy=Beachcomber))

    @classmethod
    def cards(cls):
        return (Card("shell", "Shell", "shell", 0, 1),)

    def list_moves(self):
        return ["walk", "wade", "dig", "comb", "wait"]

    def new_state(self, rng, order, log):
        return Beach(self.setup, rng)

    def view(self, state, seat):
        return {"clock": state.clock, "way": state.way, "prompt": {"type": "play"}}
