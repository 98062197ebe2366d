"""Answers that a tutor of patterns got wrong, and others of the same kinds."""

import re
import sys
import tomllib
from pathlib import Path

import pytest

from fangtyven.tutor import Verdict, check, library
from fangtyven.tutor.repairs import search, trials
from fangtyven.tutor.repairs.drafts import lexicon_of

ROOT = Path(__file__).parents[2]
KINDS = tomllib.loads((ROOT / "tests" / "data" / "answers.toml").read_text(encoding="utf-8"))
ANSWERS = [
    pytest.param(each, id=f"{kind}-{each['exercise']}") for kind in KINDS for each in KINDS[kind]
]


@pytest.mark.parametrize("answer", ANSWERS)
def test_the_verdict_is_what_a_pupil_needs(answer):
    verdict = check(answer["exercise"], answer["code"], "en")
    assert verdict.status == answer.get("status", "failed"), verdict.message
    assert re.search(answer.get("says", ""), verdict.message), verdict.message
    assert not re.search(answer.get("never", "(?!)"), verdict.message)
    assert len(verdict.printed) < 11_000


def obeyed(name, code):
    kinds = []
    while (verdict := check(name, code, "en")).repaired:
        kinds, code = [*kinds, verdict.mistake], verdict.repaired
    return kinds, verdict.status


def test_two_slips_in_a_line_are_mended_one_at_a_time():
    code = "If die = steps\n    money = money + Loot"
    kinds, status = obeyed("exact_roll", code)
    assert (set(kinds), status) == ({"keyword", "single_equals", "missing_colon", "misspelt"}, "passed")


@pytest.mark.parametrize(
    ("right", "slipped"),
    [
        ("append(x", "appendx"),
        ("stops = []", "stops = ]"),
        ("stops.append", "stops,append"),
        ("for die", "fordie"),
        ("[]\nfor", "[] for"),
    ],
)
def test_what_has_run_together_is_parted_again(right, slipped):
    code = "stops = []\nfor die in range(1, 7):\n    stops.append(x + 2 * die)"
    assert check("car_stops", code.replace(right, slipped)).repaired == code


def test_the_advice_mends_the_slip_and_leaves_the_thinking():
    code = "walked, place = die, 'street'\nif die = steps:\n    walked, place = steps, 'hideout'"
    assert check("reach_hideout", code).repaired == code.replace("die = steps", "die == steps")


def test_the_search_is_bounded_by_work_and_not_by_the_clock(monkeypatch):
    exercise, code = library.load("reward"), "def reward(loot):\n    return loot loot loot loot loot"
    monkeypatch.setattr(trials, "monotonic", lambda: 0)
    monkeypatch.setattr(trials, "BUDGET", 4000)
    left = []
    for _ in range(2):
        runner = trials.Runner(exercise)
        search.best(code, lexicon_of(exercise), runner)
        left.append(runner.left)
    assert -2000 < left[0] == left[1] <= 0


def test_code_that_reaches_files_is_not_run_in_other_versions(tmp_path):
    (file := tmp_path / "notes.txt").write_text("mine")
    verdict = check("count_loot", f"import os\nos.remov({str(file)!r})\nguess = 7000", "en")
    assert (verdict.mistake, file.exists()) == ("attribute", True)


@pytest.fixture
def benchmark(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    import advice

    yield advice
    del sys.modules["advice"], sys.modules["slips"]


def test_the_benchmarks_judge_can_fail(benchmark):
    right = "if die == steps:\n    money = money + loot"
    slips = [each for each in benchmark.slips_in(right, benchmark.BUILT_ON) if each.kind == "= for =="]

    def outcome(*verdict):
        return benchmark.obeyed(lambda _: Verdict("failed", *verdict), right, slips)

    assert benchmark.obeyed(lambda code: check("exact_roll", code, "en"), right, slips).restored
    assert outcome("Write `==`.", "single_equals", 1).helped
    assert outcome("Write `==`.", "single_equals", 2).misleading
    assert outcome("Write `if_die`.", "space_in_name", 1).misleading
    assert not any(outcome("Python cannot read this line.", "syntax", 1))
