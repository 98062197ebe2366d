from xml.etree import ElementTree

import pytest

from fangtyven.art import marks, svg
from fangtyven.course import show
from fangtyven.model.errors import SettingError


@pytest.fixture
def shown(monkeypatch):
    pictures = []
    monkeypatch.setattr(
        "IPython.display.display", lambda data, raw: pictures.append(data["image/svg+xml"])
    )
    return pictures


def test_the_town_fits_a_small_screen(shown):
    show.town()
    assert int(ElementTree.fromstring(shown[0]).get("height")) == show.HEIGHT


def test_a_route_is_numbered_from_zero(shown):
    show.route(["f2", "f3"])
    assert svg.elements(marks.label("f2", 0) + marks.label("f3", 1)) in shown[0]


def test_the_car_counts_its_steps_from_the_first_square_that_it_drives_to(shown):
    show.car(2)
    assert svg.elements(marks.label("b1", 1) + marks.label("c1", 2)) in shown[0]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: show.thief(14, 1), "13"),
        (lambda: show.thief(1, 0), "9"),
        (lambda: show.thief("f", 1), "f"),
        (lambda: show.car(14), "13"),
        (lambda: show.route(["f2", "z9"]), "z9"),
        (lambda: show.route("f2 f3"), "f2 f3"),
    ],
)
def test_what_cannot_be_drawn_is_explained(shown, call, cause):
    with pytest.raises(SettingError) as error:
        call()
    assert cause in error.value.text("en")
    assert not shown
