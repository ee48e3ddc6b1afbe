"""Each browser decodes, turns and stores a photo in its own way."""

import base64

from selenium.webdriver.support.wait import WebDriverWait

from tests.support.editions import photo

GIVE = """
const input = document.getElementById("deck-pictures"), files = new DataTransfer();
const bytes = Uint8Array.from(atob(arguments[0]), (letter) => letter.charCodeAt(0));
files.items.add(new File([bytes], "BACK.JPG"));
input.files = files.files;
input.dispatchEvent(new Event("change"));
"""
PRESS = "document.querySelector(arguments[0]).click()"
IS_UPRIGHT = """
const image = document.querySelector(`${arguments[0]} .card-back img[src^="blob:"]`);
if (!image?.naturalWidth) return false;
const pen = document.createElement("canvas").getContext("2d");
pen.drawImage(image, 0, 0, 10, 10);
const [above, below] = [1, 8].map((down) => pen.getImageData(5, down, 1, 1).data);
return image.naturalHeight > image.naturalWidth && above[0] > 150 && below[2] > 150;
"""


def test_a_sideways_photo_is_upright_after_a_reload_and_at_the_table(driver, server_address):
    def found(selector):
        wait.until(lambda _: driver.find_elements("css selector", selector))
        return selector

    wait = WebDriverWait(driver, 90)
    driver.get(f"{server_address}deck/snorkelin")
    found("#deck-pictures")
    driver.execute_script(GIVE, base64.b64encode(photo()).decode())
    found('img[src^="blob:"]')
    driver.refresh()
    wait.until(lambda _: driver.execute_script(IS_UPRIGHT, ".deck-preview"))
    for button in (".deck-verdict .primary", "dialog .primary"):
        driver.execute_script(PRESS, found(button))
    wait.until(lambda _: driver.execute_script(IS_UPRIGHT, "#board"))
    driver.execute_script("localStorage.clear()")  # the next test shares this browser
