"""Says which extra an adapter needs."""

from importlib.util import find_spec


def require(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise ModuleNotFoundError(
            f"This adapter needs {module}, which comes with beachdeck's extra {extra!r}. "
            f"In a clone of beachdeck, run: pip install '.[{extra}]'",
            name=module,
        )
