"""What the page needs to know of the games. A site has these answers ready as files."""

from functools import cache, lru_cache
from typing import Any

import msgspec

from beachdeck.bots import levels_for
from beachdeck.core.errors import SetupError
from beachdeck.core.events import Message
from beachdeck.core.options import Option
from beachdeck.core.rules import Rules, drawings
from beachdeck.core.setup import Setup
from beachdeck.core.words import catalogue, languages, rules_text
from beachdeck.editions.deck_files import built_in_cards, make_setup, playable_games
from beachdeck.host.calls import Answer, Call, Route, answer
from beachdeck.host.refusals import decode
from beachdeck.tables.feed import describe_cards
from beachdeck.tables.lessons import has_lesson
from beachdeck.tables.refused import Refused

_OPTIONS = msgspec.json.Decoder(dict[str, Any])


async def games(call: Call) -> Answer:
    uploads = call.access.host.editions.takes_uploads
    return answer(list_games() | {"address": call.access.address(), "uploads": uploads})


async def words(call: Call) -> Answer:
    return answer(words_in(_language(call)))


async def rules(call: Call) -> Answer:
    options = decode(_OPTIONS, call.query.get("options", "{}").encode(errors="replace"))
    return answer(rules_in(call.game(), _language(call), options, call.query.get("preset")))


def list_games() -> Message:
    described = [_describe(game) for game in playable_games().values()]
    return {"games": described, "languages": languages()}


@cache
def _describe(game: type[Rules[Any]]) -> Message:
    web = game.folder() / "web"
    return {
        "name": game.name,
        "players": [game.players[0], game.players[-1]],
        "real_time": game.real_time,
        "face_to_face": game.race is not None and game.race.face_to_face,
        "options": [_describe_option(option) for option in game.options],
        "presets": [{"name": name, "options": dict(own)} for name, own in game.presets.items()],
        "cards": describe_cards(game, built_in_cards(game)),
        "art": sorted(drawings(game.folder()).values()),
        "own_board": (web / "board.js").is_file(),
        "decks": game.cards() is None,
        "levels": levels_for(game),
        "lesson": has_lesson(game),
    }


def _describe_option(option: Option) -> Message:
    values = option.values
    allowed: Message = (
        {"least": values[0], "most": values[-1]}
        if isinstance(values, range)
        else {"values": values}
    )
    return {"name": option.name, "default": option.default, **allowed}


def _language(call: Call) -> str:
    language: str = call.path["language"]
    if language not in languages():
        raise Refused("not_found")
    return language


def words_in(language: str) -> Message:
    shared = catalogue(language)
    own = {
        name: {
            key: text for key, text in catalogue(language, name).items() if shared.get(key) != text
        }
        for name in playable_games()
    }
    return {"shared": shared, "games": own}


def rules_in(
    game: type[Rules[Any]], language: str, options: object = None, preset: str | None = None
) -> Message:
    try:
        setup = make_setup(game.name, game.players[0], options, preset=preset)
    except SetupError as error:
        raise Refused("bad_setup", detail=str(error)) from None
    return _rules_html(setup, language)


@lru_cache(maxsize=64)
def _rules_html(setup: Setup, language: str) -> Message:
    from markdown_it import MarkdownIt  # slow to import, and no game waits for it

    text = rules_text(setup, language)
    return {"html": MarkdownIt("commonmark", {"html": False}).enable("table").render(text)}


ROUTES = [
    Route("GET", "/api/games", games),
    Route("GET", "/api/games/{name}/rules/{language}", rules),
    Route("GET", "/api/words/{language}", words),
]
