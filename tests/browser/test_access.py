"""A tour of every screen in pupil mode: by touch with axe-core looking on, and by keyboard at 200%."""

from contextlib import closing

import pytest
from jupyterlab_driver import point_of
from playwright.sync_api import expect
from table_driver import CANVAS, DIE, HIDEOUT, TOWN, TURN

from tests.browser.access import AXE, TABLET, ZOOMED, faults, resize, tab_to
from tests.classroom.hand_ins import FIRST_MOVE, failed, folder_of, hand_in, passed

pytestmark = pytest.mark.browser
needs_axe = pytest.mark.skipif(not AXE.exists(), reason="axe-core is not installed: run npm ci")


class Tour:
    """`reach` comes to a field, and `push` presses a button. Each part yields its screens."""

    def __init__(self, pupil):
        self.pupil, self.page = pupil, pupil.page

    def __iter__(self):
        self.pupil.open_home()
        yield "home"
        learning = self.lesson, self.mission, self.scene, self.dice, self.invent, self.my_page
        for part in *learning, self.town, self.ladder, self.teacher, self.game:
            yield from part()
            self.press(".pupil-to-home")

    def find(self, selector, text=None):
        return self.page.locator(selector, has_text=text).filter(visible=True).first

    def see(self, selector, text=None):
        expect(self.find(selector, text)).to_be_visible()

    def press(self, selector, text=None):
        self.push(self.find(selector, text))

    def type(self, selector, text):
        self.reach(self.find(selector))
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def lesson(self):
        self.press(".pupil-name")
        self.see("dialog input")
        yield "who are you"
        self.type("dialog input", "Emma")
        self.press("dialog button", "Gem mit navn")
        self.press("[data-group=python]")
        yield "the lessons"
        self.press(".pupil-card")
        self.press(".pupil-dot[data-task=open]")
        self.see("h2, h3", "1.1")
        self.type(".cm-content", "guess = 1")
        self.press(".pupil-run")
        self.press(".ft-button", "tip")
        self.see(".ft-note", "Tip 1")
        yield "a verdict and a hint"
        self.press(".ft-button", "trin for trin")
        self.see("[role=slider]")
        yield "step by step"

    def mission(self):
        self.press("[data-group=missions]")
        self.press(".pupil-card", "Vælg din vej")
        self.see(".ft-commands")
        self.type(".cm-content", "ned(1)\nhøjre(6)")
        self.press(".pupil-run")
        self.see(".ft-mission .ft-bad")
        yield "a mission's film"

    def scene(self):
        self.press("[data-group=rules]")
        yield "the chapters"
        self.press("[data-page*='/05-']")
        self.see(".ft-answers")
        yield "a question"
        self.press(".ft-answers button")
        self.press(".ft-button", "Vis det langsomt")
        self.see("[role=slider]")
        yield "a rule, shown slowly"

    def dice(self):
        self.press("[data-group=chance]")
        self.press("[data-page$='/dice']")
        self.see(".ft-numbers")
        self.press(".pupil-dot:nth-child(4)")
        self.see(".ft-chance h3", "Seks forsøg")
        self.press(".ft-numbers button", "100")
        self.press(".ft-hand")
        self.see(".ft-chance [role=status]")
        yield "an experiment"
        self.press(".pupil-next-step")
        self.press(".ft-pairs button", "1-6")
        self.press(".ft-chance .ft-main")
        self.see(".ft-chance .ft-bad")
        yield "pairs of rolls"
        self.press(".pupil-dot:last-child")
        self.see(".pupil-step[data-kind=reading]")
        yield "a step to read"
        self.press(".pupil-onward")
        self.see(".ft-numbers")
        self.press(".pupil-next-step")
        self.press(".ft-face button")
        self.see(".ft-face .ft-chosen")
        yield "dice to count"

    def invent(self):
        self.press("[data-group=invent]")
        self.press("[data-page='notebooks/invent']")
        self.reach(self.find(".ft-dial [role=slider]"))
        self.find(".ft-dial [role=slider]").press("ArrowRight")
        self.see(".ft-changed")
        yield "the rules' sliders"
        self.press(".pupil-next-step")
        self.press(".ft-guesses button", "Kortere")
        self.press(".ft-guesses button", "Oftere")
        self.see(".ft-questions", "gemt")
        yield "the guess at a rule"
        self.press(".pupil-next-step")
        self.see(".ft-card-thief")
        self.press(".pupil-dot:nth-child(4)")  # Next again, so soon, would count as a double tap
        self.press(".ft-measuring .ft-main")
        self.see(".verdict")
        yield "a measured rule"
        self.press(".pupil-next-step")
        self.see(".ft-posting iframe")
        yield "the poster"

    def my_page(self):
        self.press("[data-group=my_page]")
        self.press(".ft-lessons summary")
        self.see(".ft-lessons details[open]")
        yield "my page"

    def town(self):
        self.press("[data-group=town]")
        self.press(".ft-brush button", "Bank")
        self.see(".ft-chosen", "Bank")
        yield "the town's brushes"
        self.press(".ft-button", "Gør min by fair")
        self.see(".ft-button", "Find et fair spil")
        yield "tune my town"
        self.press(".ft-button", "Tilbage")
        self.press(".ft-button", "Tekst")
        self.type("textarea", "dd")
        self.see(".ft-findings .ft-bad")
        yield "the town's text"

    def ladder(self):
        self.press("[data-group=ladder]")
        self.press(".pupil-next-step")
        self.pupil.write(FIRST_MOVE)  # at 200%, the middle of so long a cell is below the edge
        self.press(".pupil-run")
        self.see(".ft-button", "tip")
        self.press(".pupil-dot")
        self.press(".ft-button", "Spil mod")
        self.see(".ft-bout:enabled")
        yield "the ladder"
        self.press(".ft-button", "Se et tabt spil")
        self.see("[role=slider]")
        yield "a lost game"

    def teacher(self):
        anna = hand_in("Anna", my_bot=passed(FIRST_MOVE), reward=failed())
        folder_of(self.pupil.folder / "saved" / "hand-ins", {"anna.json": anna})
        self.press(".pupil-menu")
        yield "the menu"
        self.press("dialog button", "Til læreren")
        self.pupil.settle()
        for name in self.page.locator(".pupil-tab").all_inner_texts():
            self.press(".pupil-tab", name)
            self.see(".pupil-step :is(h2, h3)", name)
            self.see(".ft")
            self.pupil.settle()
            yield f"the teacher's {name}"
        self.press(".pupil-tab", "Turnering")
        self.press(".ft-button", "Kør botterne")
        self.press(".ft-button", "Vis finalen")
        self.see(".ft-scoreboard")
        yield "the final"

    def game(self):
        self.press("[data-group=play]")
        self.see(".ft-card-thief")
        yield "the game's cards"
        self.press(".ft-card-thief")
        self.see(TURN)
        yield "the table"
        self.choose_hideout()
        self.press(DIE)
        self.see(".ft-pips")
        yield "a roll"
        self.press(".ft-more-button")
        self.see(".ft-pulled-out")
        yield "the table's drawer"
        self.press(".ft-finish-button")
        self.see(".ft-scores h2")
        yield "the end"


class ByTouch(Tour):
    def reach(self, control):
        control.tap()

    push = reach

    def choose_hideout(self):
        canvas = self.find(CANVAS)
        canvas.tap(position=point_of(canvas, TOWN, HIDEOUT))


class ByKeyboard(Tour):
    def reach(self, control):
        tab_to(control)

    def push(self, control):
        tab_to(control)
        self.page.keyboard.press("Enter")

    def choose_hideout(self):
        self.press(".ft-go")


@needs_axe
def test_by_touch_and_nothing_serious_is_found_at_any_size(pupil, browser):
    resize(pupil.page, TABLET)
    found = {}
    with closing(browser.new_page()) as paper:  # in its own window: a tab behind it would be slowed
        for screen in ByTouch(pupil):
            found[screen] = faults(pupil.page)
            for frame in pupil.step.locator("iframe").all():  # no script may run in it
                paper.set_content(frame.get_attribute("srcdoc"))
                found[screen] += faults(paper)
    assert len(found) > 15
    assert {screen: each for screen, each in found.items() if each} == {}


def test_by_keyboard_alone_at_200_percent(pupil):
    resize(pupil.page, ZOOMED)
    assert list(ByKeyboard(pupil))[-1] == "the end"


@needs_axe
def test_each_kind_of_fault_is_found(browser):
    with closing(browser.new_page()) as page:
        page.set_content(
            """<html lang="en"><title>Bad</title><p style="width: 700px; color: #ccc">Pale and wide</p>
            <div style="height: 40px; overflow: hidden"><button style="margin-top: 99px">Cut off"""
        )
        found = "\n".join(faults(page))
    for fault in "color-contrast", "(683, 328): html scrolls sideways", "out of reach: <button":
        assert fault in found
