"""The built site in Chromium: over plain http, not as localhost, and with every other host blocked."""

import base64
import gzip
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from jupyterlab_driver import launch, point_of
from playwright.sync_api import expect
from table_driver import HIDEOUT, TOWN

from fangtyven.launch import kit, pages
from fangtyven.site import downloads
from fangtyven.site.contents import files_in
from fangtyven.storage import handin
from fangtyven.text import register
from fangtyven.text.words import say
from tests.site.driver import ISOLATED, Tab, strangers

pytestmark = pytest.mark.browser

START = "notebooks/en/start.ipynb"
LESSON = "exercises/da/06-dusoeren.ipynb"
WRONG = "%%exercise reward\ndef reward(loot):\n    return loot // 5000 * 1000"
RIGHT = "%%exercise reward\ndef reward(loot):\n    return (loot + 4999) // 5000 * 1000"
TASKS = list(pages.page(register.entry("exercises/06-reward"), "da").tasks.values())
PUPIL = "from fangtyven.storage import progress; pupil = progress.current()"
OLD_BACKUP = Path(__file__).parents[1] / "data" / "formats" / "site-backup-1.json"
# What Chromium stored, and what "My work" gave, after the same work on the site of version 0.1.0.
OLD_STORE, OLD_COPY = map(OLD_BACKUP.with_name, ("site-store-1.json", "site-backup-1-whole.json"))


@pytest.fixture(scope="module")
def browser(playwright):
    browser = launch(playwright, *ISOLATED)
    yield browser
    browser.close()


@pytest.fixture
def computer(browser, host):
    """Each call gives a tab in a browser that has stored nothing."""
    contexts, asked = [], []

    def new(url=host.url, script="", **options):
        contexts.append(context := browser.new_context(**options))
        context.on("request", lambda request: asked.append(request.url))
        context.add_init_script(script)
        return Tab(context, url)

    new.asked = asked
    yield new
    for context in contexts:
        context.close()
    assert asked and not strangers(asked)
    assert not [url for url in asked if "/scripts/live/" in url or "/class/" in url]


def press(place, label):
    place.get_by_role("button", name=label, exact=True).click()


def downloaded(tab, place, label, folder):
    with tab.page.expect_download() as download:
        press(place, label)
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def upload(tab, place, label, file):
    with tab.page.expect_file_chooser() as chooser:
        place.get_by_role("button", name=label).click()
    chooser.value.set_files(file)


def eventually(tab, source, wanted):
    """A change in one tab takes a moment to reach another's kernel."""
    for _ in range(100):
        if (printed := tab.python(source)) == wanted:
            break
        tab.page.wait_for_timeout(100)
    assert printed == wanted


def my_work(tab, label="My work"):
    if tab.page.locator("#ft-pupil").count():
        tab.choose_in_menu(label)
    else:
        press(tab.page, label)
    return tab.page.locator("#ft-my-work")


def go_to_exercise(tab, name):
    tab.go_to_task(TASKS.index(name) + 1)


def test_a_game_is_played_from_the_home_page_and_survives_a_reload(computer, host):
    tab = computer(viewport={"width": 1366, "height": 657}, has_touch=True)
    page, errors = tab.page, []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    host.sent.clear()
    page.goto(host.url)
    page.get_by_role("link", name="Spil", exact=True).click()  # a child does not wait for Python
    assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    tab.start_game()
    canvas = page.locator(".ft-table canvas").last
    expect(page.locator(".ft-turn")).to_contain_text("tyverede")
    canvas.tap(position=point_of(canvas, TOWN, HIDEOUT))
    page.locator(".ft-die").click()
    expect(page.locator(".ft-go")).to_be_visible()
    turn = page.locator(".ft-turn").inner_text()
    assert sum(host.sent) <= 20e6, "on a host that compresses nothing"
    assert not errors
    unpacked = [url for url in computer.asked if re.search(r"/\d+\.\w+\.js", url)]
    assert not unpacked, "these belong in site/chunks.toml"

    tab.wait_until_stored("saved/games/Spil.json")  # a test reloads faster than any child
    host.sent.clear()
    page.reload()
    expect(page.locator(".ft-turn")).to_have_text(turn, use_inner_text=True)
    assert sum(host.sent) <= 0.2e6

    page.locator(".ft-go").press("Enter")
    page.locator(".ft-finish-button").press("Enter")
    expect(page.locator(".ft-scores")).to_be_visible()


def test_one_python_serves_every_page_until_a_loop_must_be_stopped(computer):
    tab = computer()
    page, workers = tab.page, []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(tab.url + "en.html")
    for group, name in ("rules", "notebooks/04"), ("python", "exercises/06"):
        page.locator(f"[data-group={group}]").click()
        page.locator(f"[data-page^='{name}']").click()
        tab.go_to_task(1)
        if group == "rules":
            expect(tab.step.locator("canvas")).to_be_visible()
            tab.home()
    go_to_exercise(tab, "reward")
    tab.write(RIGHT.partition("\n")[2])
    tab.run()
    expect(tab.result).to_contain_text("Solved")
    assert len(workers) == 1
    assert not [url for url in computer.asked if "/numpy." in url], "only whoever uses it waits for it"

    tab.write("sum(range(10**12))")
    tab.step.locator(".pupil-run").click()
    tab.step.locator(".pupil-stop").click()
    expect(tab.result).to_contain_text(say("page.stopped", "en"))
    tab.write(WRONG.partition("\n")[2])
    tab.run()
    expect(tab.result).to_contain_text("reward(12000)")


def test_the_snapshot_keeps_nothing_of_the_build(computer):
    dice = "import random, fangtyven; print(random.random(), fangtyven.Game('village').seed)"
    tab = computer(timezone_id="Asia/Kolkata").visit(START)
    assert not set(tab.python(dice).split()) & set(tab.visit(START).python(dice).split())
    now = "import datetime; now = datetime.datetime.now().astimezone(); print(now.timestamp(), now)"
    seconds, written = tab.python(now).split(" ", 1)
    assert written.endswith("+05:30") and abs(float(seconds) - time.time()) < 600

    assert tab.python("import time; time.sleep(0.01); print('awake')") == "awake"
    assert tab.python("%pip install requests") == say("site.no_install", "en")
    tab.context.route("**/numpy.*", lambda route: route.abort())
    assert tab.python("import numpy") == say("site.no_numpy", "en")
    tab.context.unroute("**/numpy.*")
    polygon = "import ipycanvas; ipycanvas.Canvas().fill_polygon([(0, 0), (1, 1), (2, 0)])"
    assert tab.python(f"{polygon}; import numpy; print(numpy.arange(4).sum())") == "6"


def test_old_links_lead_to_the_same_places(computer):
    tab = computer()
    page = tab.page
    tab.context.route("**/parts/*", lambda route: None)  # neither Python nor Jupyter ever comes
    for link, title in ("", "Spil"), ("da.html", "Spil"), ("en.html", "Play"):
        page.goto(tab.url + link)
        expect(page.locator("[data-group=play]")).to_have_text(title)
    page.goto(f"{tab.url}notebooks/?path={LESSON}")
    expect(page.locator(".pupil-waiting")).to_contain_text("Dusøren", ignore_case=True)
    tab.context.unroute_all(behavior="ignoreErrors")

    page.goto(f"{tab.url}tree/index.html?path=exercises/da")
    page.locator(".jp-DirListing").get_by_text("06-dusoeren.ipynb").dblclick()
    tab.settle()
    tab.python("open('/drive/Åses by.toml', 'w').write('name = 1')")
    tab.wait_until_stored("Åses by.toml")
    page.goto(f"{tab.url}edit/index.html?path=Åses by.toml")
    expect(page.locator(".jp-FileEditor")).to_contain_text("name = 1")


@pytest.mark.parametrize("kept", ["in the browser", "as a copy"])
def test_work_from_the_first_release_opens_whole(computer, host, kept):
    if kept == "in the browser":
        origin, path = host.url.removesuffix(urlsplit(host.url).path), urlsplit(host.url).path
        store = json.loads(OLD_STORE.read_bytes()) | {"name": f"JupyterLite Storage - {path}"}
        stored = {"origin": origin, "localStorage": [], "indexedDB": [store]}
        tab = computer(storage_state={"cookies": [], "origins": [stored]})
        tab.page.goto(f"{tab.url}notebooks/index.html?path={LESSON}")
    else:
        tab = computer().visit(LESSON)
        upload(tab, dialog := my_work(tab, "Mit arbejde"), "Åbn en kopi", OLD_COPY)
        expect(dialog.get_by_role("status")).to_have_text("Dit arbejde er tilbage.")
        dialog.evaluate("dialog => dialog.close()")
    page = tab.page
    press(page.get_by_role("dialog", name="Hvem arbejder nu?"), "Åse")
    go_to_exercise(tab, "reward")
    expect(tab.code).to_contain_text("sække = (loot + 4999)")
    expect(tab.step).to_have_class(re.compile("pupil-done"))
    go_to_exercise(tab, "safe_carry")
    expect(tab.code.first).to_contain_text("halvt færdig, aldrig kørt")
    while not page.get_by_text("print('min egen celle')").count():
        tab.next()
    assert tab.python("print(open('/drive/saved/mine tal.bin', 'rb').read())") == str(bytes(range(256)))

    tab.home()
    page.locator("[data-group=play]").click()
    go_on = page.get_by_role("button", name="Spil videre")
    expect(go_on.or_(page.locator(".ft-turn"))).to_be_visible()
    if go_on.count():  # a game that was stored a moment ago goes on by itself
        go_on.click()
    expect(page.locator(".ft-turn")).to_contain_text("4")


def test_a_whole_game_and_a_scene_play_to_their_ends(computer):
    tab = computer().open(START)
    game = tab.add_cell(
        "import fangtyven as ft\n"
        "game = ft.Game(ft.Board.load('village'), thieves=1, seed=1, round_limit=2)\n"
        "ft.play(game, police='easy')"
    )
    choices = game.locator(".ft-die:visible, .ft-go:visible, .ft-pieces button:visible")
    expect(choices.first).to_be_visible()
    while not game.locator(".ft-scores").is_visible():
        if choices.count():
            choices.evaluate_all("buttons => buttons[0]?.click()")
        tab.page.wait_for_timeout(300)
    assert tab.python("print(game.over)") == "True"

    scene = tab.add_cell("ft.rule('6.5')")
    scene.locator(".ft-answers button").first.click()  # a guess
    press(scene, say("scene.step", "en"))
    caption = scene.locator(".ft-caption")
    before = caption.inner_text()
    press(scene, say("scene.next", "en"))
    expect(caption).not_to_have_text(before, use_inner_text=True)
    expect(scene.locator("canvas").first).to_be_visible()


def test_an_exercise_is_solved_and_handed_in_and_goes_to_another_computer(computer, tmp_path):
    lesson = computer().open(LESSON)
    mine = Tab(lesson.context, lesson.url).open("exercises/en/my-page.ipynb")
    mine.run_cell()
    expect(mine.page.locator(".ft-tutor")).to_contain_text("You have solved 0 of")

    expect(lesson.add_cell(WRONG)).to_contain_text("reward(12000) gav 2000")
    expect(lesson.add_cell(RIGHT)).to_contain_text("Løst!")
    eventually(mine, f"{PUPIL}; print(pupil.answer('reward').status)", "passed")
    mine.page.get_by_placeholder("Your name").fill("Åse")
    file = downloaded(mine, mine.page, "Hand in", tmp_path)
    assert handin.read(file).answers["reward"].status == "passed"

    lesson.open(LESSON)
    assert "+ 4999" in lesson.page.evaluate("jupyterapp.shell.currentWidget.model.toString()")
    expect(lesson.page.locator(".jp-OutputArea-child")).to_have_count(0)  # no dead widgets
    expect(lesson.add_cell(WRONG)).to_contain_text("Svarene gemmes for Åse")
    lesson.context.close()

    other = computer().visit("exercises/en/my-page.ipynb")
    upload(other, other.page, "Load a hand-in file", file)
    expect(other.page.locator(".ft-tutor")).to_contain_text("You have solved 1 of")


def test_a_version_1_copy_opens_and_the_cells_follow_the_pupil(computer, tmp_path):
    old = OLD_BACKUP.with_name("progress-1")
    files = {
        f"saved/progress/{file.relative_to(old).as_posix()}": base64.b64encode(
            file.read_bytes()
        ).decode()
        for file in old.rglob("*.*")
    }
    (copy := tmp_path / "copy.json").write_text(
        json.dumps(json.loads(OLD_BACKUP.read_bytes()) | {"files": files})
    )
    tab = computer().open(LESSON)
    page, has = tab.page, "text => jupyterapp.shell.currentWidget.model.toString().includes(text)"
    upload(tab, my_work(tab, "Mit arbejde"), "Åbn en kopi", copy)
    eventually(tab, f"{PUPIL}; print(pupil.name)", "Åse")
    tab.reload()
    press(page.get_by_role("dialog", name="Hvem arbejder nu?"), "Åse")
    page.wait_for_function(has, arg="sække = (loot + 4999)")

    panel = tab.add_cell(WRONG)
    press(panel, "Er det ikke dig?")
    panel.get_by_placeholder("Dit navn").fill("Bo")
    press(panel, "Gem mit navn")
    page.wait_for_function(f"text => !({has})(text)", arg="sække = (loot + 4999)")
    press(panel, "Er det ikke dig?")
    press(panel, "Åse")
    page.wait_for_function(has, arg="sække = (loot + 4999)")


def test_endless_loops_are_survived_and_a_simulation_runs(computer):
    tab = computer().open(START)
    for mistake, words in [
        ("while True:\n    try:\n        x = 1\n    except:\n        pass", "was stopped"),
        ("def reward(loot):\n    return reward(loot)", "itself"),
        ("def reward(loot):\n        x = 1\n    return “x”", "Line"),
    ]:
        verdict = tab.add_cell(f"%%exercise reward\n{mistake}").locator(".ft-verdict")
        expect(verdict).to_contain_text(words, ignore_case=True)
    assert tab.python("input()") == say("site.no_input", "en")
    error = tab.python("1 / 0")
    assert "ZeroDivisionError" in error and "Unexpected" not in error

    tab.context.route("**/files/**/*.svg", lambda route: route.abort())  # and the Wi-Fi is failing
    tab.add_cell("from pathlib import Path\nPath('before.txt').write_text('kept')\nsum(range(10**12))")
    press(tab.page.locator("#ft-running"), "Stop")
    expect(tab.page.locator("#ft-started_anew")).to_be_visible()
    tab.wait_for_kernel()
    assert tab.python("print(open('before.txt').read())") == "kept"

    results = tab.add_cell("import fangtyven as ft\nft.simulate(games=10, board='village', seed=1)")
    expect(results.locator(".ft-sim .rates")).to_be_visible()


FILES = r"""
from pathlib import Path
import shutil
saved = Path("/drive/saved")
for name in "a/b/deep.txt", "gone/old.txt", "Søren: 100%.json":
    (saved / name).parent.mkdir(parents=True, exist_ok=True)
    (saved / name).write_bytes(b'\xef\xbb\xbf{"\xc3\xa6": 1.0}\r\n')
(saved / "bytes").write_bytes(bytes(range(256)))
(saved / "empty.json").write_text("")
(saved / "a").rename(saved / "moved")
shutil.rmtree(saved / "gone")
"""
LIST = """
from pathlib import Path
print([(str(f), f.is_file() and f.read_bytes()) for f in sorted(Path("/drive/saved").rglob("*"))])
"""


def test_any_file_reaches_another_notebook_and_a_copy_reaches_another_computer(computer, tmp_path):
    one = computer().open(START)
    two = Tab(one.context, one.url).open("notebooks/da/start.ipynb")
    expect(two.page.locator(".jp-NotebookPanel")).to_have_count(1)  # not the other tab's too
    assert one.python(FILES) == ""
    files = one.python(LIST)
    assert "moved/b/deep.txt" in files and "gone" not in files
    eventually(two, LIST, files)
    two.python("Path('/drive/saved/bytes').unlink(); Path('/drive/saved/empty.json').write_text('2')")
    eventually(one, LIST, files := two.python(LIST))
    copy = downloaded(two, my_work(two, "Mit arbejde"), "Hent en kopi", tmp_path)
    one.context.close()

    other = computer().visit(START)
    dialog = my_work(other)
    text = copy.read_text(encoding="utf-8")
    for wrong, cause in [
        (text[:80], "cut off"),
        ('{"format": "fangtyven hand-in"}', "not a copy from here"),
        (text.replace('"version":1', '"version":2'), "newer"),
        (text.replace("saved/moved", "../moved"), "damaged"),
    ]:
        (tmp_path / "wrong.json").write_text(wrong, encoding="utf-8")
        upload(other, dialog, "Open a copy", tmp_path / "wrong.json")
        expect(dialog.get_by_role("status")).to_contain_text(cause)
    upload(other, dialog, "Open a copy", copy)
    eventually(other, LIST, files)
    upload(other, dialog, "Open a copy", OLD_BACKUP)
    eventually(other, "print(open('/drive/saved/hilsen på dansk.txt').read())", "Hej, Åse!")

    assert other.python("with open('/drive/saved/empty.json', 'w') as f: f.write('newer work')") == ""
    upload(other, dialog, "Open a copy", copy)  # it asks first, and Playwright answers no
    expect(dialog.get_by_role("status")).to_have_text("Nothing was changed.")
    assert other.python("print(open('/drive/saved/empty.json').read())") == "newer work"


REFUSE = "() => { throw new DOMException('refused', 'SecurityError'); }"


@pytest.mark.parametrize(
    ("from_the_start", "later"),
    [
        (f"IDBFactory.prototype.open = Storage.prototype.setItem = {REFUSE}", ""),
        ("", f"void (IDBObjectStore.prototype.put = {REFUSE})"),
    ],
    ids=["storage is blocked", "storage fills up"],
)
def test_work_that_cannot_be_stored_is_offered_as_a_download(computer, tmp_path, from_the_start, later):
    tab = computer(script=from_the_start).visit(lesson := "exercises/en/06-the-reward.ipynb")
    warning = tab.page.locator("#ft-not_stored")
    expect(warning).to_have_count(1 if from_the_start else 0)
    tab.page.evaluate(later)
    tab.page.locator(".pupil-dot[data-task=open]").last.dispatch_event("click")
    tab.code.fill("# my own words")
    expect(tab.code).to_contain_text("# my own words")
    tab.python("with open('/drive/answer.txt', 'w') as file: file.write('42')")
    expect(warning).to_contain_text("cannot keep your work")
    files = json.loads(downloaded(tab, warning, "Download a copy", tmp_path).read_bytes())["files"]
    assert base64.b64decode(files["answer.txt"]) == b"42"
    assert b"# my own words" in base64.b64decode(files[lesson])


@pytest.fixture
def unpacked(site, tmp_path):
    """The zip, served by its own serve.py with no library in reach. Yields its folder and address."""
    with zipfile.ZipFile(site.with_name(f"{site.name}.zip")) as archive:
        archive.extractall(folder := tmp_path / "unpacked")
    command = [sys.executable, "-I", "-S", folder / "serve.py", "--port=0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, errors="replace") as server:
        try:
            yield folder, re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def test_the_views_are_switched_and_a_page_is_started_afresh(computer, unpacked):
    _, url = unpacked
    tab = computer(url.replace("127.0.0.1", "localhost")).visit(START)  # counts as secure, like https
    tab.choose_in_menu(say("page.to_jupyter", "en"))
    for lang in "da", "en":  # one name, and two Pythons
        tab.wait_for_kernel()
        tab.command("docmanager:open", path=f"notebooks/{lang}/start.ipynb")
        tab.wait_for_kernel()
        assert tab.python("import os; print(os.getcwd())") == f"/drive/notebooks/{lang}"
    expect(tab.add_cell("print('my own cell')")).to_contain_text("my own cell")
    tab.page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")
    press(tab.page, say("page.to_pupil", "en"))
    tab.go_to(2)
    expect(tab.code).to_contain_text("my own cell")

    with tab.page.expect_event("load"):
        press(my_work(tab), "Start this page afresh")
    tab.settle()
    expect(tab.page.locator(".pupil-dot")).to_have_count(0)  # the game alone
    with tab.context.expect_page() as files:
        my_work(tab).get_by_role("link", name="See all my files").click()
    for name in "notebooks", "en", "start (old 1).ipynb":
        files.value.locator(".jp-DirListing").get_by_text(name, exact=True).dblclick()
    expect(files.value.get_by_text("my own cell").first).to_be_visible()


@pytest.mark.parametrize("part", ["snapshot02", "jupyter"])
def test_a_download_that_fails_is_explained(computer, part):
    tab = computer()
    tab.context.route(f"**/parts/{part}.*", lambda route: route.abort())
    tab.page.goto(f"{tab.url}lab/index.html?path={START}")
    expect(tab.page.locator("#ft-no_start")).to_contain_text("Check the network")
    tab.context.unroute(f"**/parts/{part}.*")
    press(tab.page, "Load the page again")
    expect(tab.step.locator(".ft").first).to_be_visible()


def test_the_site_holds_no_path_of_this_computer(site):
    folders = site.parents[2], kit.PACKAGE, downloads.cache_folder(), Path(sys.prefix, "lib")
    paths = [*map(str, folders), f"{tempfile.gettempdir()}{os.sep}fangtyven-"]
    for name in files_in(site):
        data = (site / name).read_bytes()
        data = gzip.decompress(data) if name.endswith(".bin") else data
        assert not [path for path in paths if path.encode() in data], name
