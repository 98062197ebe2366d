"""What all screens share."""

import re

import pytest
from markupsafe import Markup

import fangtyven as ft
from fangtyven import editor, tutor
from fangtyven.chance.screens import Dice
from fangtyven.classroom import teacher
from fangtyven.ui.panel import Html, Panel, html, set_visible
from tests.tutor.at_the_desk import run

SCREENS = {
    "set-up": ft.play,
    "table": lambda: ft.play(ft.Game("village")),
    "rule": lambda: ft.rule("6.5"),
    "dice": Dice,
    "exercise": lambda: run("def reward(loot): return 0"),
    "my page": tutor.my_page,
    "editor": editor.draw,
    "plans": teacher.plans,
}


def parts_of(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from parts_of(child)


def test_text_stays_text_unless_it_is_markup():
    shown = html("<b>Åse & Bo")
    assert shown.value == "&lt;b&gt;Åse &amp; Bo"
    shown.value = Markup("<p>")
    shown.value += "<i>"
    assert shown.get_state("value") == {"value": "<p>&lt;i&gt;"}


def test_a_widget_is_shown_again_with_a_value_that_the_site_can_send():
    widget = html(classes="ft-hidden")
    set_visible(widget, True)
    assert widget.layout.display == ""


def test_a_complaint_is_text():
    panel = Panel()
    panel.complain("<img>")
    assert panel._trouble.value == '<div role="alert">&lt;img&gt;</div>'


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_brings_no_style_or_script_and_hides_things_by_itself(name):
    parts = list(parts_of(SCREENS[name]()))
    shown = "".join(
        re.sub(r'srcdoc="[^"]*"', "", part.value) for part in parts if isinstance(part, Html)
    )
    assert not re.search(r"<style|<script|<[^>]*\son\w+=", shown)
    assert not re.search(
        r"&lt;/?(svg|p|b|div|span)\b|&amp;#?\w+;", shown
    )  # escaped by mistake, or twice
    assert all((part.layout.display == "none") == ("ft-hidden" in part._dom_classes) for part in parts)
