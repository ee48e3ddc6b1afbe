import pytest

from tests.support.browser import chromium
from tests.support.site import FileHost, Visitor


@pytest.fixture
def host(site_folder):
    with FileHost(site_folder) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def ana(browser, host):
    """A console error or a request to another host fails the test."""
    visitor = Visitor(browser, host)
    quick_bots = f"localStorage['beachdeck{host.path}/.pace'] = 0"
    visitor.context.add_init_script(f"try {{ {quick_bots} }} catch {{}}")
    yield visitor
    visitor.close()
    assert visitor.faults == []
