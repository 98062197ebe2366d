"""One chapter, walked through in Chromium as a pupil would."""

import pytest
from jupyterlab_driver import point_of
from playwright.sync_api import expect

import fangtyven as ft

pytestmark = pytest.mark.browser

NOTEBOOK_AREA = 530  # pixels, in a window of 1366 by 768


def press(screen, name):
    screen.get_by_role("button", name=name, exact=True).click()


def click(screen, town, square):
    canvas = screen.locator("canvas")
    screen.locator("[data-playing]").wait_for(state="detached")  # or the click would skip a film
    canvas.click(position=point_of(canvas, town, square))


def test_chapter_four(lab):
    page = lab.page
    lab.open("notebooks/da/04-tyvene-flytter.ipynb")

    def shown(cell, name):
        lab.run_cell(cell)
        screen = page.locator(".jp-CodeCell", has_text=name).locator(".ft-stage")
        expect(screen.locator("canvas")).to_be_visible()
        assert screen.bounding_box()["height"] <= NOTEBOOK_AREA
        return screen

    # Not the first cell: each works on its own.
    screen = shown(1, '"4.2"')
    press(screen, "2")
    expect(screen).to_contain_text("Nu er tyv 1 eftersøgt")
    press(screen, "Ja")
    expect(screen).to_contain_text("Ikke helt. Svaret er: Nej")
    press(screen, "Prøv selv")
    screen.locator(".ft-real-die").get_by_role("button", name="3").click()
    expect(screen).to_contain_text("gå 3 felter")
    click(screen, ft.rule("4.2").board.board, "f1")
    expect(screen.locator(".ft-bad:visible")).to_contain_text("ikke komme forbi betjent 1 på e1")
    assert screen.bounding_box()["height"] <= NOTEBOOK_AREA
    screen.get_by_text("Se koden").click()
    expect(screen.locator("pre").first).to_contain_text("def in_the_way")

    # The first scene, by keyboard alone.
    screen = shown(0, '"4.1"')
    screen.get_by_role("button", name="Ja").press("Enter")
    expect(screen).to_contain_text("Rigtigt!")
    expect(screen.get_by_role("button", name="Et gæt mere")).to_be_focused()
    for key in "Tab", "Enter":
        page.keyboard.press(key)
    expect(screen.get_by_role("button", name="Skridt frem")).to_be_focused()
    for _ in range(3):
        page.keyboard.press("Enter")
    expect(screen.locator(".ft-now")).to_contain_text("Tyv 1 kommer forbi tyv 2")
    screen.get_by_role("slider").press("ArrowLeft")
    expect(screen.locator(".ft-now")).to_contain_text("Skridt 1")

    screen = shown(2, '"4.3"')
    press(screen, "0\N{NO-BREAK SPACE}kr")
    press(screen, "Vis det langsomt")
    press(screen, "Afspil")
    expect(screen.locator(".ft-now")).to_contain_text("Tyv 1 går 2 felter")

    screen, town = shown(3, '"4a"'), ft.puzzle("4a").board.board
    click(screen, town, "i2")
    expect(screen).to_contain_text("gå 5 felter")
    click(screen, town, "k2")
    press(screen, "Gem det hele")
    expect(screen).to_contain_text("Du klarede det!")

    page.get_by_role("link", name="Videre til kapitel 5").click()
    expect(page.get_by_role("heading", name="Kapitel 5")).to_be_visible()


def test_a_chapter_in_pupil_mode_asks_first_fits_and_ends_with_a_badge(pupil):
    step, main = pupil.step, pupil.page.locator("#ft-pupil > main")
    pupil.open("notebooks/da/04-tyvene-flytter.ipynb")
    for rule in "4.1", "4.2", "4.3":
        expect(step.locator(".ft-answers")).to_be_visible()
        expect(step).not_to_contain_text("Regel")
        expect(step.locator(".ft-finished")).to_have_count(0)
        step.locator(".ft-answers button").first.tap()
        expect(step.locator(".ft-finished")).to_contain_text(f"Regel {rule}")
        assert main.evaluate("main => main.scrollHeight <= main.clientHeight")
        pupil.next()
    town = ft.puzzle("4a").board.board
    click(step, town, "i2")
    expect(step).to_contain_text("gå 5 felter")
    click(step, town, "k2")
    press(step, "Gem det hele")
    expect(step.locator(".ft-finished")).to_contain_text("mærket for kapitel 4")
    expect(pupil.page.locator(".pupil-dot[data-task=done]")).to_have_count(4)
