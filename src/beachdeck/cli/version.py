"""Which release and build is running."""

from importlib.metadata import version

from beachdeck.core import state


def describe_build() -> str:
    build = "pure Python" if (state.__file__ or "").endswith(".py") else "compiled"
    return f"beachdeck {version('beachdeck')} ({build})"
