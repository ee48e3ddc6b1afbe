"""The manual's shell commands work.

A page's `sh` blocks run in order in an empty folder, with the example game installed and any
Python block that begins with a file's name saved there. `bash` blocks are only read.
"""

import re
import shlex
import subprocess
import sys

import pytest
import typer

from beachdeck.cli import build_app
from tests.support.manual import MANUAL, blocks
from tests.support.plugins import installed

# The last of two flags holds, so the lab plays few games whatever the page asks for.
BEACHDECK = f"""
set -e
beachdeck() {{
  case $1 in simulate | compare | probe | tune) set -- "$@" --games 300 --jobs 1 --records . ;; esac
  {shlex.quote(sys.executable)} -m beachdeck "$@"
}}
"""


def pages_with(language):
    found = [page for page in MANUAL if blocks(page, language)]
    assert found
    return pytest.mark.parametrize("page", found, ids=lambda page: page.name)


def run_page(page, folder):
    for block in blocks(page, "python"):
        if named := re.match(r"# (\w+\.py)\n", block.content):
            (folder / named[1]).write_text(block.content)
    script = BEACHDECK + "".join(block.content for block in blocks(page, "sh"))
    with installed(folder):
        done = subprocess.run(
            ["bash", "-c", script], cwd=folder, input="", capture_output=True, text=True
        )
    assert done.returncode == 0, done.stderr


def read_page(page):
    for block in blocks(page, "bash"):
        subprocess.run(["bash", "-n"], input=block.content, text=True, check=True)
        for line in re.findall(r"(?m)^beachdeck (.*)", block.content):
            command, words = typer.main.get_command(build_app()), shlex.split(line, comments=True)
            while hasattr(command, "get_command"):
                command = command.get_command(None, words.pop(0))
            command.make_context("beachdeck", words)


@pages_with("sh")
def test_the_commands_on_a_page_work(page, tmp_path):
    run_page(page, tmp_path)


@pages_with("bash")
def test_the_commands_that_need_a_machine_of_their_own_are_well_formed(page):
    read_page(page)


def test_a_command_that_does_not_work_is_caught(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "```sh\nbeachdeck rules chess\ntrue\n```\n\n```bash\nbeachdeck serve --no\n```\n"
    )
    with pytest.raises(AssertionError, match="chess"):
        run_page(page, tmp_path)
    with pytest.raises(Exception, match="--no"):
        read_page(page)
