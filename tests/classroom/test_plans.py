from html import unescape

import pytest

from fangtyven.classroom import plans
from fangtyven.launch import cli, kit
from fangtyven.text import register, words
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
    planned = {plans.load(name, lang).notebook for name in plans.names()}
    taught = [
        page
        for page in register.PAGES
        if page.group not in ("rules", "my_page", "town", "lab", "teacher")
    ]
    assert planned == {words.notebook(page.name, lang) for page in taught}
    sheet = plans.page(lang, [plans.ROUTES])
    assert [
        sheet.count(f"<b>{words.say(f'plan.{part}', lang)}:") for part in ("first", "unit", "project")
    ] == [3] * 3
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


OWN_PLAN = """
title.en = "Cups"
title.da = "Kopper"
aim = "Regel 6.5"
notebook.en = "exercises/en/06-the-reward.ipynb"
notebook.da = "exercises/da/06-dusoeren.ipynb"
extra = "Mere"
[[step]]
minutes = 45
do.en = "Fill the cups."
do.da = "Fyld kopperne."
[[mistake]]
en = "Too few."
da = "For få."
"""
OWN_ROUTES = """
[[route]]
lessons = ["06"]
name.en = "Friday"
name.da = "Fredag"
about = "Kort"
maths = "Tal"
computing = "Kode"
[topics.06]
maths.en = "Cups"
maths.da = "Tælle kopper"
computing = "Funktioner"
"""


def test_a_teachers_own_files_hold_their_words_and_get_none_of_the_kits(tmp_path, monkeypatch):
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons/06.toml").write_text(OWN_PLAN, encoding="utf-8")
    (tmp_path / "routes.toml").write_text(OWN_ROUTES, encoding="utf-8")
    monkeypatch.setattr(plans, "FOLDER", tmp_path / "lessons")
    notebook, steps = "exercises/da/06-dusoeren.ipynb", [plans.Step(45, "Fyld kopperne.")]
    assert plans.load("06", "da") == plans.Plan(
        "06", "Kopper", "Regel 6.5", notebook, steps, "Mere", mistake=("For få.",)
    )
    assert all(text in plans.page("da") for text in ("Fredag", "Tælle kopper", "Fyld kopperne."))
