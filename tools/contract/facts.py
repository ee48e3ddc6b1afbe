"""The reference's tables of what the code fixes: the rivals, the observations and the limits."""

from beachdeck.bots import rivals_for
from beachdeck.core import cards
from beachdeck.core.registry import find_game
from beachdeck.core.words import Narrator
from beachdeck.editions import limits
from beachdeck.editions.deck_files import make_setup
from beachdeck.editions.limits import size_in_words as size
from beachdeck.envs import observer
from beachdeck.groups import groups, people, results
from beachdeck.host.record_calls import MOST_RECORD_BYTES
from beachdeck.server.expiry import DEVICE_DAYS
from beachdeck.tables.table import KEPT_DAYS

LIMITS = {
    "A deck": f"{cards.MOST_CARDS:,} cards in {cards.MOST_ROWS} rows",
    "A card": f"{cards.LONGEST_NAME} characters, and {cards.MOST_POINTS:,} points either way",
    "A CSV file": size(limits.MOST_TEXT_BYTES),
    "A workbook": f"{size(limits.MOST_BYTES)}; {size(limits.MOST_UNPACKED_BYTES)} unpacked, "
    "without its pictures",
    "An edition": f"{size(limits.MOST_EDITION_BYTES)}; {size(limits.MOST_EDITION_UNPACKED_BYTES)} "
    f"unpacked, {limits.MOST_ENTRIES:,} files and {limits.MOST_EDITION_MEGAPIXELS:,} megapixels",
    "A picture": f"{size(limits.MOST_PICTURE_BYTES)}, and {limits.LONGEST_SIDE:,} pixels a side",
    "Its megapixels": f"{limits.MOST_JPEG_MEGAPIXELS} as JPEG (down to half if progressive), "
    f"{limits.MOST_WEBP_MEGAPIXELS} as WebP, otherwise {limits.MOST_MEGAPIXELS}",
    "A record to replay": size(MOST_RECORD_BYTES),
    "A group": f"{people.MOST_PEOPLE} people and {results.MOST_RESULTS:,} results",
    "An unused group": f"{groups.UNUSED_DAYS} days",
    "An unfinished untimed game": f"{KEPT_DAYS} days",
    "A server's copy of a browser's storage": f"{DEVICE_DAYS} days",
}


def _observed(game: str) -> str:
    eyes = observer(make_setup(game, 2))
    fields = ", ".join(f"`{name}` {at.stop - at.start}" for name, at in eyes.fields.items())
    return f"| `{game}` | {len(eyes.moves)} | {fields} |"


def facts() -> str:
    words = Narrator()
    rivals = [f"`{id}` ({words.text(f'rival.{id}')})" for id in rivals_for(find_game("snorkelin"))]
    lines = [
        "\n## Rivals\n",
        f"Weakest first: {', '.join(rivals)}.",
        "\n## Observations\n",
        "With two players, the built-in deck and the default options.\n",
        "| Game | Actions | Fields in order, with their sizes |",
        "|---|---|---|",
        *(_observed(game) for game in ("pick-a-seal", "snorkelin", "sound-to-sea")),
        "\n## Limits\n",
        "`beachdeck serve --help` has those that a host can change.\n",
        "| What | At most |",
        "|---|---|",
        *(f"| {what} | {most} |" for what, most in LIMITS.items()),
    ]
    return "\n".join(lines) + "\n"
