"""Limits on how often an address may do something."""

import ipaddress
from collections import OrderedDict

from beachdeck.host.rates import Allowance


class PerAddress:
    """An allowance a minute for each address. One that is full again is forgotten."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._allowances: OrderedDict[str, Allowance] = OrderedDict()

    def of(self, address: str, now: float) -> Allowance:
        allowances, key = self._allowances, _household(address)
        while allowances and next(iter(allowances.values())).time < now - 60:
            allowances.popitem(last=False)
        allowance = allowances.pop(key, None) or Allowance(self._count, 60, now)
        allowances[key] = allowance
        return allowance


def _household(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or int(parsed) >> 64)
