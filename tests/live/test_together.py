"""Votes, pooled dice and the projector's line."""

import json
import subprocess
import sys
import time
from collections import Counter
from random import Random
from urllib.request import ProxyHandler, build_opener

import pytest
from class_driver import AsCommand, Refused

from fangtyven.chance import lessons, pools
from fangtyven.live import ballots, limits
from fangtyven.live.parts import dice
from fangtyven.live.parts.vote import ANSWER, GUESS, SPREAD
from fangtyven.live.store import NotStored
from fangtyven.text import rulebook, words


def refusal(caller, action, **facts):
    with pytest.raises(Refused) as refused:
        caller.ask(action, **facts)
    return refused.value.key


def now(caller, topic):
    """A pupil's news comes before the reply to the next message."""
    caller.ask("ping")
    return caller.news.get(topic)


def tries(watcher, n):
    return watcher.until("dice", lambda state: state and state["chart"]["tries"] == n)["chart"]


@pytest.fixture
def teacher(served):
    return served.teacher()


# The questions


def test_every_rule_and_every_lesson_on_chance_has_questions():
    names = ballots.names()
    assert {name.partition("/")[0] for name in names if "/" in name} == set(rulebook.NUMBERS)
    assert {name.partition("-")[0] for name in names if "-" in name} == set(lessons.MAKERS)


@pytest.mark.parametrize("lang", words.LANGUAGES)
def test_each_question_can_be_got_right_and_wrong_and_has_a_why(lang):
    for name in ballots.names():
        mistake = ballots.load(name).mistake(Counter(ballots.load(name).options))
        asked, answered = ballots.sheet(name, lang), ballots.sheet(name, lang, True, mistake)
        assert set() < set(answered["right"]) < {option["id"] for option in asked["options"]}, name
        assert asked["question"] and answered["why"], name
        assert not {"right", "answer", "why", "rule"} & asked.keys(), name


def test_a_squares_button_lies_over_its_square():
    options = ballots.sheet("2.1/1", "en")["options"]  # 7 by 4, with margins of 0.6
    box = next(option["box"] for option in options if option["id"] == "c3")
    assert box == pytest.approx([2.6 / 8.2, 1.6 / 5.2, 1 / 8.2, 1 / 5.2])


def test_a_pupils_own_wrong_square_is_explained_and_to_the_class_the_commonest(served, teacher):
    pupils = [served.join(name) for name in ("Anna", "Bo", "Cai")]
    teacher.ask("vote.open", name="2.1/1", round=1)
    for pupil, options in zip(pupils, ["e3 b1", "e3 f1", "e3 f1"], strict=True):
        pupil.ask("vote.cast", round=1, options=options)
    teacher.ask("vote.step", round=1, step=ANSWER)
    assert "b1" in pupils[0].ask("vote.look", round=1)["why"]
    assert "f1" in served.projector().ask("vote.look", round=1)["why"]


@pytest.mark.slow
def test_the_questions_and_the_dice_need_no_widgets():
    code = """if True:
        import sys
        sys.modules.update(dict.fromkeys(["ipywidgets", "ipycanvas", "IPython", "numpy", "psutil"]))
        from fangtyven.live.parts import dice, vote
        for name in vote.ballots.names():
            vote.ballots.sheet(name, "da", True)
        for name in dice.pools.NAMES:
            dice.drawn(name, frozenset(), True, "da")"""
    subprocess.run([sys.executable, "-c", code], check=True)


# A vote


def test_the_spread_and_the_answer_come_only_when_the_teacher_shows_them(served, teacher):
    anna, bo, projector = served.join("Anna", lang="da"), served.join("Bo"), served.projector()
    teacher.ask("vote.open", name="bank-near", round=7)
    for pupil, option in (anna, "certain"), (anna, "possible"), (anna, "possible"), (bo, "certain"):
        pupil.ask("vote.cast", round=7, options=option)
    assert "counts" not in projector.until("vote", lambda vote: vote["voted"] == 2)
    assert now(anna, "vote") == {"round": 7, "name": "bank-near", "step": GUESS, "mine": ["possible"]}

    teacher.ask("vote.step", round=7, step=SPREAD)
    assert now(bo, "vote")["counts"] == {"possible": 1, "certain": 1}
    assert refusal(bo, "vote.cast", round=7, options="possible") == "live.vote_closed"
    assert anna.ask("vote.look", round=7)["title"] == "Hen til banken"
    assert projector.ask("vote.look", round=7)["title"] == "To the bank"
    assert not any('"right"' in text or '"why"' in text for text in anna.heard + projector.heard)

    teacher.ask("vote.step", round=7, step=ANSWER)
    teacher.ask("vote.step", round=7, step=GUESS)  # too late
    assert anna.ask("vote.look", round=7)["answer"] == "Svar: Muligt"


def test_the_class_can_vote_again_after_the_spread(served, teacher):
    anna = served.join("Anna")
    teacher.ask("vote.open", name="2.1/1", round=1)
    anna.ask("vote.cast", round=1, options="e3 a1")
    for step in SPREAD, GUESS:
        teacher.ask("vote.step", round=1, step=step)
    anna.ask("vote.cast", round=1, options="e3 g1")
    teacher.ask("vote.step", round=1, step=SPREAD)
    assert (now(anna, "vote")["counts"], anna.news["vote"]["voted"]) == ({"e3": 1, "g1": 1}, 1)


def test_only_a_vote_that_fits_the_open_question_counts(served, teacher):
    anna = served.join("Anna")
    assert refusal(anna, "vote.cast", round=1, options="certain") == "live.round_over"
    assert refusal(teacher, "vote.open", name="fair-first", round=1) == "live.bad_message"
    teacher.ask("vote.open", name="bank-near", round=1)
    for options in "maybe", "possible certain", ["possible"]:
        assert refusal(anna, "vote.cast", round=1, options=options) == "live.bad_message"
    assert refusal(anna, "vote.step", round=1, step=ANSWER) == "live.not_allowed"
    teacher.ask("vote.open", name="bank-far", round=2)
    assert refusal(anna, "vote.cast", round=1, options="certain") == "live.round_over"


def test_a_round_that_is_opened_twice_keeps_its_votes_and_the_next_has_none(served, teacher):
    anna = served.join("Anna")
    teacher.ask("vote.open", name="bank-near", round=1)
    anna.ask("vote.cast", round=1, options="certain")
    teacher.ask("vote.open", name="bank-near", round=1)
    assert now(anna, "vote")["mine"] == ["certain"]
    teacher.ask("dice.open", name="bank-try", round=2)
    teacher.ask("vote.end", round=1)
    assert now(anna, "vote") is None and anna.news["dice"]["had"] == 0


def test_one_pupils_vote_is_news_to_no_other(served, teacher):
    anna, bo = served.join("Anna"), served.join("Bo")
    teacher.ask("vote.open", name="bank-near", round=1)
    now(bo, "vote")
    anna.ask("vote.cast", round=1, options="certain")
    teacher.until("vote", lambda vote: vote["voted"])
    now(bo, "vote")
    assert sum('"news": "vote"' in text for text in bo.heard) == 1


def test_a_vote_that_cannot_be_stored_is_not_counted(served, teacher, monkeypatch):
    def full(*_):
        raise NotStored("live.not_kept")

    anna = served.join("Anna")
    teacher.ask("vote.open", name="bank-near", round=1)
    with monkeypatch.context() as patch:
        patch.setattr(served.server.school.chosen.store, "write", full)
        assert refusal(anna, "vote.cast", round=1, options="certain") == "live.not_kept"
        assert refusal(teacher, "dice.open", name="bank-try", round=2) == "live.not_kept"
    assert served.projector().news["vote"]["voted"] == 0


@pytest.mark.parametrize("restarted", [False, True])
def test_a_vote_that_is_left_open_is_gone_next_week(served, teacher, monkeypatch, restarted):
    anna = served.join("Anna")
    teacher.ask("vote.open", name="bank-near", round=1)
    anna.ask("vote.cast", round=1, options="certain")
    next_week = time.time() + 7 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: next_week)
    if restarted:
        served.restart()
    assert now(served.again(anna), "vote") is None
    assert served.inside(lambda room: room.store.read("SELECT * FROM shares")) == []


def test_a_merged_pupil_has_one_vote_and_a_removed_one_none(served, teacher):
    anna, twin, tablet, bo = map(served.join, ["Anna", "Anna", "Anna", "Bo"])
    teacher.ask("vote.open", name="bank-near", round=1)
    for pupil, option in (twin, "possible"), (tablet, "certain"), (bo, "impossible"):
        pupil.ask("vote.cast", round=1, options=option)
    teacher.ask("vote.step", round=1, step=SPREAD)
    for gone in twin, tablet:
        teacher.ask("roll.merge", pupil=gone.id, into=anna.id)
    teacher.ask("roll.remove", pupil=bo.id)
    assert (now(anna, "vote")["mine"], anna.news["vote"]["counts"]) == (["possible"], {"possible": 1})


# The dice


@pytest.mark.parametrize("name", pools.NAMES)
def test_the_exact_chances_are_the_lessons_and_many_rolls_come_near_them(name):
    pool, rolls = pools.load(name), Random(1).choices(range(1, 7), k=20_000)
    counts = Counter(pools.Tally().after(pool, rolls, 3000).outcomes)
    pairs = list(zip(pool.rows(counts, "en"), pool.chances(), strict=True))
    assert [row.times / 3000 for row, _ in pairs] == pytest.approx(pool.chances(), abs=0.025)
    chance = round(100 * sum(share for row, share in pairs if row.hit))
    assert chance == lessons.facts_of(name, "en")["chance"]


def test_a_roll_that_is_sent_twice_counts_once(served, teacher, monkeypatch):
    monkeypatch.setattr(dice, "DICE", Random(1))
    anna, bo = served.join("Anna"), served.join("Bo")
    teacher.ask("dice.open", name="jail-try1", round=1)
    assert [anna.ask("dice.roll", round=1, had=0) for _ in range(2)] == [1, 1]
    assert [anna.ask("dice.roll", round=1, had=1, many=True) for _ in range(2)] == [11, 11]
    assert [bo.ask("dice.roll", round=1, had=0, pips=6) for _ in range(2)] == [1, 1]
    assert refusal(bo, "dice.roll", round=1, had=1, pips=7) == "live.bad_message"
    assert tries(teacher, 12) == bo.ask("dice.chart", round=1, own=False)
    assert bo.ask("dice.chart", round=1, own=False, seen=12) is None
    assert bo.ask("dice.chart", round=1, own=True)["text"] == "Broken out: 1 of 1."
    assert sum('"news": "dice"' in text for text in bo.heard) == 2  # the start, and Bo's own roll


def test_a_thiefs_rolls_count_once_the_stay_is_over(served, teacher):
    anna = served.join("Anna")
    teacher.ask("dice.open", name="jail-try2", round=1)
    for had, pips in enumerate([3, 6, 1, 2, 4]):
        anna.ask("dice.roll", round=1, had=had, pips=pips)
    assert tries(teacher, 2)["text"] == "Broken out: 1 of 2."
    assert now(anna, "dice")["text"] == "No 6. The thief has 1 try left."


def test_one_pupil_cannot_swamp_the_chart(served, teacher):
    anna = served.join("Anna")
    teacher.ask("dice.open", name="jail-try6", round=1)
    had = anna.ask("dice.roll", round=1, had=0, pips=6)
    for _ in range(limits.TRIES // dice.AT_ONCE + 2):
        had = anna.ask("dice.roll", round=1, had=had, many=True)
    assert anna.ask("dice.roll", round=1, had=had, pips=6) == had
    assert anna.ask("dice.chart", round=1, own=True)["tries"] == limits.TRIES


def test_the_teacher_lays_the_chances_over_the_chart_and_starts_afresh(served, teacher):
    anna = served.join("Anna")
    teacher.ask("dice.open", name="bank-try", round=1)
    anna.ask("dice.roll", round=1, had=0, many=True)
    assert "Chance: 17" not in tries(teacher, 10)["picture"]
    teacher.ask("dice.step", round=1, step=1)
    assert "Chance: 17" in anna.ask("dice.chart", round=1, own=False)["picture"]
    teacher.ask("dice.open", name="bank-try", round=2)
    assert anna.ask("dice.chart", round=2, own=False)["tries"] == 0


@pytest.mark.slow
def test_votes_and_rolls_survive_a_killed_server(site, tmp_path):
    with AsCommand(site, tmp_path / "data") as served:
        anna = served.join("Anna")
        served.teacher().ask("vote.open", name="bank-near", round=1)
        anna.ask("vote.cast", round=1, options="certain")
        served.restart()
        anna = served.again(anna)
        assert anna.news["vote"]["mine"] == ["certain"] and "dice" not in anna.news
        served.teacher().ask("dice.open", name="jail-try6", round=2)
        had = anna.ask("dice.roll", round=2, had=0, many=True)
        anna.ask("dice.roll", round=2, had=had, pips=2)
        before = now(anna, "dice")
        served.restart()
        assert served.again(anna).news["dice"] == before
        assert served.projector().news["dice"]["chart"]["tries"] == 10


# The projector


def test_the_projector_gets_no_name_code_or_key_even_when_it_leads(served):
    anna = served.join("Annabella")
    projector = served.call("projector").hello(key=served.key)
    assert projector.ask("vote.list") and projector.ask("dice.list")
    projector.ask("dice.open", name="bank-try", round=1)
    anna.ask("dice.roll", round=1, had=0)
    tries(projector, 1)
    assert refusal(projector, "roll.remove", pupil=anna.id) == "live.not_allowed"
    page = build_opener(ProxyHandler({})).open(f"{served.url}projector").read().decode()
    assert json.dumps(served.url) in page
    for secret in "Annabella", anna.news["roll"]["code"], served.key:
        assert secret not in page + "".join(projector.heard)


@pytest.mark.parametrize("who", [{}, {"key": "wrong"}])
def test_without_the_key_the_projector_only_watches(served, who):
    projector = served.call("projector").hello(**who)
    assert refusal(projector, "vote.open", name="bank-near", round=1) == "live.not_allowed"
