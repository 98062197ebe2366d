"""The course as a pupil meets it, in real JupyterLab."""

import shutil

import pytest
from jupyterlab_driver import PATIENCE_MS
from playwright.sync_api import expect

from fangtyven.storage import handin
from fangtyven.tutor import library
from tests.tutor.at_the_desk import take_a_break

pytestmark = pytest.mark.browser

ROUNDS_DOWN = "%%exercise reward\ndef reward(loot):\n    return loot // 5000 * 1000"
RIGHT = "%%exercise reward\ndef reward(loot):\n    return (loot + 4999) // 5000 * 1000"
MY_PAGE = "from fangtyven import tutor\ntutor.my_page()"
ACTIVE = "jupyterapp.shell.currentWidget.content.activeCell"


def go_to(lab, exercise):
    """Scroll to an exercise's cell, and return it."""
    lab.page.evaluate(
        """async first => {
            const notebook = jupyterapp.shell.currentWidget.content;
            const isIt = cell => cell.model.sharedModel.getSource().startsWith(first);
            notebook.activeCellIndex = notebook.widgets.findIndex(isIt);
            const scroll = () => notebook.scrollToItem(notebook.activeCellIndex, "start");
            await scroll().catch(scroll);  // the notebook's own scrolling may cut the first one off
        }""",
        f"%%exercise {exercise}\n",
    )
    return lab.page.locator(
        ".jp-CodeCell", has=lab.page.locator(".cm-line", has_text=f"%%exercise {exercise}")
    )


def type_and_run(lab, cell, text):
    cell.locator(".cm-content").click()
    lab.page.keyboard.press("ControlOrMeta+a")
    lab.page.keyboard.insert_text(text)
    lab.page.keyboard.press("ControlOrMeta+Enter")


def press(place, label):
    place.get_by_role("button", name=label, exact=True).click()


def wait_for_source(lab, text):
    lab.page.wait_for_function(f"text => {ACTIVE}.model.sharedModel.getSource() === text", arg=text)


def test_from_a_wrong_answer_to_progress_that_outlives_the_kernel(lab):
    lab.open("exercises/da/06-dusoeren.ipynb")
    cell = go_to(lab, "reward")
    type_and_run(lab, cell, ROUNDS_DOWN)
    verdict = cell.locator(".ft-verdict")
    expect(verdict).to_contain_text("reward(12000) gav 2000")
    expect(verdict).to_contain_text("Koden betaler kun for hele 5000 kr")
    expect(cell.locator(".ft-caption")).to_contain_text("Din funktion betaler 2.000")

    press(cell, "Giv mig tip 1 af 3")
    expect(cell.locator(".ft-note")).to_contain_text("Tænk på sække")
    cell.get_by_placeholder("Dit navn").fill("Åse")
    cell.get_by_placeholder("Dit navn").press("Enter")
    expect(cell).to_contain_text("Svarene gemmes for Åse")
    type_and_run(lab, cell, RIGHT)
    expect(verdict).to_contain_text("Løst!")

    lab.command("docmanager:save")
    lab.restart_kernel()
    lab.reload()
    go_to(lab, "reward")
    expect(verdict).to_contain_text("Løst!")
    lab.page.get_by_text("model not found").wait_for(state="attached")
    expect(lab.page.get_by_text("model not found")).to_be_hidden()
    type_and_run(lab, cell, ROUNDS_DOWN)
    expect(cell.get_by_role("button", name="Giv mig tip 2 af 3")).to_be_visible()
    press(cell, "Hent mit rigtige svar")
    wait_for_source(lab, RIGHT)
    press(cell, "Hent startkoden igen")
    wait_for_source(lab, library.load("reward").cell("da"))

    lab.command("docmanager:open", path="exercises/da/min-side.ipynb")
    lab.page.wait_for_function("jupyterapp.shell.currentWidget.title.label === 'min-side.ipynb'")
    lab.wait_for_kernel()
    lab.run_cell()
    expect(lab.page.get_by_text("Du har løst 1 af")).to_be_visible()
    expect(lab.page.get_by_role("img", name="6.5 Betal politiet: løst").first).to_be_visible()


def test_the_hand_in_file_downloads_and_loads_on_another_computer(lab, tmp_path):
    lab.open_cells(RIGHT, MY_PAGE)
    lab.run_cell(0)
    lab.run_cell(1)
    page = lab.page.locator(".ft-tutor").last
    expect(page).to_contain_text("You have solved 1 of")
    press(page, "Hand in")
    expect(page).to_contain_text("Write your name first.")
    page.get_by_placeholder("Your name").fill("Søren <b>")
    with lab.page.expect_download() as download:
        press(page, "Hand in")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    work = handin.read(file)
    assert (work.name, work.answers["reward"].status) == ("Søren <b>", "passed")

    shutil.rmtree(lab.folder / "saved")
    press(page, "Refresh")
    expect(page).to_contain_text("You have solved 0 of")
    with lab.page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Load a hand-in file").click()
    chooser.value.set_files(file)
    expect(page).to_contain_text("Welcome back, Søren <b>!")
    expect(page).to_contain_text("You have solved 1 of")


def source_of(lab, exercise):
    cells = lab.page.evaluate(
        "jupyterapp.shell.currentWidget.model.toJSON().cells.map(cell => cell.source)"
    )
    return next(cell for cell in cells if cell.startswith(f"%%exercise {exercise}\n"))


def test_two_pupils_share_a_computer(lab):
    page, bags = lab.page, "%%exercise bags\nfirst = 2\nsecond = 1"
    lab.open("exercises/da/06-dusoeren.ipynb")
    go_to(lab, "bags").locator(".cm-content").fill(bags)  # typed, and never run
    type_and_run(lab, cell := go_to(lab, "reward"), RIGHT)
    cell.get_by_placeholder("Dit navn").fill("Anna")
    press(cell, "Gem mit navn")
    expect(cell).to_contain_text("Svarene gemmes for Anna")

    # Bo sits down at once, and forgets to say so.
    type_and_run(lab, cell, ROUNDS_DOWN)
    expect(cell.locator(".ft-verdict")).to_contain_text("reward(12000) gav 2000")
    press(cell, "Er det ikke dig?")
    cell.get_by_placeholder("Dit navn").fill("Bo")
    press(cell, "Gem mit navn")
    wait_for_source(lab, library.load("reward").cell("da"))
    assert source_of(lab, "bags") == library.load("bags").cell("da")
    expect(cell.locator(".ft-verdict")).to_have_count(0)
    press(cell, "Flyt svar")
    press(cell.locator(".ft-steps > .ft-row", has_text="return loot // 5000"), "Bo")
    wait_for_source(lab, ROUNDS_DOWN)

    # Anna comes back the next day.
    lab.command("docmanager:save")
    lab.restart_kernel()
    take_a_break(lab.folder)
    lab.reload()
    press(page.get_by_role("dialog", name="Hvem arbejder nu?"), "Anna")
    cell = go_to(lab, "reward")
    wait_for_source(lab, RIGHT)
    assert source_of(lab, "bags") == bags
    cell.locator(".cm-content").press("ControlOrMeta+z")
    assert source_of(lab, "reward") == RIGHT

    # She leaves the page open, and after the break a third pupil moves the mouse.
    take_a_break(lab.folder)
    dialog = page.get_by_role("dialog", name="Hvem arbejder nu?")
    for x in range(PATIENCE_MS // 200):
        page.mouse.move(x, 300)
        page.wait_for_timeout(200)
        if dialog.is_visible():
            break
    dialog.get_by_placeholder("Dit navn").press_sequentially("Emma <i>\n")
    wait_for_source(lab, library.load("reward").cell("da"))
    type_and_run(lab, cell, RIGHT)  # the same code as Anna's, in a cell that did not hold it
    expect(cell).to_contain_text("Svarene gemmes for Emma <i>")
    expect(cell.get_by_text("Jeg har selv skrevet den")).to_be_hidden()


def test_the_kernel_outlives_mistakes_and_a_deleted_cell_comes_back(lab):
    endless = (
        "%%exercise reward\nwhile True:\n    try:\n        print('Stop!')\n    except:\n        pass"
    )
    lab.open_cells(endless, "%%exercise reward\nexit()", "%exercise reward")
    for number, words in enumerate(["that it was stopped", "exit() stops everything", "Not started"]):
        lab.run_cell(number)
        expect(lab.page.locator(".ft-verdict").nth(number)).to_contain_text(words)
    wait_for_source(lab, library.load("reward").cell("en"))
