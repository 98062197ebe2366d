"""A teacher follows docs/exercises.md, in a work folder with no checkout."""

import re
from pathlib import Path

import pytest

from fangtyven import tutor
from fangtyven.tutor import ExerciseError, check, library, validate, validation

PAGE = (Path(__file__).parents[2] / "docs" / "exercises.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```python\n(from fangtyven.tutor import Mistake.*?)```", PAGE, re.DOTALL)[1]


@pytest.fixture
def save(work_folder):
    def save(text=EXAMPLE, name="two_dice", encoding="utf-8"):
        (work_folder / "my-exercises").mkdir(exist_ok=True)
        (work_folder / "my-exercises" / f"{name}.py").write_text(text, encoding)

    return save


def test_the_example_works(save, capsys):
    save()
    validate("two_dice", "en")
    assert "is ready" in capsys.readouterr().out
    assert check("two_dice", "steps = (blue + red) * 2").status == "passed"
    assert check("two_dice", "steps = blue + red * 2").message.endswith("Use brackets.")
    assert "Two dice" in tutor.my_page().lessons.value


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_danish_file_from_any_editor(save, encoding):
    save(EXAMPLE.replace("Now double it", "Gør det dobbelt"), "To_ma\u030al", encoding)
    assert "Gør det dobbelt" in check("to_mål", "steps = red + blue").message


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"Add the dice first.", ', "", "list of three"),
        ("red + red + blue + blue", "red + red + blue", r"other_solutions\[0\] should be"),
        ("red + red + blue + blue", "2*(red+blue)", "written in another way"),
        ('"steps = red + blue"', '"steps = 2 * blue + 2 * red"', r"mistakes\[1\] should be"),
        ("2 * (red + blue)", "2 * (red + blue", "never closed"),
        ("2 * (red + blue)", "2 * (red + bleu)", "Did you mean `blue`"),
        ("cases=[", "cases=[3, ", "cases must be"),
        ("result=", "expected=lambda: 1, result=", "fault is in the exercise"),
        ("result=", "picture=lambda run: 1 / 0, result=", "picture fails"),
        ("result=", "difficulty=5, result=", "1, 2 or 3"),
        ("title=", "titel=", "line 3: TypeError.*titel"),
        ('"Two dice",', '"Two dice"', "line 4: SyntaxError"),
        ('title="Two dice",', "", "needs a line with title="),
        ("hints=", "# ", "needs a line with hints="),
        ("exercise = ", "opgave = ", "holds no exercise"),
    ],
)
def test_a_fault_in_the_file_is_named(save, old, new, words):
    save(EXAMPLE.replace(old, new))
    with pytest.raises(ExerciseError) as caught:
        validate("two_dice", "en")
    assert re.search(words, caught.value.text("en"))
    assert tutor.my_page().failure is None


def test_a_file_cannot_replace_an_exercise_of_the_course(save):
    save(name="reward")
    assert check("reward", "steps = 10").mistake == "no_function"
    with pytest.raises(ExerciseError, match="andet navn"):
        validate("reward")


def test_an_answer_may_be_a_function_and_an_edit_shows_at_once(save):
    for times in 2, 3:
        save(EXAMPLE.replace('"steps = 2 * (red + blue)"', f"lambda red, blue: {times} * (red + blue)"))
        assert check("two_dice", f"steps = (blue + red) * {times}").status == "passed"


WEAK = """
from fangtyven.tutor import Function, Mistake

exercise = Function(
    title="Rich", task="Count the bags with at least `limit`.", hints=["a", "b", "c"], function="rich",
    solution="def rich(bags, limit):\\n    return len([bag for bag in bags if bag >= limit])",
    other_solutions=["def rich(bags, limit):\\n    return sum(bag >= limit for bag in bags)"],
    mistakes=[Mistake("all", "rich = lambda b, n: len(b)", "All."),
              Mistake("none", "rich = lambda b, n: 0", "None.")],
    cases=[{"bags": [5, 1, 7], "limit": 3}, {"bags": [3, 9], "limit": 5}],
)
"""


def test_weak_cases_still_judge_and_validate_says_what_to_add(save):
    save(text := WEAK, "rich")
    wrong = "def rich(bags, limit):\n    return sum(bag > limit for bag in bags)"
    assert check("rich", wrong).status == "passed"
    with pytest.raises(ExerciseError) as caught:
        validate("rich", "en")
    assert "`(bag > limit)` in place of `bag >= limit`" in caught.value.text("en")
    for case in re.findall(r"Add this to cases: (.*)", caught.value.text("en")):
        save(text := text.replace("cases=[", f"cases=[{case}, "), "rich")
    validate("rich", "en")
    assert check("rich", wrong).status == "failed"


def test_a_tolerance_that_lets_a_loaded_die_through_is_named(save):
    roll = (
        "import random\\ndef mean():\\n    return sum(random.randint(1, 6) for n in range(400)) / 400"
    )
    save(
        f"""from fangtyven.tutor import Function
exercise = Function(title="", task="", hints=[], function="mean", solution="{roll}",
    expected=lambda: 3.5, tolerance=1)""",
        "mean",
    )
    assert "in the long run" in next(validation.weak_spots(library.load("mean"), "en"))
