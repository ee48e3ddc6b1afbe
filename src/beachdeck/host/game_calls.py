"""What the page needs to know of the games. A site has these answers ready as files."""

from datetime import date
from functools import cache, lru_cache
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Struct, UnsetType

from beachdeck.bots import levels_for, rivals_for
from beachdeck.core.annotations import Cards, about
from beachdeck.core.errors import SetupError
from beachdeck.core.options import Option, Value
from beachdeck.core.rules import Rules, drawings
from beachdeck.core.setup import Setup
from beachdeck.core.words import Narrator, catalogue, languages, rules_text
from beachdeck.editions.deck_files import built_in_cards, make_setup, playable_games
from beachdeck.help.questions import SetupStep, Source, has_setup_steps, setup_steps
from beachdeck.host.calls import Call, Route
from beachdeck.host.edition_calls import EditionInfo
from beachdeck.host.refusals import decode
from beachdeck.tables.daily import Par, has_daily, par_of
from beachdeck.tables.describing import describe_cards
from beachdeck.tables.entries import Settings
from beachdeck.tables.lessons import has_lesson
from beachdeck.tables.pacing import PacingName, pacings_of
from beachdeck.tables.refused import Refused

_OPTIONS = msgspec.json.Decoder(dict[str, Any])


class OptionInfo(Struct):
    """A house rule: one of `values`, or a number from `least` to `most`."""

    name: str
    default: Value
    values: list[Value] | UnsetType = UNSET
    least: int | UnsetType = UNSET
    most: int | UnsetType = UNSET


class Preset(Struct):
    name: str
    options: dict[str, Value]


class Rival(Struct):
    id: str
    name: str


class GameInfo(Struct):
    name: str
    players: tuple[int, int]
    pacings: Annotated[list[PacingName], about("Those that it can have, the usual one first.")]
    most_sharing: Annotated[int, about("How many can play on one device.")]
    hides_cards: bool
    options: list[OptionInfo]
    presets: list[Preset]
    cards: Cards
    art: list[str]
    own_board: bool
    decks: Annotated[bool, about("Whether its cards can be changed, and not only their pictures.")]
    levels: Annotated[list[str], about("Its bots. A game with only `random` has no coach.")]
    rivals: Annotated[list[Rival], about("Weakest first. An id works wherever a level does.")]
    lesson: bool
    daily: bool
    real_cards: Annotated[bool, about("Whether it says how to lay out the box's cards.")]


class Games(Struct):
    games: list[GameInfo]
    languages: list[str]
    address: Annotated[str | None, about('For other devices; "" is as for the caller.')] = None
    uploads: bool = True
    editions: Annotated[list[EditionInfo], about("Those that a site offers.")] = []


class Words(Struct):
    shared: dict[str, Any]
    games: dict[str, dict[str, Any]]


class RulesText(Struct):
    html: str
    setup: Annotated[list[SetupStep], about("How to lay out the real cards.")]


class Found(Struct):
    question: str
    answer: str
    source: Source | None
    html: Annotated[str, about("The rule.")]


class Answers(Struct):
    answers: list[Found]


async def games(call: Call) -> Games:
    """The games that are installed."""
    uploads = call.access.host.editions.takes_uploads
    return Games(list_games(), languages(), call.access.address(), uploads)


async def words(call: Call) -> Words:
    """The catalogues of a language."""
    return words_in(_language(call))


async def rules(call: Call) -> RulesText:
    """A game's rules. `?preset=NAME` and `?options=JSON` put a table's own numbers in them."""
    return rules_in(call.game(), _language(call), _options(call), call.query.get("preset"))


async def ask(call: Call) -> Answers:
    """The answers to the question `?q=`, best first. It takes `preset` and `options` too."""
    setup = _setup(call.game(), _options(call), call.query.get("preset"))
    return await call.think("quick", _answers, setup, _language(call), call.query.get("q", ""))


def _answers(setup: Setup, language: str, question: str) -> Answers:
    from beachdeck.help.search import search_for  # slow to import, and no game waits for it

    found = search_for(setup, language).find(question)
    return Answers([Found(a.question, a.answer, a.source, _html(a.rule)) for a in found])


def _options(call: Call) -> object:
    return decode(_OPTIONS, call.query.get("options", "{}").encode(errors="replace"))


async def par(call: Call) -> Par:
    """The par of a day's deal."""
    game = call.game()
    try:
        day = date.fromisoformat(call.path["day"])
    except ValueError:
        raise Refused("malformed", detail="the day must be as 2030-06-01") from None
    if not has_daily(game):
        raise Refused("not_found")
    return await call.think("long", par_of, game.name, day)


def list_games() -> list[GameInfo]:
    return [_describe(game) for game in playable_games().values()]


@cache
def _describe(game: type[Rules[Any]]) -> GameInfo:
    pacings = pacings_of(game)
    return GameInfo(
        name=game.name,
        players=(game.players[0], game.players[-1]),
        pacings=[pacing.name for pacing in pacings],
        most_sharing=pacings[0](game, Settings()).most_sharing(),
        hides_cards=not (game.race and game.race.face_to_face),
        options=[_describe_option(option) for option in game.options],
        presets=[Preset(name, dict(own)) for name, own in game.presets.items()],
        cards=describe_cards(game, built_in_cards(game)),
        art=sorted(drawings(game.folder()).values()),
        own_board=(game.folder() / "web" / "board.js").is_file(),
        decks=game.cards() is None,
        levels=list(levels_for(game)),
        rivals=[Rival(id, Narrator().text(f"rival.{id}")) for id in rivals_for(game)],
        lesson=has_lesson(game),
        daily=has_daily(game),
        real_cards=has_setup_steps(game.name),
    )


def _describe_option(option: Option) -> OptionInfo:
    if isinstance(values := option.values, range):
        return OptionInfo(option.name, option.default, least=values[0], most=values[-1])
    return OptionInfo(option.name, option.default, list(values))


def _language(call: Call) -> str:
    language: str = call.path["language"]
    if language not in languages():
        raise Refused("not_found")
    return language


def words_in(language: str) -> Words:
    shared = catalogue(language)
    own = {
        name: {
            key: text for key, text in catalogue(language, name).items() if shared.get(key) != text
        }
        for name in playable_games()
    }
    return Words(shared, own)


def rules_in(
    game: type[Rules[Any]], language: str, options: object = None, preset: str | None = None
) -> RulesText:
    return _rules_text(_setup(game, options, preset), language)


def _setup(game: type[Rules[Any]], options: object, preset: str | None) -> Setup:
    try:
        return make_setup(game.name, game.players[0], options, preset=preset)
    except SetupError as error:
        raise Refused("bad_setup", detail=str(error)) from None


@lru_cache(maxsize=64)
def _rules_text(setup: Setup, language: str) -> RulesText:
    return RulesText(_html(rules_text(setup, language)), setup_steps(setup, language))


def _html(markdown: str) -> str:
    from markdown_it import MarkdownIt  # slow to import, and no game waits for it

    return str(MarkdownIt("commonmark", {"html": False}).enable("table").render(markdown))


ROUTES = [
    Route("GET", "/api/games", games),
    Route("GET", "/api/games/{name}/rules/{language}", rules),
    Route("GET", "/api/games/{name}/par/{day}", par, "heavy_requests", droppable=True),
    Route("GET", "/api/games/{name}/ask/{language}", ask, "heavy_requests", droppable=True),
    Route("GET", "/api/words/{language}", words),
]
