from xml.etree import ElementTree

import pytest

from fangtyven.art.emblems import CHAPTERS, EMBLEMS, badge, emblem


def test_each_picture_is_its_own_and_can_be_inlined_beside_the_others_in_any_language():
    pictures = [*map(emblem, EMBLEMS), *map(badge, CHAPTERS)]
    assert len(set(pictures)) == len(pictures) > 10
    for picture in map(ElementTree.fromstring, pictures):
        assert picture.get("aria-hidden") == "true"
        assert len(picture) > 3
        assert not "".join(picture.itertext()).strip()
        assert not picture.findall(".//*[@id]")


def test_a_picture_that_does_not_exist_is_refused():
    with pytest.raises(ValueError, match="'dice'"):
        emblem("dice")
    with pytest.raises(ValueError, match="no chapter 0"):
        badge(0)
