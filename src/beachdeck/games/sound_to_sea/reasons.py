"""Why a Sound to Sea move is a good one: a fact that the seat's own view and log bear out."""

from beachdeck.games.sound_to_sea.config import Config
from beachdeck.games.sound_to_sea.inference import Inference, as_set
from beachdeck.plugin import Message, View


def reason(config: Config, view: View, move: str) -> Message | None:
    wanted = _would_pair(config, config.numbered(view["hand"]))
    match move.split():
        case ["ask", target, category]:
            return _for_asking(config, view, int(target), category, wanted)
        case ["take", card]:
            return _for_taking(config, view, config.rows[card], wanted)
        case ["give" | "discard", card]:
            return _for_parting(config, view, config.rows[card])
    discards = as_set(config.numbered(view["discards"]))
    if discards and not discards & wanted:
        return {"type": "no_discard_pairs"}
    risky = [
        card
        for card in config.blackbeards
        if config.points[card] < 0 and view["hand"].count(config.ids[card]) < config.counts[card]
    ]
    can_ask = any(each.startswith("ask ") for each in view["moves"])
    return {"type": "no_failed_ask"} if risky and can_ask else None


def _would_pair(config: Config, hand: list[int]) -> int:
    """The cards that would each make one pair more than the hand has."""
    cards = 0
    for card, partner in enumerate(config.partners):
        twins = hand.count(card)
        if twins % 2 if partner == card else hand.count(partner) > twins:
            cards |= 1 << card
    return cards


def _for_asking(
    config: Config, view: View, target: int, category: str, wanted: int
) -> Message | None:
    members = config.members[config.categories.index(category)]
    theirs = Inference(config, view["log"]).hands[target]
    about = {"target": target, "category": category}
    for card in members:
        if wanted >> card & 1 and theirs.must_hold(1 << card):
            return {"type": "holds_match", "target": target, "card": config.ids[card]}
    matches = (as_set(members) & wanted & theirs.possible()).bit_count()
    if matches:
        for_bonus = (
            config.options.bonus_points > 0 and category not in view["collected"][view["seat"]]
        )
        return {
            "type": "may_pair_for_bonus" if for_bonus else "may_pair",
            "count": matches,
            **about,
        }
    return {"type": "must_answer", **about} if theirs.must_hold(as_set(members)) else None


def _for_taking(config: Config, view: View, card: int, wanted: int) -> Message | None:
    partner = config.partners[card]
    if card in config.blackbeards:
        return None
    points = config.points[card] + config.points[partner]
    if wanted >> card & 1:
        return {"type": "makes_pair", "count": points}
    others = config.numbered(view["discards"])
    others.remove(card)
    if view["to_draw"] > 1 and partner in others:
        return {"type": "both_halves", "count": points}
    return None


def _for_parting(config: Config, view: View, card: int) -> Message | None:
    if card in config.blackbeards:
        cost = -config.points[card]
        return {"type": "sheds", "card": config.ids[card], "count": cost} if cost > 0 else None
    if view["ask"] is not None:
        asker = view["ask"]["seat"]
        if not Inference(config, view["log"]).hands[asker].possible() >> config.partners[card] & 1:
            return {"type": "cannot_pair", "seat": asker}
    others = {config.rows[move.split()[1]] for move in view["moves"]} - {card}
    is_cheapest = all(config.points[other] > config.points[card] for other in others)
    return {"type": "cheapest"} if is_cheapest else None
