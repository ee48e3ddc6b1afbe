import signal

import pytest

from tests.support.postgres import Postgres
from tests.support.site import write_site


def pytest_configure():
    # A run started in the background is deaf to Ctrl-C, and its children would be too.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """What `beachdeck site` writes. Change only a copy."""
    return write_site(tmp_path_factory.mktemp("site"))
