import time
from dataclasses import asdict
from datetime import UTC, datetime

import pytest
from class_driver import Refused, answer

from fangtyven.live import limits
from fangtyven.live.parts import wall
from fangtyven.storage.answers import Step
from fangtyven.storage.outcomes import Outcome

WEEK = 7 * 24 * 3600


def ago(seconds):
    return datetime.fromtimestamp(time.time() - seconds, UTC).isoformat(timespec="seconds")


def tries(pupil, exercise, *mistakes, age=0):
    """An attempt for each mistake. One with none is passed."""
    steps = [
        Step(f"x = {n}", "failed" if kind else "passed", kind, id=str(n), order=n, time=ago(age))
        for n, kind in enumerate(mistakes)
    ]
    pupil.ask("work.put", piece=f"answer/{exercise}", record=answer(*steps))


def guesses(pupil, **outcomes):
    scenes = {name: asdict(each) for name, each in outcomes.items()}
    pupil.ask("work.put", piece="scenes", record={"scenes": scenes})


def is_at(pupil, page="exercises/06-reward", task="", behind=0):
    clock = int((time.time() - behind) * 1000)
    pupil.ask("wall.at", page=page, task=task, step=2, steps=9, done=1, tasks=6, clock=clock)


def the_wall(served, lang="en"):
    return served.teacher(lang=lang).news["wall"]


def card(served, lang="en"):
    (only,) = the_wall(served, lang)["cards"]
    return only


@pytest.fixture
def anna(served):
    return served.join("Anna")


def test_the_wall_follows_where_a_pupil_is_and_whether_they_are_there(served, anna):
    teacher = served.teacher(lang="da")
    is_at(anna, task="5.3")
    (shown,) = teacher.until("wall", lambda state: state["cards"][0]["place"])["cards"]
    assert shown["online"] and shown["place"]["page"] == "Lektion 6"
    assert card(served)["place"] == {
        "page": "Lesson 6",
        "task": "5.3 Thieves only",
        "done": 1,
        "tasks": 6,
    }
    anna.close()
    teacher.until("wall", lambda state: not state["cards"][0]["online"])


def test_a_pupil_cannot_write_on_the_wall_or_read_it(served, anna):
    is_at(anna, page="rude", task="words")
    assert card(served)["place"] | {"page": "Home", "task": "Step 2 of 9"} == card(served)["place"]
    assert anna.news["wall"] == {"hand": False} and "wall" not in served.projector().news
    for action in "wall.look", "wall.lower", "roll.code", "steering.pause", "tournament.lend":
        with pytest.raises(Refused, match="not_allowed"):
            anna.ask(action, pupil=anna.id, paused=False, ticket="a" * 32)


def test_stuck_is_the_overviews_and_is_timed_from_the_first_try_also_after_a_restart(served, anna):
    tries(anna, "reward", "syntax", "syntax", age=300)
    assert card(served)["stuck"] is None
    tries(anna, "reward", "syntax", "syntax", "syntax")
    stuck = card(served)["stuck"]
    assert stuck["on"].startswith("6.5 ")
    assert served.teacher().ask("wall.clock") - stuck["since"] == pytest.approx(300, abs=60)
    served.restart()
    assert card(served)["stuck"] == stuck
    tries(served.again(anna), "reward", "syntax", "syntax", "syntax", "")
    assert card(served)["stuck"] is None


@pytest.mark.parametrize("behind", [-WEEK, WEEK])
def test_a_devices_clock_may_be_a_week_off(served, anna, behind):
    is_at(anna, behind=behind)
    tries(anna, "reward", *["syntax"] * 3, age=behind + 300)
    assert time.time() - card(served)["stuck"]["since"] == pytest.approx(300, abs=60)


def test_last_weeks_exercise_counts_only_once_it_is_tried_again(served, anna):
    tries(anna, "reward", *["syntax"] * 3, age=WEEK)
    assert (card(served)["stuck"], the_wall(served)["mistake"]) == (None, None)
    tries(anna, "reward", *["syntax"] * 4)
    assert time.time() - card(served)["stuck"]["since"] < 60


def test_one_who_has_gone_on_is_not_stuck_in_whichever_order_the_work_comes(served, anna):
    tries(anna, "bags", "")
    tries(anna, "reward", *["syntax"] * 3, age=100)
    assert card(served)["stuck"] is None


def test_a_hand_and_being_stuck_are_over_with_the_lesson(served, anna, monkeypatch):
    tries(anna, "reward", *["syntax"] * 3)
    anna.ask("wall.hand", up=True)
    anna.until("wall", lambda state: state["hand"])
    monkeypatch.setattr(limits, "LESSON", -1)
    served.inside(lambda room: room.part(wall.Wall).sweep())
    anna.until("wall", lambda state: not state["hand"])
    assert (card(served)["stuck"], card(served)["hand"]) == (None, None)


def test_a_hand_keeps_its_place_in_the_queue_until_the_teacher_lowers_it(served, anna):
    anna.ask("wall.hand", up=True)
    since = card(served)["hand"]
    served.restart()
    anna = served.again(anna)
    anna.ask("wall.hand", up=True)
    assert since and card(served)["hand"] == since and anna.news["wall"]["hand"]
    served.teacher().ask("wall.lower", pupil=anna.id)
    anna.until("wall", lambda state: not state["hand"])


def test_the_commonest_mistake_is_the_one_that_most_pupils_still_have(served):
    anna, bo, cem, dina = map(served.join, ["Anna", "Bo", "Cem", "Dina"])
    tries(anna, "reward", *["curly_quotes"] * 9)
    tries(bo, "reward", "curly_quotes", "missing_colon")
    tries(cem, "reward", "missing_colon")
    tries(dina, "reward", "curly_quotes", "")
    mistake = the_wall(served)["mistake"]
    assert (mistake["name"], mistake["pupils"]) == ("a missing colon", [bo.id, cem.id])


def test_wrong_guesses_count_while_the_class_is_guessing(served, anna):
    bo = served.join("Bo")
    for pupil in anna, bo:
        guesses(
            pupil,
            **{"1.1/1": Outcome(False, ago(1500)), "5.3/2": Outcome(False), "5.3/1": Outcome(True)},
        )
    assert the_wall(served)["mistake"] == {
        "name": "a wrong guess in example 2",
        "where": "5.3 Thieves only",
        "pupils": [anna.id, bo.id],
    }
    tries(bo, "bags", "")
    guesses(anna, **{"jail-due/1": Outcome(answer="larger", mistake="due")})
    assert the_wall(served)["mistake"]["pupils"] == [anna.id]
    assert "A six is due" in served.teacher().ask("wall.look", pupil=anna.id)["html"]


def test_one_who_guesses_wrong_on_and_on_is_stuck_from_the_first_of_those_guesses(served, anna):
    made = {"5.1/1": False, "5.1/2": True, "5.2/1": False, "5.2/2": False, "5.3/1": False}
    for age, (name, right) in zip([500, 400, 200, 60, 30], made.items(), strict=True):
        guesses(anna, **{name: Outcome(right, ago(age))})
    assert card(served)["stuck"] is None
    guesses(anna, **{"5.3/2": Outcome(False, ago(10))})
    stuck = card(served)["stuck"]
    assert stuck["on"] == "5.3 Thieves only"
    assert time.time() - stuck["since"] == pytest.approx(200, abs=60)
    guesses(anna, **{"5.4/1": Outcome(True)})
    assert card(served)["stuck"] is None


def test_one_who_does_nothing_in_a_lesson_is_quiet_until_a_try_or_another_step(served, anna):
    teacher = served.teacher()

    def wait():
        def pass_time(room):
            room.part(wall.Wall).stirred[anna.id] -= limits.QUIET + 1
            room.part(wall.Wall).sweep()

        served.inside(pass_time)

    is_at(anna, task="reward")
    assert teacher.until("wall", lambda state: state["cards"][0]["place"])["cards"][0]["quiet"] is None
    wait()
    teacher.until("wall", lambda state: state["cards"][0]["quiet"])
    is_at(served.again(anna), task="reward")  # weak Wi-Fi is no sign of life
    assert card(served)["quiet"]
    tries(anna, "reward", "syntax")
    assert not card(served)["quiet"]
    wait()
    is_at(anna, task="bags")
    assert not card(served)["quiet"]
    anna.ask("wall.at", page="notebooks/start", task="", step=1, steps=1, done=0, tasks=0, clock=0)
    wait()
    assert not card(served)["quiet"]


def test_an_opened_card_shows_the_code_as_text(served, anna):
    steps = [
        Step("<b>", "failed", "missing_colon", hints=2),
        Step("<i>", "failed", "missing_colon", order=1),
    ]
    anna.ask("work.put", piece="answer/reward", record=answer(*steps))
    tries(anna, "bags", "", age=100)
    teacher = served.teacher()
    seen = teacher.ask("wall.look", pupil=anna.id)
    assert [name for name, _ in seen["exercises"]] == ["bags", "reward"]
    for part in "&lt;i&gt;", "2 attempts, 2 hints", "a missing colon":
        assert part in seen["html"]
    assert "x = 0" in teacher.ask("wall.look", pupil=anna.id, exercise="bags")["html"]
    is_at(anna, task="bags")
    assert teacher.ask("wall.look", pupil=anna.id)["exercise"] == "bags"


def test_namesakes_are_numbered_until_one_is_renamed(served, anna):
    _, other = served.join("Åse"), served.join("anna")
    assert [each["name"] for each in the_wall(served)["cards"]] == ["Anna (1)", "anna (2)", "Åse"]
    served.teacher().ask("roll.rename", pupil=other.id, name="Anna B")
    assert [each["name"] for each in the_wall(served)["cards"]] == ["Anna", "Anna B", "Åse"]


def test_a_merged_pupil_still_waits_and_a_removed_one_leaves_nothing(served, anna):
    twin, teacher = served.join("Zwilling"), served.teacher()
    tries(anna, "bags", "", age=100)
    tries(twin, "reward", *["syntax"] * 3)
    twin.ask("wall.hand", up=True)
    teacher.ask("roll.merge", pupil=twin.id, into=anna.id)
    assert card(served)["hand"] and card(served)["stuck"]
    assert teacher.ask("roll.code", pupil=anna.id) == anna.news["roll"]["code"]
    teacher.ask("roll.remove", pupil=anna.id)
    assert the_wall(served) == {"cards": [], "mistake": None}
    stored = b"".join(file.read_bytes() for file in served.data.iterdir())
    assert b"Zwilling" not in stored and b"reward" not in stored
