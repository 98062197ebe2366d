"""The play table in real Chromium, against real JupyterLab."""

import pytest
from jupyterlab_driver import point_of
from playwright.sync_api import expect

import fangtyven as ft
from fangtyven.ui.choosing import ahead_of

pytestmark = pytest.mark.browser

PAINTED = "c => c.getContext('2d').getImageData(0, 0, c.width, c.height).data.some(Boolean)"
OUTSIDE = """() => {
    const area = document.querySelector(".jp-WindowedPanel-outer").getBoundingClientRect();
    return [...document.querySelectorAll(".ft :is(canvas, select, .ft-button, .ft-player, .ft-log)")]
        .filter(element => {
            const box = element.getBoundingClientRect();
            const inside = box.top >= area.top && box.bottom <= area.bottom && box.right <= area.right;
            return box.width && !inside;
        })
        .map(element => element.className);
}"""


def start(lab, lang, town=0, thieves=2, kinds=("", "", "easy")):
    """Open the start notebook, run its cell, and start a game. `kinds` has the police first."""
    page = lab.page
    lab.open(f"notebooks/{lang}/start.ipynb")
    page.locator(".jp-CodeCell .cm-content").click()
    page.locator("[data-command='notebook:run-cell-and-select-next']").first.click()
    page.locator(".ft-more").click()
    page.locator(".ft-form select").first.select_option(index=town)
    page.locator(".ft-count").nth(thieves - 1).click()
    expect(page.locator(".ft-seat:visible")).to_have_count(thieves + 1)
    for seat, kind in enumerate(kinds):
        page.locator(".ft-seat select").nth(seat).select_option(
            index=["", "random", "easy"].index(kind)
        )
    page.locator(".ft-seat input").nth(1).fill("<i>Åse</i> $x$")
    assert page.evaluate(OUTSIDE) == []
    page.locator(".ft-start").click()
    at_step(page, 0)


def at_step(page, step):
    expect(page.locator(".ft-who")).to_have_attribute("data-step", str(step))


def painted(page):
    page.wait_for_function(PAINTED, arg=page.wait_for_selector(".ft-table canvas"))


@pytest.mark.smoke
def test_a_whole_game_with_a_reload_and_a_tap(lab):
    page = lab.page
    start(lab, "da")
    board, canvas = ft.Board.load("village"), page.locator(".ft-table canvas")

    def click(square, how="click"):
        getattr(canvas, how)(position=point_of(canvas, board, square))

    def press(text):
        page.locator(".ft-controls").get_by_role("button", name=text).first.click()

    click(board.station)
    expect(page.locator(".ft-remark")).to_contain_text("Regel 1.2")
    click(board.squares("hideout")[0], "tap")
    expect(page.locator(".ft-who")).to_have_attribute("data-player", "police")
    lab.command("docmanager:save")
    lab.reload()
    painted(page)

    # A copy of the game, with the same dice, says what to click next.
    (file,) = (lab.folder / "saved" / "games").glob("*.json")
    game = ft.Game.load(file)
    while not game.over:
        move = game.suggest("easy")
        if game.player not in game.bots:
            at_step(page, len(game.history))
            if move.kind == "walk" and game.player == "police":
                press(f"Betjent {move.piece[-1]}")
            if move.square:
                click(move.square)
                if (
                    sum(m.piece == move.piece and m.square == move.square for m in game.legal_moves())
                    > 1
                ):
                    click(ahead_of(board, move))
            elif move.kind == "carry":
                amounts = page.locator(".ft-controls select:visible")
                expect(amounts).to_contain_text("gem")
                amounts.select_option(index=game.legal_moves().index(move))
                press("OK")
            else:
                tickets = {"train": "Tog", "boat": "Båd", "plane": "Fly", "nothing": "Nej tak"}
                press(
                    {"roll": "Slå", "wait": "Vent", "pass": "Meld pas", **tickets}[move.ticket or move]
                )
        game.play(move)

    scores = page.locator(".ft-scores")
    expect(scores).to_be_visible()
    expect(scores).to_contain_text("<i>Åse</i> $x$")
    expect(page.locator(".ft-score").first).to_contain_text(
        f"{max(game.scores().values()):,}".replace(",", ".")
    )
    assert ft.Game.load(file).history == game.history


def test_keyboard_alone_and_the_game_comes_back_after_a_restart(lab):
    page = lab.page
    start(lab, "en", thieves=1, kinds=("", ""))
    expect(page.locator(".ft-go")).to_be_focused()
    for key in "Shift+Tab", "ArrowDown", "Tab", "d", "d", "Enter":  # JupyterLab's "dd" deletes a cell
        page.keyboard.press(key)
    expect(page.locator(".ft-die")).to_be_focused()
    page.keyboard.press("Enter")
    at_step(page, 2)
    expect(page.locator(".ft-saved")).to_contain_text("Game")

    lab.restart_kernel()
    lab.run_cell()
    at_step(page, 2)
    painted(page)
    second = ft.Board.load("village").squares("hideout")[1]
    expect(page.locator(".ft-log")).to_contain_text(f"<i>Åse</i> $x$ starts in the hideout on {second}")
    page.locator(".ft-log button").last.click()
    expect(page.locator(".ft-back")).to_be_visible()


@pytest.mark.parametrize("size", [(1366, 768), (768, 1024)], ids=["laptop", "tablet"])
def test_the_fullest_table_fits_without_scrolling(lab, size):
    page = lab.page
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    start(lab, "da", town=1, thieves=5, kinds=[""] * 6)
    for step in range(5):
        page.locator(".ft-go").click()
        at_step(page, step + 1)
    page.locator(
        ".ft-real-die button:visible"
    ).last.click()  # with a 1, the car would shut the officers in
    expect(page.get_by_role("button", name="Betjent 6")).to_be_visible()
    assert page.evaluate(OUTSIDE) == []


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
