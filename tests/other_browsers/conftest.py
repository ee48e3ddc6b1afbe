import pytest

from tests.support import webdrivers
from tests.support.server import Server
from tests.support.site import FileHost


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def driver(request, tmp_path_factory):
    with getattr(webdrivers, request.param)(tmp_path_factory.mktemp(request.param)) as launched:
        yield launched


@pytest.fixture(scope="session")
def server_address(tmp_path_factory):
    """As a phone on the home network has it: plain HTTP, and no secure context."""
    with Server(tmp_path_factory.mktemp("server"), "--max-messages", "10000") as server:
        yield f"http://{webdrivers.HOME_NETWORK}:{server.port}/"


@pytest.fixture(scope="session")
def site_address(site_folder):
    """Loopback is a secure context, as a public file host would be."""
    with FileHost(site_folder) as host:
        yield f"{host.url}/"
