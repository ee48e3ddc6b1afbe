"""The page's scripts and styles without their comments, and the libraries that guests need.

A file host may not compress, and a guest's first visit is often over a phone's network.
"""

from functools import partial
from pathlib import Path

from beachdeck.site import downloads
from beachdeck.site.packages import Files
from beachdeck.site.runtime import digest_of, write_files

# What each file of the site exports.
_BUNDLES = {
    "site/trystero.js": b"""
        export { createTopicStrategy } from "@trystero-p2p/core";
        export { createEvent, subscribe } from "@trystero-p2p/nostr";""",
    "site/uqr.js": b'export { renderSVG } from "uqr";',
}
_BUILD = b"""
import { build } from "esbuild-wasm";
process.on("uncaughtException", (error) => console.error(error.message) ?? process.exit(1));
const shared = { outdir: "done", minifyWhitespace: true, minifyIdentifiers: true, charset: "utf8" };
await build({ ...shared, entryPoints: ["own/**/*"], outbase: "own" });
await build({ ...shared, entryPoints: ["bundles/**/*"], outbase: "bundles", bundle: true,
  format: "esm", minifySyntax: true, target: "es2022" });
"""


def shrunk(files: Files) -> Files:
    """These files, with the libraries and their licences. A game's own are left as they are."""
    inputs = {
        f"own/{name}": data
        for name, data in files.items()
        if name.startswith(("web/", "site/")) and name.endswith((".js", ".css"))
    }
    inputs |= {f"bundles/{name}": data for name, data in _BUNDLES.items()}
    inputs["build.mjs"] = _BUILD
    pins = repr([downloads.LIBRARIES, downloads.ESBUILD]).encode()
    built = downloads.kept_build("page", digest_of(inputs | {"": pins}), partial(_build, inputs))
    made = sorted(path for path in built.rglob("*") if path.is_file())
    return files | {path.relative_to(built).as_posix(): path.read_bytes() for path in made}


def _build(inputs: Files, work: Path) -> None:
    node = downloads.node_program("node")
    write_files(work, inputs)
    for name, pin in (downloads.LIBRARIES | {"esbuild-wasm": downloads.ESBUILD}).items():
        package = downloads.unpacked(downloads.npm_archive(name, *pin))
        write_files(work / "node_modules" / name, package)
        if name in downloads.LIBRARIES:
            write_files(work / "done/licences", {f"{Path(name).name}.txt": package["LICENSE"]})
    downloads.run_tool([node, "build.mjs"], work, "prepare the page's scripts")
