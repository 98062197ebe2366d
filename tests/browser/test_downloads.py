"""Downloads from the site, with Chromium's own blocking in force."""

import shutil

import pytest
from jupyterlab_driver import own_downloads, wait_for
from playwright.sync_api import expect

from fangtyven import Board
from fangtyven.site.lite import EXTENSION
from fangtyven.table.setup import own_towns
from fangtyven.text.pages import macros
from tests.classroom.hand_ins import FIRST_MOVE, hand_in, passed
from tests.site.driver import ISOLATED, NAME, PlainHost, Tab, running

pytestmark = pytest.mark.browser


@pytest.fixture
def chromium(playwright, tmp_path):
    with own_downloads(playwright, tmp_path, *ISOLATED) as context:
        yield context


@pytest.fixture
def download(tmp_path):
    """Presses a button, and gives the file that lands. One that is held back never gets its name."""

    def press(button, name, key=None):
        button.press(key) if key else button.click()
        file = tmp_path / "downloads" / name
        wait_for(lambda: file.exists() and file.stat().st_size, name)
        return file

    return press


@pytest.mark.parametrize("name", [NAME, "localhost"])
def test_a_link_gives_the_same_name_and_bytes_on_any_host(chromium, download, tmp_path, name):
    file, data = "Søren's by & ${1}.toml", bytes(range(256)) * 12_000
    shutil.copytree(EXTENSION / "scripts", tmp_path / "scripts")
    script = 'import { serveLinks } from "./scripts/downloads.js"; serveLinks()'
    link = macros("text/links", "da").download("<b>Hent", file, data)
    page = f'<meta charset="utf-8"><script type="module">{script}</script>{link}'
    (tmp_path / "index.html").write_text(page, encoding="utf-8")
    with running(PlainHost(tmp_path)) as url:
        tab = chromium.new_page()
        tab.goto(url.replace(NAME, name))
        assert download(tab.get_by_role("link", name="<b>Hent"), file).read_bytes() == data
    assert [each.name for each in (tmp_path / "downloads").iterdir()] == [file]


def test_towns_pages_and_results_download_over_plain_http(chromium, host, download, monkeypatch):
    tab = Tab(chromium, host.url).open("notebooks/en/start.ipynb")
    assert not tab.page.evaluate("isSecureContext")

    editor = tab.add_cell("from fangtyven.classroom import teacher, town\ntown.draw()")
    editor.get_by_role("button", name="Save").click()
    town = download(editor.get_by_role("link", name="Download"), "My town.toml")
    assert Board.load(town).name == "My town"
    monkeypatch.chdir(town.parent)
    assert town in own_towns()
    town.write_text(town.read_text(encoding="utf-8").replace("My town", "Swapped"), encoding="utf-8")
    with tab.page.expect_file_chooser() as chooser:
        editor.get_by_role("button", name="Open a file").click()
    chooser.value.set_files(town)
    expect(editor.get_by_role("textbox", name="Name")).to_have_value("Swapped")

    tab.python("from pathlib import Path; Path('class').mkdir()")
    for pupil in "Åse", "Bo":
        tab.python(
            f"Path('class/{pupil}.json').write_bytes({hand_in(pupil, my_bot=passed(FIRST_MOVE))})"
        )
    for call, name, words in [
        ("plans()", "lesson-plans.html", "minutes"),
        ("paper()", "paper-game.html", "<svg"),
        ("overview('class')", "overview.html", "Åse"),
        ("tournament('class')", "tournament.html", "Åse"),
    ]:
        screen = tab.add_cell(f"teacher.{call}")
        if name == "tournament.html":
            screen.get_by_role("button", name="Run the bots").click()
        # A new screen scrolls into view, and a click made at once may land in its frame.
        page = download(screen.get_by_role("button", name="Download the page"), name, key="Enter")
        assert words in page.read_text(encoding="utf-8")

    saved = tab.add_cell("import fangtyven as ft\nft.simulate(2, 'village').save('games.html')")
    page = download(saved.get_by_role("link", name="Download the file"), "games.html")
    assert page.read_text(encoding="utf-8").strip() == tab.python("print(open('games.html').read())")
