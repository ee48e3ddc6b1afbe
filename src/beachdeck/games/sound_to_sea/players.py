"""Rules of thumb for Sound to Sea. They read the seat's own hand, its memory and the table."""

from typing import Final, final

from beachdeck.games.sound_to_sea.config import BLACKBEARD, Config
from beachdeck.games.sound_to_sea.memory import Memory
from beachdeck.games.sound_to_sea.rules import (
    EXPLORING,
    GIVING,
    GOING_ON,
    REFILLING,
    SoundToSeaState,
)
from beachdeck.plugin import NO_CARD, NO_MOVE, Message, Rng, RuleOfThumb, State, count_in

BONUS_STEP: Final = 0.3  # the part of the bonus that a pair in a missing category is worth
KEEPING: Final = 0.05  # the part of its pair's worth that a lone card has
RESTLESS: Final = 1.0  # the points that a quiet round of turns adds to trying something else
CLOSING: Final = 3.0  # and, times that, to asking for a last card once the deck is gone
DRAWN_PAIR: Final = 3.0  # the points that a card from the deck is taken to bring


@final
class Easy(RuleOfThumb):
    """Asks for what it holds and takes a discard that pairs, but remembers nothing."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def move(self, state: State, log: list[Message], rng: Rng) -> int:
        assert isinstance(state, SoundToSeaState)
        config = state.config
        moves = state.legal(self.seat)
        hand = state.hands[self.seat]
        meaning = config.moves.by_number
        wanted = [config.partners[card] for card in hand.cards]
        takes = [move for move in moves if meaning[move].verb == "take"]
        if matches := [move for move in takes if meaning[move].card in wanted]:
            return rng.pick(matches)
        kinds = {config.kinds[card] for card in hand.cards}
        asks = [move for move in moves if meaning[move].verb == "ask"]
        if hopeful := [move for move in asks if meaning[move].choice in kinds]:
            return rng.pick(hopeful)
        for card in config.blackbeards:
            if config.moves.give[card] in moves:
                return config.moves.give[card]
        return config.moves.draw if config.moves.draw in moves else rng.pick(moves)


@final
class Normal(RuleOfThumb):
    """Asks where a match is likeliest and worth most, and parts with what helps a rival least."""

    def __init__(self, config: Config, seat: int) -> None:
        self.seat = seat
        self.memory = Memory(config)
        self.read = 0

    def move(self, state: State, log: list[Message], rng: Rng) -> int:
        assert isinstance(state, SoundToSeaState)
        while self.read < len(log):
            self.memory.read(log[self.read], self.seat)
            self.read += 1
        return sensible_move(state, self.seat, self.memory)


def sensible_move(state: SoundToSeaState, seat: int, memory: Memory) -> int:
    step = state.step
    if step == REFILLING:
        return _draw(state, seat, memory)
    if step == GIVING:
        return state.config.moves.give[_card_to_give(state, seat, memory)]
    if step not in (EXPLORING, GOING_ON):
        return state.config.moves.discard[_card_to_discard(state, seat, memory)]
    floor = -1e18
    if step == GOING_ON:
        match = _best_match(state, seat, memory)
        if match != NO_CARD:
            return state.config.moves.take[match]
        if state.deck:
            floor = DRAWN_PAIR
    ask = _best_ask(state, seat, memory, floor)
    return _draw(state, seat, memory) if ask == NO_MOVE else ask


def pair_worth(config: Config, memory: Memory, seat: int, card: int) -> float:
    """What laying the card's pair would bring the seat."""
    points = config.points[card] + config.points[config.partners[card]]
    return points + _bonus_step(config, memory, seat, config.kinds[card])


def _bonus_step(config: Config, memory: Memory, seat: int, category: int) -> float:
    has_pair = memory.collected[seat] >> category & 1
    return 0.0 if has_pair else BONUS_STEP * config.options.bonus_points


def _wanted(config: Config, hand: list[int]) -> int:
    """A bit for each card that would make a new pair in the hand."""
    wanted = 0
    for card in hand:
        if wanted >> card & 1:
            wanted ^= 1 << card
        elif config.partners[card] != NO_CARD:
            wanted |= 1 << config.partners[card]
    return wanted


def _best_match(state: SoundToSeaState, seat: int, memory: Memory) -> int:
    """The discard that makes the best pair, or NO_CARD."""
    if not state.discards:
        return NO_CARD
    config = state.config
    wanted = _wanted(config, state.hands[seat].cards)
    if state.to_draw > 1:
        # With two draws to come, both halves of a pair can be taken.
        last = NO_CARD
        for card in state.discards.cards:
            partner = config.partners[card]
            if card == last if partner == card else partner in state.discards:
                wanted |= 1 << card
            last = card
    best = NO_CARD
    most = 0.0
    for card in state.discards.cards:
        if wanted >> card & 1 and (worth := pair_worth(config, memory, seat, card)) > most:
            best = card
            most = worth
    return best


def _draw(state: SoundToSeaState, seat: int, memory: Memory) -> int:
    card = _best_match(state, seat, memory)
    if card == NO_CARD:
        if state.deck:
            return state.config.moves.draw
        for each in state.discards.cards:
            if card == NO_CARD or state.config.points[each] > state.config.points[card]:
                card = each
    return state.config.moves.take[card]


def _best_ask(state: SoundToSeaState, seat: int, memory: Memory, floor: float) -> int:
    """The ask that should bring most, or NO_MOVE if none brings more than `floor`."""
    config = state.config
    own = 0
    for card in state.hands[seat].cards:
        own |= 1 << card
    hidden = len(state.deck) - len(state.hands[seat])
    for hand in state.hands:
        hidden += len(hand)
    restless = RESTLESS * (state.quiet_turns // config.players)
    best = NO_MOVE
    categories = len(config.categories)
    for_a_change = state.turns // config.players % categories
    for away in range(1, config.players):
        other = (seat + away) % config.players
        if not state.hands[other]:
            continue
        unknown = _unknown(state, memory, other)
        danger = _blackbeard_risk(config, memory.holds[other], own, unknown / hidden)
        # With the deck gone, only an empty hand ends the game.
        closing = 0.0 if state.deck else CLOSING * restless / len(state.hands[other])
        gains = memory.gains[other]
        for category in range(categories):
            since = gains - memory.lacked[other * categories + category]
            reach = (since if since < unknown else unknown) / hidden
            worth = _ask_worth(config, memory, seat, own, other, category, reach, danger) + closing
            if category == for_a_change:
                worth += restless
            if worth > floor:
                best = config.moves.ask[other][category]
                floor = worth
    return best


def _ask_worth(
    config: Config,
    memory: Memory,
    seat: int,
    own: int,
    other: int,
    category: int,
    reach: float,
    danger: float,
) -> float:
    """`reach` is the chance that a given unseen card is in the other hand."""
    miss = no_way_out = 1.0
    offered = unwitting = grudged = 0.0
    bonus = _bonus_step(config, memory, seat, category)
    points, theirs, noticed = config.points, memory.holds[other], own & memory.holds[seat]
    for card in config.members[category]:
        chance = 1.0
        if not theirs >> card & 1:
            copies = reach * (memory.unpaired[card] - (own >> card & 1))
            chance = copies / (1 + copies / 2) if copies < 2 else 1.0
        if chance <= 0:
            continue
        miss *= 1 - chance
        partner = config.partners[card]
        worth = chance * (points[card] + points[partner] + bonus)
        if noticed >> partner & 1:
            # The giver knows that this one pairs, and parts with it only if it has no other.
            grudged += (1 - chance / 2) * worth if grudged else worth
        else:
            no_way_out *= 1 - chance
            offered += chance
            unwitting += worth if own >> partner & 1 else KEEPING * worth
    freely = (1 - no_way_out) * unwitting / offered if offered > 0 else 0.0
    return miss * danger + no_way_out * grudged + freely


def _unknown(state: SoundToSeaState, memory: Memory, other: int) -> int:
    """How many of a hand's cards are not in the memory."""
    count = len(state.hands[other])
    holds = memory.holds[other]
    while holds and count:
        holds &= holds - 1
        count -= 1
    return count


def _blackbeard_risk(config: Config, holds: int, own: int, reach: float) -> float:
    """The points that a failed ask should cost."""
    risk = 0.0
    for card in config.blackbeards:
        chance = 1.0 if holds >> card & 1 else reach * (config.counts[card] - (own >> card & 1))
        risk += chance * config.points[card]
    return risk


def _card_to_give(state: SoundToSeaState, seat: int, memory: Memory) -> int:
    return _least_missed(state, seat, memory, state.givable(seat), memory.holds[state.turn])


def _card_to_discard(state: SoundToSeaState, seat: int, memory: Memory) -> int:
    rivals_hold = 0
    for other in range(state.config.players):
        if other != seat:
            rivals_hold |= memory.holds[other]
    return _least_missed(state, seat, memory, state.discardable(seat), rivals_hold)


def _least_missed(
    state: SoundToSeaState, seat: int, memory: Memory, cards: list[int], rivals_hold: int
) -> int:
    """Blackbeard; else the cheapest card that breaks no pair and is not known to make one."""
    config = state.config
    hand = state.hands[seat]
    if len(cards) == 1:
        return cards[0]
    best = NO_CARD
    least = 0.0
    for card in cards:
        partner = config.partners[card]
        cost = float(config.points[card])
        if config.kinds[card] != BLACKBEARD:
            has_pair = count_in(hand.cards, partner) > (1 if partner == card else 0)
            is_sure = has_pair or rivals_hold >> partner & 1
            cost = pair_worth(config, memory, seat, card) * (1.0 if is_sure else KEEPING)
        if best == NO_CARD or cost < least:
            best = card
            least = cost
    return best
