"""Accidents that a count of steps does not catch."""

import math
import os
import random
import subprocess
import sys
import time
from random import Random

import pytest
from IPython.core.interactiveshell import InteractiveShell

import fangtyven as ft
from fangtyven.bots import pupil
from fangtyven.guard import Guard, Snapshot, Stopped
from fangtyven.tutor import check, show

REWARD = "def reward(loot):\n    return (loot + 4999) // 5000 * 1000\n"
SHOW = "from fangtyven.tutor import show\n"


@pytest.fixture
def sent():
    """What a notebook's browser would get."""
    shell, found = InteractiveShell.instance(), []
    shell.display_pub.publish = shell.display_pub.clear_output = lambda *a, **k: found.append((a, k))
    yield found
    InteractiveShell.clear_instance()


@pytest.mark.parametrize(
    "body", ["show.car(2)", "d.display(d.HTML('<b>hi</b>'))", "d.clear_output()", "show.town()"]
)
def test_a_flood_of_displays_is_stopped_and_none_is_sent(sent, body):
    verdict = check("thief_name", f"{SHOW}import IPython.display as d\nwhile True:\n    {body}", "en")
    assert (verdict.mistake, verdict.line, sent) == ("picture_flood", 4, [])
    show.car(2)
    assert len(sent) == 1


def test_a_right_answer_may_show_pictures_and_they_are_kept_once():
    verdict = check("reward", f"{SHOW}show.car(2)\nshow.car(3)\n{REWARD}")
    assert (verdict.status, len(verdict.run.pictures)) == ("passed", 2)


SEARCH = """
def route(start, goal):
    queue = [[start]]
    while True:
        way = queue.pop({})
        if way == goal:
            return way
        for there in neighbours[way[-1]]:
            queue.append(way + [there])
"""
GREEDY = [
    ("way_home", SEARCH.format("")),
    ("way_home", SEARCH.format("0")),
    ("thief_name", "loot = [1]\nwhile True:\n    loot.extend(loot)"),
    ("thief_name", "loot = {}\nwhile True:\n    loot[len(loot)] = list(range(20000))"),
    ("thief_name", "loot = []\nwhile True:\n    loot.append([0] * 45)"),
    ("homing_bot", "def bot(view, moves):\n    return [moves * 9999 for n in range(10**5)]"),
]
MEASURE = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9,) * 2)
import fangtyven as ft
from fangtyven.tutor import check, library
from fangtyven.tutor.watching import Recording
kept = []
for name, source in {} * 2:
    verdict = check(name, source)
    kept.append((verdict, Recording(library.load(name), verdict.run, verdict.case)))
hoarder = "pile = []\\ndef bot(view, moves):\\n    while True: pile.append([0] * 999)"
ft.simulate(games=5, board="village", thieves=1, thief=hoarder, round_limit=3)
print(*[verdict.mistake for verdict, _ in kept])
print(next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1])
"""


def test_memory_is_watched(monkeypatch):
    monkeypatch.setattr("fangtyven.guard.running.MOST_MEMORY", 5_000_000)
    guard = Guard(steps=3000)
    with pytest.raises(Stopped) as stop, guard:
        guard.run("pile = []\nwhile True:\n    pile.append([0] * 20000)")
    assert stop.value.kind == "size"


if sys.platform == "linux":  # elsewhere, a process cannot be given a cap

    @pytest.mark.slow
    def test_answers_that_fill_the_memory_leave_the_kernel_small():
        command = [sys.executable, "-c", MEASURE.format(GREEDY)]
        mistakes, kilobytes = subprocess.check_output(command, text=True).splitlines()
        assert set(mistakes.split()) == {"too_big", "endless_loop"}
        assert int(kilobytes) < 400_000  # it is some 320 MB, and without the guard far more


def faults_of(bot, decisions=5):
    game = ft.Game("village", seed=1)
    found = [bot.choose(game.state, game.legal_moves(), Random(1))[1] for _ in range(decisions)]
    return [fault and fault.kind for fault in found]


def sleeper(view, moves):
    time.sleep(2)
    return moves[0]


@pytest.mark.parametrize(
    "code", [sleeper, "from time import sleep\ndef bot(view, moves):\n sleep(2)\n return moves[0]"]
)
def test_a_bot_has_a_budget_for_the_game(code):
    bot = pupil.Bot(code)
    assert faults_of(bot) == [None, None, "overtime", "overtime", "overtime"]
    assert faults_of(bot.fresh(), 1) == [None]


def test_a_bot_that_really_takes_its_time_meets_the_same_budget(monkeypatch):
    monkeypatch.setattr(pupil, "GAME_SECONDS", 0.01)
    code = "import threading\ndef bot(view, moves):\n threading.Event().wait(0.2)\n return moves[0]"
    assert faults_of(pupil.Bot(code), 2) == ["overtime", "overtime"]


def test_a_sleeping_bot_is_benched_in_a_tournament_and_fails_its_exercise():
    league = ft.tournament({"Slow": sleeper, "Easy": "easy"}, games=1, board="village", round_limit=20)
    assert [mishap.fault.kind for mishap in league.faults["Slow"]] == ["overtime"]
    source = "import time\ndef bot(view, moves):\n    time.sleep(2)\n    return moves[0]"
    assert check("homing_bot", source).mistake == "too_slow"


SPOILERS = [
    "import math; math.sqrt = 3",
    "import math as m; del m.sqrt",
    "import math; setattr(math, 'sqrt', 3)",
    "import os; os.path.join = 3",
    "from os import path; path.join = 3",
    "import random; random.randint = (1, 6)",
    "import builtins; builtins.len = 3",
    "import fangtyven as ft; ft.Game = 3",
    "from fangtyven.tutor import show; show.car = 2",
    "import sys; sys.modules['math'].sqrt = 3",
    "import importlib; importlib.import_module('math').sqrt = 3",
    "import sys; sys.setrecursionlimit(10**6)",
]


def shared():
    return math.sqrt, os.path.join, random.randint, len, ft.Game, show.car, sys.getrecursionlimit()


@pytest.mark.parametrize("line", SPOILERS)
def test_what_code_does_to_a_module_is_its_own_affair(line):
    before = shared()
    assert check("reward", f"{line}\n{REWARD}").status == "passed"
    assert faults_of(pupil.Bot(f"def bot(view, moves):\n {line}\n return moves[0]"), 1) == [None]
    assert shared() == before


def test_a_librarys_class_cannot_be_changed_but_the_pupils_own_can():
    before = random.Random.randint
    verdict = check("reward", "import random\ndef reward(loot):\n    random.Random.randint = 3", "en")
    assert "Random is shared" in verdict.message and random.Random.randint is before
    own = "import collections\nclass A: pass\nA.n = A().m = collections.namedtuple('P', 'x').y = 1\n"
    assert check("reward", own + REWARD).status == "passed"


def test_a_copied_function_has_modules_of_its_own_and_remembers_them():
    def spoil():
        before, math.sqrt = math.sqrt, 3
        return before

    root, guard = math.sqrt, Guard()
    copy = Snapshot(spoil).copy(guard)
    with guard:
        assert (copy(), copy()) == (root, 3)
    assert math.sqrt is root


def test_every_way_to_import_still_works():
    source = "from math import *\nimport os.path as p, xml.dom\nfound = sqrt(1), p.sep, xml.dom.Node"
    with (guard := Guard()):
        assert guard.run(source)["found"][:2] == (1, os.sep)
