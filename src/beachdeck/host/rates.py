"""How often something may be done."""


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
