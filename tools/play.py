"""Installs Beachdeck into .venv-play and starts it, for ./play and for Windows' play.cmd."""

import os
import signal
import subprocess
import sys

from tools.environment import Environment


def install(environment: Environment) -> None:
    print("Installing Beachdeck. This takes about a minute, the first time only.", flush=True)
    environment.pip_install("--no-compile", ".")


def main() -> None:
    environment = Environment(".venv-play")
    try:
        environment.keep_up(install)
    except KeyboardInterrupt:
        sys.exit(130)
    command = [environment.python, "-m", "beachdeck", "serve", "--open", *sys.argv[1:]]
    if sys.platform == "win32":
        # Windows cannot replace a process, so wait for the server and leave Ctrl-C to it.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
