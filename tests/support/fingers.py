"""Several fingers on one touch screen, which Playwright's own taps cannot do."""

from tests.support.seal_tables import slots_at


def middle(target):
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Fingers:
    """Each has a number. `hold(0, target)` puts that one down, or slides it there."""

    def __init__(self, page):
        self._screen = page.context.new_cdp_session(page)
        self._down = {}

    def hold(self, finger, target):
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = {"id": finger, **middle(target)}
        self._send(kind, list(self._down.values()))

    def lift(self, *fingers):
        self._send("touchEnd", [self._down.pop(finger) for finger in fingers])

    def _send(self, kind, points):
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


class Pair:
    """Two who play Pick-a-Seal face to face. A finger has its seat's number."""

    def __init__(self, device):
        self.device, self.page, self.fingers = device, device.page, Fingers(device.page)

    def end(self, seat, part=".seals-pile"):
        return self.page.locator(f'[data-end="{seat}"] {part}')

    def slot(self, number):
        return self.page.locator(f'[data-slot="{number}"]')

    def fitting(self, seat):
        return slots_at({**self.device.state["view"], "seat": seat}, (0, 1))

    def drag(self, slots):
        """`slots` has one for each seat that drags. All the seals are in the air together."""
        for seat, slot in slots.items():
            self.fingers.hold(seat, self.slot(slot))
        for seat in slots:
            self.fingers.hold(seat, self.end(seat))
        self.fingers.lift(*slots)

    def call(self, seat):
        self.fingers.hold(seat, self.end(seat, ".seals-frozen"))
        self.fingers.lift(seat)

    def play_round(self, seat):
        """That seat takes all that fit, calls and takes the prize."""
        state = self.device.until(lambda state: state and state["moves"])
        while state["phase"] == "playing":
            view, version = state["view"], state["version"]
            prizes = view["check"] and [slot for slot, card in enumerate(view["grid"]) if card]
            if slots := prizes or self.fitting(seat):
                self.drag({seat: slots[0]})
            else:
                self.call(seat)
            state = self.device.until(lambda state, version=version: state["version"] > version)
        return state
