"""The teacher's notebook and the town editor in real JupyterLab, and the printed pages as PDF."""

import re
import shutil

import pytest
from jupyterlab_driver import point_of
from playwright.sync_api import expect

from fangtyven import Board
from fangtyven.classroom import paper, plans
from fangtyven.invent import findings
from tests.classroom.hand_ins import FIRST_MOVE, WRONG, failed, folder_of, hand_in, passed, zipped
from tests.invent import posters

pytestmark = pytest.mark.browser

LARGEST = Board.parse(
    f'name = "{"W" * 60}"\nmap = """\nP.{"#" * 24}\n' + f"#.{'.' * 23}H\n" * 25 + '"""'
)


@pytest.fixture
def printed_pages(browser):
    """How many A4 pages Chromium prints."""
    page = browser.new_page()

    def count(text):
        page.set_content(text)
        pdf = page.pdf(prefer_css_page_size=True)
        sizes = set(re.findall(rb"/MediaBox \[0 0 (\d+)\.?\d* (\d+)", pdf))
        assert sizes == {(b"594", b"841")} or sizes == {(b"595", b"842")}
        return len(re.findall(rb"/Type /Page\b", pdf))

    yield count
    page.close()


@pytest.mark.parametrize("lang", ["da", "en"])
def test_plans_print_on_one_page_each(printed_pages, lang):
    names = plans.names()
    assert printed_pages(plans.page(lang, [plans.ROUTES])) == 2  # the routes, and the table of topics
    if printed_pages(plans.page(lang, names)) != len(names):
        too_long = [name for name in names if printed_pages(plans.page(lang, [name])) > 1]
        pytest.fail(f"more than one page: {too_long}")


@pytest.mark.parametrize("lang", ["da", "en"])
def test_the_sheets_for_real_dice_print_on_one_page_each(printed_pages, lang):
    assert printed_pages(paper.dice_sheets(lang)) == 4


@pytest.mark.parametrize(
    ("board", "lang", "sheets"), [(LARGEST, "da", 1), (LARGEST, "en", 4), (Board.load("city"), "en", 1)]
)
def test_paper_is_the_board_and_two_pages_more(printed_pages, board, lang, sheets):
    assert printed_pages(paper.page(board, lang, sheets)) == sheets + 2


@pytest.mark.parametrize("lang", ["da", "en"])
def test_the_fullest_posters_print_on_one_page(printed_pages, lang):
    pages = [findings.poster(each, posters.NAME, lang) for each in posters.fullest()]
    assert list(map(printed_pages, pages)) == [1, 1, 1, 1]


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.suggested_filename, download.value.path().read_text(encoding="utf-8-sig")


def test_from_upload_to_overview_and_tournament(lab, tmp_path):
    files = {
        "7b.zip": zipped({"Søren/a.json": hand_in("Søren <b>", reward=failed())}),
        "anna.json": hand_in("Anna", my_bot=passed(FIRST_MOVE)),
        "film.mp4": bytes(11_000_000),  # more than a server takes in one message, unless it is told
    }
    page = lab.page
    lab.open("notebooks/da/laerer.ipynb")
    lab.run_cell(1)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Vælg afleveringer").click()
    chooser.value.set_files([folder_of(tmp_path, files) / name for name in files])
    frame = page.frame_locator(".ft-page iframe").first
    expect(frame.get_by_text("2 elever. 1 fil kunne ikke læses.")).to_be_visible()
    expect(page.locator(".widget-upload").first).not_to_contain_text("(0)")
    frame.get_by_role("link", name="✗").click()
    expect(frame.locator("article:target pre")).to_have_text(WRONG)
    expect(frame.locator("article:target")).to_be_in_viewport()

    name, text = downloaded(page, page.get_by_role("button", name="Hent siden"))
    assert name == "overblik.html" and "Søren &lt;b&gt;" in text and "<base" not in text
    name, text = downloaded(page, page.get_by_role("link", name="Hent regnearket"))
    assert name == "overblik.csv" and "Søren <b>;7b.zip/Søren/a.json;0" in text

    lab.run_cell(2)
    page.get_by_role("button", name="Kør botterne").click()
    expect(page.get_by_role("button", name="Vis finalen")).to_be_visible()
    with page.expect_popup() as projector:
        page.get_by_role("button", name="Åbn i en ny fane").last.click()
    expect(projector.value.locator("table.league .name")).to_contain_text(["Anna"])

    shutil.rmtree(lab.folder / "saved" / "hand-ins")  # as a screen in another notebook does
    expect(page.get_by_text("Der er ingen botter")).to_be_visible()
    expect(page.locator(".ft-page iframe")).to_have_count(0)


def test_drawing_a_town_with_mouse_finger_and_keys(lab):
    page = lab.page
    lab.open("notebooks/en/draw-your-town.ipynb")
    lab.run_cell(0)
    canvas, findings = page.locator(".ft-board > canvas"), page.locator(".ft-findings")
    field, size = page.locator(".ft-board-text textarea"), Board("", ("#" * 12,) * 8, {}, (), "")

    expect(findings).to_contain_text("can be played")
    page.get_by_role("button", name="Bank").click()
    expect(page.get_by_text("Choose a sum")).to_be_visible()
    canvas.tap(position=point_of(canvas, size, "g5"))
    expect(findings).to_contain_text("g5 has no door")
    page.get_by_role("button", name="Street").click()
    start, end = (point_of(canvas, size, square) for square in ("h6", "h3"))
    canvas.drag_to(canvas, source_position=start, target_position=end)
    expect(field).to_have_value(re.compile(r"H\.####B\.##\.#"))

    page.get_by_role("button", name="Text").click()
    expect(field).to_be_visible()  # unlike a click, a key does not wait for that
    field.press("Control+End")
    field.press_sequentially("dd 4")
    expect(findings).to_contain_text("cannot be read: dd 4")
    typed = field.input_value()
    lab.run_cell(0)  # a new editor, which has only the draft to go by
    expect(field).to_be_hidden()
    expect(field).to_have_value(typed)
    page.get_by_role("button", name="Text").click()
    field.fill(typed.removesuffix("dd 4"))
    page.get_by_role("button", name="Play here").click()
    page.locator(".ft-card-thief").click()
    expect(page.locator(".ft-table")).to_be_visible()
    assert Board.load(lab.folder / "saved/towns/My town.toml").loot == {"g5": 5000}


def test_a_teacher_copies_a_link_to_the_site(pupil):
    pupil.context.grant_permissions(["clipboard-read", "clipboard-write"])
    pupil.open("notebooks/en/teacher.ipynb")
    pupil.go_to(5)
    expect(pupil.step.get_by_role("alert")).to_contain_text("Pupils cannot open this link")
    pupil.step.get_by_label("The site's address").fill("school.example/6b")
    pupil.step.get_by_role("button", name="Use this address").click()
    pupil.step.get_by_label("Opens").select_option(label="Chance 2: Out of jail")
    url = "https://school.example/6b/lab/index.html?path=notebooks/en/dice.ipynb"
    expect(pupil.step.get_by_label("Link for the pupils")).to_have_value(url)
    pupil.step.get_by_role("button", name="Copy the link").click()
    assert pupil.page.evaluate("navigator.clipboard.readText()") == url
