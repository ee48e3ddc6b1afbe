"""Each check fails on the example game, once that is broken in the way that it looks for."""

import importlib
import itertools
import random
from types import SimpleNamespace

import pytest

from beachdeck.core.words import catalogue
from beachdeck.plugin import PLAY, Event, Parts, Rules
from beachdeck.testing import CHECKS, CheckFailed, check_game
from tests.support.plugins import installed

FAULTS = []


def fault(check, says):
    def register(breaks):
        FAULTS.append(pytest.param(check, says, breaks, id=breaks.__name__))

    return register


@pytest.fixture
def game(tmp_path, monkeypatch):
    def after(owner, method, spoil):
        """`spoil` gets the method's result and arguments. What it returns replaces the result."""
        sound = getattr(owner, method)

        def spoiled(*arguments):
            return spoil(sound(*arguments), *arguments)

        monkeypatch.setattr(owner, method, spoiled)

    with installed(tmp_path):
        package = importlib.import_module("crazy_eights")
        yield SimpleNamespace(
            rules=package.CrazyEights,
            state=package.Table,
            teller=package.state.Teller,
            after=after,
            set=monkeypatch.setattr,
        )


def show(game, field):
    game.after(game.rules, "view", lambda view, _, state, seat: {**view, "extra": field(state)})


def encode_with(game, encode):
    encoding = SimpleNamespace(VERSION=1, encode=encode)
    game.set(game.rules, "parts", Parts(encoding=encoding))


@fault("ends", "did not end")
def never_ends(game):
    game.set(game.state, "apply", lambda *_: None)


@fault("ends", "has no legal move")
def deadlocks_on_an_empty_deck(game):
    game.after(game.state, "legal", lambda moves, state, _: moves if state.deck else [])


@fault("ends", "Several seats")
def everyone_moves_at_once(game):
    game.set(game.state, "to_move", lambda _: [0, 1])


@fault("ends", "breakdown adds up")
def explains_the_wrong_score(game):
    game.set(game.rules, "breakdown", lambda _, state: [[] for _ in state.hands])


@fault("cards", "appeared or vanished")
def loses_old_discards(game):
    game.after(game.state, "apply", lambda _, s, *move: setattr(s, "discards", s.discards[-4:]))


@fault("moves", "listed twice")
def lists_a_move_twice(game):
    game.after(game.state, "legal", lambda moves, *_: moves + moves[:1])


@fault("moves", "is not listed, but was accepted")
def accepts_an_unlisted_move(game):
    asked = itertools.count()
    everything = list(range(66))
    game.after(game.state, "legal", lambda moves, *_: moves if next(asked) < 2 else everything)


@fault("moves", "is listed, but was refused")
def refuses_a_listed_move(game):
    game.after(game.state, "copy", lambda twin, _: twin.deck.clear() or twin)


@fault("moves", "changed the game")
def a_refusal_has_an_effect(game):
    game.after(game.rules, "why_not", lambda why, _, s, *move: s.tell("refused") or why)


@fault("views", "not plain JSON")
def shows_a_tuple(game):
    show(game, lambda state: (1, 2))


@fault("views", "shared with the state")
def hands_out_its_own_list(game):
    show(game, lambda state: state.discards)


@fault("records", "replays to a different")
def rolls_its_own_dice(game):
    dice = random.Random(0)
    game.after(game.state, "advance", lambda _, state: state.tell("rolled", pips=dice.random()))


@fault("copies", "changed its original")
def copies_share_hands(game):
    game.after(game.state, "copy", lambda twin, s: setattr(twin, "hands", s.hands) or twin)


@fault("copies", "its own way")
def copies_forget_the_order_of_the_deck(game):
    game.after(game.state, "copy", lambda twin, _: twin.deck.sort() or twin)


@fault("hidden", "any two deals")
def announces_the_whole_deal(game):
    game.after(game.state, "advance", lambda _, s: s.tell("all", cards=s.cards(), reveals=True))


@fault("hidden", "another seat's hand")
def announces_the_hands(game):
    game.after(game.state, "advance", lambda _, s: s.tell("all", of=str(s.hands), reveals=True))


@fault("leaks", r"difference in \['extra'\]")
def shows_the_next_card(game):
    show(game, lambda state: state.deck[-1:])


@fault("leaks", r"difference in \['scores'\]")
def scores_count_the_hands_too_soon(game):
    game.set(game.state, "scores", lambda state: [sum(hand) for hand in state.hands])


@fault("leaks", r"difference in \['moves'\]")
def the_mask_depends_on_the_next_card(game):
    game.after(game.state, "legal", lambda moves, s, _: moves[: 1 + sum(s.deck[-1:]) % 2])


@fault("leaks", r"difference in \['extra'\]")
def shows_something_of_the_seed(game):
    game.after(game.rules, "new_state", lambda s, _, rng, *__: setattr(s, "n", rng.word()) or s)
    show(game, lambda state: state.n)


@fault("leaks", "from one of the events.*drew")
def logs_a_drawn_card_for_all(game):
    game.set(game.teller, "drew", lambda self, seat, card: self.tell("drew", seat=seat, row=card))


@fault("leaks", "from one of the events.*peeked")
def tells_a_secret_to_the_wrong_seat(game):
    def whisper(_, state):
        state.log.append(Event({"type": "peeked"}, {"cards": state.hands[0].copy()}, [1]))

    game.after(game.state, "advance", whisper)


@fault("leaks", "from the refusal")
def a_refusal_says_where_a_card_is(game):
    game.after(game.rules, "why_not", lambda why, _, s, *move: {**why, "next": s.deck[-1:]})


@fault("leaks", "two observations")
def the_encoding_looks_beyond_the_view(game):
    dice = random.Random(0)
    encode_with(game, lambda view, out: out.numbers("luck", [dice.random()]))


@fault("words", "has no event.shuffled")
def an_event_has_no_words(game):
    game.after(game.state, "advance", lambda _, state: state.tell("shuffled"))


@fault("words", "has no refusal.nope")
def a_refusal_has_no_words(game):
    game.set(game.rules, "why_not", lambda *_: {"type": "nope"})


@fault("words", "do not fit")
def no_wording_applies(game):
    catalogue("en", "crazy-eights")["event.started"] = {"seat=you": "You started."}


@fault("observations", "fields change")
def the_observation_grows(game):
    encode_with(game, lambda view, out: out.slots("discards", view["discards"]))


@fault("observations", "out of bounds")
def the_observation_overflows(game):
    encode_with(game, lambda view, out: out.piles("twice", [view["discards"] * 2]))


@fault("samples", r"a different \[.*'suit'")
def a_sample_forgets_the_suit(game):
    game.after(game.rules, "sample", lambda s, *_: setattr(s, "suit", "") or s)


@fault("samples", "does not hold the deck")
def a_sample_invents_a_card(game):
    def invent(state, *_):
        if state.phase == PLAY and state.deck:
            state.deck[0] = state.discards[0]
        return state

    game.after(game.rules, "sample", invent)


@fault("samples", "has no sample")
def has_no_sampler(game):
    game.set(game.rules, "sample", Rules.sample)


@pytest.mark.parametrize(("check", "says", "breaks"), FAULTS)
def test_a_check_finds_its_fault(check, says, breaks, game):
    breaks(game)
    with pytest.raises(CheckFailed, match=says) as failure:
        check_game("crazy-eights", check, games=1)
    assert f"In the check {check!r} of crazy-eights" in failure.value.__notes__[0]


def test_the_game_passes_when_it_is_not_broken(game):
    check_game("crazy-eights", games=1)


def test_every_check_has_been_seen_to_fail():
    assert {each.values[0] for each in FAULTS} == set(CHECKS)
