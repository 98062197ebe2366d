"""The play table in real Chromium, against real JupyterLab."""

import re
import time

import pytest
from jupyterlab_driver import point_of
from playwright.sync_api import expect
from table_driver import CANVAS, HIDEOUT, TOWN, any_move, start_game, tap_square, use_tool
from towns import game_at, robber

import fangtyven as ft

pytestmark = pytest.mark.browser

NAME = "<i>Åse</i> $x$"
PAINTED = "c => c.getContext('2d').getImageData(0, 0, c.width, c.height).data.some(Boolean)"
# Whatever is cut off by the window, or by a box around it.
CUT_OFF = """selector => [...document.querySelectorAll(selector)].filter(element => {
    const box = element.getBoundingClientRect();
    if (!box.width || element.closest(".ft-drawer, .ft-square-list, .ft-real-die")) return false;
    for (let around = element.parentElement; around; around = around.parentElement) {
        const { top, bottom, right } = around.getBoundingClientRect();
        const cuts = getComputedStyle(around).overflowY !== "visible" && around.matches("main, main *");
        if (cuts && Math.max(top - box.top, box.bottom - bottom, box.right - right) > 1) return true;
    }
    return box.bottom > innerHeight || box.right > innerWidth;
}).map(element => element.className)"""


def at_step(page, step):
    """Wait until so many moves have been made, and shown."""
    expect(page.locator(".ft-who")).to_have_attribute("data-step", str(step))
    expect(page.locator(".ft-board[data-playing]")).to_have_count(0)


def painted(page):
    page.wait_for_function(PAINTED, arg=page.wait_for_selector(CANVAS))


def come_back_to(pupil, game):
    """Open the start page, as after a reload in the middle of this game."""
    folder = pupil.folder / "saved" / "games"
    folder.mkdir(parents=True)
    game.save(folder / "Spil.json")
    (folder / "playing.txt").write_text("Spil.json")
    pupil.open("notebooks/da/start.ipynb")
    at_step(pupil.page, game.moves_made)


@pytest.mark.smoke
def test_a_whole_game_with_a_reload_and_a_tap(pupil):
    page = pupil.page
    page.emulate_media(reduced_motion="reduce")
    pupil.open("notebooks/da/start.ipynb")
    page.get_by_placeholder("Dit navn").fill(NAME)
    page.get_by_role("radio", name="Robot").check()
    start_game(page, "thief")
    tap_square(page, TOWN.station)
    expect(page.locator(".ft-remark")).to_contain_text("Regel 1.2")
    page.locator(CANVAS).tap(position=point_of(page.locator(CANVAS), TOWN, HIDEOUT))
    page.locator(".ft-hurry-button").click()
    at_step(page, 4)
    pupil.reload()
    at_step(page, 4)
    painted(page)

    # A copy of the game, with the same dice, says what to tap next.
    (file,) = (pupil.folder / "saved" / "games").glob("*.json")
    game = ft.Game.load(file)
    assert (game.names["thief1"], game.figures["thief1"]) == (NAME, "robot")
    hurried = False
    while not game.over:
        move = game.suggest("easy")
        if game.player not in game.bots:
            at_step(page, game.moves_made)
            if move.square:
                tap_square(page, move.square)
            elif move.kind == "carry":
                page.locator(".ft-amount-list select").select_option(
                    index=game.legal_moves().index(move)
                )
                page.locator(".ft-go").click()
            else:
                tickets = {"train": "Tog", "boat": "Båd", "plane": "Fly", "nothing": "Nej tak"}
                names = {"roll": "Slå|flygte", "wait": "Bliv", "pass": "Giv turen", **tickets}
                name = re.compile(names[move.ticket or move])
                page.locator(".ft-controls").get_by_role("button", name=name).press("Enter")
        elif not hurried:
            page.locator(".ft-hurry-button").dispatch_event("click")
            hurried = True
        game.play(move)

    expect(page.locator(".ft-scores")).to_contain_text(NAME)
    best = f"{max(game.scores().values()):,}".replace(",", ".")
    expect(page.locator(".ft-score").first).to_contain_text(best)
    expect(page.locator(".ft-chart polyline")).to_have_count(6)
    assert ft.Game.load(file).history == game.history
    page.locator(".ft-swap-button").click()
    expect(page.locator(".ft-yours [data-player=police]")).to_contain_text(NAME)


def test_keyboard_alone_and_the_game_comes_back_after_a_restart(lab):
    page = lab.page
    lab.open("notebooks/en/start.ipynb")
    lab.run_cell()
    page.locator(".ft-card-together").press("Enter")
    expect(page.locator(".ft-go")).to_be_focused()
    for key in "Shift+Tab", "ArrowDown", "Tab", "d", "d":  # JupyterLab's "dd" deletes a cell
        page.keyboard.press(key)
    expect(page.locator(".ft-go")).to_be_in_viewport(ratio=0.9)
    page.keyboard.press("Enter")
    expect(page.locator(".ft-die")).to_be_focused()
    page.keyboard.press("Enter")
    at_step(page, 3)
    expect(page.locator(".ft-saved")).to_contain_text("Game")

    lab.restart_kernel()
    lab.run_cell()
    at_step(page, 3)
    painted(page)
    start = f"Thief 1 starts in the hideout on {TOWN.squares('hideout')[1]}"
    page.locator(".ft-log button", has_text=start).press("Enter")
    page.locator(".ft-back").click()
    for step in 2, 0:
        use_tool(page, "undo")
        at_step(page, step)
    expect(page.locator(".ft-log")).to_have_text("")


def test_a_double_click_makes_one_decision(pupil):
    page, game = pupil.page, game_at(thief1=robber("j5"), officer1="j4")
    for move in "roll 1", "walk officer1 j5":
        game.play(move)
    come_back_to(pupil, game)
    # The second half comes when the next decision's button is there, but by its clock, 200 ms after.
    box, browser = page.locator(".ft-die").bounding_box(), page.context.new_cdp_session(page)
    where, now = {"x": box["x"] + 30, "y": box["y"] + 20, "button": "left"}, time.time()
    for half in 0, 1:
        for kind in "mousePressed", "mouseReleased":
            click = {"type": kind, "clickCount": half + 1, "timestamp": now + 0.2 * half}
            browser.send("Input.dispatchMouseEvent", where | click)
        expect(page.locator(".ft-die")).to_have_text("Prøv at flygte")
    use_tool(page, "hint")
    expect(page.locator(".ft-good")).to_be_visible()
    at_step(page, 3)


def test_the_fullest_table_fits_each_screen(pupil):
    page, game = pupil.page, ft.Game("city", 5, seed=1)
    while len(ft.bots.hint(game.state).text("da")) < 230:
        game.play(game.suggest("easy"))
    come_back_to(pupil, game)
    everything = ".ft-table :is(.ft-board, .ft-button, .ft-banner, .ft-remark, .ft-clock)"
    for tool, remark in ("hint", ".ft-good"), ("danger", ".ft-note"):
        use_tool(page, tool)
        expect(page.locator(f".ft-remark{remark}")).to_be_visible()
        for width, height in (1366, 657), (768, 1024), (1024, 768), (1920, 1080):
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function(f"selector => !({CUT_OFF})(selector).length", arg=everything)
            page.wait_for_function("document.querySelector('.ft-board').clientWidth > 0.6 * innerWidth")
    page.locator(".ft-full-button").click()
    expect(page.locator(".ft-app:fullscreen")).to_be_visible()
    any_move(page)


def test_running_the_cell_again_closes_what_it_made(lab):
    count = "import ipywidgets; print(len(ipywidgets.widgets.widget._instances), 'widgets')"
    lab.open_cells("import fangtyven as ft; ft.play(ft.Game('city'))", count)
    counts = []
    for _ in range(3):
        lab.run_cell(0)
        lab.run_cell(1)
        counts.append(lab.page.locator(".jp-OutputArea-output pre").inner_text())
    assert counts[0].endswith("widgets\n")
    assert counts == counts[:1] * 3
    painted(lab.page)
