"""Nothing gives an answer away before the guess: no rule, title, caption, button or picture."""

import re

import nbformat
import pytest
from pressing import buttons, texts

import fangtyven as ft
from fangtyven.art import marks, pieces
from fangtyven.launch import kit
from fangtyven.text import rulebook, words

# A story that says what one may, must or cannot do has answered its own question.
RULING = {
    "da": r"\b(må|skal|aldrig|altid|tilladt|forbudt|kan ikke|glem ikke)\b",
    "en": r"\b(may|must|never|always|allowed|forbidden|cannot|do not forget)\b",
}


def guess(screen):
    if screen.guessing.typed:
        screen.guessing.typed.value = "a1"
    screen.guessing.buttons[0].click()


def heading_above(number, lang):
    (path,) = (kit.root() / "notebooks" / lang).glob(f"{int(number.partition('.')[0]):02}-*.ipynb")
    cells = [cell.source for cell in nbformat.read(path, 4).cells]
    return next(cells[at - 1] for at, cell in enumerate(cells) if f'ft.rule("{number}"' in cell)


@pytest.mark.parametrize("number", rulebook.NUMBERS)
def test_every_example_asks_before_it_tells(number):
    lang = list(RULING)[rulebook.NUMBERS.index(number) % 2]
    screen = ft.rule(number, lang)
    rule = [f"{number}: {rulebook.title(number, lang)}", *dict(rulebook.parts(number, lang)).values()]
    for case in screen.cases:
        question, before = case.question, texts(screen)
        reasons = [said.text(lang) for said in question.why]
        assert not [told for told in (number, "def ", *rule, *reasons) if told in before]
        assert set(buttons(screen)) == {*screen.examples, *screen.guessing.buttons}
        assert not any("ft-chosen" in button._dom_classes for button in screen.guessing.buttons)
        ring = question.state.square_of(question.who) if question.kind == "squares" else question.target
        assert screen.board.shapes == [
            *(marks.ring(ring) if ring else ()),
            *pieces.pieces(question.picture),
        ]
        for each, ruling in RULING.items():
            set_up = [case.text[each], *(said.text(each) for said in case.so_far)]
            assert not re.search(ruling, " ".join(set_up).lower())
        guess(screen)
        assert all(told in texts(screen) for told in rule)
        screen.onward.click()
    assert screen.failure is None
    screen.close()


@pytest.mark.parametrize("lang", words.LANGUAGES)
def test_the_heading_above_each_scene_is_a_question_and_the_text_there_rules_nothing(lang):
    for number in rulebook.NUMBERS:
        heading, _, text = heading_above(number, lang).partition("\n")
        assert re.fullmatch(r"## [^.]*\?", heading), number
        assert not re.search(RULING.get(lang, RULING["en"]), text.lower()), number


@pytest.mark.parametrize(
    ("number", "example", "hidden"),
    [
        ("1.1", 1, "thief 3"),  # the list of players under the board
        ("5.6", 3, "looking for"),
        ("7.1", 2, "over"),
        ("8.3", 2, "change"),
    ],
)
def test_what_has_happened_so_far_is_told_without_its_consequences(number, example, hidden):
    screen = ft.rule(number, "en")
    screen.choose(example - 1)
    assert hidden not in texts(screen).lower()
    assert hidden in " ".join(said.text("en") for said in screen.cases[example - 1].sentences)


@pytest.mark.parametrize(("number", "example"), [("4.2", 3), ("6.1", 2), ("6.1", 3), ("5.6", 3)])
def test_the_red_sign_does_not_tell_who_can_be_caught(number, example):
    screen = ft.rule(number, "en")
    screen.choose(example - 1)

    def has_sign(shapes):
        return any(getattr(shape, "text", "") == "!" for shape in shapes)

    assert has_sign(pieces.pieces(screen.guessing.question.state)) and not has_sign(screen.board.shapes)


def test_the_officers_cannot_be_counted_on_the_board():
    screen = ft.rule("1.3", "en")
    assert not screen.guessing.question.picture.police
    guess(screen)
    assert screen.board.shapes == pieces.pieces(screen.cases[0].start)
