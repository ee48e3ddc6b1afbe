"""`beachdeck compare`: play variants of a game on the same deals."""

import re
from os.path import expanduser
from pathlib import Path
from typing import Annotated

import typer

from beachdeck.cli import lab_flags as flags
from beachdeck.cli.errors import UserError
from beachdeck.core.options import parse_options
from beachdeck.lab import PACE
from beachdeck.lab.wording import UNCHANGED

Variants = Annotated[
    list[str] | None,
    typer.Option(
        "--variant",
        metavar="KEY=VALUE,...",
        help="What to change: options, preset, players, deck or bots; or 'default' for nothing. "
        "One variant is compared with the unchanged game, and several with the first of them.",
    ),
]


def compare(
    game: flags.Game,
    variants: Variants = None,
    players: flags.Players = 2,
    games: flags.Games = 1000,
    bots: flags.Bots = None,
    rotate: flags.Rotate = False,
    options: flags.Options = None,
    preset: flags.Preset = None,
    deck: flags.Deck = None,
    seed: flags.Seed = None,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    pace: flags.Pace = PACE,
    as_json: flags.AsJson = False,
    report: flags.Report = None,
    records: flags.Records = None,
    force: flags.Force = False,
) -> None:
    """Show what each variant of a game changes, on the same deals."""
    from beachdeck.cli import lab_run
    from beachdeck.cli.outputs import check_outputs
    from beachdeck.editions.deck_files import load_setup
    from beachdeck.lab import comparison
    from beachdeck.lab.job import make_variant
    from beachdeck.lab.page import comparison_page

    if not variants:
        raise UserError("Say what to compare with --variant, such as --variant players=4.")
    tables = []
    for label in variants if len(variants) > 1 else [UNCHANGED, *variants]:
        changes = _changes(label)
        # `Path.expanduser` raises for a user who does not exist.
        own_deck = Path(expanduser(changes.pop("deck"))) if "deck" in changes else deck  # noqa: PTH111
        own_bots = changes.pop("bots", bots)
        own_preset = changes.pop("preset", preset)
        asked = parse_options([*(options or ()), *map("=".join, changes.items())])
        own_players = asked.pop("players", players)
        setup = load_setup(game, own_players, asked, own_deck, own_preset)
        tables.append(make_variant(setup, own_bots, rotate, label, own_deck))
    job = lab_run.make_job(tables, games, seed, pace)
    check_outputs(page=report, force=force)
    with lab_run.played(job, jobs, scheduler, records) as results:
        compared = comparison.compare(results)
        lab_run.present(compared, comparison_page(compared), as_json, report, records)


def _changes(variant: str) -> dict[str, str]:
    if variant == UNCHANGED:
        return {}
    # Only a comma before another KEY= divides, so a path or a list of bots may hold commas.
    pairs = [pair.partition("=") for pair in re.split(r",(?=\s*\w+\s*=)", variant)]
    if not all(equals for _, equals, _ in pairs):
        raise UserError(f"A variant is written KEY=VALUE,... or {UNCHANGED}, not {variant!r}.")
    return {key.strip(): value.strip() for key, _, value in pairs}
