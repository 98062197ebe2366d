"""The play table in a browser, as a child uses it: the same in JupyterLab and on the site."""

from jupyterlab_driver import point_of

import fangtyven as ft

# For browsers that Playwright does not drive. A card is "thief", "police", "together" or "go-on".
CARD, CANVAS, TURN, DIE = ".ft-card-{}", ".ft-table .ft-board > canvas", ".ft-who", ".ft-die"
TOWN = ft.recommended()["board"]  # where the cards start a game
HIDEOUT = TOWN.squares("hideout")[0]  # a thief's first move


def start_game(page, card="thief"):
    """Tap a card, and wait for the table."""
    page.locator(CARD.format(card)).click()
    page.locator(TURN).wait_for()


def tap_square(page, square, board=TOWN):
    canvas = page.locator(CANVAS).last
    page.locator(".ft-board[data-playing]").wait_for(state="detached")  # or the tap would skip a film
    canvas.click(position=point_of(canvas, board, square))


def first_move(page):
    """From the cards: be a thief, choose a hideout, and wait until the table has answered."""
    start_game(page)
    tap_square(page, HIDEOUT)
    page.locator(f"{TURN}:not([data-step='0'])").wait_for()


def step_of(page):
    """How many moves the table shows to have been made."""
    return int(page.locator(TURN).get_attribute("data-step"))


def any_move(page):
    """Wait for a person's turn, make some move as by keyboard, and wait for the answer."""
    button = page.locator(
        ".ft-table :is(.ft-die, .ft-go, .ft-pieces:not(.ft-hidden) > .ft-decides)"
    ).first
    button.wait_for(state="attached")
    step = step_of(page)
    button.press("Enter")
    answers = f"{TURN}:not([data-step='{step}']), .ft-scores:visible, .ft-heading-button:visible"
    page.locator(answers).first.wait_for()


def use_tool(page, name):
    """Press one of the table's buttons, such as "undo", "hint", "new" or "finish"."""
    page.locator(f".ft-{name}-button:visible:enabled").press("Enter")
