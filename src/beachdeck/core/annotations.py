"""Notes on the fields of messages, which end up in the page's types and in the reference."""

from typing import Annotated, Any

from msgspec import Meta

from beachdeck.core.events import Message, View


def about(description: str) -> Meta:
    return Meta(description=description)


def page_type(name: str) -> Meta:
    """For a dictionary that a game fills in: the type by which the page knows it."""
    return Meta(extra_json_schema={"tsType": name})


# A key under `type`, with its arguments beside it.
Keyed = Annotated[Message, page_type("Message")]
AnyView = Annotated[View, page_type("View")]
Cards = Annotated[list[dict[str, Any]], page_type("Card[]")]
