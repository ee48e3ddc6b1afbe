"""The types of Snorkelin's views and events. A card is its id."""

from typing import Literal, NotRequired, TypedDict

Step = Literal["flip", "draw", "act", "discard", "shark"]


class ReefView(TypedDict):
    """Each list has an entry a slot. `turned_up` has the cards turned only to be scored."""

    creatures: list[str | None]
    corals: list[str | None]
    face_down: list[bool]
    turned_up: list[str | None] | None
    duplicates: list[bool]
    different: int


class Scoring(TypedDict):
    counted: list[list[str]]
    points: list[int]
    bonus: NotRequired[int]


class ResultView(Scoring):
    finisher: int | None


class Prompt(TypedDict):
    type: Literal[Step, "round_over", "over"]
    seat: NotRequired[int]
    target: NotRequired[int]


class Fields(TypedDict):
    round: int
    turns: int
    turn: int
    step: Step | None
    hand: list[str]
    hand_sizes: list[int]
    reefs: list[ReefView]
    sea: int
    pool: list[str]
    eaten: list[str]
    results: list[ResultView]
    prompt: Prompt


class Dealt(TypedDict):
    type: Literal["dealt"]
    round: int
    card: str


class Reshuffled(TypedDict):
    type: Literal["reshuffled"]
    count: int


class Scored(Scoring):
    type: Literal["scored"]
    round: int
    seat: int | None


class BySeat(TypedDict):
    seat: int


class DealtHand(BySeat):
    type: Literal["hand"]
    cards: NotRequired[list[str]]


class Drew(BySeat):
    type: Literal["drew"]
    card: NotRequired[str]


class AtPool(BySeat):
    type: Literal["took", "discarded"]
    card: str


class Passed(BySeat):
    type: Literal["passed", "let_go"]


class Finished(BySeat):
    type: Literal["finished"]
    safe: bool


class AtSlot(BySeat):
    card: str
    slot: int


class Flipped(AtSlot):
    type: Literal["flipped"]
    to_hand: bool


class Placed(AtSlot):
    type: Literal["placed"]
    other: str | None
    coral: str | None


class Protected(AtSlot):
    type: Literal["protected"]
    other: str


class Sharked(AtSlot):
    type: Literal["sharked"]
    target: int
    other: str


Event = (
    Dealt
    | DealtHand
    | Flipped
    | Reshuffled
    | Drew
    | AtPool
    | Passed
    | Placed
    | Protected
    | Sharked
    | Finished
    | Scored
)
