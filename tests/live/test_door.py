import secrets

import pytest
from class_driver import Refused, answer

from fangtyven.live import limits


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
