"""The page's files, and what it needs to know of the games."""

import ipaddress
import mimetypes
from functools import cache
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from beachdeck.bots import LEVELS
from beachdeck.core.events import Message
from beachdeck.core.options import Option
from beachdeck.core.rules import Rules
from beachdeck.core.words import catalogue, languages, rules_text
from beachdeck.editions.deck_files import built_in_cards, playable_games
from beachdeck.server.http import answer, game_of, hall_of
from beachdeck.tables.feed import describe_cards
from beachdeck.tables.lessons import has_lesson
from beachdeck.tables.refused import Refused

WEB = Path(__file__).parent.parent / "web"

# The Windows registry may say otherwise, and a browser then refuses the modules.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("image/svg+xml", ".svg")


async def page(_: Request) -> Response:
    return FileResponse(WEB / "index.html")


async def games(request: Request) -> Response:
    address = hall_of(request).config.address
    if address is None and not is_loopback(request.url.hostname or ""):
        address = ""  # the page came through a proxy or tunnel, so others can too
    described = [_describe(game) for game in playable_games().values()]
    return answer(
        {"games": described, "levels": LEVELS, "languages": languages(), "address": address}
    )


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


@cache
def _describe(game: type[Rules[Any]]) -> Message:
    web = game.folder() / "web"
    return {
        "name": game.name,
        "players": [game.players[0], game.players[-1]],
        "real_time": game.real_time,
        "options": [_describe_option(option) for option in game.options],
        "cards": describe_cards(game, built_in_cards(game)),
        "art": sorted(path.name for path in (web / "art").glob("*.svg")),
        "own_board": (web / "board.js").is_file(),
        "decks": game.cards() is None,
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


def _language(request: Request) -> str:
    language: str = request.path_params["language"]
    if language not in languages():
        raise Refused("not_found")
    return language


async def words(request: Request) -> Response:
    language = _language(request)
    shared = catalogue(language)
    own = {
        name: {
            key: text for key, text in catalogue(language, name).items() if shared.get(key) != text
        }
        for name in playable_games()
    }
    return answer({"shared": shared, "games": own})


async def rules(request: Request) -> Response:
    return answer({"html": _rules_html(game_of(request), _language(request))})


@cache
def _rules_html(game: type[Rules[Any]], language: str) -> str:
    text = rules_text(game.name, language)
    return str(MarkdownIt("commonmark", {"html": False}).enable("table").render(text))


def routes() -> list[BaseRoute]:
    folders = {name: game.folder() / "web" for name, game in playable_games().items()}
    return [
        *[Route(path, page) for path in ("/", "/t/{code}", "/replay", "/deck/{name}")],
        Route("/api/games", games),
        Route("/api/games/{name}/rules/{language}", rules),
        Route("/api/words/{language}", words),
        Mount("/web", StaticFiles(directory=WEB)),
        *[
            Mount(f"/games/{name}", StaticFiles(directory=folder))
            for name, folder in folders.items()
            if folder.is_dir()
        ],
    ]
