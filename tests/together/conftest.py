"""Real browsers, a real Nostr relay and coturn, with NAT, loss and delay between them."""

from contextlib import ExitStack, closing

import pytest

from tests.support.friends import Friend, homes_with
from tests.support.network import INTERNET, RELAY, STUN, TURN
from tests.support.site import write_site


@pytest.fixture(scope="session")
def stun_site(tmp_path_factory):
    """Nothing listens at its first relay."""
    relays = ["--relay", f"ws://{INTERNET}:7778", "--relay", RELAY]
    return write_site(tmp_path_factory.mktemp("stun"), *relays, "--ice", STUN)


@pytest.fixture(scope="session")
def turn_site(tmp_path_factory):
    return write_site(tmp_path_factory.mktemp("turn"), "--relay", RELAY, "--ice", TURN)


@pytest.fixture
def homes(stun_site, tmp_path):
    """One beside the relay, and one 50 ms from it."""
    with homes_with(stun_site, tmp_path, delays=(0, 25)) as both:
        yield both


@pytest.fixture
def friend(homes):
    """Makes one, in a home. A console error or a request to another host fails the test."""
    made = []

    def make(home, **options):
        made.append(stack.enter_context(closing(Friend(home, **options))))
        return made[-1]

    with ExitStack() as stack:
        yield make
    assert [fault for each in made for fault in each.faults] == []
