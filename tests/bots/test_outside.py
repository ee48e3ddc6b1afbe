import pickle
import sys

import pytest

import beachdeck
from beachdeck.bots.outside import BotError, SeatedBot, check_bot_name
from beachdeck.core.match import Match
from beachdeck.core.registry import rules_for
from beachdeck.core.state import settle
from beachdeck.editions.deck_files import make_setup

BOTS = """
class First:
    def choose(self, view):
        return view["moves"][0]

class Vandal:
    seconds = 0.5

    def __init__(self, setup, seed):
        setup.options.clear()
        self.seed = seed

    def choose(self, view):
        move = view["moves"][self.seed]
        view["log"][0].clear()
        view["moves"].clear()
        return move

class Raises:
    def choose(self, view):
        return 1 / 0

class Quits:
    def choose(self, view):
        raise SystemExit(0)

class Cheats:
    def choose(self, view):
        view["moves"].append("pass")
        return "pass"

class Mute:
    def choose(self, view):
        pass

class Timeless(First):
    seconds = float("nan")

class Needy(First):
    def __init__(self, weights):
        pass

class Idle:
    pass
"""


@pytest.fixture(autouse=True)
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [path for path in sys.path if path])
    yield
    sys.modules.pop("own_bots", None)


@pytest.fixture
def match():
    match = Match(rules_for(make_setup("snorkelin", 2)), "1")
    settle(match.state)
    match.apply(0, match.rules.move_numbers["flip 0"])
    return match


@pytest.mark.parametrize("name", ["random", "own_bots:First"])
def test_a_level_or_a_class_from_the_current_folder_takes_a_seat(name, match):
    assert SeatedBot(name, match, 0, seed=1).think().move in match.legal_moves(0)


def test_a_bot_gets_its_seed_and_cannot_spoil_the_game(match):
    assert SeatedBot("own_bots:Vandal", match, 0, seed=1).think() == ("draw pool", 0.5)
    assert match.log(0)[0]["type"] == "dealt"
    assert match.rules.setup.options


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("Raises", r"raised ZeroDivisionError.* at own_bots.py, line \d+"),
        ("Quits", "raised SystemExit"),
        ("Cheats", "played 'pass', which is illegal"),
        ("Mute", "returned None"),
        ("Timeless", "raised ValueError.*seconds"),
        ("Needy", "could not start.*weights"),
    ],
)
def test_a_fault_is_reported_by_name_with_the_record(name, fault, match):
    with pytest.raises(BotError, match=f"The bot own_bots:{name} in seat 0 {fault}") as raised:
        SeatedBot(f"own_bots:{name}", match, 0).think()
    from_a_worker = pickle.loads(pickle.dumps(raised.value))
    assert beachdeck.replay(from_a_worker.record).legal_moves(0) == ["draw sea", "draw pool"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("clever", "Give one of random.*or module:Class"),
        ("own_bots:", "or module:Class"),
        ("nowhere:Bot", "No module named 'nowhere'"),
        ("own_bots:Absent", "has no class Absent"),
        ("own_bots:Idle", "needs a method choose"),
    ],
)
def test_a_name_that_does_not_load_says_why(name, cause):
    with pytest.raises(beachdeck.SetupError, match=cause):
        check_bot_name(name)
