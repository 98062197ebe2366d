"""A live class's pages in a real browser. Each device is a context of its own."""

from tests.site.driver import Tab

LAPTOP, TABLET = {"width": 1366, "height": 657}, {"width": 810, "height": 1010}


class Device(Tab):
    """A pupil's. `browser` may be any: the address is on loopback."""

    def __init__(self, browser, served, viewport=LAPTOP, lang="en"):
        super().__init__(
            browser.new_context(viewport=viewport, has_touch=viewport == TABLET), served.url
        )
        self.lang = lang

    def join(self, name):
        self.page.goto(f"{self.url}{self.lang}.html")
        door = self.page.locator(".class-door")
        door.locator("input").fill(name)
        door.locator("input").press("Enter")
        door.wait_for(state="detached")
        return self

    def close(self):
        self.context.close()
