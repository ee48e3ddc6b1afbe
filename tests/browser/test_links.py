"""The addresses that lead to a server's page, by whatever way they come."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.proxy import Proxy
from tests.support.server import Server

# The second loopback address stands in for the Wi-Fi's.
ON_WIFI = "from beachdeck.server import lan\nlan.lan_addresses = lambda: ['127.0.0.2']"


def open_lobby(visitor, address):
    visitor.page.goto(f"{address}#play/snorkelin")
    visitor.button("With friends").click()
    visitor.page.get_by_label("Your name").fill("Ana")
    visitor.button("Open a table").click()
    return visitor.until(lambda state: state["phase"] == "lobby")["table"]["code"]


def test_a_link_opens_a_games_set_up_or_its_lesson(device):
    ana = device()
    ana.page.goto("/#play/sound-to-sea")
    ana.page.reload()
    ana.button("Play", exact=True).click()
    assert ana.until(lambda state: state["moves"])["table"]["setup"]["game"] == "sound-to-sea"

    ana.page.goto("/#learn/snorkelin")
    ana.until(lambda state: state["table"]["mode"] == "lesson")
    ana.page.go_back()
    expect(ana.button("Play Snorkelin’")).to_be_visible()
    assert ana.page.url == f"{ana.server.url}/"

    ana.page.goto("/#play/chess")
    expect(ana.page.get_by_role("alert")).to_have_text("There is no game by that name here.")


def test_the_rules_are_a_page_to_search_and_to_print(device):
    ana = device()
    ana.page.goto("/")
    ana.page.get_by_role("link", name="Rules").click()
    ana.page.get_by_role("link", name="Snorkelin’").click()
    expect(ana.page.locator(".rules-text")).to_contain_text("Ruling")
    ana.page.get_by_label("Search the rules").fill("do twins cuont twice?")
    best = ana.page.locator("[data-answer]").first
    expect(best).to_contain_text(re.compile("Only once.*A house rule.*K10"))
    ana.button("Printed rules").click()
    expect(best).to_contain_text(re.compile("each one scores.*Our ruling"))
    ana.check_axe()
    ana.check_fit()
    ana.page.get_by_label("Search the rules").fill("zebra")
    expect(ana.page.get_by_text("no good answer")).to_be_visible()
    ana.button("Set up the real cards").click()
    ana.page.get_by_role("dialog").get_by_role("button", name="More").click()
    expect(ana.page.locator(".laid-seat .laid-out > *")).to_have_count(4 * 10)
    ana.page.keyboard.press("Escape")
    ana.page.emulate_media(media="print")
    expect(ana.button("Print", exact=True)).to_be_hidden()


@pytest.mark.parametrize(
    ("path", "strips"), [("/cards", True), ("/cards", False), ("/games", True)]
)
def test_a_server_works_behind_a_proxy_under_a_sub_path(device, tmp_path, path, strips):
    with Proxy(strip=path if strips else "") as proxy:
        address = proxy.url + path
        with Server(tmp_path, "--public-url", address) as proxy.to:
            ana, ben = device(proxy), device(proxy)
            code = open_lobby(ana, address)
            expect(ana.page.locator("#invite-link")).to_have_text(f"{address}/t/{code}")
            ben.page.goto(f"{address}/t/{code}")
            ben.page.get_by_label("Your name").fill("Ben")
            ben.button("Take a seat").click()
            ana.until(lambda state: state["table"]["seats"][1]["name"] == "Ben")
            ana.button("Start").click()
            ana.until(lambda state: state["moves"])
            ana.page.reload()
            expect(ana.page.locator("#board .playable").first).to_be_visible()
            assert ana.page.url == f"{address}/t/{code}"
            for each in (ana, ben):
                each.close()


@pytest.mark.parametrize("disguise", [False, True])
def test_through_a_tunnel_invitations_name_the_tunnel(device, own_server, disguise):
    with Proxy(disguise=disguise, headers=["X-Forwarded-For: 192.0.2.7"]) as tunnel:
        tunnel.to = own_server
        ana = device(tunnel)
        link = f"{tunnel.url}/t/{open_lobby(ana, f'{tunnel.url}/')}"
        expect(ana.page.locator("#invite-link")).to_have_text(link)
        assert ana.page.locator(".qr").get_attribute("src").endswith(quote(link, safe=""))
        expect(ana.button("Let in devices")).to_have_count(0)
        ana.close()


def test_only_whoever_started_the_server_can_let_the_network_in(device, tmp_path):
    with Server(tmp_path, prelude=ON_WIFI) as server:
        outside = f"http://127.0.0.2:{server.port}"
        # To the server, a visitor through a proxy or another site's form looks just like this.
        for guess in ("", "guess", "é"):
            assert server.http.post("/api/lan", json={"key": guess}).status_code == 403
        stranger = device(server)
        open_lobby(stranger, "/")
        expect(stranger.page.get_by_text("Whoever started Beachdeck")).to_be_visible()
        with pytest.raises(Exception, match="refused"):
            server.http.get(f"{outside}/healthz")

        ana = device(server)
        ana.page.goto(re.search(r"http\S+#owner/[\w-]+", server.log())[0])
        expect(ana.page).to_have_url(f"{server.url}/")
        code = open_lobby(ana, "/")
        ana.button("Let in devices").dblclick()
        expect(ana.page.locator("#invite-link")).to_have_text(f"{outside}/t/{code}")
        assert server.http.get(f"{outside}/t/{code}").is_success
        for each in (ana, stranger):
            each.close()


def test_a_page_left_open_over_an_upgrade_loads_the_new_scripts(device, own_server):
    ana = device(own_server).host("snorkelin")
    ana.excuse("WebSocket")
    ana.excuse("net::ERR_")  # pictures may still be on their way as the server stops
    at = ana.until(lambda state: state["moves"])["at"]
    own_server.stop()
    own_server.prelude = "from beachdeck import page\npage.version = lambda: 'newer'"
    own_server.start()
    expect(ana.page.locator("meta[name=beachdeck]")).to_have_attribute(
        "content", re.compile("newer")
    )
    expect(ana.page.locator("#board .playable").first).to_be_visible()
    assert ana.state["at"] == at


@pytest.mark.parametrize(
    "lack", ["delete HTMLScriptElement.supports", "CSS.supports = () => false"]
)
def test_a_browser_that_is_too_old_is_told_so(device, lack):
    ana = device()
    ana.page.add_init_script(lack)
    ana.page.goto("/")
    expect(ana.page.get_by_text("This browser is too old")).to_be_visible()
    expect(ana.page.locator("#screen")).to_be_empty()


def test_home_does_not_wait_for_a_request_that_hangs(device):
    ana = device().host("snorkelin")
    ana.page.route("**/api/tables/*", lambda route: None)
    ana.page.goto("/")
    expect(ana.button("Play Snorkelin’")).to_be_visible()
    expect(ana.page.locator(".unfinished a")).to_contain_text("Snorkelin’")
