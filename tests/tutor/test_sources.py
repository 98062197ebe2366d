"""An exercise's functions become the cells that a pupil would write."""

import math

import pytest

from fangtyven.tutor import Changed, ExerciseError, Function, Script, Text
from fangtyven.tutor.exercise import code_in, in_language


def cells(exercise):
    return [code_in(code, "en") for code in (exercise.solution, *exercise.other_solutions)]


def lines(x, step):
    y = x ** 2  # fmt: skip
    x = x + step
    return x, y


def with_a_tool(
    loot,
    *,
    bag,
):
    # Round up.
    return math.ceil(loot / bag)


def with_a_helper():
    def bag():
        return 5000

    def bags(loot):
        return loot // bag()


def test_a_script_sets_its_results():
    others = [lambda x: (x + 1, "æ"), lambda: (0, 1), Changed("x + step", "step")]
    assert cells(Script(result=("x", "y"), solution=lines, other_solutions=others)) == [
        "y = x ** 2\nx = x + step",
        'x = x + 1\ny = "æ"',
        "x = 0\ny = 1",
        "y = x ** 2\nx = step",
    ]
    assert cells(Script(result="pair", solution=lambda: (1, 2))) == ["pair = (1, 2)"]


def test_a_function_gets_the_name_that_is_asked_for():
    others = [with_a_helper, lambda loot: loot // 5000]
    assert cells(Function(function="bags", solution=with_a_tool, other_solutions=others)) == [
        "import math\n\ndef bags(loot):\n    # Round up.\n    return math.ceil(loot / bag)",
        "def bag():\n    return 5000\n\ndef bags(loot):\n    return loot // bag()",
        "def bags(loot):\n    return loot // 5000",
    ]


def test_a_lambda_that_ruff_has_wrapped_is_still_python():
    exercise = Script(
        result="long",
        solution=lambda: (
            "a text that is so long that it has no room on one line with the other".startswith("a")
            and "another text that is just as long as the first one was".startswith("a")
        ),
    )
    exec(cells(exercise)[0], names := {})
    assert names["long"] is True


def test_with_no_starter_there_are_only_gaps():
    assert code_in(Script(result=("x", "y"), solution=lines).starter, "en") == "x = ...\ny = ..."
    bags = Function(function="bags", cases=[{"loot": 1}], solution=with_a_helper)
    assert code_in(bags.starter, "en") == "def bags(loot):\n    ..."


@pytest.mark.parametrize("old", ["nowhere", "x"])
def test_what_is_changed_must_stand_there_once(old):
    with pytest.raises(ExerciseError) as error:
        cells(Script(result="x", solution=lines, other_solutions=[Changed(old, "1")]))
    assert f"changes {old} in an answer" in error.value.text("en")


def test_a_teachers_text_is_english_in_a_third_language():
    text = Text(en="{n} in {1, 2}", da="{n} i {1, 2}")
    assert [in_language(text, lang, n=3) for lang in ("da", "de")] == ["3 i {1, 2}", "3 in {1, 2}"]
    code = "# en: Hello\n# da: Hej\nx = 1"
    assert [code_in(code, lang) for lang in ("da", "de")] == ["# Hej\nx = 1", "# Hello\nx = 1"]
