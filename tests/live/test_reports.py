import json
import re
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import pytest
from class_driver import Refused, answer

from fangtyven.classroom.collecting import Pile
from fangtyven.classroom.overview import Overview
from fangtyven.live import limits
from fangtyven.storage import handin

TICKET = "t" * 32
REPORTS = "overview.html", "overview.csv", "hand-ins.zip"


def post(served, name, **form):
    with build_opener(ProxyHandler({})).open(
        f"{served.url}class/{name}", urlencode(form).encode()
    ) as reply:
        return reply.read()


def is_refused(served, name, **form):
    with pytest.raises(HTTPError) as refusal:
        post(served, name, **form)
    with refusal.value as reply:
        return reply.code == 403


@pytest.fixture
def pupils(served):
    pupils = [served.join(name) for name in ("Anna", "Anna", "=1+1<b>")]
    pupils[1].ask("work.put", piece="answer/reward", record=answer(("private = 1", "passed")))
    pupils[2].ask("work.put", piece="answer/my_bot", record=answer(("bot = 1", "passed")))
    return pupils


def test_the_zip_gives_the_same_overview_as_the_class_and_the_same_names_as_the_wall(
    served, pupils, tmp_path
):
    (file := tmp_path / "class.zip").write_bytes(post(served, "hand-ins.zip", key=served.key))
    overview = Overview(Pile(file), "en", live=True)
    assert not overview.skipped and not overview.repeats
    assert post(served, "overview.csv", key=served.key).decode() == overview.csv()
    names = {each["id"]: each["name"] for each in served.teacher().news["wall"]["cards"]}
    assert [each.name for each in overview.pupils if "reward" in each.work.answers] == [
        names[pupils[1].id]
    ]


@pytest.mark.parametrize("report", ["overview.html", "overview.csv"])
def test_the_overview_speaks_of_no_files(served, pupils, report):
    text = post(served, report, key=served.key).decode()
    assert "Anna (2)" in text and not re.findall(r"(?i)\bfiles?\b|hand-in|\.json", text)


def test_names_stay_text_and_a_lesson_can_be_chosen(served, pupils):
    assert "\n'=1+1<b>;" in post(served, "overview.csv?lang=da", key=served.key).decode()
    page = post(served, "overview.html", key=served.key, lesson=6).decode()
    assert "=1+1&lt;b&gt;" in page and "private = 1" in page and "bot = 1" not in page


@pytest.mark.parametrize("report", REPORTS)
def test_a_report_needs_the_key_and_an_empty_class_has_one(served, report):
    served.teacher().ask("tournament.lend", ticket=TICKET)
    assert is_refused(served, report, key=TICKET, ticket=TICKET) and post(
        served, report, key=served.key
    )


def test_a_ticket_opens_the_bots_and_nothing_else_for_a_while(served, pupils, monkeypatch):
    assert is_refused(served, "bots", ticket="") and is_refused(served, "bots", ticket=TICKET)
    (teacher := served.teacher()).ask("tournament.lend", ticket=TICKET)
    sent = post(served, "bots", ticket=TICKET)
    bots = [
        handin.parse(text, file).answers["my_bot"].source for file, text in json.loads(sent).items()
    ]
    assert bots == ["", "", "bot = 1"] and b"private" not in sent
    assert is_refused(served, "bots", ticket="u" * 32)
    monkeypatch.setattr(limits, "TICKET", -1)
    teacher.ask("tournament.lend", ticket=TICKET)
    assert is_refused(served, "bots", ticket=TICKET)


def test_classes_are_kept_apart_and_deleted_for_good(served, pupils):
    first = served.teacher().news["school"]["chosen"]
    served.teacher().ask("school.rename", name="7.B", **{"class": first})
    with pytest.raises(Refused, match="class_exists"):
        served.teacher().ask("school.add", name="7.b")
    served.teacher().ask("school.add", name="8.A")
    served.join("Bo")
    assert b"Anna" not in post(served, "overview.csv", key=served.key)
    served.teacher().ask("school.delete", **{"class": first})
    assert [each["name"] for each in served.teacher().news["school"]["classes"]] == ["8.A"]
    assert not any(b"Anna" in file.read_bytes() for file in served.data.iterdir())
    assert not served.again(pupils[0]).welcome["in"]
