"""The solution's lines, shuffled."""

import html

import pytest
from pressing import buttons, texts

from fangtyven.classroom.pupils import mark
from fangtyven.storage import handin, progress
from fangtyven.tutor import Prediction, check, library
from fangtyven.tutor.exercise import code_in
from fangtyven.tutor.shuffling import pieces_of
from tests.tutor.at_the_desk import RIGHT, STARTER, WRONG, run, saved, tap

OPEN = "Give me the code as a jigsaw"


def with_all_hints(source, name="reward"):
    panel = run(source, name)
    for hint in 1, 2, 3:
        assert OPEN not in texts(panel)
        tap(panel, f"Give me hint {hint} of 3")
    return panel


def take(panel, *pieces):
    for piece in pieces:
        pile = buttons(panel.opened.children[0].children[-1].children[0])
        next(button for button in pile if button.description == piece).click()


@pytest.mark.parametrize("exercise", library.course(), ids=lambda exercise: exercise.name)
def test_the_pieces_are_out_of_order_and_can_be_made_to_pass(exercise):
    pieces, solution = pieces_of(exercise, "en"), code_in(exercise.solution, "en")
    assert bool(pieces.texts) != isinstance(exercise, Prediction)
    if pieces.texts:
        left, placed = dict(enumerate(pieces.texts)), []
        while left:
            rest = solution.lstrip()
            depth = len(solution.removesuffix(rest).rpartition("\n")[2]) // 4
            number = max((n for n in left if rest.startswith(left[n])), key=lambda n: len(left[n]))
            placed.append((number, depth))
            solution = rest.removeprefix(left.pop(number))
        assert [pieces.texts[number] for number, _ in placed] != pieces.texts
        assert check(exercise.name, pieces.code(placed)).status == "passed"


def test_it_comes_between_the_hints_and_the_solution_and_the_teacher_sees_it():
    progress.switch_to("Anna")
    panel = with_all_hints(WRONG)
    assert "Show a solution" not in texts(panel)
    tap(panel, OPEN)
    tap(panel, "Close")
    assert "Show a solution" in texts(panel) and (saved().shuffled_seen, saved().attempts) == (True, 1)
    run(RIGHT)
    sent = handin.HandIn("Anna", {"reward": saved().shortened()}).text()
    assert mark(handin.parse(sent, "anna.json").answers["reward"]) == "shuffled"


def test_it_needs_no_attempt():
    assert OPEN in texts(with_all_hints(STARTER))


def test_lines_are_ordered_indented_and_put_in_the_cell():
    tap(panel := with_all_hints("", "car_stops"), OPEN)
    take(panel, "for die in range(1, 7):", "stops = []")
    tap(panel, "↑ Up")
    tap(panel, "Does it fit?")
    assert "One piece is still" in texts(panel)
    take(panel, "stops.append(x + 2 * die)")
    tap(panel, "Does it fit?")
    assert "It fits" not in texts(panel)
    tap(panel, "→ Indent")
    tap(panel, "Does it fit?")
    cell = "%%exercise car_stops\nstops = []\nfor die in range(1, 7):\n    stops.append(x + 2 * die)"
    result = panel.opened.children[0].children[2].value
    assert "data-ft-paste" in result and f"<pre>{cell}</pre>" in html.unescape(result)


def test_any_order_that_passes_is_right_and_one_line_is_cut_into_words():
    tap(panel := with_all_hints("", "two_robberies"), OPEN)
    take(panel, "money", "=", "+")
    tap(panel, "Put back")
    take(panel, "post", "+", "bank")
    tap(panel, "Does it fit?")
    assert "It fits" in texts(panel) and "money = post + bank" in texts(panel)


def test_the_next_pupil_does_not_inherit_it():
    progress.switch_to("Anna")
    tap(panel := with_all_hints(WRONG), OPEN)
    progress.switch_to("Bo")
    panel.who.look_again()
    assert "Does it fit?" not in texts(panel)
