"""Each browser streams, packs and lends a file to a worker in its own way."""

import base64

from selenium.webdriver.support.wait import WebDriverWait

from tests.support.editions import box, zipped

GIVE = """
const input = document.getElementById(arguments[0]), files = new DataTransfer();
const bytes = Uint8Array.from(atob(arguments[1]), (letter) => letter.charCodeAt(0));
files.items.add(new File([bytes], "file"));
input.files = files.files;
input.dispatchEvent(new Event("change"));
"""
PRESS = """
const label = (button) => button.getAttribute("aria-label") ?? button.textContent;
const buttons = [...document.querySelectorAll("button")];
const button = buttons.findLast((b) => label(b) === arguments[0]);
button?.click();
return Boolean(button);
"""
CATCH_DOWNLOAD = """
const make = URL.createObjectURL;
URL.createObjectURL = (file) => {
  const reader = new FileReader();
  reader.onload = () => (window.saved = reader.result.split(",")[1]);
  reader.readAsDataURL(file);
  return make(file);
};
HTMLAnchorElement.prototype.click = () => {};
"""
FORGET = """
localStorage.clear();
indexedDB.deleteDatabase(`beachdeck${location.pathname} pictures`).onsuccess = arguments[0];
"""
PICTURES = """return document.querySelectorAll('.deck-preview img[src^="blob:"]').length"""


def test_an_edition_opens_and_comes_back_from_a_backup(driver, site_address):
    def until(script, *arguments):
        return WebDriverWait(driver, 90).until(lambda _: driver.execute_script(script, *arguments))

    def open_backups():
        until(PRESS, "Settings")
        until(PRESS, "Backup")

    driver.get(f"{site_address}#deck/sound-to-sea")
    until("return document.querySelector('.deck-preview li')")
    driver.execute_script(GIVE, "deck-file", base64.b64encode(zipped(box())).decode())
    until(f"{PICTURES} === 2")
    open_backups()
    driver.execute_script(CATCH_DOWNLOAD)
    until(PRESS, "Save a backup")
    backup = until("return window.saved")

    driver.execute_async_script(FORGET)
    driver.get(site_address)
    open_backups()
    driver.execute_script(GIVE, "backup-file", backup)
    until("return document.body.textContent.includes('Everything in the backup is here')")
    driver.get(f"{site_address}#deck/sound-to-sea")
    until(f"{PICTURES} === 2")
    driver.execute_script("localStorage.clear()")  # the next test shares this browser
