"""The types of Sound to Sea's views and events. A card is its id."""

from typing import Literal, NotRequired, TypedDict

Step = Literal["opening", "refill", "pay", "explore", "give", "go_on", "pay_last"]


class Ask(TypedDict):
    seat: int
    target: int
    category: str


class Prompt(TypedDict):
    type: Literal["refill", "pay", "explore", "explore_alone", "give", "go_on", "over"]
    seat: NotRequired[int]
    target: NotRequired[int]
    category: NotRequired[str]
    any_card: NotRequired[bool]
    count: NotRequired[int]


class Fields(TypedDict):
    turns: int
    turn: int
    step: Step | None
    hand: list[str]
    hand_sizes: list[int]
    deck: int
    discards: list[str]
    pairs: list[list[str]]  # two cards a pair
    xs: list[list[str]]
    collected: list[list[str]]
    owed: list[int]
    to_draw: int
    ask: Ask | None
    quiet: bool
    quiet_turns: int
    standstill: bool
    last_cards: list[int]
    pairing_ends: bool
    prompt: Prompt


class Dealt(TypedDict):
    type: Literal["dealt"]
    count: int


class BySeat(TypedDict):
    seat: int


class DealtHand(BySeat):
    type: Literal["hand"]
    cards: NotRequired[list[str]]


class Noted(BySeat):
    type: Literal["let_off", "standstill"]


class Shown(BySeat):
    type: Literal["laid_x", "discarded", "took"]
    card: str


class Drew(BySeat):
    type: Literal["drew"]
    card: NotRequired[str]


class Asked(Ask):
    type: Literal["asked"]


class Gave(BySeat):
    type: Literal["gave"]
    target: int
    card: NotRequired[str]


class Paired(BySeat):
    type: Literal["paired"]
    card: str
    other: str | None
    cards: list[str]
    points: int


class Bonus(BySeat):
    type: Literal["bonus"]
    points: int


class Ended(TypedDict):
    type: Literal["ended"]
    stalled: bool
    collector: NotRequired[int]


class Caught(BySeat):
    type: Literal["caught"]
    card: str
    points: int


Event = Dealt | DealtHand | Noted | Shown | Drew | Asked | Gave | Paired | Bonus | Ended | Caught
