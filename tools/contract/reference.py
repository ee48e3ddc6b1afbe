"""The reference, as Markdown."""

from collections.abc import Iterator

from tools.contract.facts import facts
from tools.contract.schema import Schema

# What keeps its meaning in every later release: each call or message, with those of its fields.
STABLE = {
    "POST /api/tables": "game name seats options preset edition settings",
    "POST /api/tables/{code}/join": "name program",
    "GET /api/tables/{code}/record": "",
    "POST /api/editions": "",
    "POST /api/groups": "title name time_zone utc_offset",
    "POST /api/groups/{group}/join": "name",
    "GET /api/groups/{group}": "",
    "hello": "token",
    "pong": "id",
    "move": "move at",
    "ready": "",
    "start": "",
    "state": "version at phase moves over view log_from",
    "refused": "error",
    "ping": "id",
}
HEAD = """<!-- Made by `python -m tools.contract`. Change the types in Python, not this. -->

# Reference

[Programs](programs.md#write-a-client) says how these calls and messages fit together. What is in
**bold** is stable, with the fields shown for it, and keeps its meaning in every later release. The
rest serves the page, and may change. [contract.d.ts](../types/contract.d.ts) has every field.
"""


def reference(schema: Schema) -> str:
    named = schema["definitions"]
    lines = [HEAD, "## HTTP\n", "| Call | Does |", "|---|---|"]
    for name, call in schema["properties"].items():
        body = call["properties"]["takes"]["properties"].get("body", {})
        lines.append(_row(name, call["description"], named.get(_name(body), {})))
    for title, union in ("From the host", "ToClient"), ("From a client", "FromClient"):
        lines += [f"\n## {title}\n", "| Message | Does |", "|---|---|"]
        for message in (named[_name(each)] for each in named[union]["anyOf"]):
            [tag] = message["properties"]["type"]["enum"]
            lines.append(_row(tag, message["description"], message))
    return "\n".join(lines) + "\n" + facts()


def _name(pointer: Schema) -> str:
    return str(pointer.get("$ref", "")).rpartition("/")[2]


def _row(name: str, summary: str, shape: Schema) -> str:
    if name not in STABLE:
        return f"| `{name}` | {summary} |"
    return f"| **`{name}`** | {'<br>'.join([summary, *_fields(shape, STABLE[name])])} |"


def _fields(shape: Schema, names: str) -> Iterator[str]:
    for name in names.split():
        about = shape["properties"][name].get("description")
        yield f"`{name}`: {about}" if about else f"`{name}`"
