"""The links and the Python in the README and the docs work.

A page's blocks run in order as one program, with the example game installed. A block whose first
line is a comment with a file's path is an excerpt instead, and must be in that file.
"""

import re
import subprocess
import sys
from itertools import pairwise

import pytest

from tests.support.manual import MANUAL, ROOT, blocks, tokens
from tests.support.plugins import installed

EXCERPT = re.compile(r"# ([\w/]+/\w+\.py)\n")


def flush_left(code):
    return "\n".join(line.strip() for line in code.splitlines())


def run_page(page, folder):
    program = ""
    for block in blocks(page, "python"):
        if excerpt := EXCERPT.match(block.content):
            source = (ROOT / excerpt[1]).read_text(encoding="utf-8")
            quoted = flush_left(block.content[excerpt.end() :])
            assert quoted in flush_left(source), f"{excerpt[1]} no longer says:\n{quoted}"
        else:
            # Blank lines keep a traceback's line numbers those of the page.
            program += "\n" * (block.map[0] + 1 - program.count("\n")) + block.content
    script = folder / "page.py"
    script.write_text(program, encoding="utf-8")
    with installed(folder):
        done = subprocess.run([sys.executable, script], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def anchors(page):
    """The names by which GitHub links to a page's headings."""
    titles = [text.content for tag, text in pairwise(tokens(page)) if tag.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def broken_links(page):
    for token in tokens(page):
        for child in token.children or []:
            link = child.attrs.get("href") or child.attrs.get("src")
            if link and "://" not in link:
                path, _, anchor = link.partition("#")
                target = page.parent / path if path else page
                if not target.exists() or (anchor and anchor not in anchors(target)):
                    yield link


PAGES = [page for page in MANUAL if blocks(page, "python")]


def test_every_link_leads_somewhere():
    assert [(page.name, link) for page in MANUAL for link in broken_links(page)] == []


def test_the_code_names_no_page_that_has_gone():
    files = [each for kind in ("py", "js", "toml") for each in ROOT.glob(f"src/**/*.{kind}")]
    named = {
        page for each in files for page in re.findall(r"docs/\S+\.md", each.read_text("utf-8"))
    }
    assert named and [page for page in named if not (ROOT / page).exists()] == []


def test_a_link_to_no_file_or_no_heading_is_caught(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A `title`\n\n[a](#a-title) [b](page.md#gone) ![c](gone.png)\n")
    assert list(broken_links(page)) == ["page.md#gone", "gone.png"]


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_the_code_on_a_page_works(page, tmp_path):
    run_page(page, tmp_path)


def test_the_pages_with_code_are_found():
    assert {"programs.md", "new-game.md"} <= {page.name for page in PAGES}


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("1 / 0", "line 4.*ZeroDivisionError"),
        ("# tests/support/plugins.py\nno such line", "no longer"),
    ],
)
def test_code_that_does_not_work_is_caught(code, fault, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"# Title\n\n```python\n{code}\n```\n")
    with pytest.raises(AssertionError, match=f"(?s){fault}"):
        run_page(page, tmp_path)
