"""Numbers and seats in plain words."""

UNCHANGED = "default"  # the label of a variant that changes nothing

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def seat_name(seat: int) -> str:
    return f"{_ORDINALS[seat]} seat" if seat < len(_ORDINALS) else f"seat numbered {seat}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(share: float) -> str:
    """For a sentence: no more digits than a reader wants, and never a false 0% or 100%."""
    nearest_end = min(share, 1 - share)
    digits = 1 if 0 < nearest_end < 0.095 else 0
    while nearest_end > 0 and round(nearest_end * 100, digits) == 0:
        digits += 1
    return f"{share:.{digits}%}"


def figure(value: float, kind: str, signed: bool = False) -> str:
    """For a table. A difference between shares is `signed`, and in percentage points."""
    sign = "+" if signed or kind == "edge" else ""
    if kind == "mean":
        return f"{value:{sign}z,.{2 if abs(value) < 10 else 1}f}"
    digits = 2 if 0 < abs(value) < 0.001 else 1
    return f"{100 * value:{sign}z.{digits}f}{' pp' if sign else '%'}"


def span(low: float | None, high: float | None, kind: str, signed: bool = False) -> str:
    if low is None or high is None:
        return "too few games"
    start = figure(low, kind, signed).removesuffix("%").removesuffix(" pp")
    return f"{start} to {figure(high, kind, signed).removesuffix(' pp')}"
