"""Every exercise file of the course. One lesson: pytest tests/course/test_exercises.py -k lesson06"""

import ast
import re

import pytest

from fangtyven.text.words import LANGUAGES, catalog
from fangtyven.tutor import Phrase, library, validation
from fangtyven.tutor.exercise import code_in, in_language
from fangtyven.tutor.syntax import error_in

FILES = sorted(library.COURSE.glob("*/[!_]*.py"))
every_file = pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}-{file.stem}")

# The first lesson whose starters and worked solutions may use each piece of Python.
TAUGHT_IN = {ast.If: 4, ast.BoolOp: 5, ast.Not: 5, ast.FunctionDef: 6, ast.For: 7, ast.While: 8}
TAUGHT_IN |= {ast.FloorDiv: 3, ast.List: 7, ast.Dict: 9, ast.Set: 9}


@every_file
def test_right_answers_pass_and_each_wrong_one_gets_its_message(file):
    assert list(validation.faults(library.from_course(file), "en")) == []


@pytest.mark.slow
@every_file
def test_the_verdicts_are_the_same_in_danish(file):
    assert list(validation.faults(library.from_course(file), "da")) == []


@every_file
def test_it_has_all_its_texts(file):
    """test_texts.py holds each language to the English."""
    exercise = library.from_course(file)
    messages = [mistake.message for mistake in exercise.mistakes if mistake.message]
    assert len(messages) >= 2, "two wrong answers need a message of the exercise's own"
    for lang in LANGUAGES:
        for text in exercise.title, exercise.task, exercise.explanation, *exercise.hints, *messages:
            assert isinstance(text, Phrase) and in_language(text, lang).strip(), text.key
        assert len({in_language(hint, lang) for hint in exercise.hints}) == 3
    for mistake in exercise.mistakes:
        assert bool(mistake.message) != (mistake.kind in catalog("mistake")), (
            f"{mistake.kind}: a kind of the tutor's own has no message here, and any other needs one"
        )


@every_file
def test_it_has_a_name_and_a_place_of_its_own(file):
    exercise = library.from_course(file)
    assert re.fullmatch(r"[a-z][a-z0-9_]*", file.stem)
    assert [other for other in FILES if other.stem == file.stem] == [file]
    if file.parent == library.MISSIONS:  # test_missions.py has their numbers
        return
    assert file.parent.name == f"lesson{exercise.lesson:02}"
    lesson = [library.from_course(other) for other in FILES if other.parent == file.parent]
    assert [other.number for other in lesson].count(exercise.number) == 1
    assert 1 <= exercise.number <= 6


@every_file
def test_nothing_is_used_before_it_is_taught(file):
    exercise = library.from_course(file)
    for lang in LANGUAGES:
        for code in exercise.starter, exercise.solution, getattr(exercise, "code", ""):
            if not error_in(source := code_in(code, lang)):
                used = {type(node) for node in ast.walk(ast.parse(source))}
                lesson = getattr(exercise, "after", exercise.lesson)
                assert [kind for kind in used if TAUGHT_IN.get(kind, 0) > lesson] == []


@every_file
def test_no_spoilt_solution_passes(file):
    assert list(validation.weak_spots(library.from_course(file), "en")) == []
