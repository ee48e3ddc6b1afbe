import pytest

from tests.support.groups import BRISK, Someone
from tests.support.server import Server


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def server(request, tmp_path_factory):
    shared = request.param == "postgres"
    database = request.getfixturevalue("postgres").new_database() if shared else None
    with Server(tmp_path_factory.mktemp("server"), *BRISK, db=database) as running:
        yield running


@pytest.fixture
def ana(server):
    return Someone.founding(server, "Ana")
