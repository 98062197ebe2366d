import pytest
from class_driver import Refused

from fangtyven.live import limits

CALM = {"sent": None, "paused": None}


def test_everybody_is_sent_once_a_latecomer_too_and_nobody_next_week(served, monkeypatch):
    anna = served.join("Anna")
    served.teacher().ask("steering.send", page="notebooks/dice")
    sent = anna.until("steering", lambda state: state["sent"])["sent"]
    assert sent["page"] == "notebooks/dice"
    served.restart()
    assert (
        served.again(anna).news["steering"]["sent"]
        == served.join("Bo").news["steering"]["sent"]
        == sent
    )
    served.teacher().ask("steering.send", page="notebooks/dice")
    assert served.again(anna).news["steering"]["sent"] != sent
    monkeypatch.setattr(limits, "LESSON", 0)
    assert served.again(anna).news["steering"] == CALM


def test_the_teacher_can_stop_sending_and_can_send_only_to_the_pupils_pages(served):
    teacher = served.teacher()
    teacher.ask("steering.send", page="")
    assert served.join("Anna").news["steering"]["sent"]["page"] == ""
    teacher.ask("steering.send")
    for page in "notebooks/teacher", "https://example.org":
        with pytest.raises(Refused, match="bad_message"):
            teacher.ask("steering.send", page=page)
    assert served.join("Bo").news["steering"] == CALM


def test_a_pause_outlasts_a_restart_and_ends_when_the_teacher_says(served):
    anna = served.join("Anna")
    served.teacher().ask("steering.pause", paused=True)
    served.restart()
    anna = served.again(anna)
    assert anna.news["steering"]["paused"]
    served.teacher().ask("steering.pause", paused=False)
    anna.until("steering", lambda state: state == CALM)


def test_a_forgotten_pause_ends_by_itself(served, monkeypatch):
    anna = served.join("Anna")
    served.teacher().ask("steering.pause", paused=True)
    anna.until("steering", lambda state: state["paused"])
    monkeypatch.setattr(limits, "PAUSE", 0)
    anna.until("steering", lambda state: state == CALM)
