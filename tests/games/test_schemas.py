"""What real games send is what their types say: no field more or less, and no type unused."""

from typing import get_args, get_type_hints

import pytest
from msgspec import convert

from beachdeck.core.registry import find_game, rules_for
from beachdeck.core.schema import EngineFields
from beachdeck.editions.deck_files import make_setup
from beachdeck.testing.trial import Trial
from tests.support.stacked import GAMES

# Players and options that between them bring up every event.
TABLES = {
    "pick-a-seal": [(3, {}), (2, {"mistakes": "refused"})],
    "snorkelin": [
        (6, {"sharks": "anytime", "finish_bonus": 3}),
        (6, {"hand_size": 8, "reef_size": 6}),
    ],
    "sound-to-sea": [(2, {}), (6, {"hand_size": 1, "pairs_to_end": 2})],
}


@pytest.mark.parametrize("name", GAMES)
def test_views_and_events_are_of_their_types(name):
    """Conversion refuses a wrong or missing field, and drops one that the type lacks."""
    schema = find_game(name).parts.schema
    events = get_args(schema.Event)
    shapes = {tag: each for each in events for tag in get_args(get_type_hints(each)["type"])}
    told = set()
    for players, options in TABLES[name]:
        for seed in range(6):
            trial = Trial(rules_for(make_setup(name, players, options)), str(seed))
            for match in trial.some_positions():
                for view in map(match.view, (0, -1)):
                    typed = convert(view, schema.Fields) | convert(view, EngineFields)
                    assert typed | {"log": view["log"]} == view
            for event in trial.match.log(0):
                assert convert(event, shapes[event["type"]]) == event
                told.add(event["type"])
    assert told == shapes.keys()
