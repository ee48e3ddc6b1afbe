"""Pick-a-Seal for two on one tablet, with both hands on the glass at once."""

from playwright.sync_api import expect

from tests.browser.test_pick_a_seal import check_every_size
from tests.support.browser import TABLET
from tests.support.fingers import Pair
from tests.support.seal_tables import slots_at

# Among eight kinds of seal half fit, so each of two players all but always has one of thirty.
PLENTY = {"attributes": 3, "copies": 6, "rows": 5, "columns": 6, "mistakes": "refused"}


def heights(state):
    return [stack["height"] for stack in state["view"]["stacks"]]


def test_two_drag_at_once_and_each_has_a_button_that_works_while_the_other_holds_on(device):
    tablet = device(size=TABLET, touch=True)
    tablet.host("pick-a-seal", ["human", "local"], names=["Ben"], options=PLENTY)
    pair = Pair(tablet)
    tablet.until(lambda state: state["moves"])
    anas = pair.fitting(0)[0]
    pair.drag({0: anas, 1: next(slot for slot in pair.fitting(1) if slot != anas)})
    tablet.until(lambda state: heights(state) == [2, 2])

    # A finger that lands on Rest and slides off has not pressed it.
    pair.fingers.hold(0, pair.end(0, ".seals-rest"))
    pair.fingers.hold(0, pair.end(0))
    pair.fingers.lift(0)

    contested = pair.fitting(1)[0]
    pair.fingers.hold(0, pair.slot(contested))
    pair.drag({1: contested})
    tablet.until(lambda state: heights(state) == [2, 3])
    pair.call(1)
    expect(tablet.page.locator(".notice")).to_contain_text("A seal still fits")
    pair.fingers.hold(0, pair.end(0))
    pair.fingers.lift(0)
    expect(tablet.page.locator(".notice")).to_contain_text("already gone")

    misfit = slots_at({**tablet.state["view"], "seat": 0}, (2, 3))[0]
    pair.drag({0: misfit})
    expect(tablet.page.locator(".notice")).to_contain_text("more than one change")
    pair.slot(misfit).tap()
    expect(tablet.page.locator(".notice")).to_contain_text("all the way to your own stack")
    expect(tablet.page.locator(".seals-dragged")).to_have_count(0)

    # iOS may say nothing of a pointer's end, as when the system takes the finger.
    tablet.page.evaluate(
        "addEventListener('pointerup', (up) => up.stopImmediatePropagation(), true)"
    )
    pair.fingers.hold(0, pair.slot(misfit))
    expect(tablet.page.locator(".seals-dragged")).to_have_count(1)
    pair.fingers.lift(0)
    expect(tablet.page.locator(".seals-dragged")).to_have_count(0)
    pair.fingers.hold(0, pair.slot(misfit))
    expect(tablet.page.locator(".seals-dragged")).to_have_count(1)
    tablet.page.evaluate("dispatchEvent(new Event('blur'))")
    expect(tablet.page.locator(".seals-dragged")).to_have_count(0)
    pair.fingers.lift(0)

    tablet.page.reload()
    expect(pair.end(1, ".seals-height")).to_have_text("3")
    expect(pair.end(0, ".seals-height")).to_have_text("2")
    pair.slot(pair.fitting(1)[0]).press("Shift+Enter")
    tablet.until(lambda state: heights(state) == [2, 4])
    tablet.check_axe()
    check_every_size(tablet)
    pair.end(0, ".seals-rest").tap()
    tablet.until(lambda state: state["view"]["stacks"][0]["resting"])
