"""A table under the rules for small children."""

from tests.support.tables import Bench

PAIR = ["human", "human"]


def test_the_window_follows_the_rules_until_the_host_sets_it():
    bench = Bench("snorkelin", PAIR, preset="junior", options={"reef_size": 4}, start=False)
    junior = bench.table.setup.options
    printed = Bench("snorkelin", PAIR, start=False).table.setup.options

    def window_under(options):
        bench.send("ana", "configure", options=options)
        table = bench.state()["table"]
        return table["junior"], table["settings"]["window"]

    assert bench.table.settings.window == 30
    assert [window_under(printed), window_under(junior)] == [(False, 6), (True, 30)]
    bench.send("ana", "configure", settings={"window": 10})
    assert [window_under(printed), window_under(junior)] == [(False, 10), (True, 10)]


def test_in_a_junior_race_what_fits_is_lit_for_everyone():
    bench = Bench("pick-a-seal", PAIR, preset="junior")
    bench.wait(3)
    for member in ("ana", "ben"):
        state = bench.state(member)
        grabs = [move for move in state["moves"] if move.startswith("grab")]
        assert state["lit"] == grabs != []
