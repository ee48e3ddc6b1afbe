"""Compiles the engine with mypyc where there is a C compiler. BEACHDECK_COMPILE=0 skips that."""

import os
import shutil
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build import build
from setuptools.command.build_ext import build_ext

# Public entry points and msgspec structs stay out: compiled, their checks would not run.
COMPILED = [
    "bots/following.py",
    "bots/search.py",
    "core/config.py",
    "core/copying.py",
    "core/encoder.py",
    "core/events.py",
    "core/hand.py",
    "core/match.py",
    "core/moves.py",
    "core/observer.py",
    "core/piles.py",
    "core/rng.py",
    "core/state.py",
    "core/strategy.py",
    "core/teller.py",
    "games/*/config.py",
    "games/*/encoding.py",
    "games/*/events.py",
    "games/*/moves.py",
    "games/*/options.py",
    "games/*/outcomes.py",
    "games/*/reef.py",
    "games/*/rules.py",
    "games/*/seals.py",
    "games/*/view.py",
    "games/pick_a_seal/chains.py",
    "games/pick_a_seal/grid.py",
    "games/pick_a_seal/memory.py",
    "games/pick_a_seal/plans.py",
    "games/snorkelin/players.py",
    "games/snorkelin/sampling.py",
    "games/sound_to_sea/memory.py",
    "games/sound_to_sea/players.py",
    "games/sound_to_sea/inference.py",
    "games/sound_to_sea/evaluation.py",
    "games/sound_to_sea/sampling.py",
    "lab/outcome.py",
    "lab/tally.py",
    # A server runs these for every seat at every move.
    "tables/clocks.py",
    "tables/dealer.py",
    "tables/feed.py",
    "tables/play.py",
    "tables/table.py",
]


class FromScratch(build):
    """All that lies in `build/` goes into the wheel, even a module that has since been deleted."""

    def run(self) -> None:
        shutil.rmtree(Path(self.build_lib, "beachdeck"), ignore_errors=True)
        super().run()


class AllOrNothing(build_ext):
    """Half a build cannot be imported, so one failure leaves the whole package as plain Python."""

    def run(self) -> None:
        super().run()
        built = [Path(self.get_ext_fullpath(extension.name)) for extension in self.extensions]
        if not all(path.exists() for path in built):
            for path in built:
                path.unlink(missing_ok=True)


def extensions() -> list[Extension]:
    # In an editable install the binaries would hide later edits.
    building = any(command in sys.argv for command in ("bdist_wheel", "build_ext"))
    if not building or os.environ.get("BEACHDECK_COMPILE") == "0":
        return []
    from mypyc.build import mypycify

    paths = sorted(str(path) for name in COMPILED for path in Path("src/beachdeck").glob(name))
    # Of the package's dependencies the build sees only msgspec, whose structs the tables match on.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    compiled: list[Extension] = mypycify(
        [*flags, *paths], group_name="beachdeck.engine", debug_level="0"
    )
    for extension in compiled:
        extension.optional = True
        if sys.platform != "win32":
            extension.extra_compile_args = [
                *extension.extra_compile_args,
                # Fused multiply-add would make bots choose differently on different machines.
                "-ffp-contract=off",
                # Only a function that no other library could replace can be inlined.
                "-fvisibility=hidden",
            ]
        if sys.platform == "linux":
            extension.extra_compile_args.append("-fno-plt")  # one jump less for each call to Python
    return compiled


setup(ext_modules=extensions(), cmdclass={"build": FromScratch, "build_ext": AllOrNothing})
