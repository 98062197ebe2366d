"""The brushes, and what goes with the chosen one: a sum or a tram line."""

from collections.abc import Callable
from functools import partial

import ipywidgets as widgets
from markupsafe import Markup

from fangtyven.art import buildings, svg, town
from fangtyven.art.scenery import scenery
from fangtyven.art.shapes import Box, Shape, put
from fangtyven.editor.draft import HOUSES, STREET
from fangtyven.model.board import PLACES, WITH_LOOT
from fangtyven.text import words
from fangtyven.ui.panel import box, html, look, set_class, set_visible
from fangtyven.ui.screen import Screen, choose

SUMS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 50)  # thousands
TRAM = "tram"
BRUSHES = {**PLACES, TRAM: "stop"}  # a letter of the map, or the brush that lays tram lines


def brush_name(brush: str) -> str:
    return BRUSHES[brush].replace(" ", "_")


def brush_picture(brush: str) -> Markup:
    tile = Box(-0.5, -0.5, 1, 1, town.STREET, "#b3ada0", 0.06)
    looks: dict[str, list[Shape]] = {
        "houses": [tile._replace(fill=town.GRASS), *scenery(9)],
        "street": [tile],
        "stop": [tile, *put(buildings.flag(), (0.2, 0.25), 1.4)],
    }
    return Markup(svg.icon(looks.get(BRUSHES[brush]) or buildings.building(BRUSHES[brush]), 28))


def letters(screen: Screen) -> Markup:
    """What each letter of a map means."""
    names = {letter: screen.say(f"editor.{brush_name(letter)}") for letter in PLACES}
    return Markup(screen.macros("editor/parts").letters(names))


class Palette(widgets.Box):  # type: ignore[misc]
    def __init__(
        self, screen: Screen, on_brush: Callable[[], object], on_remove: Callable[[], object]
    ) -> None:
        self.screen, self.on_brush, self.brush = screen, on_brush, STREET
        self.buttons = {
            brush: screen.button(screen.say(f"editor.{brush_name(brush)}"), partial(self.pick, brush))
            for brush in BRUSHES
        }
        self.sum = screen.dropdown(
            "editor.sum", [(words.kroner(1000 * n, screen.lang), 1000 * n) for n in SUMS]
        )
        self.sum.value = 5000
        self.line, self.line_names = screen.dropdown("editor.line", ()), [""]
        self.remove = screen.button(screen.say("editor.remove_line"), on_remove)
        self.hint = html(classes="ft-quiet")
        # A button cannot hold a picture, so that lies over it.
        brushes = [
            box("ft-brush", self.buttons[brush], html(brush_picture(brush))) for brush in BRUSHES
        ]
        children = (
            widgets.Box(brushes, _dom_classes=["ft-brushes"], layout={"flex_flow": "row wrap"}),
            box("ft-row", self.sum, self.line, self.remove),
            self.hint,
        )
        super().__init__(children, **look("ft-column"))
        self.pick(STREET)

    @property
    def line_name(self) -> str:
        return self.line_names[int(self.line.value)]

    def pick(self, chosen: str) -> None:
        self.brush, has_sum = chosen, BRUSHES[chosen] in WITH_LOOT
        for brush, button in self.buttons.items():
            set_class(button, "ft-chosen", brush == chosen)
        for widget, shown in (
            (self.sum, has_sum),
            (self.line, chosen == TRAM),
            (self.remove, chosen == TRAM),
        ):
            set_visible(widget, shown)
        kind = {TRAM: "tram", STREET: "area", HOUSES: "area"}.get(
            chosen, "sum" if has_sum else "building"
        )
        self.hint.value = self.screen.say(f"editor.hint_{kind}")
        self.on_brush()

    def offer_lines(self, drawn: list[str]) -> None:
        """A line of each colour, whichever language names it in the file, and then any others."""
        labels = [self.screen.say(f"typed/colours.{colour}") for colour in town.TRAM_COLOURS]
        self.line_names = [
            next((name for name in drawn if town.colour_named(name) == colour), label)
            for colour, label in zip(town.TRAM_COLOURS, labels, strict=True)
        ]
        others = [name for name in dict.fromkeys(drawn) if name not in self.line_names]
        self.line_names += others
        options = [(label, place) for place, label in enumerate(labels + others)]
        choose(self.line, options, min(self.line.value or 0, len(options) - 1))
