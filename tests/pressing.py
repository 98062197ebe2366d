"""Using widgets without a browser, and seeing only what a user would see."""

import html
import re

import ipywidgets as widgets

from fangtyven.art.shapes import centre
from fangtyven.ui.canvas import BoardCanvas


def showing(widget):
    if "ft-hidden" not in widget._dom_classes:
        yield widget
        for child in getattr(widget, "children", ()):
            yield from showing(child)


def buttons(widget):
    return [part for part in showing(widget) if isinstance(part, widgets.Button) and not part.disabled]


def press(widget, text):
    (button,) = [button for button in buttons(widget) if button.description == text]
    button.click()


def pixel(board, square):
    """The middle of a square, as ipycanvas reports it."""
    (x, y), frame, canvas = centre(square), board.frame, board.canvas
    return {
        "x": (x - frame.x) / frame.width * canvas.width,
        "y": (y - frame.y) / frame.height * canvas.height,
    }


def tap(board, point, decision=None):
    """A tap as the extension reports it, on the picture that is showing unless another is named."""
    decision = board.canvas.notes["decision"] if decision is None else decision
    board.canvas._handle_custom_msg(
        {"event": "tap", "x": point[0], "y": point[1], "decision": decision}, []
    )


def click(widget, square, touch=False):
    """`touch` is a finger on a page with no extension."""
    (board,) = [part for part in showing(widget) if isinstance(part, BoardCanvas)]
    if touch:
        board.canvas._handle_custom_msg({"event": "touch_start", "touches": [pixel(board, square)]}, [])
    else:
        tap(board, centre(square))


def texts(widget):
    pages = [part.value for part in showing(widget) if isinstance(part, widgets.HTML)]
    plain = [html.unescape(re.sub(r"<[^>]*>", "", page)) for page in pages]
    return "\n".join([*plain, *(button.description for button in buttons(widget))])
