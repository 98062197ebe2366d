import re

import pytest

from fangtyven.model.errors import SettingError
from fangtyven.text import rulebook, words
from tools import rules_pages


@pytest.mark.parametrize("lang", words.LANGUAGES)
def test_the_rules_pages_are_up_to_date(lang):
    assert rules_pages.PAGES[lang].read_text(encoding="utf-8") == rules_pages.page(lang)


def test_which_rules_are_only_ours():
    marks = {number: "".join(dict(rulebook.parts(number, "en"))) for number in rulebook.NUMBERS}
    assert [number for number in marks if marks[number] == "R"] == ["2.6", "4.3", "5.6", "7.4"]
    assert [number for number in marks if marks[number] == "H"] == ["10.3", "10.4"]
    assert set(marks.values()) == {"P", "PR", "R", "H"}


@pytest.mark.parametrize("number", rulebook.NUMBERS)
def test_both_languages_give_the_same_figures(number):
    def figures(lang):
        texts = [text.replace("sekser", "6") for _, text in rulebook.parts(number, lang)]
        return [set(re.findall(r"\d+", text)) for text in texts]

    assert figures("da") == figures("en")


def test_an_unknown_rule_is_named():
    with pytest.raises(SettingError, match=r"ingen regel 6\.9"):
        rulebook.parts("6.9")
