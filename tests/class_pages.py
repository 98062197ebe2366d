"""A live class's pages in a real browser. Each device is a context of its own."""

from fangtyven.text.words import say
from tests.site.driver import Tab

LAPTOP, TABLET = {"width": 1366, "height": 657}, {"width": 810, "height": 1010}


class Device(Tab):
    """A pupil's. `browser` may be any: the address is on loopback."""

    def __init__(self, browser, served, viewport=LAPTOP, lang="en"):
        super().__init__(
            browser.new_context(viewport=viewport, has_touch=viewport == TABLET), served.url
        )
        self.lang = lang
        self.door, self.sign = self.page.locator(".class-door"), self.page.locator(".class-sign")

    def arrive(self):
        self.page.goto(f"{self.url}{self.lang}.html")
        return self

    def give(self, text):
        """Fill in the door's one field."""
        self.door.locator("input").fill(text)
        self.door.locator("input").press("Enter")

    def go_in(self):
        """Past the door's last step, which shows the personal code."""
        self.door.locator(".class-code[translate=no]").wait_for()
        self.own_code = self.door.locator(".class-code").inner_text()
        self.door.locator(".class-main").click()
        self.door.wait_for(state="detached")
        return self

    def join(self, name):
        self.arrive().give(name)
        return self.go_in()

    def come_back(self, code):
        self.arrive().door.get_by_text(say("class_page.class_before", self.lang)).click()
        self.give(code)
        return self.go_in()

    def close(self):
        self.context.close()
