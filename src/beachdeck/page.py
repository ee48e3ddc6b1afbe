"""The page's files, as a server and a site both give them out."""

import base64
import hashlib
import json
from collections.abc import Iterator, Sequence
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from beachdeck.editions.deck_files import playable_games

PACKAGE = Path(__file__).parent
WEB = PACKAGE / "web"

_POLICY = (
    "default-src 'none'; script-src 'self' '{import_map}'; style-src 'self'; img-src 'self' "
    "blob:; connect-src {hosts}; manifest-src 'self'; base-uri 'none'; form-action 'self'"
)


def folders() -> dict[str, Path]:
    """The folders that the page loads from, by their addresses."""
    games = {f"games/{name}": game.folder() / "web" for name, game in playable_games().items()}
    return {"web": WEB} | {address: folder for address, folder in games.items() if folder.is_dir()}


def files() -> Iterator[tuple[str, Path]]:
    for address, folder in folders().items():
        for path in sorted(folder.rglob("*")):
            if path.is_file() and path != WEB / "index.html":
                yield f"{address}/{path.relative_to(folder).as_posix()}", path


@cache
def version() -> str:
    """Changes whenever the page's scripts, styles or words do."""
    catalogues = [PACKAGE, *(game.folder() for game in playable_games().values())]
    words = [path for folder in catalogues for path in sorted(folder.glob("locales/*/*.json"))]
    digest = hashlib.sha256()
    for path in [WEB / "index.html", *(path for _, path in files()), *words]:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def index_html(root: str, settings: dict[str, object], head: str = "") -> str:
    """`root` is the address that the files are under, and ends with a slash."""
    return Template((WEB / "index.html").read_text(encoding="utf-8")).substitute(
        root=escape(root),
        settings=escape(json.dumps(settings)),
        import_map=_import_map(root),
        head=head,
    )


def security_policy(root: str, relays: Sequence[str] = ()) -> str:
    hosts = " ".join(["'self'", *relays])
    digest = hashlib.sha256(_import_map(root).encode()).digest()
    return _POLICY.format(import_map=f"sha256-{base64.b64encode(digest).decode()}", hosts=hosts)


def _import_map(root: str) -> str:
    """A game's board imports from /web/, wherever the files really are."""
    # The second line keeps the first off the files themselves, when they are under a /web/.
    names = {"/web/": f"{root}web/", root: root}
    return json.dumps({"scopes": {f"{root}games/": names}}).replace("<", "\\u003c")
