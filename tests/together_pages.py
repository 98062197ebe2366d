"""The projector view, and a vote or the dice on a pupil's page, in a real browser."""

PROJECTOR = {"width": 1280, "height": 720}


def projector(browser, served, lang="en", key=""):
    page = browser.new_context(viewport=PROJECTOR).new_page()
    page.goto(f"{served.url}projector?lang={lang}&key={key}")
    return page


def lead(page, button):
    """Press one of the controls, on the teacher's tab or on the projector."""
    page.locator(".together-controls").get_by_role("button", name=button, exact=True).click()


def open_vote(page, shelf, question, button="Vote…"):
    lead(page, button)
    page.locator(".together-choice summary", has_text=shelf).click()
    page.locator(".together-choice [open] button", has_text=question).click()


def open_dice(page, experiment, button="Dice…"):
    lead(page, button)
    page.locator(".together-choice").get_by_role("button", name=experiment).click()


def cover(page):
    """The dialog over a pupil's work."""
    return page.locator(".together-cover[open]")


def vote(page, *options):
    for option in options:
        cover(page).get_by_role("button", name=option, exact=True).click()
