from types import SimpleNamespace

import pytest

from beachdeck.server import lan
from beachdeck.server.listeners import Listeners


@pytest.mark.parametrize(("routed", "first"), [("10.0.0.23", "10.0.0.23"), (None, "192.168.56.1")])
def test_the_address_of_the_default_route_comes_first(monkeypatch, routed, first):
    addresses = ["127.0.0.1", "172.17.0.1", "192.168.56.1", "169.254.1.1", "10.0.0.23"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in addresses]
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(lan, "default_route_address", lambda: routed)
    assert lan.lan_addresses()[0] == first
    assert sorted(lan.lan_addresses()) == ["10.0.0.23", "172.17.0.1", "192.168.56.1"]


def test_the_route_lookup_gives_this_end_of_the_route(monkeypatch):
    monkeypatch.setattr(lan, "_NOWHERE", ("127.0.0.1", 9))
    assert lan.default_route_address() == "127.0.0.1"


def test_a_server_behind_a_proxy_has_no_owner():
    assert not Listeners("127.0.0.1", 0, may_widen=False).is_owner("")
    at_home = Listeners("127.0.0.1", 0, may_widen=True)
    assert at_home.is_owner(at_home.owner_key)
