"""`beachdeck site`: what it writes, and what it refuses to."""

import gzip
import html
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from beachdeck.site import downloads
from beachdeck.site.errors import SiteError
from beachdeck.site.meeting import ICE, RELAYS, meeting_from
from tests.support.site import write_site


def refusal(*arguments, env=None):
    command = [sys.executable, "-m", "beachdeck", "site", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, env=env, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    return done.stderr


def test_a_site_is_under_eight_megabytes_gzipped_and_names_no_path_of_its_maker(site_folder):
    files = [path.read_bytes() for path in site_folder.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(data, 6)) for data in files) < 8_000_000
    files += [gzip.decompress(path.read_bytes()) for path in site_folder.rglob("*.pack")]
    assert not any(sys.prefix.encode() in data for data in files)


def test_a_folder_that_is_not_a_site_is_left_as_it_is(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    assert "is not a site" in refusal(tmp_path)
    assert "cannot be written" in refusal(tmp_path / "index.html")
    assert "--server must start with http" in refusal(tmp_path / "new", "--server", "cards.test")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Mine"]


@pytest.mark.parametrize(
    "flags",
    [
        "--relay https://relay.test",
        "--relay wss://relay.test;script-src",
        "--relay wss://relay.test:70000",
        "--relay none --relay wss://relay.test",
        "--ice stun:stun.test",
        "--ice turn:turn.test:3478",
    ],
)
def test_a_bad_relay_or_ice_server_is_named(tmp_path, flags):
    assert refusal(tmp_path / "site", *flags.split()).startswith(flags.split()[0])


def test_the_flags_take_the_place_of_the_usual_relays_and_stun_servers():
    assert meeting_from([], []) == (list(RELAYS), [{"urls": url} for url in ICE])
    assert meeting_from(["none"], []) is None
    assert meeting_from(["ws://[::1]:7"], ["none"]) == (["ws://[::1]:7"], [])
    turn = {"urls": "turn:turn.test:3478", "username": "1:ana", "credential": "p@ss:w"}
    meeting = meeting_from(["wss://a.test/b"], ["turn:1%3Aana:p@ss:w@turn.test:3478"])
    assert (meeting.ice, meeting.origins()) == ([turn], ["wss://a.test"])


def test_the_usual_relays_are_among_those_that_the_pinned_trystero_lists():
    package = "@trystero-p2p/nostr"
    files = downloads.unpacked(downloads.npm_archive(package, *downloads.LIBRARIES[package]))
    listed = re.search(r"defaultRelayUrls = (\[.*?\])", files["dist/index.mjs"].decode(), re.DOTALL)
    assert set(RELAYS) <= {f"wss://{host}" for host in json.loads(listed[1])}


def test_a_site_with_no_relay_or_with_a_server_may_connect_to_no_other_host(site_folder, tmp_path):
    served = write_site(tmp_path, "--server", "https://cards.test", "--relay", "wss://relay.test")
    for folder in (site_folder, served):
        index = html.unescape((folder / "index.html").read_text())
        assert "connect-src 'self';" in index
        assert '"meeting": null' in index


def test_writing_again_renews_the_site_and_keeps_its_owners_files(site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    (folder / "CNAME").write_text("cards.test")
    [old] = folder.glob("app-*")
    write_site(folder, "--server", "https://cards.test/")
    [new] = folder.glob("app-*")
    assert new != old
    assert new.name in (folder / "index.html").read_text()
    assert (folder / "CNAME").read_text() == "cards.test"


def test_a_missing_tool_is_named_and_is_not_needed_once_all_is_kept(site_folder, tmp_path):
    no_tools = {**os.environ, "PATH": str(tmp_path)}
    nothing_kept = {**no_tools, "BEACHDECK_CACHE": str(tmp_path / "cache")}
    assert "Install Node.js" in refusal(tmp_path / "site", env=nothing_kept)
    assert not (tmp_path / "site").exists()
    again = write_site(tmp_path / "site", env=no_tools)
    assert (again / "sw.js").read_text() == (site_folder / "sw.js").read_text()


def test_a_download_with_another_hash_is_neither_used_nor_kept(tmp_path, monkeypatch):
    def tamper(command, folder, purpose):
        Path(folder, f"pyodide-{downloads.PYODIDE}.tgz").write_text("Something else")

    monkeypatch.setenv("BEACHDECK_CACHE", str(tmp_path))
    monkeypatch.setattr(downloads, "run_tool", tamper)
    with pytest.raises(SiteError, match="known hash"):
        downloads.pyodide_archive()
    assert list(tmp_path.iterdir()) == []
