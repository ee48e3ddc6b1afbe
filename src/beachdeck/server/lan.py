"""This machine's addresses on the local network."""

import ipaddress
import socket

import ifaddr

# Home routers mostly use the first; containers and tunnels mostly use the last.
_LIKELY = [ipaddress.ip_network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Kept for examples, so no real network has a route of its own to it.
_NOWHERE = ("203.0.113.1", 9)


def lan_addresses() -> list[str]:
    """The likeliest first: that of the default route, which a virtual machine's is not."""
    found = [
        ipaddress.ip_address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    reachable = [ip for ip in found if not ip.is_loopback and not ip.is_link_local]
    routed = default_route_address()
    reachable.sort(key=lambda ip: (str(ip) != routed, [ip not in each for each in _LIKELY]))
    return [str(ip) for ip in reachable]


def default_route_address() -> str | None:
    """Connecting a UDP socket looks the route up, and sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_NOWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        return None


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
