"""A game on the built site in Firefox and WebKit, over plain http and not as localhost."""

import pytest
from jupyterlab_driver import wait_for
from table_driver import HIDEOUT, TOWN

from fangtyven.art import town
from fangtyven.art.shapes import centre
from tests.site.other_browsers import firefox, webkit

pytestmark = pytest.mark.browser

CANVAS = ".ft-table canvas"
PAINTED = """
    const canvas = document.querySelector(arguments[0]);
    return canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
"""
STORED = """
    const game = jupyterapp.serviceManager.contents.get("saved/games/Spil.json", {content: true});
    return game.then(file => JSON.parse(file.content).moves.length, () => null);
"""
LOG = "return document.querySelector('.ft-log').textContent"  # on a low screen it is folded away
STEP = "return document.querySelector('.ft-who').dataset.step"


@pytest.mark.parametrize("other", [firefox, webkit])
def test_a_game_is_played_from_the_home_page_and_survives_a_reload(other, host, tmp_path):
    hideout, frame = HIDEOUT, town.frame(TOWN)
    x, y = centre(hideout)
    with other(tmp_path, host.server_address[1]) as window:
        window.send("Navigate", url=host.url)
        window.click("[data-group=play]")
        assert window.run("return isSecureContext") is False
        window.click(".ft-card-thief")
        window.expect(".ft-turn", "tyverede")
        wait_for(lambda: window.run(PAINTED, CANVAS), "the board")
        window.click(CANVAS, (x - frame.x) / frame.width, (y - frame.y) / frame.height)
        wait_for(lambda: hideout in window.run(LOG), "the hideout in the log")
        window.click(".ft-die")
        window.expect(".ft-turn", "gult felt")
        turn = window.text(".ft-turn")
        wait_for(lambda: window.run(STORED) == int(window.run(STEP)), "the game to be stored")

        window.send("Refresh")
        window.expect(".ft-turn", turn)
        window.click(".ft-more-button")
        window.click(".ft-pulled-out .ft-finish-button")
        window.expect(".ft-scores")
