"""Each browser decodes, turns and stores a photo in its own way."""

import base64

from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.editions import photo
from tests.support.photos import GAP, corner_error, marked_card, number_on, photo_of

GIVE = """
const input = document.getElementById(arguments[1]), files = new DataTransfer();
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
    driver.execute_script(GIVE, base64.b64encode(photo()).decode(), "deck-pictures")
    found('img[src^="blob:"]')
    driver.refresh()
    wait.until(lambda _: driver.execute_script(IS_UPRIGHT, ".deck-preview"))
    for button in (".deck-verdict .primary", "dialog .primary"):
        driver.execute_script(PRESS, found(button))
    wait.until(lambda _: driver.execute_script(IS_UPRIGHT, "#board"))
    driver.execute_script("localStorage.clear()")  # the next test shares this browser


SET_GAPS = """
for (const slider of document.querySelectorAll(".photo-axes input")) {
  slider.value = arguments[0];
  slider.dispatchEvent(new Event("input"));
}"""
WAY_TO = """
const [handle, x, y] = arguments;
const [ring, photo] = [handle, handle.parentElement].map((each) => each.getBoundingClientRect());
return [
  photo.x + x * photo.width - ring.x - ring.width / 2,
  photo.y + y * photo.height - ring.y - ring.height / 2,
];"""
PICTURES = """
return [...document.querySelectorAll('.deck-preview img[src^="blob:"]')].map((image) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 420 });
  canvas.getContext("2d").drawImage(image, 0, 0, 300, 420);
  return image.naturalWidth && canvas.toDataURL().split(",")[1];
});"""


def test_a_site_cuts_a_deck_from_a_tilted_photo(driver, site_address):
    def found(selector):
        return wait.until(lambda _: driver.find_elements("css selector", selector))

    wait = WebDriverWait(driver, 90)
    tilted = photo_of([marked_card(number) for number in range(15)], tilt=30)
    driver.get(f"{site_address}#deck/snorkelin")
    found(".deck-pictures .sunny")[0].click()
    driver.execute_script(GIVE, base64.b64encode(tilted.data).decode(), "photo-file")
    wait.until(lambda _: found(".photo-block > img")[0].rect["height"])
    driver.execute_script(SET_GAPS, GAP * 100)
    for handle, (x, y) in zip(found(".photo-block > button"), tilted.corners, strict=True):
        across, down = driver.execute_script(WAY_TO, handle, x, y)
        drag = ActionChains(driver, duration=0).click_and_hold(handle)
        drag.move_by_offset(round(across), round(down))
        # A driver moves by whole pixels, and one that comes alone counts as a third.
        fine = [int(3.9 * (way - round(way))) for way in (across, down)]
        drag.move_by_offset(*fine).release().perform()
    found("dialog .primary")[0].click()
    found(".photo-cuts")
    found("dialog .primary:not([aria-disabled])")[0].click()
    wait.until(lambda _: sum(map(bool, driver.execute_script(PICTURES))) == 13)
    cards = [base64.b64decode(text) for text in driver.execute_script(PICTURES)]
    driver.execute_script("localStorage.clear()")
    assert [number_on(card) for card in cards] == list(range(13))
    assert max(map(corner_error, cards)) < 0.02
