"""Using widgets without a browser, and seeing only what a user would see."""

import html
import re

import ipywidgets as widgets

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


def click(widget, square, touch=False):
    (board,) = [part for part in showing(widget) if isinstance(part, BoardCanvas)]
    point = dict(zip("xy", board.pixel(square), strict=True))
    event = {"event": "touch_start", "touches": [point]} if touch else {"event": "mouse_down", **point}
    board.canvas._handle_custom_msg(event, [])


def texts(widget):
    pages = [part.value for part in showing(widget) if isinstance(part, widgets.HTML)]
    plain = [html.unescape(re.sub(r"<[^>]*>", "", page)) for page in pages]
    return "\n".join([*plain, *(button.description for button in buttons(widget))])
