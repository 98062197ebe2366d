"""The build checks the notebooks' names. These are the ones that hints and solutions bring."""

import nbformat
import pytest

from fangtyven.launch import kit
from fangtyven.text import glossary, words
from fangtyven.tutor import check, library
from fangtyven.tutor.exercise import code_in, in_language
from fangtyven.tutor.screens.feedback import Feedback

LESSONS = [exercise for exercise in library.course() if exercise.lesson in range(1, 13)]


def names_in_help(exercise, lang):
    texts = (in_language(text, lang) for text in (*exercise.hints, exercise.explanation))
    code = "\n".join([code_in(exercise.solution, lang), *map(glossary.code_in, texts)])
    return set(glossary.names_in(code))


@pytest.mark.parametrize("lang", words.LANGUAGES)
def test_every_name_in_a_hint_or_a_solution_is_explained(lang):
    lacking = {
        each.name: glossary.unexplained(names_in_help(each, lang), each.lesson, lang)
        for each in LESSONS
    }
    assert {name: names for name, names in lacking.items() if names} == {}


def test_no_danish_meaning_is_left_over():
    used = {name for exercise in LESSONS for name in names_in_help(exercise, "da")}
    for file in kit.root().glob("exercises/da/*.ipynb"):
        for cell in nbformat.read(file, 4).cells:
            if "names" in cell.metadata.get("tags", ()):
                used |= set(glossary.names_in(glossary.code_in(cell.source)))
    assert glossary.meanings(1, "da").keys() - used == set()


def test_a_lesson_may_have_its_own_meaning_and_the_later_ones_know_if():
    assert glossary.explained("if stops:", 5, "da") == {"if": "hvis", "stops": "stopper"}
    assert glossary.explained("if stops:", 9, "da") == {"stops": "stoppesteder"}


def test_a_hint_explains_the_names_that_it_brings_and_no_others():
    exercise = library.load("swap_hideouts")
    panel = Feedback(exercise, "first = 1", check(exercise.name, "first = 1", "da"), "da", saving=False)
    for glossed in False, False, True:
        panel.hint.click()
        assert ("På dansk: <code>spare</code>&nbsp;ekstra</p>" in panel.notes.value) == glossed


@pytest.mark.parametrize(
    ("name", "source", "right"),
    [
        ("stash_loot", "total = bytte + bunke", "`loot`"),
        ("two_turns", "steps = 2 * (første + anden)", "`first`"),
        (
            "best_ticket",
            code_in(library.load("best_ticket").solution, "da").replace("plane", "fly"),
            '`"plane"`',
        ),
    ],
)
def test_a_danish_word_for_a_name_gets_the_name(name, source, right):
    assert right in check(name, source, "da").message.splitlines()[-1]
