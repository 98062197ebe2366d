"""Pupil mode, as a child uses it. `Pupil` works on any Playwright page: JupyterLab's or the site's."""

from jupyterlab_driver import Lab
from playwright.sync_api import expect

STEP = "#ft-pupil .pupil-step:not([hidden])"


class Pupil:
    def __init__(self, page):
        self.page = page
        self.step = page.locator(STEP)
        self.code = self.step.locator(".cm-content")
        self.result = self.step.locator(".pupil-result")

    def settle(self):
        """Wait until a step is shown, and nothing in it is running."""
        expect(self.step).to_be_visible()
        expect(self.step.locator("[aria-busy=true], .pupil-waiting:visible")).to_have_count(0)

    def go_to(self, number):
        """Press the dot or the tab of a step, counted from 1."""
        dot = self.page.locator(".pupil-dots button").nth(number - 1)
        dot.click()
        expect(dot).to_have_attribute("aria-current", "step")
        self.settle()

    def go_to_task(self, number):
        """Go to a page's exercise, rule or puzzle, counted from 1."""
        dot = self.page.locator(".pupil-dot:is([data-task=open], [data-task=done])").nth(number - 1)
        self.go_to(dot.evaluate("dot => [...dot.parentNode.children].indexOf(dot) + 1"))

    def next(self):
        before = self.page.url
        self.page.locator(".pupil-next-step").click()
        expect(self.page).not_to_have_url(before)
        self.settle()

    def write(self, code):
        """Replace the code of the step's cell."""
        self.code.click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def run(self):
        self.step.locator(".pupil-run").click()
        expect(self.step.locator(".pupil-has-run:not(.pupil-auto)")).to_be_attached()
        self.settle()

    def home(self):
        self.page.locator(".pupil-to-home").click()
        expect(self.page.locator(".pupil-front")).to_be_visible()

    def choose_in_menu(self, label):
        self.page.locator(".pupil-menu").click()
        self.page.locator(".pupil-choices").get_by_text(label).click()

    def give_name(self, name):
        self.page.locator(".pupil-name").click()
        self.page.locator(".ft-who-now input").fill(name)
        self.page.keyboard.press("Enter")
        expect(self.page.locator(".pupil-name")).to_have_text(name)


class PupilLab(Lab, Pupil):
    """Pupil mode in real JupyterLab, on a school laptop's screen."""

    def __init__(self, server, browser, width=1366, height=657, **context):
        Lab.__init__(self, server, browser, width, height, **context)
        Pupil.__init__(self, self.page)

    def choose_view(self):
        """It is what a new browser gets."""

    def open_home(self, lang="da"):
        self.page.goto(f"{self.server.url}/lab?home={lang}&token={self.server.token}")
        expect(self.page.locator(".pupil-front")).to_be_visible()

    def open(self, path):
        self.page.goto(f"{self.server.url}/lab/tree/{path}?token={self.server.token}")
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()
