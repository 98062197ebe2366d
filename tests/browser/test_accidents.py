"""Pupil mode cannot be broken by accident, and comes back by itself."""

import os
import random
import signal

import nbformat
import pytest
from jupyterlab_driver import wait_for
from playwright.sync_api import expect
from pupil_driver import Pupil

from fangtyven.launch import kit
from tests.browser.test_pupil_mode import LESSON, REWARD, kernels, sources

pytestmark = pytest.mark.browser

FIRST = "exercises/da/01-spil.ipynb"
KEYS = [
    *"abdmxyzcv0123",
    *("Escape", "Enter", "Backspace", "Delete", "Tab", "ArrowUp", "ArrowLeft", "Home", "PageUp"),
    *(f"Shift+{key}" for key in ("M", "Enter", "ArrowUp", "Tab")),
    *(f"Control+{key}" for key in ("a", "x", "v", "z", "b", "d", "/", "Home", "Backspace", "Enter")),
    *(f"Control+Shift+{key}" for key in ("-", "ArrowUp", "ArrowDown", "c", "k")),
    *(f"Alt+{key}" for key in ("Enter", "w", "ArrowUp")),
]


def monkey(page, dice, turns):
    """It stays below the bar, where Home would end its fun."""

    def point():
        return dice.uniform(0, 1366), dice.choice([dice.uniform(60, 200), dice.uniform(60, 650)])

    def drag():
        page.mouse.move(*point())
        page.mouse.down()
        page.mouse.move(*point(), steps=3)
        page.mouse.up()

    def keys():
        for key in dice.choices(KEYS, k=6):
            if not page.evaluate("document.activeElement.closest('.pupil-bar, dialog')"):
                page.keyboard.press(key)

    pranks = [
        lambda: page.mouse.click(*point(), button=dice.choice(["left", "left", "right"])),
        lambda: page.mouse.dblclick(*point()),
        lambda: page.touchscreen.tap(*point()),
        lambda: (
            page.locator(".pupil-dot").last.is_visible()
            and dice.choice(page.locator(".pupil-dot").all()).dispatch_event("click")
        ),
        lambda: page.keyboard.type(dice.choice(["Emma", "dd", "00", "%%"])),
        drag,
        keys,
        keys,
    ]
    for _ in range(turns):
        dice.choice(pranks)()
        page.evaluate("document.querySelector('dialog')?.close()")


def but_for_answers(cells):
    def shape(cell):
        if cell.cell_type == "markdown" or "auto" in cell.metadata.get("tags", []):
            return cell.source
        return cell.source.partition("\n")[0] if cell.source.startswith("%%exercise") else None

    return [(cell.id, cell.cell_type, shape(cell)) for cell in cells]


def test_a_monkey_changes_nothing_but_the_answers(pupil):
    errors = []
    pupil.page.on("pageerror", lambda error: errors.append(error))
    for seed, (path, turns) in enumerate([(FIRST, 220), ("notebooks/da/start.ipynb", 40)]):
        pupil.open(path)
        monkey(pupil.page, random.Random(seed), turns)
        expect(pupil.page.locator("#ft-pupil")).to_be_visible()
        expect(pupil.page.locator(".jp-Dialog, .lm-Menu, .jp-Notebook")).to_have_count(0)
    pupil.open(FIRST)
    original = [cell.source for cell in nbformat.read(kit.root() / FIRST, 4).cells]
    changed = [new for new, old in zip(sources(pupil, FIRST), original, strict=True) if new != old]
    assert any(source.startswith("%%exercise") for source in changed), "the monkey typed no answer"
    for name in kit.files():
        if name.suffix == ".ipynb":
            stored, kits = (
                pupil.server.cells(name.as_posix()),
                nbformat.read(kit.root() / name, 4).cells,
            )
            assert but_for_answers(stored) == but_for_answers(kits)
    assert not errors


def test_the_page_comes_back_after_a_reload_a_restart_and_a_death(pupil):
    page = pupil.page
    pupil.open(FIRST)
    pupil.go_to(2)
    pupil.write("import os\nprint(os.getpid(), 'is Python')")
    pupil.reload()  # at once, before the file is written
    pupil.run()
    expect(pupil.result).to_contain_text("is Python")
    process = int(pupil.result.inner_text().split()[0])

    pupil.home()
    page.locator("[data-group=chance]").click()
    page.locator("[data-page$='/dice']").click()
    screen = pupil.result.locator(".ft")

    def comes_back_after(accident):
        expect(screen).to_be_visible()
        screen.evaluate("screen => screen.classList.add('dead')")
        accident()
        expect(page.locator(".dead")).to_have_count(0)
        pupil.settle()
        before = screen.inner_text()
        screen.locator(".ft-button:visible").first.click()
        expect(screen).not_to_have_text(before, use_inner_text=True)

    def newest():
        return max(pupil.server.api("kernels"), key=lambda kernel: kernel["connections"])["id"]

    comes_back_after(lambda: os.kill(process, signal.SIGKILL))
    comes_back_after(lambda: pupil.server.api(f"kernels/{newest()}", "DELETE"))
    # As after a night's sleep.
    cut = "[...jupyterapp.serviceManager.kernels._kernelConnections].forEach(line => line._ws?.close())"
    comes_back_after(lambda: page.evaluate(cut))
    expect(page.locator(".jp-Dialog")).to_have_count(0)


def test_what_is_typed_while_the_server_is_away_is_saved_later(pupil):
    pupil.open(FIRST)
    pupil.page.route("**/api/contents/**", lambda route: route.abort())
    pupil.write("print('offline')")
    expect(pupil.page.locator("#ft-not_saved")).to_be_visible()
    pupil.choose_in_menu("JupyterLab")  # not yet: the ordinary view would show the old text
    pupil.page.get_by_role("link", name="English").click()
    expect(pupil.page.locator(".pupil-waiting")).to_be_visible()
    pupil.page.unroute("**/api/contents/**")
    wait_for(lambda: "print('offline')" in sources(pupil, FIRST), "the file to be written")
    pupil.settle()
    expect(pupil.page.locator("#ft-not_read")).to_have_count(0)
    expect(pupil.page.locator("#ft-not_saved")).to_have_count(0)


def test_a_file_that_cannot_be_read_is_left_as_it_is(pupil):
    (pupil.folder / FIRST).write_text('{"cells": [{"source": "min kode', encoding="utf-8")
    pupil.open(FIRST)
    expect(pupil.page.locator("#ft-not_read")).to_contain_text("01-spil.ipynb")
    pupil.write("print(1)")
    expect(pupil.page.locator("#ft-not_saved")).to_be_visible()
    assert (pupil.folder / FIRST).read_text(encoding="utf-8").endswith("min kode")


def test_two_tabs_keep_each_others_answers(pupil):
    pupil.open(LESSON)
    other = Pupil(pupil.context.new_page())
    other.page.goto(pupil.page.url)
    for tab, task, code in (pupil, 1, "one = 1"), (other, REWARD, "two = 2"), (pupil, 2, "three = 3"):
        tab.page.bring_to_front()
        tab.go_to_task(task)
        tab.write(code)
        wait_for(lambda code=code: code in "".join(sources(pupil, LESSON)), code)
    assert all(code in "".join(sources(pupil, LESSON)) for code in ("one = 1", "two = 2", "three = 3"))
    pupil.page.evaluate("dispatchEvent(new Event('focus'))")  # a headless tab never loses it
    pupil.go_to_task(REWARD)
    expect(pupil.code).to_contain_text("two = 2")


def test_stop_ends_a_loop_and_a_call_that_cannot_be_interrupted(pupil):
    pupil.open(FIRST)
    pupil.run()
    python = kernels(pupil)
    for code in "while True:\n    pass", "sum(range(10**13))":
        assert kernels(pupil) == python
        pupil.write(code)
        pupil.step.get_by_role("button", name="Kør").click()
        pupil.step.get_by_role("button", name="Stop").click()
        expect(pupil.result).to_contain_text("stoppet", ignore_case=True)
        expect(pupil.result).not_to_contain_text("Traceback", use_inner_text=True)
    pupil.write("print(6 * 7)")
    pupil.run()
    expect(pupil.result).to_have_text("42")
