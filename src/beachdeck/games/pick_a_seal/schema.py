"""The types of Pick-a-Seal's views and events. A card is its id."""

from typing import Literal, NotRequired, TypedDict

Verdict = Literal["won", "unsound", "wrong-call"]


class StackView(TypedDict):
    top: str | None
    height: int
    resting: bool


class LaidOut(TypedDict):
    """A checked stack. `broke` is the height of the first card that does not fit."""

    cards: list[str]
    count: int
    broke: int | None
    verdict: Verdict


class CheckView(TypedDict):
    """`missed` has the slots that still fitted the caller's top card."""

    caller: int | None
    missed: list[int]
    stacks: list[LaidOut]
    reward: str | None
    differs: list[list[str]]


class Prompt(TypedDict):
    type: Literal["get_set", "grab", "resting", "race", "reward", "round_over", "over"]
    seat: NotRequired[int]


class Fields(TypedDict):
    round: int
    deck: int
    grid: list[str | None]
    stacks: list[StackView]
    check: CheckView | None
    prompt: Prompt


class Debrief(TypedDict):
    """`own` is the length of the seat's chain. `exact` says that none is longer than `longest`."""

    round: int
    own: int
    longest: list[str]
    exact: bool


class Dealt(TypedDict):
    type: Literal["dealt"]
    round: int
    grid: list[str | None]


class Started(TypedDict):
    type: Literal["started"]
    cards: list[str]


class Took(TypedDict):
    type: Literal["grabbed", "rewarded"]
    seat: int
    slot: int
    card: str


class Rested(TypedDict):
    type: Literal["rested"]
    seat: int


class Called(TypedDict):
    type: Literal["called"]
    seat: int
    right: bool


class Checked(LaidOut):
    type: Literal["checked"]
    seat: int


class Ended(TypedDict):
    type: Literal["ended"]


Event = Dealt | Started | Took | Rested | Called | Checked | Ended
