"""Chromium hosts Firefox, and the other way round."""

from selenium.webdriver.common.by import By

from tests.other_browsers.test_whole_games import Phone, eventually
from tests.support import webdrivers


def test_each_hosts_the_other(homes, friend, tmp_path):
    ana = friend(homes[0])
    with homes[1].entered(), webdrivers.firefox(tmp_path) as driver:
        fox = Phone(driver, f"{homes[1].files.url}/", "site")

        def first(selector):
            return eventually(lambda: driver.find_element(By.CSS_SELECTOR, selector))

        def press(name):
            eventually(lambda: (button := fox.button(name)) and not button.click())

        def move():
            """Whichever's turn it is, Firefox comes to make a move that Chromium sees."""
            while (state := ana.until("state.view"))["moves"]:
                ana.say("move", move=state["moves"][0], at=state["at"])
                ana.until(f"state.at !== '{state['at']}'")
            eventually(lambda: fox.version() == state["version"] and not first(".playable").click())
            ana.until(f"state.version > {state['version']}")

        driver.get(ana.invite("sound-to-sea", "Ana"))
        first("input").send_keys("Fox")
        press("Take a seat")
        ana.sees("2 players are ready.")
        ana.button("Start").click()
        move()

        driver.get(f"{fox.address}#play/sound-to-sea?friends")
        press("Open a table")
        link = first("[data-invitation]").get_attribute("data-invitation")
        ana = friend(homes[0]).accept(link, "Ana")
        first("body[data-version='2']")
        press("Start")
        move()
