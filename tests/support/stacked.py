"""Games on stacked decks, played through the public API alone."""

import random
from collections import Counter

import pytest

import beachdeck

GAMES = ("pick-a-seal", "snorkelin", "sound-to-sea")


def stacked(name, players, top, deck=None, **options):
    """A game whose deck starts with `top`, and goes on with the other cards in deck order."""
    cards = beachdeck.new_game(name, players, options=options, deck=deck).setup.cards
    rest = Counter({card.id: card.count for card in cards}) - Counter(top)
    order = [*top, *rest.elements()]
    return beachdeck.new_game(name, players, seed=0, options=options, deck=deck, order=order)


def deck_file(folder, *rows):
    path = folder / "deck.csv"
    path.write_text("\n".join(["name,kind,points,count", *rows]), encoding="utf-8")
    return path


def play(game, *moves):
    """Each move is made by the one seat that may move."""
    for move in moves:
        (seat,) = game.to_move()
        game.play(seat, move)


def refusal(game, seat, move):
    """Why the move is refused, having seen that it is not listed and changes nothing."""
    before = game.view(seat), game.record()
    assert move not in game.legal_moves(seat)
    with pytest.raises(beachdeck.IllegalMove) as refused:
        game.play(seat, move)
    assert (game.view(seat), game.record()) == before
    return str(refused.value)


def events(game, kind, seat=None):
    return [event for event in game.view(seat)["log"] if event["type"] == kind]


def at_random(game, seed):
    """Play to the end, stopping before each move to yield the seat that makes it."""
    rng = random.Random(seed)
    while not game.over:
        seat = rng.choice(game.to_move())
        yield seat
        game.play(seat, rng.choice(game.legal_moves(seat)))
