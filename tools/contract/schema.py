"""Every message and call, as one JSON Schema."""

import re
from types import ModuleType
from typing import Any, get_args, get_type_hints

import msgspec

from beachdeck.core.schema import SharedView
from beachdeck.host.calls import Answer, Route
from beachdeck.host.session import FromClient
from beachdeck.server.app import CALLS
from beachdeck.site.pictures import PICTURE_ROUTE
from beachdeck.tables.messages import CardInfo, ToClient

Schema = dict[str, Any]


class Definitions:
    """The named types that have been met so far."""

    def __init__(self) -> None:
        self.named: dict[str, Schema] = {}
        self._sent: set[str] = set()

    def schema_of(self, shape: object, *, sent: bool) -> Schema:
        """A field with a default may be left out by a client, but the host always sends it."""
        (schema,), found = msgspec.json.schema_components(
            [shape], ref_template="#/definitions/{name}"
        )
        for name, definition in found.items():
            if self.named.setdefault(name, definition) != definition:
                raise ValueError(f"Two types are called {name}.")
        self._sent |= set(found) if sent else set()
        return schema

    def finished(self) -> dict[str, Schema]:
        def as_sent(definition: Schema) -> Schema:
            fields, required = definition.get("properties", {}), definition.get("required", [])
            always = [name for name in fields if name in required or "default" in fields[name]]
            return definition | {"required": always}

        return {
            name: as_sent(definition) if name in self._sent else definition
            for name, definition in sorted(self.named.items())
        }


def record(**fields: Schema) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields)}


def whole_schema() -> Schema:
    types = Definitions()
    calls = {f"{each.method} {each.path}": _call(each, types) for each in [*CALLS, PICTURE_ROUTE]}
    types.schema_of(CardInfo, sent=True)
    types.schema_of(SharedView, sent=True)
    unions = {
        "ToClient": [types.schema_of(each, sent=True) for each in get_args(ToClient)],
        "FromClient": [types.schema_of(each, sent=False) for each in get_args(FromClient)],
    }
    definitions = types.finished() | {name: {"anyOf": each} for name, each in unions.items()}
    return {"title": "Calls", **record(**calls), "definitions": definitions}


def game_schema(declared: ModuleType) -> Schema:
    """From a game's `schema` part."""
    types = Definitions()
    fields = types.schema_of(declared.Fields, sent=True)
    events = [types.schema_of(each, sent=True) for each in get_args(declared.Event)]
    log = record(log={"type": "array", "items": {"$ref": "#/definitions/Event"}})
    view = [{"tsType": 'Omit<SharedView, "log" | "prompt">'}, fields, log]
    sent = {"view": {"$ref": "#/definitions/View"}}
    if hasattr(declared, "Debrief"):
        sent["debrief"] = types.schema_of(declared.Debrief, sent=True)
    definitions = types.finished() | {"View": {"allOf": view}, "Event": {"anyOf": events}}
    return {"title": "Sent", **record(**sent), "definitions": definitions}


def _call(route: Route, types: Definitions) -> Schema:
    hints = get_type_hints(route.handler)
    takes = record(**{name: {"type": "string"} for name in re.findall(r"{(\w+)}", route.path)})
    if "asked" in hints:
        takes = record(**takes["properties"], body=types.schema_of(hints["asked"], sent=False))
    elif route.method == "POST":
        takes["properties"]["body"] = {"tsType": "unknown"}
    shape = route.gives or hints["return"]
    gives: Schema = record()
    if shape is Answer:
        gives = {"tsType": "unknown"}  # a file
    elif shape is not type(None):
        gives = types.schema_of(shape, sent=True)
    summary = (route.handler.__doc__ or "").partition("\n")[0]
    return record(takes=takes, gives=gives) | {"description": summary}
