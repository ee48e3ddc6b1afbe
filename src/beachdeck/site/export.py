"""Writes the page, with the host inside it, as static files."""

import base64
import gzip
import hashlib
import json
import re
import shutil
from collections.abc import Sequence
from html import escape
from pathlib import Path

import msgspec

from beachdeck import page
from beachdeck.core.words import languages
from beachdeck.editions.deck_files import playable_games
from beachdeck.editions.published import Published
from beachdeck.host.edition_calls import describe_edition
from beachdeck.host.game_calls import Games, list_games, rules_in, words_in
from beachdeck.site.downloads import PYODIDE
from beachdeck.site.errors import SiteError
from beachdeck.site.meeting import Meeting
from beachdeck.site.packages import Files
from beachdeck.site.runtime import digest_of, make_runtime, write_files
from beachdeck.site.scripts import shrunk

HERE = Path(__file__).parent
MARK = "beachdeck-site.txt"

_ABOUT = f"""\
This folder is a Beachdeck site. `beachdeck site` knows it by this file, and renews only its own.

Beachdeck is under the MIT licence. It runs on Pyodide {PYODIDE} (Mozilla Public License 2.0; the
source is at https://github.com/pyodide/pyodide) and Python (PSF License). The licences of the
Python libraries are with them, in the archives under python/. Those of the JavaScript
libraries are under licences/.
"""
_OWN_FOLDER = re.compile(r"app-[0-9a-f]{12}|pyodide-[\d.]+")
_PAPER = "#fffdf6"


def write_site(
    folder: Path, friends: str | Meeting | None, editions: Sequence[Published] = ()
) -> int:
    """Returns the site's size in bytes. Other people's files in an earlier site are left be.

    `friends` is where With friends leads: a server's address, or a meeting of browsers.
    """
    if folder.exists() and any(folder.iterdir()) and not (folder / MARK).is_file():
        raise SiteError(f"{folder} holds other files, and is not a site. Choose a new folder.")
    files = site_files(friends, editions)
    # In an order that leaves a whole site at each step, should a host be serving the folder.
    write_files(folder, files)
    in_use = {name.partition("/")[0] for name in files}
    for old in folder.iterdir():
        if _OWN_FOLDER.fullmatch(old.name) and old.name not in in_use:
            shutil.rmtree(old)
    return sum(map(len, files.values()))


def site_files(friends: str | Meeting | None, editions: Sequence[Published] = ()) -> Files:
    runtime = make_runtime()
    server = friends if isinstance(friends, str) else None
    meeting = friends if isinstance(friends, Meeting) else None
    app = shrunk(_page_files()) | _answers(editions)
    app |= {f"api/editions/{each.about.id}.bin": each.pictures for each in editions}
    app |= {f"python/{n}": d for n, d in runtime.archives.items()}
    version = digest_of(app | {"friends": str(friends).encode(), "page": page.version().encode()})
    root, pyodide = f"app-{version}/", f"pyodide-{PYODIDE}/"
    kept = {root + name: data for name, data in app.items()}
    kept |= {pyodide + name: data for name, data in runtime.pyodide.items()}
    counted = [runtime.pyodide["pyodide.asm.wasm"], *runtime.archives.values()]
    python = {"runtime": f"../../{pyodide}", "bytes": sum(map(len, counted)), "lock": runtime.lock}
    site = {"server": server, "meeting": meeting and meeting._asdict(), "python": python}
    settings: dict[str, object] = {"version": version, "site": site}
    index = page.index_html(f"./{root}", settings, _head(f"./{root}", meeting))
    manifest = _manifest(root)
    changing = {"page": index, "manifest": manifest.decode()}
    hashes = {name: _hash(data) for name, data in kept.items()}
    worker = json.dumps({"version": version, **changing, "files": hashes})
    return {
        MARK: _ABOUT.encode(),
        **kept,
        "manifest.json": manifest,
        "index.html": index.encode(),
        "version.json": msgspec.json.encode({"version": version}),
        "sw.js": f"self.SITE = {worker};\n".encode() + (HERE / "sw.js").read_bytes(),
    }


def _hash(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def _page_files() -> Files:
    files = {address: path.read_bytes() for address, path in page.files()}
    for address, data in files.items():
        if address.endswith(".css"):  # a game's styles may name the page's files from the root
            up = b"../" * address.count("/")
            files[address] = re.sub(rb"""(?<=["'(])/(?=web/|games/)""", up, data)
    scripts = [path for path in HERE.iterdir() if path.suffix in (".js", ".css", ".png")]
    return files | {f"site/{path.name}": path.read_bytes() for path in sorted(scripts)}


def _answers(editions: Sequence[Published]) -> Files:
    """Those that never change. transport.js looks for them here, and Python need not be up."""
    answers: dict[str, object] = {"games": _games_offering(editions)}
    for language in languages():
        answers[f"words/{language}"] = words_in(language)
        for name, game in playable_games().items():
            path = f"games/{name}/rules/{language}"
            for preset in game.presets or [None]:
                answers[f"{path}.{preset}" if preset else path] = rules_in(
                    game, language, None, preset
                )
    # Gzipped here, since a file host may not do it, and the words are a large part of a visit.
    texts = {path: msgspec.json.encode(answer) for path, answer in answers.items()}
    return {f"api/{path}.pack": gzip.compress(text, mtime=0) for path, text in texts.items()}


def _games_offering(editions: Sequence[Published]) -> Games:
    """The editions' games come first, in their order."""
    first = [each.about.game for each in editions]
    games = sorted(list_games(), key=lambda game: [*first, game.name].index(game.name))
    return Games(games, languages(), editions=[describe_edition(each.about) for each in editions])


def _head(root: str, meeting: Meeting | None) -> str:
    policy = escape(page.security_policy(root, meeting.origins() if meeting else ()))
    return (
        f'<meta http-equiv="content-security-policy" content="{policy}">'
        f'<meta name="referrer" content="no-referrer">'
        f'<meta name="theme-color" content="{_PAPER}">'
        f'<link rel="manifest" href="manifest.json">'
        f'<link rel="apple-touch-icon" href="{root}site/icon-192.png">'
        f'<link rel="stylesheet" href="{root}site/site.css">'
    )


def _manifest(root: str) -> bytes:
    icons = [
        {"src": f"{root}site/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    colours = {"background_color": _PAPER, "theme_color": _PAPER}
    about = {"name": "Beachdeck", "start_url": "./", "display": "standalone"}
    return msgspec.json.encode(about | colours | {"icons": icons})
