"""python -m tools.contract writes the files. With --check it fails if one is out of date."""

import json
import re
import subprocess
import sys
from pathlib import Path

from beachdeck.core.registry import installed_games
from tools.contract.reference import reference
from tools.contract.schema import Schema, game_schema, whole_schema

BANNER = "// Made by `python -m tools.contract`. Change the types in Python, not this."
PAGE_IMPORTS = 'import type { Card, Message, View } from "../src/beachdeck/web/kit/types.js";'
GAME_IMPORTS = 'import type { SharedView } from "contract";'
# Comments that say only where a type came from, and those that fit on a line.
_SOURCE = re.compile(r"( \*\n)? \* This interface was referenced.*\n.*\n")
_ONE_LINE = re.compile(r"/\*\*\n +\* (.*)\n +\*/")


def typescript(schema: Schema, imports: str) -> str:
    flags = ["--no-additionalProperties", "--unreachableDefinitions", "--no-unknownAny"]
    command = ["npx", "json2ts", *flags, "--maxItems=-1", f"--bannerComment={BANNER}\n\n{imports}"]
    text = json.dumps(schema)
    made = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True)
    return _ONE_LINE.sub(r"/** \1 */", _SOURCE.sub("", made.stdout).replace("/**\n */\n", ""))


def main() -> None:
    schema = whole_schema()
    made = {
        "types/contract.d.ts": typescript(schema, PAGE_IMPORTS),
        "docs/reference.md": reference(schema),
    }
    for game in installed_games().values():
        if game.parts.schema and game.folder().is_relative_to(Path.cwd()):
            types = typescript(game_schema(game.parts.schema), GAME_IMPORTS)
            made[str(game.folder() / "schema.d.ts")] = types
    for name, text in made.items():
        if "--check" not in sys.argv:
            Path(name).write_text(text, encoding="utf-8")
        elif Path(name).read_text(encoding="utf-8") != text:
            sys.exit(f"{name} is out of date. Run `python -m tools.contract`.")


if __name__ == "__main__":
    main()
