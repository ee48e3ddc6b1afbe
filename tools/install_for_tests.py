"""Installs Beachdeck and what its tests need into .venv-check, for ./check."""

import shutil

from tools.environment import Environment


def install(environment: Environment) -> None:
    print("Building and installing Beachdeck, with a compiler and without.", flush=True)
    environment.pip_install("pip>=25.1")
    environment.pip_install(".[cluster,openspiel,postgres,rl]", "--group", "test")
    pure = environment.folder / "pure"
    shutil.rmtree(pure, ignore_errors=True)
    environment.pip_install("--no-deps", "--target", str(pure), ".", CC="no-compiler")


if __name__ == "__main__":
    Environment(".venv-check").keep_up(install)
