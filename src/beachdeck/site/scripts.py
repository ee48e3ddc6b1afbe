"""The page's scripts and styles, made few and small, and the libraries that guests need.

A file host may not compress, and a guest's first visit is often over a phone's network.
"""

from functools import partial
from pathlib import Path

from beachdeck.site import downloads
from beachdeck.site.packages import Files
from beachdeck.site.runtime import digest_of, write_files

# What each of these files exports.
_LIBRARIES = {
    "site/trystero.js": b"""
        export { createTopicStrategy } from "@trystero-p2p/core";
        export { createEvent, subscribe } from "@trystero-p2p/nostr";""",
    "site/uqr.js": b'export { renderSVG } from "uqr";',
}
# Boards import the kit by name, and it must be the page's own, so it stays in its files.
_BUILD = b"""
import { relative, resolve, sep } from "node:path";
import { build } from "esbuild-wasm";
process.on("uncaughtException", (error) => console.error(error.message) ?? process.exit(1));
const shared = { outdir: "done", outbase: "own", charset: "utf8", minifyWhitespace: true };
const scripts = { ...shared, minify: true, format: "esm", target: "es2022" };
const apart = ({ path, resolveDir }) => {
  const name = relative("own/web", resolve(resolveDir, path)).replaceAll(sep, "/");
  if (/^kit[/]|^words.js$|[/]trystero.js$/.test(name)) return { path: `./${name}`, external: true };
};
const plugin = { name: "apart", setup: (its) => its.onResolve({ filter: /[.]js$/ }, apart) };
await build({ ...scripts, entryPoints: ["own/web/main.js"], bundle: true, plugins: [plugin] });
const alone = ["own/site/trystero.js", "own/site/*-worker.js"];
await build({ ...scripts, entryPoints: alone, bundle: true });
const named = ["own/web/kit/*.js", "own/web/words.js", "own/web/generic/*.js"];
await build({ ...scripts, entryPoints: named });
await build({ ...shared, entryPoints: ["own/**/*.css"] });
"""
_UNCHANGED = "web/floor.js"  # it must run in browsers that are too old for the rest


def shrunk(files: Files) -> Files:
    """With the libraries' licences. A game's own files are left as they are."""
    own = {
        name: data
        for name, data in files.items()
        if name.startswith(("web/", "site/")) and name.endswith((".js", ".css"))
    }
    inputs = {f"own/{name}": data for name, data in (own | _LIBRARIES).items()}
    inputs["build.mjs"] = _BUILD
    pins = repr([downloads.LIBRARIES, downloads.ESBUILD]).encode()
    built = downloads.kept_build("page", digest_of(inputs | {"": pins}), partial(_build, inputs))
    made = sorted(path for path in built.rglob("*") if path.is_file())
    kept = {name: data for name, data in files.items() if name not in own or name == _UNCHANGED}
    return kept | {path.relative_to(built).as_posix(): path.read_bytes() for path in made}


def _build(inputs: Files, work: Path) -> None:
    node = downloads.node_program("node")
    write_files(work, inputs)
    for name, pin in (downloads.LIBRARIES | {"esbuild-wasm": downloads.ESBUILD}).items():
        package = downloads.unpacked(downloads.npm_archive(name, *pin))
        write_files(work / "node_modules" / name, package)
        if name in downloads.LIBRARIES:
            write_files(work / "done/licences", {f"{Path(name).name}.txt": package["LICENSE"]})
    downloads.run_tool([node, "build.mjs"], work, "prepare the page's scripts")
