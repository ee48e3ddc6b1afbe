"""Limits on how often a socket or an address may do something."""

import ipaddress
from collections import OrderedDict


class Allowance:
    """So many in a period, earned back evenly."""

    def __init__(self, count: int, period: float, now: float) -> None:
        self._count = count
        self._rate = count / period
        self._left = float(count)
        self.time = now

    def has_one(self, now: float) -> bool:
        self._left = min(self._left + (now - self.time) * self._rate, self._count)
        self.time = now
        return self._left >= 1

    def take(self, now: float) -> bool:
        if not self.has_one(now):
            return False
        self._left -= 1
        return True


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
