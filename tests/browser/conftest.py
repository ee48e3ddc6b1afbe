import pytest

from tests.support.browser import Device, chromium
from tests.support.server import Server

# A test plays faster than a person may.
BRISK = ("--max-messages", "10000")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), *BRISK) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """A server that the test may stop, kill and start again."""
    with Server(tmp_path, *BRISK) as running:
        yield running


# Not for the whole session: Playwright's event loop would stop other tests from running theirs.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def device(browser, server):
    """Makes Devices. A console error or a request to another host in any of them fails the test."""
    made = []

    def make(on=server, **options):
        made.append(Device(browser, on, **options))
        return made[-1]

    yield make
    for each in made:
        each.close()
    assert [fault for each in made for fault in each.faults] == []
