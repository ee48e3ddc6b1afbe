"""This machine's addresses on the local network."""

import ipaddress

import ifaddr

# Home routers mostly use the first; containers and tunnels mostly use the last.
_LIKELY = [ipaddress.ip_network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def lan_addresses() -> list[str]:
    """The likeliest first."""
    found = [
        ipaddress.ip_address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    reachable = [ip for ip in found if not ip.is_loopback and not ip.is_link_local]
    reachable.sort(key=lambda ip: [ip not in network for network in _LIKELY])
    return [str(ip) for ip in reachable]
