"""Every call. Each one's docstring and annotations make docs/reference.md and the page's types."""

from beachdeck.host import (
    deck_calls,
    edition_calls,
    game_calls,
    group_calls,
    joining_calls,
    pad_calls,
    people_calls,
    record_calls,
    result_calls,
    table_calls,
)

# Only a server has groups.
GROUP_ROUTES = [
    *joining_calls.ROUTES,
    *group_calls.ROUTES,
    *people_calls.ROUTES,
    *result_calls.ROUTES,
]
ROUTES = [
    *table_calls.ROUTES,
    *record_calls.ROUTES,
    *deck_calls.ROUTES,
    *edition_calls.ROUTES,
    *game_calls.ROUTES,
    *pad_calls.ROUTES,
]
