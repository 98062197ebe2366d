import secrets

import pytest
from class_driver import Refused, answer

from fangtyven.live import limits
from fangtyven.live.parts import knocks


def refusal(caller, action, **facts):
    with pytest.raises(Refused) as refused:
        caller.ask(action, **facts)
    return refused.value.key


def test_a_first_name_is_enough_and_the_device_is_known_after_a_restart(served):
    anna = served.join("  A\u030ase ")
    assert anna.welcome["in"] and anna.news["roll"]["name"] == "Åse"
    served.restart()
    assert served.again(anna).news["roll"] == anna.news["roll"]


def test_a_join_that_is_sent_again_makes_no_second_pupil(served):
    anna = served.join("Anna")
    served.call().ask("door.join", name="Anna", token=anna.token)
    assert served.teacher().news["roll"]["pupils"] == 1


def test_the_code_opens_the_work_and_the_name_does_not(served):
    anna = served.join("Anna")
    anna.ask("work.put", piece="answer/reward", record=answer(("x = 1", "failed")))
    assert served.join("Anna").ask("work.get", piece="answer/reward") == {}
    tablet, token, code = served.call(), secrets.token_hex(16), anna.news["roll"]["code"]
    tablet.ask("door.code", code=f" {code[:3].lower()}-{code[3:]}", token=token)
    assert tablet.hello(token=token).ask("work.get", piece="answer/reward")["source"] == "x = 1"


def test_guessing_at_codes_is_stopped_also_on_a_new_line(served):
    code, token = served.join("Anna").news["roll"]["code"], secrets.token_hex(16)
    for _ in range(int(limits.GUESSES.at_once)):
        assert refusal(served.call(), "door.code", code="AAAAAA", token=token) == "live.wrong_code"
    assert refusal(served.call(), "door.code", code=code, token=token) == "live.too_many_guesses"


def test_a_closed_class_lets_only_its_own_pupils_in(served):
    anna = served.join("Anna")
    served.teacher().ask("roll.open", open=False)
    assert refusal(served.call(), "door.join", name="Bo", token=secrets.token_hex(16)) == "live.closed"
    assert served.again(anna).welcome["in"]


def test_a_name_that_is_in_the_class_can_be_asked_about_first(served):
    served.join("Anna")
    facts = {"token": secrets.token_hex(16), "unless_known": True}
    assert refusal(served.call(), "door.join", name="ANNA", **facts) == "live.namesake"
    for _ in range(2):  # the first reply may be lost
        served.call().ask("door.join", name="Bo", **facts)
    assert served.teacher().news["roll"]["pupils"] == 2


def test_the_teachers_nod_opens_the_chosen_pupils_work_also_in_a_closed_class(served):
    anna, bo, teacher = served.join("Anna"), served.join("Bo"), served.teacher()
    teacher.ask("roll.open", open=False)
    tablet, token = served.call(), secrets.token_hex(16)
    number = tablet.ask("door.knock", name="anna", token=token)
    assert (
        tablet.ask("door.knock", token=token) == number and not tablet.hello(token=token).welcome["in"]
    )
    (knock,) = teacher.until("knocks")["knocks"]
    assert (knock["number"], knock["alike"]) == (number, [anna.id])
    for _ in range(2):
        teacher.ask("knocks.nod", knock=knock["id"], pupil=bo.id)
    assert tablet.ask("door.knock", token=token) == 0
    assert tablet.hello(token=token).news["roll"] == bo.news["roll"]
    assert token not in "".join(teacher.heard)


def test_a_knock_that_is_refused_or_given_up_leaves_the_teachers_page(served, monkeypatch):
    tablet, teacher, token = served.call(), served.teacher(), secrets.token_hex(16)
    tablet.ask("door.knock", token=token)
    teacher.ask("knocks.refuse", knock=teacher.until("knocks")["knocks"][0]["id"])
    assert refusal(tablet, "door.knock", token=token) == "live.no_nod"
    teacher.until("knocks", lambda knocks: not knocks)
    tablet.ask("door.knock", token=(token := secrets.token_hex(16)))
    teacher.until("knocks")
    monkeypatch.setattr(knocks, "SILENCE", 0)
    tablet.ask("door.knock", token=token)
    teacher.until("knocks", lambda knocks: not knocks)


def test_one_address_cannot_fill_the_teachers_page_with_knocks(served):
    tablet = served.call()
    numbers = {tablet.ask("door.knock", token=secrets.token_hex(16)) for _ in range(limits.KNOCKS_EACH)}
    assert len(numbers) == limits.KNOCKS_EACH
    assert refusal(tablet, "door.knock", token=secrets.token_hex(16)) == "live.many_knocks"


def test_a_device_that_has_left_opens_nothing_and_can_put_out_nobody_else(served):
    anna, bo = served.join("Anna"), served.join("Bo")
    for token in bo.token, anna.token:
        anna.ask("door.leave", token=token)
    assert served.again(bo).welcome["in"] and not served.again(anna).welcome["in"]
