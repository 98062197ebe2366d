import importlib.util
import linecache
import pickle
import sys
import threading

import pytest

from fangtyven.guard import CopyError, Guard, Snapshot, Stopped

STOPPED = [
    ("while True: pass", "loop", 1),
    ("while True:\n try:\n  while True: pass\n except: pass", "loop", 3),
    ("while True:\n try: x = 1\n finally: continue", "loop", 1),
    ("def f():\n try:\n  while 1: pass\n finally:\n  return 5\nf()", "loop", 3),
    ("import contextlib\nwith contextlib.suppress(BaseException):\n while 1: pass", "loop", 3),
    ("import itertools\n[n for n in itertools.count() if n < 0]", "loop", 2),
    ("import itertools\nsum(n for n in itertools.count())", "loop", 2),
    ("x = 1\nlist(iter(lambda: 1, 2))", "loop", 2),
    ("def f():\n for n in range(9): pass\nwhile True:\n for m in range(5):\n  f()", "loop", 3),
    ("for n in range(3):\n while n < 5:\n  pass", "loop", 2),
    ("route = [1]\nfor step in route:\n route.append(step)", "loop", 2),
    ("def g(): return 1\ndef f(n):\n g()\n return f(n + 1)\nf(0)", "recursion", 4),
    ("f = lambda: f()\nf()", "recursion", 1),
    ("text = 'a'\nwhile True:\n text += text", "size", 3),
    ("n = 2\nwhile True:\n n = n * n", "size", 3),
    ("while True:\n print('hello')", "output", 2),
    ("import sys\nsys.stderr.write('a' * 10**6)", "output", 2),
    ("try:\n x = input('?')\nexcept:\n x = 1", "input", 2),
    ("import sys\nsys.stdin.readline()", "input", 2),
    ("x = 1\nexit()", "exit", 2),
    ("import sys\nsys.exit(1)", "exit", 2),
]


@pytest.mark.parametrize(("source", "kind", "line"), STOPPED)
def test_code_is_stopped_with_its_line(source, kind, line):
    guard, before = Guard(steps=10_000), (sys.stdin, sys.stdout, sys.stderr)
    with pytest.raises(Stopped) as stop, guard:
        guard.run(source)
    assert (stop.value.kind, stop.value.line) == (kind, line)
    assert stop.value.spot.code == source.split("\n")[line - 1].strip()
    assert stop.value.text("da") != stop.value.text("en")
    assert (sys.stdin, sys.stdout, sys.stderr) == before
    assert len(guard.printed) <= guard.output


def test_recursion_that_catches_its_own_error_is_stopped():
    guard = Guard(steps=3000)
    with pytest.raises(Stopped), guard:
        guard.run("def f():\n try: f()\n except: f()\nf()")


def test_slow_steps_meet_the_clock():
    guard = Guard(seconds=0.02)
    with pytest.raises(Stopped) as stop, guard:
        guard.run("import time\nwhile True:\n time.sleep(0.01)")
    assert (stop.value.kind, stop.value.line) == ("slow", 2)


def test_right_code_means_the_same_and_each_block_starts_afresh():
    guard = Guard(steps=50)
    with guard:
        names = guard.run('def f(n):\n "Doc."\n return [(lambda: 0)() + m for m in range(n)]', {"a": 1})
    for _ in range(5):
        with guard:
            assert names["f"](20) == list(range(20))
    assert (names["f"].__doc__, names["a"]) == ("Doc.", 1)


@pytest.mark.parametrize(
    ("source", "error"), [("import json\njson.loads('')", ValueError), ("x = 1\nif x", SyntaxError)]
)
def test_other_errors_pass_and_can_be_placed(source, error):
    guard = Guard()
    with pytest.raises(error) as caught, guard:
        guard.run(source)
    assert guard.where(caught.value).line == 2


def module_from(folder, text, name="pupils_file"):
    (folder / f"{name}.py").write_text(text)
    linecache.checkcache()
    spec = importlib.util.spec_from_file_location(name, folder / f"{name}.py")
    module = importlib.util.module_from_spec(spec)
    sys.modules[name] = module
    try:
        spec.loader.exec_module(module)
    finally:
        del sys.modules[name]
    return module


def call(function, *arguments):
    guard = Guard(steps=10_000)
    copy = pickle.loads(pickle.dumps(Snapshot(function))).copy(guard)
    with guard:
        return copy(*arguments)


SPIN = "def spin():\n while True:\n  try:\n   while True: pass\n  except: pass\n"


@pytest.mark.parametrize(
    "rest",
    [
        "def f(): spin()",
        "plans = {'a': [spin]}\ndef f(): plans['a'][0]()",
        "def f(helper=spin): helper()",
        "def make(g):\n return lambda: g()\nf = make(spin)",
        "ok, f = (lambda: 1), (lambda: spin())",
        "class A:\n def go(self): spin()\nf = A().go",
        "import functools\n@functools.cache\ndef f(): spin()",
        "import functools\nf = functools.partial(spin)",
    ],
)
def test_a_function_is_guarded_with_its_helpers(tmp_path, rest):
    with pytest.raises(Stopped) as stop:
        call(module_from(tmp_path, SPIN + rest).f)
    assert stop.value.spot == (4, "while True: pass")


def test_helpers_in_another_file_of_the_pupils_are_guarded(tmp_path):
    module = module_from(tmp_path, "def f(): helpers.spin()")
    module.helpers = module_from(tmp_path, SPIN, "helpers")
    with pytest.raises(Stopped):
        call(module.f)


KINDS = """
import collections, dataclasses, enum, math, typing
seen = []
Pair = collections.namedtuple("Pair", "a b")
class Mood(enum.Enum):
    CALM = 1
class Spot(typing.NamedTuple):
    x: int = 2
@dataclasses.dataclass
class Plan:
    steps: list = dataclasses.field(default_factory=list)
    @property
    def size(self): return len(self.steps)
class Better(Plan):
    def __init__(self): super().__init__([1])
plan, mood = Better(), Mood.CALM
def count(n): return n and 1 + count(n - 1)
def f():
    seen.append(1)
    return len(seen), plan.size, mood is Mood.CALM, Pair(1, 2).b, Spot().x, count(3), math.floor(2.5)
"""


def test_a_copy_works_like_the_original_and_leaves_it_alone(tmp_path):
    module = module_from(tmp_path, KINDS)
    assert call(module.f) == call(module.f) == (1, 1, True, 2, 2, 3, 2)
    assert module.seen == []


SHARED = """
import abc, dataclasses, enum
class Mood(enum.Enum):
    CALM = 1
    def twice(self): return 2 * self.value
class Base(abc.ABC):
    seen = []
    @staticmethod
    def one(): return 1
    @classmethod
    def note(cls): cls.seen.append(1); return len(cls.seen)
@dataclasses.dataclass(slots=True)
class Plan:
    steps: int = 3
def counter():
    n = 0
    def up():
        nonlocal n
        n += 1
    return up, lambda: n
(up, read), plan, names = counter(), Plan(), {"a": 1}.keys()
def f():
    up()
    return read(), Base.note(), Base.one(), Mood.CALM.twice(), dataclasses.asdict(plan), list(names)
"""


@pytest.mark.parametrize("name", ["__main__", "pupils_file"])
def test_a_copy_has_classes_and_closures_of_its_own(tmp_path, monkeypatch, name):
    monkeypatch.setitem(sys.modules, name, None)
    module = sys.modules[name] = module_from(tmp_path, SHARED, name)
    method = vars(module.Base)["note"]
    assert call(module.f) == call(module.f) == (1, 1, 1, 2, {"steps": 3}, ["a"])
    assert (module.read(), module.Base.seen, vars(module.Base)["note"]) == (0, [], method)


def test_a_function_with_no_source_is_still_stopped():
    names = {}
    exec("def f(n):\n while n:\n  n += 1\n return 'done'", names)
    assert call(names["f"], 0) == "done"
    with pytest.raises(Stopped) as stop:
        call(names["f"], 1)
    assert stop.value.line == 2


def test_a_file_edited_since_is_not_what_runs(tmp_path):
    module = module_from(tmp_path, "def f(n): return n < 1")
    module_from(tmp_path, "def f(n): return n > 1 ")
    assert call(module.f, 0) is True


def test_a_value_that_cannot_be_copied_is_named(tmp_path):
    module = module_from(tmp_path, "def g(): return lock\ndef f(): return g()")
    module.lock = threading.Lock()
    with pytest.raises(CopyError, match="lock"):
        Snapshot(module.f)
