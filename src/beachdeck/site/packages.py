"""The Python that a site carries: Beachdeck, the installed games, and what they import."""

import importlib.util
import re
from collections.abc import Iterator
from importlib.metadata import Distribution, PackageNotFoundError, distribution, entry_points
from pathlib import Path

from packaging.requirements import Requirement

from beachdeck import page
from beachdeck.core.words import catalogue, languages
from beachdeck.editions.deck_files import playable_games
from beachdeck.site.errors import SiteError

Files = dict[str, bytes]

# For deck workbooks and pictures, the rules and their search, and the engine's annotations.
LIBRARIES = (
    "defusedxml",
    "lunr",
    "snowballstemmer",
    "filetype",
    "markdown-it-py",
    "mypy-extensions",
    "openpyxl",
)
_SUPPLIED = {"beachdeck", "msgspec"}
_LEFT_OUT = {"cli", "envs", "lab", "printing", "server", "testing", "web"}
_COMPILED = {".so", ".pyd"}


def own_files() -> Files:
    """Beachdeck and the games. They read files beside their modules, so they get unpacked."""
    files = {
        name: data
        for name, data in _package_files("beachdeck", page.PACKAGE)
        if (part := name.split("/")[1]) not in _LEFT_OUT
        and (part != "site" or name.endswith(".py"))
    }
    games = playable_games()
    for game in games.values():
        if (top := game.__module__.partition(".")[0]) != "beachdeck":
            files.update(_module_files(top))
    points = [f"{name} = {game.__module__}:{game.__qualname__}" for name, game in games.items()]
    info = "beachdeck-0.dist-info"
    files[f"{info}/METADATA"] = b"Metadata-Version: 2.1\nName: beachdeck\nVersion: 0\n"
    files[f"{info}/entry_points.txt"] = "\n".join(["[beachdeck.games]", *points]).encode()
    return files


def library_files() -> Files:
    """With their licences. Python imports them straight from their archive."""
    wanted = list(LIBRARIES)
    for entry in entry_points(group="beachdeck.games"):
        if entry.dist and entry.dist.name not in _SUPPLIED and entry.name in playable_games():
            wanted += _requirements(entry.dist)
    files: Files = {}
    seen = set(_SUPPLIED)
    while wanted:
        if (name := wanted.pop().lower()) not in seen:
            seen.add(name)
            try:
                library = distribution(name)
            except PackageNotFoundError:
                raise SiteError(f"A game needs {name}, which is not installed.") from None
            files.update(_distribution_files(library))
            wanted += _requirements(library)
    return _without_other_stemmers(files)


def _without_other_stemmers(files: Files) -> Files:
    """Snowball imports one for each of some forty languages, which come to 250 kB gzipped."""
    found = (re.fullmatch(r"snowballstemmer/(\w+)_stemmer\.py", name) for name in files)
    spoken = {catalogue(language)["search.stemmer"] for language in languages()}
    others = {each[0]: each[1] for each in found if each and each[1] not in spoken}
    naming = "|".join(rf"\.{name}_stemmer |'{name}':" for name in others.values())
    index = "snowballstemmer/__init__.py"
    kept = {name: data for name, data in files.items() if name not in others}
    return kept | {index: re.sub(f".*({naming}).*\n".encode(), b"", files[index])}


def _requirements(library: Distribution) -> list[str]:
    needs = map(Requirement, library.requires or ())
    return [each.name for each in needs if not each.marker or each.marker.evaluate({"extra": ""})]


def _distribution_files(library: Distribution) -> Iterator[tuple[str, bytes]]:
    for file in library.files or ():
        if file.suffix in _COMPILED:
            raise SiteError(
                f"A game needs {library.name}, which is compiled, so cannot run in a browser. "
                "Write the site from a Python environment without that game."
            )
        if file.parts[0].endswith(".dist-info"):
            if file.name.upper().startswith(("LICEN", "COPYING")):
                yield f"licences/{library.name}/{file.name}", file.read_binary()
        elif file.parts[0] != ".." and file.suffix != ".pyc":
            yield file.as_posix(), file.read_binary()


def _module_files(name: str) -> Iterator[tuple[str, bytes]]:
    spec = importlib.util.find_spec(name)
    assert spec  # its game has loaded
    for folder in spec.submodule_search_locations or ():
        yield from _package_files(name, Path(folder))
    if spec.origin and not spec.submodule_search_locations:
        module = Path(spec.origin)
        yield module.name, module.read_bytes()
        for path in [*module.parent.glob("locales/*/*"), *module.parent.glob("deck.csv")]:
            yield path.relative_to(module.parent).as_posix(), path.read_bytes()


def _package_files(name: str, folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        inside = path.relative_to(folder)
        if path.is_file() and path.suffix not in (*_COMPILED, ".pyc"):
            # The page loads these itself, and Python only looks whether they are there.
            data = b"" if "web" in inside.parts else path.read_bytes()
            yield f"{name}/{inside.as_posix()}", data
