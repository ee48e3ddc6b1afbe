from beachdeck.games.pick_a_seal import debrief as module
from beachdeck.games.pick_a_seal.debrief import debrief
from beachdeck.games.pick_a_seal.seals import IDS
from tests.support.seal_tables import laid_out


def after(*moves):
    """Stop before the reward is picked, since a Game then deals the next round at once."""
    game = laid_out([0, 3], [1, 1, 3])
    for seat, move in moves:
        game.play(seat, move)
    return game


def test_the_longest_chain_is_on_the_grid_as_dealt_whatever_rivals_took():
    game = after((1, "grab 2"), (1, "grab 1"), (0, "grab 0"), (0, "frozen"))
    report = debrief(game.setup, game.view(0))
    assert (report["round"], report["own"], report["exact"]) == (1, 2, True)
    assert sorted(report["longest"]) == sorted([IDS[0], IDS[1], IDS[1], IDS[3]])
    assert report["longest"][0] == IDS[0]


def test_ones_own_chain_ends_where_the_stack_broke():
    game = after((0, "grab 0"), (0, "grab 9"), (1, "grab 1"), (0, "grab 2"), (1, "frozen"))
    assert debrief(game.setup, game.view(0))["own"] == 2


def test_a_search_cut_short_never_reports_less_than_the_player_managed(monkeypatch):
    monkeypatch.setattr(module, "BUDGET", 0)
    game = after((0, "grab 0"), (0, "grab 1"), (0, "grab 2"), (0, "frozen"))
    report = debrief(game.setup, game.view(0))
    assert (report["own"], len(report["longest"]), report["exact"]) == (4, 4, False)


def test_there_is_none_during_a_round_or_for_a_spectator():
    game = after((0, "grab 0"), (0, "grab 1"), (0, "grab 2"))
    assert debrief(game.setup, game.view(0)) is None
    game.play(0, "frozen")
    assert debrief(game.setup, game.view(None)) is None
