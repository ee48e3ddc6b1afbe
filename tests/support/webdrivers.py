"""WebKit and Firefox, at a phone's size. .ci/run installs them, since Playwright needs its own."""

import os
import shutil
import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from PIL import ImageGrab
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser import PHONE

# Both browsers take this name for loopback. Unlike 127.0.0.1, it gives an insecure context.
HOME_NETWORK = "family.test"

# Otherwise Selenium looks for drivers on the internet, and reports its use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr")
    options.add_argument("--headless")
    options.enable_bidi = True
    options.set_preference("network.dns.localDomains", HOME_NETWORK)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("ui.useOverlayScrollbars", 1)
    service = webdriver.FirefoxService(_program("geckodriver"), env=_environment(folder))
    with webdriver.Firefox(options, service) as driver:
        # No window can be as narrow as a phone.
        size = {"width": PHONE[0], "height": PHONE[1]}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
        yield driver


@contextmanager
def webkit(folder):
    hosts = folder / "hosts"
    hosts.write_text(f"127.0.0.1 localhost {HOME_NETWORK}\n")
    # The toolbar's buttons would keep the window wider than a phone.
    styles = folder / ".config/gtk-3.0/gtk.css"
    styles.parent.mkdir(parents=True)
    styles.write_text("* { min-width: 0; padding: 0; margin: 0; }")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with _screen() as display:
        env = _environment(
            folder,
            DISPLAY=display,
            LD_PRELOAD="libnss_wrapper.so",
            NSS_WRAPPER_HOSTS=str(hosts),
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
        )
        service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            toolbar = driver.execute_script("return outerHeight - innerHeight")
            driver.set_window_size(PHONE[0], PHONE[1] + toolbar)
            # The driver's own screenshot sometimes never returns, so take it off the screen.
            page = (0, toolbar, PHONE[0], PHONE[1] + toolbar)
            driver.save_screenshot = lambda path: ImageGrab.grab(page, xdisplay=display).save(path)
            _learn_home_network(driver, folder)
            yield driver


def _learn_home_network(driver, folder):
    """nss_wrapper can fail a process's first look-up, which is made on two threads at once."""
    (folder / "found.html").write_text("<title>Found</title>")
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as files:
        threading.Thread(target=files.serve_forever, daemon=True).start()
        address = f"http://{HOME_NETWORK}:{files.server_port}/found.html"
        try:
            WebDriverWait(driver, 30).until(
                lambda _: driver.get(address) or driver.title == "Found"
            )
        finally:
            files.shutdown()


@contextmanager
def _screen():
    """A display that nobody sees. Yields its name."""
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1024x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def _environment(folder, **more):
    """A home of its own, and none of this machine's proxies or languages."""
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", **more}


def _program(name):
    path = shutil.which(name)
    assert path, f"{name} is not on PATH. .ci/run shows how to install it."
    return path
