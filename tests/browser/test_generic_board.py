"""The board of a game that brings none: the example, and a built-in game without its own."""

import pytest
from playwright.sync_api import expect

import beachdeck
from tests.support.browser import DESKTOP, SIDEWAYS
from tests.support.editions import RED, plain
from tests.support.plugins import example_games, installed
from tests.support.server import Server

UNFINISHED = """
from beachdeck.plugin import Rules
from crazy_eights import CrazyEights

class Game(CrazyEights):
    name = "unfinished"
    sample = Rules.sample
"""
ART = {"back.png": "PNG", "cover.JPG": "JPEG", "kind-other.jpeg": "JPEG"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugin")
    (folder / "unfinished.py").write_text(UNFINISHED)
    (art := folder / "web" / "art").mkdir(parents=True)
    for name, form in ART.items():
        (art / name).write_bytes(plain(RED, form))
    with (
        installed(folder, example_games() | {"unfinished": "unfinished:Game"}),
        Server(folder) as running,
    ):
        yield running


def click(player, target):
    """Click, and keep the next click from passing for the second half of a double tap."""
    target.click()
    player.page.locator("#board").dispatch_event("click", {"detail": 1})


def play_any(player):
    """Tap the last thing that glows, which is a card of the hand if one may be played."""
    page, at = player.page, player.state["at"]
    click(player, page.locator("#board .playable").last)
    # A pile may ask which card, and a card which move.
    page.evaluate("document.querySelector('#board dialog[open] .playable')?.click()")
    return player.until(lambda state: state["over"] or (state["at"] != at and state["moves"]))


def test_the_example_is_in_the_lobby_and_plays_to_its_end_by_its_cards(device, server):
    player = device()
    player.page.goto("/")
    expect(player.page.get_by_role("heading", name="Crazy Eights")).to_be_visible()
    player.host("crazy-eights", ["human", "easy", "random"], settings={"pace": 0})
    state = player.until(lambda state: state["moves"])
    expect(player.page.locator(".held .playing-card")).to_have_count(5)
    expect(player.page.locator(".fact")).to_have_text(f"Suit to follow{state['view']['suit']}")
    player.check_axe()
    while not state["over"]:
        state = play_any(player)
    game = beachdeck.replay(server.http.get(f"/api/tables/{player.code}/record").json())
    assert game.scores() == state["view"]["scores"]


def test_a_game_with_no_sample_yet_is_played_against_the_random_bot(device):
    player = device()
    player.page.goto("/#play/unfinished")
    expect(player.page.get_by_role("group", name="Opponents")).to_be_visible()
    expect(player.button("Easy")).to_have_count(0)
    player.button("Play", exact=True).click()
    table = player.until(lambda state: state["moves"])["table"]
    assert table["seats"][1]["level"] == "random"
    expect(player.button("Hint")).to_have_count(0)


def test_a_game_s_art_may_be_png_or_jpeg(device):
    def is_drawn(name):
        picture = player.page.locator(f'img[src$="/art/{name}"]').first
        picture.scroll_into_view_if_needed()
        expect(picture).to_have_js_property("naturalWidth", 50)

    player = device()
    player.page.goto("/")
    is_drawn("cover.JPG")
    player.host("unfinished", ["human", "random"])
    is_drawn("kind-other.jpeg")
    is_drawn("back.png")


def test_an_eight_asks_for_a_suit_and_a_card_that_does_not_fit_says_so(device):
    player = device(size=DESKTOP)
    eights = misfits = []
    while not (eights and misfits):  # about one deal in two
        player.host("crazy-eights", ["human", "random"], options={"hand_size": 8})
        state = player.until(lambda state: state["moves"])
        named = {move.split()[1] for move in state["moves"]}
        eights = [card for card in state["view"]["hand"] if card.startswith("8")]
        misfits = [card for card in state["view"]["hand"] if card not in named]
    page = player.page
    click(player, page.locator(f"[data-spot='held-{misfits[0]} 0']"))
    expect(page.get_by_text("no move with that just now").first).to_be_visible()
    click(player, page.locator(f"[data-spot='held-{eights[0]} 0']"))
    player.check_axe()
    click(player, player.button("and call spades"))
    expect(page.locator(".side")).to_contain_text(
        f"{eights[0].replace('-', ' ')} and called spades"
    )


def test_a_full_table_fits_a_phone_either_way_up(device):
    player = device()
    player.host("crazy-eights", ["human", *["random"] * 4], options={"hand_size": 8})
    player.until(lambda state: state["moves"])
    expect(player.page.locator(".rivals .sitter")).to_have_count(4)
    player.check_fit()
    player.resize(SIDEWAYS)
    player.check_fit()


def test_a_view_with_piles_for_each_seat_can_be_played_too(device):
    def without_boards(route):
        answer = route.fetch().json()
        route.fulfill(json=answer | {"games": [g | {"own_board": False} for g in answer["games"]]})

    player = device(size=DESKTOP)
    player.context.route("**/api/games", without_boards)
    player.host("sound-to-sea", ["human", "random"], settings={"pace": 0})
    player.until(lambda state: state["moves"])
    for _ in range(8):
        state = play_any(player)
    expect(player.page.locator(".generic .held .card")).to_have_count(len(state["view"]["hand"]))
    expect(player.page.locator(".sitter .heap", has_text="Pairs")).to_have_count(2)
