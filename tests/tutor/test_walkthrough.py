"""Step through my code."""

import pytest
from pressing import texts

from fangtyven.guard.recording import MOST_MOMENTS
from fangtyven.tutor import check, library
from fangtyven.tutor.exercise import code_in
from fangtyven.tutor.pictures import svg_of
from fangtyven.tutor.watching import Recording
from tests.tutor.at_the_desk import RIGHT, WRONG, run, tap

OPEN = "Step through my code"


def recorded(name, source):
    verdict = check(name, source, "en")
    return Recording(library.load(name), verdict.run, verdict.case)


def story(name, source):
    return [(moment.kind, moment.line) for moment in recorded(name, source).moments]


def test_each_line_is_told_after_it_has_run():
    source = """def half(n):
    return n // 2
name = "Bo"
for loot in [
    1, 4]:
    if half(loot) > 1:
        print([n for n in range(3)])
while loot < 6:
    loot += 1"""
    call = [("call", 1), ("return", 2)]
    assert story("thief_name", source) == [
        *[("start", 0), ("line", 1), ("line", 3)],
        *[("turn", 4), *call, ("false", 6)],
        *[("turn", 4), *call, ("true", 6), ("line", 7), ("no_more", 4)],
        *[("true", 8), ("line", 9), ("true", 8), ("line", 9), ("false", 8), ("end", 0)],
    ]


def test_a_list_is_shown_as_it_was_then():
    moments = recorded("car_stops", "stops = []\nstops.append(x)\nprint(stops)").moments
    assert [moment.variables["stops"].text for moment in moments[1:3]] == ["[]", "[3]"]
    assert [moment.changed for moment in moments[:4]] == [("x",), ("stops",), ("stops",), ()]
    assert [moment.printed for moment in moments[2:4]] == ["", "[3]\n"]


def test_it_is_the_failing_case_that_is_shown():
    first = recorded("reward", "def reward(loot):\n    return 3000").moments[0]
    failing = check("reward", "def reward(loot):\n    return 3000").run.given
    assert (
        first.variables["loot"].value == failing["loot"]
        and failing != library.load("reward").all_cases[0]
    )


@pytest.mark.parametrize(
    ("name", "source", "last"),
    [
        ("endless_jail", code_in(library.load("endless_jail").starter, "en"), ("stopped", 6)),
        ("thief_name", "while True: pass", ("stopped", 1)),
        ("thief_name", "while True:\n try:\n  while 1: pass\n except: pass", ("stopped", 3)),
        ("reward", "def reward(loot):\n    return reward(loot)", ("stopped", 2)),
        ("reward", "def reward(loot):\n    for n in range(999): pass\n    return 1 / 0", ("crash", 3)),
    ],
)
def test_a_long_run_is_cut_and_shows_how_it_ended(name, source, last):
    moments = recorded(name, source).moments
    assert MOST_MOMENTS <= len(moments) <= MOST_MOMENTS + 2
    assert (moments[-1].kind, moments[-1].line, moments[-1].skipped) == (*last, True)


def test_a_crash_ends_at_its_line_and_returns_nothing():
    assert story("reward", "def reward(loot):\n    a = 1\n    return a / 0") == [
        ("call", 1),
        ("line", 2),
        ("crash", 3),
    ]
    assert story("reward", "def reward(loot):\n    a = 1") == [("call", 1), ("line", 2), ("return", 0)]


def test_an_answer_that_lacks_a_variable_is_shown_to_its_end():
    assert story("count_steps", "right = 1") == [("start", 0), ("line", 1), ("end", 0)]


def test_the_thief_walks_as_the_lines_are_printed():
    recording = recorded("walk_to_bank", code_in(library.load("walk_to_bank").solution, "en"))
    squares = [
        recording.picture(moment)[0].scene.thief("thief1").square for moment in recording.moments
    ]
    assert list(dict.fromkeys(squares)) == ["a6", "b6", "b5", "d5", "d7"]


def test_a_bot_is_shown_in_the_position_where_it_failed():
    source = "def bot(view, moves):\n    if view.round > 2:\n        return 1 / 0\n    return moves[0]"
    recording = recorded("homing_bot", source)
    assert [recording.picture(moment)[0].scene.round for moment in recording.moments] == [3, 3, 3]


@pytest.mark.parametrize("exercise", library.course(), ids=lambda exercise: exercise.name)
def test_every_exercise_can_be_stepped_through(exercise):
    recording = recorded(exercise.name, code_in(exercise.solution, "en"))
    moments = [*recording.moments[:6], recording.moments[-1]]
    drawn = [picture and svg_of(picture) for picture, _ in map(recording.picture, moments)]
    assert len(recording.moments) > 2 and (drawn[-1] or not exercise.picture)


@pytest.mark.parametrize("source", [RIGHT, WRONG])
def test_forward_back_and_close(source):
    panel = run(source)
    tap(panel, OPEN)
    assert "`" not in texts(panel) and "The function reward is called." in texts(panel)
    tap(panel, "Next")
    assert "back." in texts(panel) and "2/2" in texts(panel)
    tap(panel, "Back")
    assert "1/2" in texts(panel)
    tap(panel, "Close")
    assert OPEN in texts(panel)


def test_a_guess_steps_through_the_tasks_code_but_only_once_it_is_made():
    assert "Step through" not in texts(run("guess = ...", "count_loot"))
    tap(panel := run("guess = 1", "count_loot"), "Step through the code")
    tap(panel, "Next")
    assert "money is now 2000" in texts(panel)


def test_code_that_python_cannot_read_has_no_steps():
    tap(panel := run("def reward(loot)"), OPEN)
    assert "no line has run" in texts(panel)


def test_the_pupils_text_stays_text():
    tap(panel := run('name = "<img src=x>"\nprint(name)\nloot = 1', "thief_name"), OPEN)
    walkthrough = panel.opened.children[0]
    walkthrough.slider.value = 3
    assert "<img" not in walkthrough.body.value + walkthrough.caption.value
    assert "The code prints <img src=x>" in texts(panel)
