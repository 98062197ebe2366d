"""Pupil mode in JupyterLab: the way from the home page, and the switch to the ordinary view."""

import re
import shutil

import nbformat
import pytest
from jupyterlab_driver import wait_for
from playwright.sync_api import expect

from tests.tutor.at_the_desk import FORMATS, RIGHT, take_a_break

pytestmark = pytest.mark.browser

LESSON = "exercises/da/06-dusoeren.ipynb"
REWARD = 5  # the fifth exercise of that lesson


def sources(pupil, path):
    return [cell.source for cell in pupil.server.cells(path)]


def kernels(pupil):
    return [kernel["id"] for kernel in pupil.server.api("kernels")]


def test_from_the_home_page_through_a_lesson_and_back(pupil):
    page = pupil.page
    pupil.open_home()
    expect(page.locator(".pupil-go-on")).to_be_hidden()
    page.get_by_role("link", name="Lær Python").tap()
    page.get_by_role("link", name="Dusøren").tap()
    pupil.give_name("Emma")
    python = kernels(pupil)
    pupil.go_to_task(REWARD)
    expect(pupil.code).not_to_contain_text("%%exercise")
    pupil.write(RIGHT)
    pupil.run()
    expect(page.locator(".pupil-dot[aria-current]")).to_have_attribute("data-task", "done")
    wait_for(lambda: f"%%exercise reward\n{RIGHT}" in sources(pupil, LESSON), "the answer in its file")
    assert not re.search(r"File|Kernel|Python 3|\.ipynb", page.locator("body").inner_text())

    pupil.home()
    expect(page.locator("[data-group=python]")).to_contain_text("1 af 72")
    page.get_by_role("link", name="Spil", exact=True).tap()
    expect(pupil.result.locator(".ft-app")).to_be_visible()
    expect(pupil.code).to_have_count(0)
    page.go_back()
    page.go_back()
    expect(pupil.code).to_contain_text("4999")

    page.get_by_role("link", name="English").tap()
    expect(pupil.step).to_contain_text("Pay the police")
    expect(pupil.code).to_contain_text("4999")
    pupil.run()
    expect(pupil.result).to_contain_text("saved for Emma")
    assert kernels(pupil) == python

    pupil.open_home()
    expect(page.locator(".pupil-name")).to_have_text("Emma")
    page.locator(".pupil-go-on").tap()
    expect(pupil.step).to_contain_text("Betal politiet")
    wait_for(lambda: python[0] not in kernels(pupil), "the closed page's Python to be ended")


def test_a_page_leaves_nothing_for_the_next(pupil):
    pupil.open("exercises/en/01-play.ipynb")
    pupil.write("left = 5\nprint('left' in dir())")
    pupil.run()
    expect(pupil.result).to_have_text("True")
    pupil.page.get_by_role("link", name="Dansk").click()
    expect(pupil.step).to_contain_text("Kør")
    pupil.write("from fangtyven.text.words import language\nprint('left' in dir(), language())")
    pupil.run()
    expect(pupil.result).to_have_text("False da")


def test_the_next_pupil_gets_their_own_answers(pupil):
    pupil.open(LESSON)
    pupil.give_name("Emma")
    pupil.go_to_task(REWARD)
    pupil.write(RIGHT)
    pupil.run()
    pupil.give_name("Bo")
    expect(pupil.code).not_to_contain_text("4999")
    expect(pupil.page.locator(".pupil-dot[data-task=done]")).to_have_count(0)
    take_a_break(pupil.folder)
    held = []  # Python, so that the next pupil can begin to type before it has asked who they are

    def hold(route):
        return held.append(route) if route.request.method == "POST" else route.continue_()

    pupil.page.route("**/api/sessions?*", hold)
    pupil.page.reload()
    pupil.write("intruder = 1")
    expect(pupil.code).to_contain_text("def reward")
    held.pop().continue_()
    pupil.page.locator(".ft-who-now").get_by_role("button", name="Emma").click()
    expect(pupil.code).to_contain_text("4999")
    expect(pupil.page.locator(".pupil-dot[data-task=done]")).to_have_count(1)


def test_the_switch_gives_the_ordinary_view_and_is_remembered(pupil):
    page = pupil.page
    pupil.open(LESSON)
    pupil.go_to_task(REWARD)
    pupil.write("typed = 1")
    pupil.choose_in_menu("JupyterLab")
    expect(page.locator(".jp-Notebook")).to_be_visible()
    page.reload()
    pupil.wait_for_kernel()
    expect(page.locator("#ft-pupil")).to_have_count(0)
    change = """() => {
        const cells = [...jupyterapp.shell.currentWidget.model.cells].map(cell => cell.sharedModel);
        const cell = cells.find(cell => cell.source.includes("typed = 1"));
        cell.source += "23";
    }"""
    page.evaluate(change)
    page.locator(".pupil-switch").click()
    expect(pupil.code).to_contain_text("typed = 123")
    pupil.reload()
    expect(pupil.code).to_contain_text("typed = 123")


def test_typing_at_once_over_everything_keeps_the_first_line_and_what_was_typed(pupil):
    pupil.open(LESSON)
    pupil.go_to_task(5)
    pupil.code.evaluate(
        """code => {
            code.focus();
            getSelection().selectAllChildren(code);
            document.execCommand("insertText", false, "svar = 1");
        }"""
    )
    wait_for(lambda: "%%exercise reward\nsvar = 1" in sources(pupil, LESSON), "the answer in its file")


def test_only_the_kits_own_cells_run_unasked(pupil):
    page, start = pupil.page, "notebooks/da/start.ipynb"
    notebook = nbformat.read(pupil.folder / start, 4)
    game = next(cell for cell in notebook.cells if cell.cell_type == "code")
    game.source += "\nopen('ran.txt', 'w').close()"
    script = nbformat.v4.new_output("display_data", {"application/javascript": "window.ran = true"})
    added = nbformat.v4.new_code_cell("open('ran.txt', 'w').close()", outputs=[script])
    added.metadata.tags = ["step", "auto"]
    notebook.cells.append(added)
    nbformat.write(notebook, pupil.folder / start)
    pupil.open(start)
    expect(pupil.result.locator(".ft-app")).to_be_visible()
    pupil.next()
    expect(pupil.code).to_contain_text("ran.txt")
    pupil.give_name("Emma")  # Python has now done whatever it was given before
    assert not list(pupil.folder.rglob("ran.txt")) and not page.evaluate("window.ran")

    # The kit's own notebook, but in a folder that somebody has sent.
    shutil.copytree(pupil.folder / "notebooks", pupil.folder / "saved" / "sent" / "notebooks")
    page.goto(f"{pupil.server.url}/lab/tree/saved/sent/{start}")
    pupil.wait_for_kernel()
    expect(page.locator(".jp-Notebook")).to_be_visible()
    expect(page.locator("#ft-pupil, .ft-app")).to_have_count(0)


def test_a_notebook_from_the_first_release_opens_with_its_answers(pupil):
    shutil.copy(FORMATS / "filled-in-1.ipynb", pupil.folder / LESSON)
    stored = [cell.source for cell in nbformat.read(FORMATS / "filled-in-1.ipynb", 4).cells]
    pupil.open(LESSON)
    pupil.go_to_task(REWARD)
    expect(pupil.code).to_contain_text("math.ceil")
    pupil.run()
    expect(pupil.result.locator(".ft-finished")).to_be_visible()
    pupil.go_to(2)
    pupil.write("print('new')")
    wait_for(lambda: "print('new')" in sources(pupil, LESSON), "the file to be written")
    assert {source for source in stored if not source.startswith("#")} <= set(sources(pupil, LESSON))
