"""The board's half in the browser: taps, swipes, routes, films, zoom and sound."""

import pytest
from jupyterlab_driver import point_of
from playwright.sync_api import expect

import fangtyven as ft

pytestmark = pytest.mark.browser

CITY = ft.Board.load("city")
SCREEN = """import fangtyven as ft
from fangtyven.ui.canvas import BoardCanvas
from fangtyven.ui.choosing import Choosing
from fangtyven.ui.panel import Panel, html

def note(what):
    heard.value += f"{what};"

def show():
    board.show(game.state, Choosing(game).marks(), roll=game.state.phase == "roll")

def play(move, speed=1):
    board.play(game.state, game.play(move), game.state, speed)
    show()

def clicked(square):
    note(square)
    if f"start {square}" in game.legal_moves():
        game.play(f"start {square}")
        show()

game, panel, heard = ft.Game("city", thieves=2), Panel("en"), html(classes="heard")
board = BoardCanvas(game.board, clicked, lambda: play("roll 1", 0.001), lambda: note("skip"), lang="en")
follow = panel.button("Follow", lambda: (setattr(board, "followed", game.square_of("car")), show()))
drive = panel.button("Drive", lambda: (play("drive m9 from l9", 0.001), note("driven")))
panel.show(board, heard, follow, drive, panel.button("Sound", lambda: None, "ft-sound"))
panel.layout.min_height = "2000px"
show()
panel"""
SHARP = "c => Math.abs(c.width - c.getBoundingClientRect().width * devicePixelRatio) < 2"
PEAKS = """async () => {
    const entry = document.querySelector("script[src*='fangtyven/remoteEntry']").src;
    const { sound, VOLUME } = await import(new URL("scripts/board/sound.js", entry));
    const { SOUNDS } = await import(new URL("scripts/board/sounds.js", entry));
    const peaks = {};
    for (const name in SOUNDS) {
        const tape = new OfflineAudioContext(1, 32000, 16000), out = new GainNode(tape, {gain: VOLUME});
        out.connect(tape.destination);
        sound(name, out, 0);
        peaks[name] = Math.max(...(await tape.startRendering()).getChannelData(0));
    }
    return peaks;
}"""
SCROLLED = "document.querySelector('.jp-WindowedPanel-outer').scrollTop"


def test_taps_swipes_routes_films_zoom_and_sound(lab):
    page = lab.page
    lab.open_cells(SCREEN)
    lab.run_cell()
    box, canvas, heard = (page.locator(part) for part in (".ft-board", ".ft-board > canvas", ".heard"))
    page.wait_for_function(SHARP, arg=page.wait_for_selector(".ft-board > canvas"))
    touch = lab.context.new_cdp_session(page)

    def at(square):
        canvas.hover(position=(point := point_of(canvas, CITY, square)))  # in view, and standing still
        return {axis: canvas.bounding_box()[axis] + point[axis] for axis in "xy"}

    def finger(kind, *points, **more):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **more})

    # The second half of a double click comes when the next decision is showing.
    hideout, picture = at("c11"), canvas.evaluate("c => c.toDataURL()")
    began = page.evaluate("Date.now()") / 1000
    for count in 1, 2:
        for kind in "mousePressed", "mouseReleased":
            click = {"button": "left", "clickCount": count, "timestamp": began + 0.15 * count}
            touch.send("Input.dispatchMouseEvent", {"type": kind, **hideout, **click})
        page.wait_for_function(
            "([c, was]) => c.toDataURL() !== was", arg=[canvas.element_handle(), picture]
        )
    canvas.tap(position=point_of(canvas, CITY, "a1"))
    expect(heard).to_have_text("c11;a1;")

    start, before = at("j9"), page.evaluate(SCROLLED)
    page.mouse.wheel(0, 30)
    page.wait_for_function(f"{SCROLLED} >= {before + 29}")
    finger("touchStart", start)
    for step in range(1, 6):
        finger("touchMove", {**start, "y": start["y"] - 15 * step})
    finger("touchEnd")
    page.wait_for_function(f"{SCROLLED} > {before + 50}")
    canvas.click(position=point_of(canvas, CITY, "s11"))
    expect(heard).to_have_text("c11;a1;s11;")

    # The die lies on the houses by the station. Its film is so slow that only a tap can end it.
    page.wait_for_selector("[part~=beckon]", state="attached")
    canvas.click(position=point_of(canvas, CITY, "l10"))
    expect(page.locator("[part~=actor] svg").first).to_be_attached()
    page.locator(".ft-films").click(position={"x": 30, "y": 200})
    expect(heard).to_have_text("c11;a1;s11;skip;")
    expect(canvas).to_have_css("opacity", "1")

    target = at("m9")
    expect(page.locator(".ft-way circle")).to_have_count(2)
    at("a1")
    expect(page.locator(".ft-way circle")).to_have_count(0)
    target, began = at("m9"), page.evaluate("Date.now()") / 1000
    finger("touchStart", target, timestamp=began)
    finger("touchEnd", timestamp=began + 1)  # held, to see the route
    expect(page.locator(".ft-way circle")).to_have_count(2)

    page.get_by_role("button", name="Follow").click()
    page.wait_for_function(
        f"c => c.getBoundingClientRect().width > {44 * CITY.width}", arg=canvas.element_handle()
    )
    page.wait_for_function(SHARP, arg=canvas.element_handle())
    canvas.tap(position=point_of(canvas, CITY, "m9"))
    expect(heard).to_have_text("c11;a1;s11;skip;m9;")
    page.get_by_role("button", name="See the whole town").click()
    expect(box).not_to_have_attribute("data-near", "")

    page.emulate_media(reduced_motion="reduce")
    page.get_by_role("button", name="Drive").click()
    expect(heard).to_contain_text("driven")
    assert box.get_attribute("data-playing") is None

    assert {name: peak for name, peak in page.evaluate(PEAKS).items() if not 0.03 < peak < 1} == {}
    sound = page.get_by_role("button", name="Sound")
    expect(sound).to_have_attribute("aria-pressed", "false")
    sound.click()
    lab.command("docmanager:save")
    lab.reload()
    page.locator(".jp-WindowedPanel-outer").evaluate("area => area.scrollTop = 500")
    expect(sound).to_have_attribute("aria-pressed", "true")
