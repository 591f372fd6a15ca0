"""Drives a vote: the presenter's page, and a phone."""

from playwright.sync_api import expect

from pages.ui.demo import SIX

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


class Hall:
    def __init__(self, page):
        self.page, self.stage = page, page.get_by_role("dialog", name="Vote")

    def open(self):
        self.page.get_by_role("button", name="Vote", exact=True).click()
        self.expect_count(0)
        return self

    @property
    def code(self):
        return self.stage.locator(".code").inner_text().replace(" ", "")

    def expect_count(self, count):
        expect(self.stage.locator(".count b")).to_have_text(str(count))
        expect(self.stage.locator(".count")).to_be_visible()

    def press(self):
        """The clicker's forward key."""
        self.page.keyboard.press("PageDown")


class Handset:
    def __init__(self, visitor, page=None):
        self.visitor, self.page = visitor, page or visitor.page
        self.status = self.page.get_by_role("status")

    def join(self, code):
        self.page.goto(f"{self.visitor.url}/vote?code={code}")
        return self

    def _pixel(self, position):
        """In a picture of the six points."""
        box, (left, right, bottom, top) = self.page.locator(".area").bounding_box(), SIX.view
        return {
            "x": box["x"] + box["width"] * (position[0] - left) / (right - left),
            "y": box["y"] + box["height"] * (top - position[1]) / (top - bottom),
        }

    def swipe(self, start, end):
        """With a finger, which would scroll the page if the picture let it."""
        middle = [(one + other) / 2 for one, other in zip(start, end, strict=True)]
        touches = [[self._pixel(position)] for position in (start, middle, end)]
        devtools = self.visitor.context.new_cdp_session(self.page)
        for kind, points in zip(["Start", "Move", "Move", "End"], [*touches, []], strict=True):
            devtools.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
            )

    def tap(self, *positions):
        for position in positions:
            self.page.touchscreen.tap(**self._pixel(position))

    def choose(self, option):
        self.page.get_by_role("button", name=option).tap()
        expect(self.status).to_contain_text("Counted")

    def type(self, number):
        self.page.get_by_label("Answer").fill(number)
        self.page.get_by_role("button", name="Send").tap()
