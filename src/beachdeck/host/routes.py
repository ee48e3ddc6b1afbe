"""The calls of every host; a server adds the groups'. docs/protocol.md says what each one does."""

from beachdeck.host import deck_calls, edition_calls, game_calls, record_calls, table_calls

ROUTES = [
    *table_calls.ROUTES,
    *record_calls.ROUTES,
    *deck_calls.ROUTES,
    *edition_calls.ROUTES,
    *game_calls.ROUTES,
]
