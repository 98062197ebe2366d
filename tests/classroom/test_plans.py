from html import unescape

import pytest

from fangtyven.classroom import plans
from fangtyven.launch import cli, kit
from fangtyven.text.words import LANGUAGES
from fangtyven.tutor import library


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", plans.names())
def test_a_plan_fills_a_lesson_and_names_a_real_notebook(name, lang):
    plan = plans.load(name, lang)
    assert sum(step.minutes for step in plan.step) == 45
    assert any(step.say for step in plan.step)
    assert (kit.root() / plan.notebook).is_file()
    assert f"/{lang}/" in plan.notebook
    assert plan.exercises or (plan.answer and plan.mistake)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_lesson_has_a_plan_its_topics_and_a_route(lang):
    routes = plans.routes(lang)
    assert set(plans.names()) == {*(f"{lesson:02}" for lesson in range(13)), "08-dice"}
    assert set(routes["topics"]) == set(plans.names())
    assert {name for route in routes["route"] for name in route["lessons"]} == set(plans.names())


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_plans_have_every_exercise_with_its_answer(lang, tmp_path):
    assert cli.main(["paper", "--plans", "--lang", lang, "--out", str(tmp_path / "p.html")]) == 0
    text = unescape((tmp_path / "p.html").read_text(encoding="utf-8"))
    for exercise in library.course():
        answer = plans.answer(exercise, lang)
        assert answer.heading in text and answer.solution in text
        assert answer.mistake, exercise.name
