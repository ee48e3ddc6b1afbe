"""A family's group, on two phones."""

import re

from playwright.sync_api import expect

from tests.support.groups import QUICK_GAME, Someone, finish


def handed_link(device):
    expect(device.page.locator(".handing-over")).to_be_visible()
    link = device.page.locator("#handed-link").inner_text()
    device.page.keyboard.press("Escape")
    return link


def test_a_family_makes_a_group_plays_and_sees_who_won(device):
    ana, ben = device(), device()
    ana.page.goto("/")
    ana.page.get_by_text("Start a family group").click()
    ana.page.get_by_label("The group’s name").fill("The <b>Bakers</b>")
    ana.page.get_by_label("Your name").fill("Ana")
    ana.button("Make the group").dblclick()
    ana.button("Invite").click()
    invitation, requests = handed_link(ana), []
    ben.page.on("request", lambda request: requests.append(request))
    ben.page.goto(invitation)
    expect(ben.page.get_by_role("heading")).to_have_text("Join The <b>Bakers</b>")
    ben.page.get_by_label("Your name").fill("Ben")
    ben.button("Join").click()
    expect(ben.page).to_have_url(re.compile(r"#group/\w{12}$"))
    assert not any(invitation[-24:] in r.url + r.headers.get("referer", "") for r in requests)

    ana.button("Play Snorkelin’").click()
    ana.button("Open a table").click()
    ana.code = ben.code = ana.until(lambda state: True)["table"]["code"]
    ben.page.reload()
    ben.page.get_by_role("link", name="Join").click()
    ben.until(lambda state: state["table"]["seats"][1]["name"] == "Ben")
    players = [each.server.connect(each.code, each.token) for each in (ana, ben)]
    players[0].send("configure", options=QUICK_GAME["options"])
    players[0].send("start")
    scores = finish(*players)
    ben.until(lambda state: state["over"])

    ben.page.goto("/")
    won = int(scores[1] == max(scores))
    expect(ben.page.locator(".home summary").first).to_contain_text(f"1 game, {won} won")
    ben.page.get_by_role("link", name="Bakers").click()
    expect(ben.page.locator("tr.own")).to_contain_text(f"Ben{won}1")
    ben.page.get_by_role("link", name="Replay").click()
    expect(ben.page.locator("#board")).to_contain_text("Ana")
    ben.page.get_by_role("link", name="Back").click()

    ben.page.get_by_role("link", name="Keep score").click()
    ben.button("Ana").click()
    ben.button("Someone else").click()
    ben.page.get_by_label("Name", exact=True).fill("Gran")
    ben.button("Add to the group").click()
    ben.button("Keep score").click()
    ben.button("Gran, round 1").click()
    ben.button("Another number").click()
    ben.page.get_by_role("spinbutton").fill("40")
    ben.page.keyboard.press("Enter")
    ben.button("Done").click()
    ben.button("Finish the game").dblclick()
    ben.page.get_by_role("link", name="Bakers").click()
    ben.button("Ana against the others").click()
    expect(ben.page.get_by_role("dialog").get_by_role("row", name="Gran")).to_have_text("Gran001")
    ben.page.keyboard.press("Escape")
    expect(ben.page.locator(".group-results li")).to_have_count(2)
    expect(ben.page.locator(".placing.won").first).to_contain_text("Gran 40")
    ben.page.get_by_text("People").click()
    ben.check_axe()
    ben.check_fit()
    ben.button("Take out").click()
    ben.page.get_by_role("dialog").get_by_role("button", name="Take out").click()
    expect(ben.page.locator(".group-results li")).to_have_count(1)


def test_a_founder_lets_someone_back_in_without_losing_their_own_place(device, server):
    founder = Someone.founding(server, "Ana")
    lost = founder.invite("Ben")
    ana, old_phone, new_phone = device(), device(), device()
    old_phone.excuse("403")
    for each, person in ((ana, founder), (old_phone, lost)):
        each.page.goto(f"/#group/{person.group}?key={person.token}")
        expect(each.page.get_by_role("heading", name="The Bakers")).to_be_visible()
        assert person.token not in each.page.url
    ana.page.get_by_text("People").click()
    ana.button("Let back in").click()
    ana.page.get_by_role("dialog").get_by_role("button", name="Let back in").click()
    link = handed_link(ana)
    ana.page.goto(link)
    ana.button("Stay Ana").click()
    expect(ana.page.locator("tr.own")).to_contain_text("Ana")
    new_phone.page.goto(link)
    expect(new_phone.page.locator("tr.own")).to_contain_text("Ben")
    old_phone.page.reload()
    expect(old_phone.page.get_by_role("alert")).to_contain_text("not in that group")

    founder.post(f"/people/{lost.id}/remove")
    new_phone.excuse("403")
    new_phone.page.goto(f"/#group/{founder.group}")
    expect(new_phone.page.get_by_role("heading")).to_have_text("Join The Bakers")


def test_a_new_device_lists_the_game_that_waits_and_a_game_from_home_is_the_groups(device, server):
    founder = Someone.founding(server, "Ana")
    founder.post("/people", name="Kit")
    code = founder.open_table(["human", "easy"], start=True, settings={"untimed": True})["code"]
    ana = device()
    ana.page.goto(f"/#group/{founder.group}?key={founder.token}")
    expect(ana.page.get_by_text("Kept until")).to_be_visible()
    ana.page.goto("/")
    waiting = ana.page.locator(".unfinished a", has_text="Your turn")
    expect(waiting).to_have_attribute("href", f"/t/{code}")

    ana.button("Play Snorkelin’").click()
    ana.button("One device").click()
    expect(ana.button("The Bakers")).to_have_attribute("aria-pressed", "true")
    expect(ana.button("Play", exact=True)).to_be_disabled()
    ana.button("Kit").click()
    ana.button("Play", exact=True).click()
    ana.until(lambda state: state["table"]["seats"][1]["name"] == "Kit")
    assert len(founder.sees()["tables"]) == 2


def test_a_plain_seat_moves_to_another_device(device):
    ana, tablet = device().host("snorkelin"), device()
    hand = ana.state["view"]["hand"]
    ana.button("Settings").click()
    ana.button("Use another device").click()
    tablet.page.goto(handed_link(ana))
    assert tablet.until(lambda state: state["moves"])["view"]["hand"] == hand
    assert tablet.page.url == ana.page.url


def test_a_program_a_rival_and_a_guest_are_told_from_the_people_of_their_names(device, server):
    founder = Someone.founding(server, "Ana")
    for name in "Ben", "Cal":
        founder.invite(name)
    code = founder.open_table(["human"] * 3 + ["dozy"] * 2)["code"]
    program = server.post(f"/api/tables/{code}/join", name="Ben", program=True)
    players = [server.connect(code, token) for token in (founder.token, program["token"])]
    players.append(server.join(code, "Cal"))
    players[0].send("start")
    scores = finish(*players)
    ana = device()
    ana.page.goto(f"/#group/{founder.group}?key={founder.token}")
    for name, score in zip(["Ben (program)", "Cal", "Dozy", "Dozy 2"], scores[1:], strict=True):
        expect(ana.page.locator(".group-results")).to_contain_text(f"{name} {score}")
    ana.button("Count for").click()
    ana.page.get_by_role("dialog").get_by_role("button", name="Count for").click()
    expect(ana.button("Count for")).to_have_count(0)
    assert [founder.standings()[name][0] for name in ("Ben", "Cal")] == [0, 1]
