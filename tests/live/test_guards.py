"""Who may do what, from where, and how much."""

import re
import socket
import tracemalloc
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path

import pytest
import websocket
from class_driver import InThread, Refused, answer
from hypothesis import given
from hypothesis import strategies as st

from fangtyven.live import limits
from fangtyven.live.door import Door
from fangtyven.live.parts import PARTS
from fangtyven.live.school import School
from fangtyven.site.contents import write_manifest

LIVE = Path(limits.__file__).parent
CLOSED = (OSError, websocket.WebSocketException)
TOPICS = {"door": Door, "school": School} | {part.topic: part for part in PARTS}


def actions(role):
    return [
        f"{topic}.{name.removeprefix(f'{role}_')}"
        for topic, kind in TOPICS.items()
        for name in dir(kind)
        if name.startswith(f"{role}_") and callable(getattr(kind, name))
    ]


def get(served, path, **headers):
    connection = HTTPConnection("127.0.0.1", served.port)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    response.text = response.read().decode(errors="replace")
    connection.close()
    return response


def outcome(caller, action, /, **facts):
    try:
        caller.ask(action, **facts)
    except Refused as refusal:
        return refusal.key
    return "ok"


def test_the_site_is_handed_out_and_marked_as_a_class(served):
    assert get(served, "/").text == "<p>Hej</p>"
    assert "data-ft-class" in (page := get(served, "/lab/index.html")).text
    assert get(served, "/lab/", **{"If-None-Match": page.getheader("ETag")}).status == 304
    assert get(served, "/lab?home=en").getheader("Location") == "lab/?home=en"


def test_slow_devices_share_one_copy_of_a_large_file(served):
    (served.site / "large.bin").write_bytes(bytes(size := 10_000_000))
    write_manifest(served.site)
    assert len(get(served, "/large.bin").text) == size
    with ExitStack() as stack:
        tracemalloc.start()
        stack.callback(tracemalloc.stop)
        for _ in range(3):
            device = stack.enter_context(socket.create_connection(("127.0.0.1", served.port)))
            device.sendall(b"GET /large.bin HTTP/1.1\r\nHost: localhost\r\n\r\n")
            device.recv(1)
        assert served.inside(lambda _: tracemalloc.get_traced_memory()[1]) < size


def test_nothing_else_is_handed_out(served):
    (served.site / "private.txt").write_text("mine")
    paths = "/private.txt", "/../data/teacher-key.txt", "/%2e%2e/data/teacher-key.txt", "/%00", "/%ff"
    for path in *paths, "/class/scripts/../../live/schema.sql", "/class/scripts/" + "a" * 300 + ".js":
        assert get(served, path).status in (400, 404), path


def test_the_teachers_pages_need_the_key(served):
    assert len(served.key) >= 32
    assert get(served, f"/teacher?key={served.key}").status == 200
    for key in "", "?key=", f"?key={served.key[:-1]}", "?key=%C3%A6":
        refused = get(served, f"/teacher{key}")
        assert refused.status == 403 and served.key not in refused.text
    with pytest.raises(Refused, match="no_key"):
        served.call("teacher").hello(key=served.key.swapcase())


def test_nobody_else_can_do_what_the_teacher_can(served):
    others = served.join("Anna"), served.call(), served.projector(), served.call("teacher")
    assert {"roll.remove", "school.delete"} <= {*actions("teacher")}
    for action in {*actions("teacher")} - {*actions("pupil"), *actions("guest")}:
        assert {outcome(other, action, key=served.key) for other in others} == {"live.not_allowed"}


def test_a_stranger_can_do_nothing_that_a_pupil_can(served):
    strangers = served.call().hello(), served.projector(), served.call().hello(token="0" * 32)
    for action in {*actions("pupil")} - {*actions("guest"), *actions("projector")}:
        assert {outcome(each, action, pupil=1) for each in strangers} == {"live.not_allowed"}


def test_a_pupil_reads_and_changes_only_their_own_work(served):
    anna, bo = served.join("Anna"), served.join("Bo")
    anna.ask("work.put", piece="answer/reward", record=answer(("hers", "passed")))
    assert bo.ask("work.get", piece="answer/reward", pupil=anna.id) == {}
    bo.ask("work.put", piece="answer/reward", record=answer(("his", "failed")), pupil=anna.id)
    assert anna.ask("work.get", piece="answer/reward")["attempts"] == 1
    secrets = "hers", anna.news["roll"]["code"], served.key
    assert not [secret for secret in secrets if secret in "".join(bo.heard + served.projector().heard)]


@pytest.mark.parametrize(
    "origin", ["http://other.example", "null", "http://127.0.0.1:1", "http://localhost"]
)
def test_a_page_from_elsewhere_is_refused(served, origin):
    for path in "/", f"/teacher?key={served.key}", "/class/scripts/dom.js":
        assert get(served, path, Origin=origin).status == 403
    for path in "line", "teacher", "projector":
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            served.call(path, origin=origin)


def test_a_strangers_name_for_this_computer_is_refused(served):
    host = f"other.example:{served.port}"
    assert get(served, "/", Host=host, Origin=f"http://{host}").status == 403


def test_behind_a_proxy_the_schools_address_is_ours_and_guesses_are_counted_by_pupil(site, tmp_path):
    with InThread(site, tmp_path / "data", "--address", "https://skole.example/6b") as served:
        assert served.server.place.address == "https://skole.example/6b/"

        def guess(address):
            through = {"host": "skole.example", "origin": "https://skole.example"}
            caller = served.call(header={"X-Real-Ip": address}, **through)
            return outcome(caller, "door.code", code="AAAAAA", token="0" * 32)

        assert [guess("192.0.2.1") for _ in range(11)][-1] == "live.too_many_guesses"
        assert guess("192.0.2.2") == "live.wrong_code"


def test_a_page_that_is_open_from_last_weeks_address_may_call(served):
    before, anna = served.url.rstrip("/"), served.join("Anna")
    served.stop()
    served.port = 0
    served.start()
    assert served.call(origin=before).hello(token=anna.token).welcome["in"]


def test_a_flood_is_refused_and_then_cut_off_while_the_others_are_answered(served, monkeypatch):
    monkeypatch.setattr(limits, "REFUSALS", limits.Rate(5, 0))
    served.server.messages.rate = limits.Rate(50, 0)
    anna, bo = served.join("Anna"), served.join("Bo")
    assert [outcome(anna, "ping") for _ in range(55)] == ["ok"] * 50 + ["live.too_fast"] * 5
    with pytest.raises(CLOSED):
        anna.send("ping")
        anna.until("never")
    assert outcome(bo, "ping") == "ok"
    assert outcome(served.again(anna), "ping") == "live.too_fast"  # a new line gives no new allowance


def test_a_message_past_the_limit_closes_the_line(served):
    anna = served.join("Anna")
    with pytest.raises(CLOSED):
        anna.ask("ping", filling="x" * limits.MESSAGE)
    assert served.again(anna).welcome["in"]


def test_there_are_limits_to_pupils_work_and_lines(served, monkeypatch):
    for name, limit in {"PUPILS": 1, "PIECES": 2, "LINES_EACH": 2, "STRANGERS_EACH": 2}.items():
        monkeypatch.setattr(limits, name, limit)
    anna = served.join("Anna")
    puts = [
        outcome(anna, "work.put", piece=f"answer/{n}", record=answer(("x", "failed"))) for n in "abca"
    ]
    assert puts == ["ok", "ok", "live.too_much_work", "ok"]
    assert outcome(served.again(anna), "ping") == outcome(served.again(anna), "ping") == "ok"
    with pytest.raises(CLOSED):
        anna.until("never")
    assert outcome(served.call(), "door.join", name="Bo", token="0" * 32) == "live.class_full"
    assert outcome(served.call(), "door.join", name="B" * 41, token="0" * 32) == "live.long_name"
    with pytest.raises(websocket.WebSocketBadStatusException, match="503"):
        served.call()


@pytest.mark.parametrize("text", ["", "[]", "{", '{"id": "1"}', "[" * 100_000])
def test_what_is_no_message_closes_the_line(served, text):
    (caller := served.call()).socket.send(text)
    with pytest.raises(CLOSED):
        caller.hear()


def test_a_fault_in_one_topic_does_not_silence_the_others(served, monkeypatch, caplog):
    monkeypatch.setattr(TOPICS["work"], "for_pupil", lambda *_: 1 / 0)
    assert "steering" in served.join("Anna").news and "ZeroDivisionError" in caplog.text
    caplog.clear()


def test_connections_past_the_limit_are_closed_and_the_class_goes_on(served, monkeypatch):
    anna = served.join("Anna")
    monkeypatch.setattr(limits, "CONNECTIONS", 2)
    with socket.create_connection(("127.0.0.1", served.port)), pytest.raises(OSError):
        get(served, "/")
    assert outcome(anna, "ping") == "ok"


ODD = st.sampled_from(
    [None, True, -1, 0, 1, 2, 2**70, 1.5, "", "1", "\ud800", "\0", "scenes", "answer/a"]
)
VALUES = st.recursive(ODD, lambda inner: st.lists(inner) | st.dictionaries(st.just("history"), inner))


def test_no_message_causes_a_fault(served):
    """The fixture also fails on a fault that is only logged."""
    source = "".join(file.read_text(encoding="utf-8") for file in LIVE.rglob("*.py"))
    fields = sorted(set(re.findall(r'message\.\w+\(\s*"(\w+)"', source)) | {"name", "pupil"})
    served.inside(lambda _: setattr(served.server.messages, "rate", limits.Rate(10**6, 0)))
    callers = {"guest": served.call(), "pupil": served.join("Anna"), "teacher": served.teacher()}
    hanging_up = "school.", "roll.remove", "roll.merge", "door.leave"

    @given(
        st.fixed_dictionaries(dict.fromkeys(fields, VALUES))
        | VALUES.map(lambda v: dict.fromkeys(fields, v))
    )
    def send(facts):
        for role, caller in callers.items():
            for action in actions(role):
                if not action.startswith(hanging_up):
                    assert outcome(caller, action, **facts) != "live.fault", action

    send()
