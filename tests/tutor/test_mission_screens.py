"""A mission's town and film, stepping through it, and the stars that are saved."""

import json
from dataclasses import replace

import pytest
from pressing import texts

from fangtyven.classroom import plans
from fangtyven.classroom.collecting import Pile
from fangtyven.classroom.overview import Overview
from fangtyven.storage import handin, progress
from fangtyven.storage.answers import MOST_STEPS, PASSED, Answer, Step
from fangtyven.tutor import ExerciseError, check, library, show
from fangtyven.tutor.exercise import code_in
from fangtyven.tutor.screens.page import Page
from fangtyven.tutor.shuffling import pieces_of
from fangtyven.tutor.watching import Recording
from fangtyven.ui.panel import Panel
from tests.tutor.at_the_desk import give_name, handed_in, run, tap

SHORT, LONG = "right(3)\nup(2)\nright(5)", "right(3)\nup(1)\nup(1)\nright(5)"
OVER_THE_TOP = "up(1)\nright(6)\ndown(1)"


def marked_line(film):
    return film.listing.value.partition('aria-current="step"><span>')[2].partition("<")[0]


def test_each_try_can_be_seen_before_writing():
    briefing = show.mission("car_chase", "en")
    before = briefing.picture.value
    assert "across = 4" in texts(briefing) and "After lesson 3" in texts(briefing)
    tap(briefing, "3")
    assert "across = 6" in texts(briefing) and briefing.picture.value != before
    assert 'sporvogn("e3")' in texts(show.mission("take_the_tram", "da"))
    with pytest.raises(ExerciseError, match="reward"):
        show.mission("reward")


def test_the_film_is_of_the_try_that_failed_and_stops_at_the_refusal():
    panel = run(OVER_THE_TOP, "slip_past")
    film = panel.film
    assert (film.case, marked_line(film)) == (1, "2") and "(Rule 4.2)" in film.caption.value
    assert film.canvas.state.square_of("thief1") == "b4"
    tap(panel, "1 ✓")
    assert film.canvas.state.square_of("thief1") == "h3" and "ft-stopped" not in film.listing.value


def test_how_it_went_is_not_told_until_the_film_ends_or_is_stopped(monkeypatch):
    due = []
    monkeypatch.setattr(Panel, "later", lambda _, seconds, action: not due.append(action))

    def is_told(panel):
        return "ft-suspense" not in panel.film._dom_classes

    panel = run(OVER_THE_TOP, "slip_past")
    while not panel.film.at_the_end:
        due.pop()()
    assert not is_told(panel) and "✗" not in texts(panel.film)  # the last move takes time too
    due.pop()()
    assert is_told(panel) and "2 ✗" in texts(panel.film)
    tap(panel, "2 ✗")
    assert is_told(panel)
    tap(panel := run(SHORT, "to_the_bank"), "Next")
    assert is_told(panel)
    assert is_told(run("jump(3)", "to_the_bank")) and is_told(run("right(3)", "to_the_bank"))


def test_a_crash_ends_the_film_after_the_moves_before_it():
    panel = run("right(3)\nup(2)\njump(1)", "to_the_bank")
    assert marked_line(panel.film) == "3" and panel.film.canvas.state.square_of("thief1") == "d4"
    tap(panel, "Back")
    tap(panel, "Back")
    assert marked_line(panel.film) == "1"
    tap(panel, "Next")
    assert marked_line(panel.film) == "2"


@pytest.mark.parametrize("mission", library.missions(), ids=lambda mission: mission.name)
def test_every_mission_can_be_filmed_stepped_through_and_shuffled(mission):
    panel = run(code_in(mission.solution, "da"), mission.name)
    trip = panel.verdict.run.trip
    for shot in range(1, len(trip.shots) + 1):
        panel.film.animate((shot, 0))
    recording = Recording(mission, panel.verdict.run, 0)
    scenes = [recording.picture(moment)[0].scene for moment in recording.moments]
    assert (scenes[0], scenes[-1]) == (trip.start, trip.shots[-1].after)
    assert len(pieces_of(mission, "da").texts) == mission.par


def test_stepping_moves_the_piece_with_its_line_and_shows_the_pages_own_variables():
    verdict = check("car_chase", "højre(hen // 2)\nop(opad // 2)", "da")
    recording = Recording(library.load("car_chase"), verdict.run, 0)
    squares = [recording.picture(moment)[0].scene.square_of("car") for moment in recording.moments]
    assert squares[:2] == ["b2", "f2"] and set(recording.moments[0].variables) == {"hen", "opad"}


def test_the_best_stars_are_kept_handed_in_and_shown_to_the_teacher(tmp_path):
    give_name(run(LONG, "to_the_bank"), "Anna")
    assert progress.current().answer("to_the_bank").stars == 2
    run(SHORT, "to_the_bank")
    assert "Your best: ★★★" in texts(run(LONG, "to_the_bank"))
    page = Page("en")
    assert "3/12 ★" in texts(page)
    (tmp_path / "in").mkdir()
    (tmp_path / "in/anna.json").write_bytes(handed_in(page))
    for lesson in None, "exercises/missions-1":
        overview = Overview(Pile(tmp_path / "in"), "en", lesson)
        assert [column.exercise for column in overview.columns][:2] == ["to_the_bank", "rob_and_run"]
        assert "Missions 1" in overview.html() and "✓ ★★★" in overview.html()
        assert "★★★" in overview.csv()


def test_the_best_stars_outlive_a_long_history_and_a_merge():
    best = Answer().with_steps([Step("a", PASSED, stars=1), Step("b", PASSED, stars=3, order=1)])
    later = [Step(str(n), PASSED, stars=1, order=2 + n) for n in range(2 * MOST_STEPS)]
    long = best.with_steps(later).with_steps([Step("c", PASSED, stars=2, order=99)])
    assert long.stars == long.shortened().merged(Answer().with_steps(later)).stars == 3


def test_an_edited_number_of_stars_shows_as_three(tmp_path):
    answer = replace(Answer().with_steps([Step("a", PASSED)]), stars=10**15)
    record = json.loads(handin.HandIn("Bo", {"to_the_bank": answer}).text())
    (tmp_path / "in").mkdir()
    (tmp_path / "in/bo.json").write_text(json.dumps(record))
    assert "★★★★" not in Overview(Pile(tmp_path / "in"), "en").html()


def test_a_pages_plan_has_its_solutions_in_its_own_language():
    assert [each.number for each in plans.load("missions-2", "da").exercises] == [5, 6, 7, 8]
    assert "kup(første)" in plans.page("da", ["missions-2"])


def test_stepping_tells_of_each_move_and_of_the_refusal():
    tap(panel := run("right(3)\nup(3)", "to_the_bank"), "Step through my code")
    walkthrough = panel.opened.children[0]
    tap(panel, "Next")
    assert "3 squares to d2" in walkthrough.caption.value
    tap(panel, "Next")
    assert "(Rule 2.6)" in walkthrough.caption.value
