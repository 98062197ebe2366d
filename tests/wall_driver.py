"""The teacher's page of a live class, in a real browser."""

import re

from class_pages import LAPTOP, TABLET
from jupyterlab_driver import PATIENCE_MS

from fangtyven.text import words


class TeachersPage:
    def __init__(self, browser, served, viewport=LAPTOP, lang="en", url=None):
        self.context = browser.new_context(viewport=viewport, has_touch=viewport == TABLET)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page, self.lang = self.context.new_page(), lang
        self.page.goto(f"{url or served.url}teacher?key={served.key}&lang={lang}")
        self.dialog = self.page.locator("dialog[open]").last
        self.queue = self.page.locator(".wall-queue .wall-card")

    def say(self, key):
        return words.say(f"wall.{key}", self.lang)

    def tab(self, title):
        self.page.locator("header nav").get_by_role("button", name=title).click()

    def press(self, key):
        """The button with these words: the topmost dialog's, if there is one."""
        within = self.dialog if self.dialog.count() else self.page
        within.get_by_role("button", name=self.say(key), exact=True).click()

    def card(self, name):
        named = self.page.locator(".wall-name", has_text=re.compile(f"^{re.escape(name)}$"))
        return self.page.locator(".wall-cards .wall-card").filter(has=named)

    def send(self, page):
        self.press("send")
        self.dialog.locator("select").select_option(page)
        self.press("send_yes")
        self.dialog.wait_for(state="detached")

    def close(self):
        self.context.close()
