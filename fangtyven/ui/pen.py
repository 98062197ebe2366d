"""Shapes on an ipycanvas, in one message. All that leans on its private parts is in this file.

Its own methods check every colour and make an array of every outline, which takes longer than
all the rest of a click. So each shape's commands are written once, and kept.
"""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS

from fangtyven.art.shapes import FONT, Box, Disc, Line, Polygon, Shape, Text
from fangtyven.art.svg import UNIT


def command(name: str, *arguments: object) -> str:
    return json.dumps([COMMANDS[name], arguments], separators=(",", ":"))


def setting(name: str, value: object) -> str:
    return command("set", Canvas.ATTRS[name], value)


def at(name: str, *lengths: float) -> str:
    return command(name, *(round(length * UNIT, 1) for length in lengths))


def outline(shape: Box | Disc | Polygon | Line) -> Iterator[str]:
    yield command("beginPath")
    if isinstance(shape, Disc):
        yield at("arc", *shape[:3], 0, 7 / UNIT)  # all the way round
    elif isinstance(shape, Box) and not shape.corner:
        yield at("rect", *shape[:4])
    elif isinstance(shape, Box):
        left, top, right, bottom = shape.x, shape.y, shape.x + shape.width, shape.y + shape.height
        corners = (right, top), (right, bottom), (left, bottom), (left, top)
        yield at("moveTo", left + shape.corner, top)
        yield from (at("arcTo", *corners[n], *corners[(n + 1) % 4], shape.corner) for n in range(4))
    else:
        yield from (at("lineTo", *point) for point in shape.points)
    if not isinstance(shape, Line):
        yield command("closePath")


@lru_cache(maxsize=4096, typed=True)
def commands(shape: Shape) -> str:
    if isinstance(shape, Text):
        font = setting("font", f"bold {shape.size * UNIT:.0f}px {FONT}")
        words = command("fillText", shape.text, round(shape.x * UNIT), round(shape.baseline * UNIT))
        return ",".join([font, setting("fill_style", shape.fill), words])
    steps = list(outline(shape))
    if not isinstance(shape, Line) and shape.fill:
        steps += setting("fill_style", shape.fill), command("fill")
    if shape.stroke:
        width = setting("line_width", round(shape.pen * UNIT, 1))
        steps += setting("stroke_style", shape.stroke), width, command("stroke")
    return ",".join(steps)


def paint(canvas: Any, frame: Box, shapes: Iterable[Shape], afresh: bool = False) -> None:
    """Draw the part of the plane that is in `frame` on the whole canvas, in place of what was there.

    `afresh` is for a page that has been reloaded, and does not know which canvas was drawn on last.
    """
    manager, across, down = (
        canvas._canvas_manager,
        canvas.width / frame.width,
        canvas.height / frame.height,
    )
    steps = [
        *(command("resetTransform"), command("clear")),
        command("setTransform", across / UNIT, 0, 0, down / UNIT, -frame.x * across, -frame.y * down),
        *(setting("line_cap", "round"), setting("line_join", "round"), setting("text_align", "center")),
        *map(commands, shapes),
    ]
    if afresh or manager._current_canvas is not canvas:  # a needless switch makes it paint twice
        manager._current_canvas = canvas
        steps.insert(0, command("switchCanvas", f"IPY_MODEL_{canvas.model_id}"))
    data = f"[{','.join(steps)}]".encode()
    manager.send({"shape": [len(data)], "dtype": "uint8"}, [data])
