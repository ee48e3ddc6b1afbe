"""A browser forgets, or the server's address changes, and the family loses nothing."""

from playwright.sync_api import expect

from tests.support.editions import RED, plain
from tests.support.groups import Someone
from tests.support.server import eventually


def forget(device, once_copied):
    """As Safari does after a week: all that a script stored goes, and the server's cookie stays."""

    def copied():
        answer = device.context.request.get("/api/device", headers={"x-beachdeck": "1"})
        return any(key.startswith(once_copied) for key in answer.json()["items"])

    eventually(copied)
    device.page.goto("/healthz")
    everything = {"origin": device.server.url, "storageTypes": "local_storage,indexeddb"}
    device.context.new_cdp_session(device.page).send("Storage.clearDataForOrigin", everything)
    assert device.page.evaluate("localStorage.length") == 0
    device.page.goto("/")


def test_a_person_and_their_seat_outlive_the_pages_storage(device, server):
    founder = Someone.founding(server, "Ana")
    ana = device().host("snorkelin")
    hand = ana.state["view"]["hand"]
    ana.page.goto(f"/#group/{founder.group}?key={founder.token}")
    forget(ana, "group.")
    assert ana.page.evaluate("document.cookie") == ""
    assert ana.watch(ana.code).state["view"]["hand"] == hand
    ana.page.goto("/")
    ana.page.get_by_role("link", name="Bakers").click()
    expect(ana.page.locator("tr.own")).to_contain_text("Ana")


def test_a_decks_pictures_outlive_the_pages_storage(device):
    ana = device()
    ana.page.goto("/deck/snorkelin")
    ana.page.locator("#deck-pictures").set_input_files(
        {"name": "crab.png", "mimeType": "image/png", "buffer": plain(RED)}
    )
    pictured = ana.page.locator(".deck-preview img[src^='blob:']")
    expect(pictured.first).to_be_visible()
    ana.page.get_by_role("link", name="Beachdeck").click()
    forget(ana, "copy.")
    ana.page.goto("/deck/snorkelin")
    expect(pictured.first).to_be_visible()


def test_at_a_new_address_one_invitation_and_the_founders_link_bring_everyone_back(device, server):
    founder = Someone.founding(server, "Ana")
    ben = founder.invite("Ben")
    code = ben.open_table(["human", "easy"], start=True)["code"]
    old, ana, bens = device(), device(), device()
    old.page.goto(f"/#group/{founder.group}?key={founder.token}")
    old.button("Recovery link").click()
    kept = old.page.locator("#handed-link").inner_text().replace(server.url, "http://old.example")

    ana.page.goto("/")
    ana.page.locator("#code").fill(kept)
    ana.button("Join").click()
    expect(ana.page.locator("tr.own")).to_contain_text("Ana")
    bens.page.goto(f"/#group/{founder.group}")
    bens.page.get_by_label("Your name").fill("ben")
    bens.button("Join").click()
    bens.button("Yes, I am Ben").click()
    number = bens.page.locator(".request-number").inner_text()
    bens.page.reload()
    expect(bens.page.locator(".request-number")).to_have_text(number)
    bens.check_axe()
    founder.ask_to_be(ben.id)
    ana.page.reload()
    expect(ana.page.locator(".group-notice").first).to_contain_text(number)
    ana.check_fit()
    ana.button("Let in").first.click()
    expect(ana.button("Let in")).to_have_count(1)
    ana.button("Let in").dispatch_event("click", {"detail": 2})  # the rest of a double tap
    expect(bens.page.locator("tr.own")).to_contain_text("Ben")
    assert len(founder.sees()["requests"]) == 1
    assert bens.watch(code).state["seat"] == 0

    # Let back in kills the seat's token, and a new person on the device gets no seat with it.
    for person, name, seat in (ben.id, "Ben", 0), (founder.invite("Cal").id, "Cal", None):
        bens.excuse("403")
        bens.page.goto("/healthz")
        token = founder.post(f"/people/{person}/token")["token"]
        bens.page.goto(f"/#group/{founder.group[:12]}?key={token}")
        if name == "Cal":
            bens.excuse("409")
            bens.button("Add Cal to this device").click()
        expect(bens.page.locator("tr.own")).to_contain_text(name)
        assert bens.watch(code).state["seat"] == seat

    # Ben is still one of its players, with his seat, and by the name that the founder gives him.
    founder.post(f"/people/{ben.id}/rename", name="Benji")
    bens.page.goto("/")
    for name in "Cal", "Ben":
        bens.button(name, exact=True).click()
    bens.page.get_by_role("link", name="Bakers").click()
    expect(bens.page.locator("tr.own")).to_contain_text("Benji")
    bens.page.goto("/")
    expect(bens.page.locator(".player")).to_have_text("Benji")
    assert bens.watch(code).state["seat"] == 0


def test_a_dismissed_untimed_game_comes_back_for_its_turn(device, server):
    ana = server.host(settings={"untimed": True}, options={"reef_size": 6})
    ben = device().join(ana.code, "Ben")
    ana.send("start")
    ben.until(lambda state: state["phase"] == "playing")
    ben.page.goto("/")
    row = ben.page.locator(".unfinished a")
    expect(row).to_contain_text("Waiting for Ana")
    ben.page.locator(".unfinished button").click()
    expect(row).to_have_count(0)
    ana.reaches("playing")
    while ana.state["moves"]:
        ana.play()
    ben.page.reload()
    expect(row).to_contain_text("Your turn")
