import os
import signal
import tempfile
from pathlib import Path

import pytest

from tests.support.deals import sitecustomize as deals
from tests.support.postgres import Postgres
from tests.support.site import write_site


def pytest_addoption(parser):
    parser.addoption("--deals", default="", help="any word: other deals, to find a lucky test")


def pytest_configure(config):
    # A run started in the background is deaf to Ctrl-C, and its children would be too.
    signal.signal(signal.SIGINT, signal.default_int_handler)

    handle, name_file = tempfile.mkstemp()
    os.close(handle)
    config.add_cleanup(Path(name_file).unlink)
    os.environ[deals.TEST_NAME_FILE] = name_file
    folders = [os.environ.get("PYTHONPATH"), str(Path(deals.__file__).parent)]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))


@pytest.fixture(autouse=True)
def same_deals(request):
    name = request.config.getoption("deals") + request.node.nodeid
    Path(os.environ[deals.TEST_NAME_FILE]).write_text(name)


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
