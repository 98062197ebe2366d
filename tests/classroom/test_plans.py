import pytest

from fangtyven import kit
from fangtyven.classroom import plans
from fangtyven.words import LANGUAGES


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", plans.names())
def test_a_plan_fills_a_lesson_and_names_a_real_notebook(name, lang):
    plan = plans.load(name, lang)
    assert sum(step.minutes for step in plan.step) == 45
    assert any(step.say for step in plan.step)
    assert (kit.root() / plan.notebook).is_file()
    assert f"/{lang}/" in plan.notebook
