"""The screens' styles and scripts, which the extension brings, and the screens without them."""

import shutil

import nbformat
import pytest
from jupyterlab_driver import point_of
from playwright.sync_api import expect

from fangtyven import Board
from fangtyven.text.pages import macros
from fangtyven.tutor import library
from tests.browser.test_course import MY_PAGE, ROUNDS_DOWN, press, wait_for_source
from tests.tutor.test_notebooks import FILLED_IN

pytestmark = pytest.mark.browser

STARTER = "Get the starter code back"


def downloads_of(lab):
    names = []
    lab.page.on("download", lambda download: names.append(download.suggested_filename))
    return names


def hand_in(lab, name):
    lab.page.get_by_placeholder("Your name").last.fill(name)
    press(lab.page, "Hand in")
    return lab.page.get_by_role("link", name=f"fangtyven-{name}.json")


def test_undo_takes_back_the_starter_code(lab):
    lab.open_cells(ROUNDS_DOWN)
    lab.run_cell()
    lab.page.get_by_role("button", name=STARTER).press("Space")
    wait_for_source(lab, library.load("reward").cell("en"))
    expect(lab.page.locator(".ft-paste pre").first).to_be_hidden()
    lab.page.keyboard.press("ControlOrMeta+z")
    wait_for_source(lab, ROUNDS_DOWN)


def test_each_click_downloads_once_and_showing_the_page_again_does_not(lab):
    names = downloads_of(lab)
    lab.open_cells(MY_PAGE)
    lab.run_cell()
    with lab.page.expect_download():
        link = hand_in(lab, "Bo")
    with lab.page.expect_download():
        press(lab.page, "Hand in")
    lab.command("docmanager:save")
    lab.reload()
    with lab.page.expect_download():
        link.click()
    assert names == ["fangtyven-Bo.json"] * 3


def test_a_foreign_notebook_cannot_use_our_buttons(lab):
    names = downloads_of(lab)
    link = macros("text/links", "en").download("A link", "foreign.txt", "foreign")
    paste = macros("tutor/screens/parts", "en").paste_button("A button", "foreign()")
    page = f'<div class="ft"><p class="ft-makes-file">Bait</p>{link}{paste}</div>'
    output = nbformat.v4.new_output("display_data", {"text/html": page})
    cells = [nbformat.v4.new_code_cell("mine = 1", outputs=[output])]
    notebook = nbformat.v4.new_notebook(cells=cells, metadata=nbformat.read(FILLED_IN, 4).metadata)
    nbformat.write(notebook, lab.folder / "foreign.ipynb")
    lab.open("foreign.ipynb")
    for words in "Bait", "A link", "A button":
        lab.page.get_by_text(words).click()
    expect(lab.page.get_by_text("foreign()")).to_be_visible()
    wait_for_source(lab, "mine = 1")
    assert names == []


def test_verdicts_that_the_last_release_stored_keep_their_look(lab):
    shutil.copy(FILLED_IN, lab.folder / "stored.ipynb")
    lab.open("stored.ipynb")
    expect(lab.page.locator(".ft-verdict.ft-passed").first).to_have_css(
        "border-left", "6px solid rgb(33, 150, 83)"
    )


def test_screens_can_be_used_without_the_extension(lab):
    page = lab.page
    page.route("**/extensions/fangtyven/**", lambda route: route.abort())
    lab.open_cells(ROUNDS_DOWN, MY_PAGE, "import fangtyven as ft\nft.play(ft.Game('village'))")
    lab.run_cell(0)
    press(page, STARTER)
    expect(page.locator(".ft-paste pre").first).to_contain_text("%%exercise reward")
    expect(page.locator(".ft-paste pre").first).to_be_visible()
    expect(page.locator(".ft-hidden").first).to_be_attached()
    expect(page.locator(".ft-hidden:visible")).to_have_count(0)

    lab.run_cell(1)
    expect(page.locator(".ft-lessons").last).to_be_visible()
    with page.expect_download():
        hand_in(lab, "Bo").click()

    lab.run_cell(2)
    canvas, village = page.locator(".ft-board > canvas"), Board.load("village")
    hideout = village.squares("hideout")[0]
    canvas.click(position=point_of(canvas, village, hideout))
    expect(page.locator(".ft-log")).to_contain_text(hideout)
    assert canvas.bounding_box() == pytest.approx(page.locator(".ft-board > img").bounding_box(), abs=2)
