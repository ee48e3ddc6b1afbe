import pytest

from tests.support.server import Server

QUICK = ("--max-messages", "10000")


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def server(request, tmp_path_factory):
    """A server on each kind of store, that lets a test play as fast as it can."""
    shared = request.param == "postgres"
    database = request.getfixturevalue("postgres").new_database() if shared else None
    with Server(tmp_path_factory.mktemp("server"), *QUICK, db=database) as running:
        yield running
