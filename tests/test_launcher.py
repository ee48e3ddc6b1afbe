"""What ./play, play.cmd and ./check share."""

import sys

import pytest

from tools import play
from tools.environment import Environment


def test_it_installs_once_for_each_state_of_the_sources(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = tmp_path / "src/beachdeck/game.py"
    source.parent.mkdir(parents=True)
    source.write_text("first")
    environment, installed = Environment("venv"), []

    def install(_):
        installed.append(source.read_text())

    with pytest.raises(SystemExit, match="does not exist"):
        environment.keep_up(lambda _: environment.pip_install("./missing"))
    environment.keep_up(install)
    environment.keep_up(install)
    source.write_text("second")
    environment.keep_up(install)
    assert installed == ["first", "second"]


def test_on_windows_it_waits_for_the_server_and_passes_on_its_status(monkeypatch):
    commands = []
    monkeypatch.setattr(Environment, "keep_up", lambda *_: None)
    monkeypatch.setattr(play.signal, "signal", lambda *_: None)
    monkeypatch.setattr(play.subprocess, "call", lambda command: commands.append(command) or 2)
    monkeypatch.setattr(sys, "argv", ["play", "--lan"])
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(SystemExit, match="2"):
        play.main()
    [(python, *arguments)] = commands
    assert python.endswith("Scripts/python.exe")
    assert arguments == ["-m", "beachdeck", "serve", "--open", "--lan"]
