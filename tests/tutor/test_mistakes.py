"""Each kind of mistake gets its own message and line, whatever the exercise."""

import ast
import random
import re
from textwrap import indent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fangtyven.model.errors import UserError
from fangtyven.text.words import catalog
from fangtyven.tutor import (
    PRINTED,
    Bot,
    ExerciseError,
    Function,
    Prediction,
    Script,
    check,
    library,
    running,
)
from fangtyven.tutor.checking import verdict_on
from fangtyven.tutor.exercise import code_in
from fangtyven.tutor.judging import judged

BARE = {"title": "", "task": "", "starter": "...", "hints": (), "steps": 5000}
DOUBLE = Script(
    **BARE, solution="steps = 2 * die", result="steps", cases=[{"die": n} for n in (3, 1, 6)]
)
RICH = Script(
    **BARE, solution="rich = loot >= 5000", result="rich", cases=[{"loot": n} for n in (9000, 0, 5000)]
)
HALF = Script(**BARE, solution="half = n * 0.5", result="half", cases=[{"n": 5}, {"n": 3}])
SHOUT = Script(**BARE, solution="print('Stop', name)", result=PRINTED, cases=[{"name": "Bo"}])
GUESS = Prediction(**BARE, solution="guess = 4", code="print(2 + 2)")
TOTAL = Function(
    **BARE,
    function="total",
    solution="def total(bags):\n    return sum(bags)",
    cases=[{"bags": [1000, 2000]}, {"bags": [5000]}, {"bags": [1, 2, 3]}],
)
GREET = Function(
    **BARE, function="greet", solution="greet = lambda name: 'no money'", cases=[{"name": "Bo"}]
)
SQUARE = Script(**BARE, solution="area = side * side", result="area", cases=[{"side": 3}])
ROUTE = Script(**BARE, solution="route = ['a1', 'a2']", result="route")
BOT = Bot(**BARE, solution="", games=1, round_limit=3, wins=1)
SUM = "def total(bags):\n    n = 0\n"

MISTAKES = [  # the exercise, the answer, the kind of mistake, and its line
    (DOUBLE, "steps = 2 * die\nprint(“hej”)", "curly_quotes", 2),
    (DOUBLE, 'print("hej”)', "curly_quotes", 1),
    (DOUBLE, "steps = 2 · die", "sign", 1),
    (DOUBLE, "steps = die·2", "sign", 1),
    (DOUBLE, "steps = 2 \xd7 die", "sign", 1),
    (DOUBLE, "steps = 3 * die \u2013 die", "sign", 1),
    (RICH, "rich = loot => 5000", "sign", 1),
    (DOUBLE, "steps =\xa02 * die", "invisible", 1),
    (GUESS, "guess = ...7000", "dots_left", 1),
    (GUESS, "guess = 7000...", "dots_left", 1),
    (GUESS, "guess = .7000..", "dots_left", 1),
    (GUESS, "guess = .4", "dots_left", 1),
    (RICH, "rich = ... True", "dots_left", 1),
    (ROUTE, "route = ['a1', 'a2']...", "dots_left", 1),
    (TOTAL, "def total(bags):\n    ... return sum(bags)", "dots_left", 2),
    (ROUTE, "route = [1..3]", "syntax", 1),
    (SHOUT, "name = Lange Lis", "no_quotes", 1),
    (SHOUT, "name = ib i skoven  # my thief", "no_quotes", 1),
    (SHOUT, "name = Agent 007", "no_quotes", 1),
    (SHOUT, "print(Stop tyven!, name, Stop nu)", "no_quotes", 1),
    (RICH, "if loot == post office:\n    rich = True", "no_quotes", 1),
    (GREET, "def greet(name):\n    return no money", "no_quotes", 2),
    (GUESS, "guess = 2 + 2 = 4", "second_equals", 1),
    (SHOUT, "print('Stop', name)\nname = 'O'Brien'", "apostrophe", 2),
    (TOTAL, "def total(3000):\n    return 3000", "value_in_def", 1),
    (TOTAL, "total([1])\ndef total(bags):\n    return sum(bags)", "called_too_soon", 1),
    (DOUBLE, "steps = 0\nfor die in 1, 2:\n    steps += die", "loop_takes_input", 2),
    (RICH, "rich = loot >= 5000\nif rich:\n    pass\nelse:", "indent_empty", 4),
    (RICH, "if loot < 9:\n    rich = False\nelif > 9:\n    rich = True", "missing_sign", 3),
    (ROUTE, "route = ['a1' 'a2']", "missing_comma", 1),
    (DOUBLE, "ifdie > 0:\n    steps = 2 * die", "missing_space", 1),
    (TOTAL, "def total(bags):\n    returnsum(bags)", "missing_space", 2),
    (DOUBLE, "two = 2 steps = two * die", "lines_joined", 1),
    (DOUBLE, "dice = [die]\ndice,append(die)\nsteps = sum(dice)", "comma_for_dot", 2),
    (DOUBLE, "twice = {die: 2 * die}\nsteps = twice.die", "dot_for_brackets", 2),
    (DOUBLE, "hej med dig\nsteps = 2 * die", "plain_words", 1),
    (DOUBLE, "steps = die die", "missing_sign", 1),
    (DOUBLE, "a = 1\nb = 2\nsteps = a b", "side_by_side", 3),
    (DOUBLE, "steps = 2 * * die + 1", "sign", 1),
    (DOUBLE, "steps = 2 * die $", "extra_sign", 1),
    (DOUBLE, "steps = 2 ? die", "wrong_sign", 1),
    (DOUBLE, "steps = die plus die", "word_for_sign", 1),
    (DOUBLE, "steps 2 * die", "missing_equals", 1),
    (DOUBLE, "a) steps = 2 * die", "task_number", 1),
    (DOUBLE, "steps = 02 * die", "leading_zero", 1),
    (ROUTE, "route = [1a, 'a2']", "square_backwards", 1),
    (RICH, "if loot < 5000:\n    rich = False\nelif:\n    rich = True", "empty_elif", 3),
    (TOTAL, "def total(bags):\n    return n = sum(bags)", "return_assigns", 2),
    (TOTAL, "def total(bags):\n    return sum bags", "call_brackets", 2),
    (TOTAL, "def total(bags):\nn = sum(bags)\nreturn n", "indent_block", 2),
    (DOUBLE, 'print("hej)', "open_quote", 1),
    (DOUBLE, "steps = (2 * die\nprint(steps)", "open_bracket", 1),
    (ROUTE, "route = ['a1', 'a2')", "open_bracket", 1),
    (DOUBLE, "steps = 2 * die)", "extra_bracket", 1),
    (RICH, "rich = loot >= 1.000.000", "thousands", 1),
    (RICH, "rich = loot >= 5 000", "thousands", 1),
    (RICH, "if loot > 2,5:\n    rich = True", "decimal_comma", 1),
    (HALF, "half = n * 0,05", "decimal_comma", 1),
    (RICH, "rich = loot >= 5000 kr", "unit", 1),
    (RICH, "if loot:\n    rich = 1\nelse if loot:\n    rich = 2", "else_if", 3),
    (RICH, "if loot:\n    rich = 1\nelse loot < 5:\n    rich = 2", "else_condition", 3),
    (RICH, "if loot:\n    rich = 1\nprint(1)\nelse:\n    rich = 2", "lonely_else", 4),
    (RICH, "if loot = 5000:\n    rich = True", "single_equals", 1),
    (RICH, "if loot = 5000 or loot = 0:\n    rich = True", "single_equals", 1),
    (RICH, "if loot > 5000  # rich?\n    rich = True", "missing_colon", 1),
    (RICH, "if loot > 5000;\n    rich = True", "missing_colon", 1),
    (RICH, "if loot:\n    rich = 1\nelse\n    rich = 2", "missing_colon", 3),
    (HALF, "half = n : 2", "colon_divides", 1),
    (TOTAL, "def total(bags):\n    return sum(bags):1", "colon_divides", 2),
    (DOUBLE, "steps = 2die", "missing_times", 1),
    (DOUBLE, "steps = 2 x die", "missing_times", 1),
    (SHOUT, 'print "Stop"', "print_brackets", 1),
    (TOTAL, "def total:\n    return 1", "def_brackets", 1),
    (TOTAL, "total(bags):\n    return 1", "missing_def", 1),
    (RICH, "rich = loot > 1 and < 9", "half_comparison", 1),
    (RICH, "If loot > 1:\n    rich = True", "keyword", 1),
    (RICH, "hvis loot > 1:\n    rich = True", "keyword", 1),
    (RICH, "rich = loot > 1 og loot < 5", "keyword", 1),
    (TOTAL, "def total(bags):\n    retrun sum(bags)", "keyword", 2),
    (RICH, "rich = sandt", "keyword", 1),
    (DOUBLE, "let steps = 2 * die", "extra_word", 1),
    (DOUBLE, "my steps = 2 * die", "space_in_name", 1),
    (SHOUT, 'print("Stop" name)', "missing_comma", 1),
    (DOUBLE, "2 * die = steps", "backwards", 1),
    (DOUBLE, "die + die = steps", "backwards", 1),
    (DOUBLE, "steps = 2 *", "unfinished", 1),
    (DOUBLE, "steps =", "unfinished", 1),
    (DOUBLE, "steps = $", "syntax", 1),
    (TOTAL, "def total(bags):\n    n = 1\nreturn n", "return_outside", 3),
    (DOUBLE, "break", "outside_loop", 1),
    (TOTAL, "def total(bags):\nreturn 1", "indent_missing", 2),
    (TOTAL, "def total(bags):\n    # later", "indent_empty", 1),
    (DOUBLE, "n = 2\n  steps = n * die", "indent_extra", 2),
    (TOTAL, SUM + "  return n", "indent_uneven", 3),
    (TOTAL, "def total(bags):\n        n = 0\n\treturn n", "indent_tabs", 3),
    (DOUBLE, "steps = 1\n" * 3000, "too_long", 0),
    (DOUBLE, "steps = 0\nwhile steps < 5:\n    n = 1", "endless_loop", 2),
    (DOUBLE, "while True:\n    try:\n        n = 1 / 0\n    except:\n        pass", "endless_loop", 1),
    (TOTAL, "def total(bags):\n    for bag in bags:\n        bags.append(bag)", "endless_loop", 2),
    (TOTAL, "import itertools\ndef total(bags):\n    return itertools.count()", "endless_loop", 0),
    (TOTAL, "def total(bags):\n    return total(bags)", "endless_recursion", 2),
    (DOUBLE, "while True:\n    print('Stop thief')", "flood", 1),
    (DOUBLE, "while True:\n    print('Stop thief' * 100)", "flood", 2),
    (DOUBLE, "from fangtyven.tutor import show\nwhile True:\n    show.car(2)", "picture_flood", 3),
    (DOUBLE, "text = 'a'\nwhile True:\n    text += text", "too_big", 3),
    (DOUBLE, "die = int(input('Die?'))", "input", 1),
    (GUESS, "guess = input()", "input_unneeded", 1),
    (DOUBLE, "steps = 2 * die\nexit()", "exit", 2),
    (DOUBLE, "import sys\nsys.exit()", "exit", 2),
    (DOUBLE, "steps = 2 * Die", "misspelt", 1),
    (DOUBLE, "øjne = die\nsteps = 2 * ojne", "misspelt", 2),
    (RICH, "rich = true", "misspelt", 1),
    (ROUTE, "route = []\nroute.apend('a1')", "misspelt", 2),
    (TOTAL, "def total(bags):\n    return summ(bags)", "misspelt", 2),
    (SHOUT, "print(Stop, name)", "no_quotes", 1),
    (SHOUT, "name = Lis", "no_quotes", 1),
    (SHOUT, "name = Max", "no_quotes", 1),
    (DOUBLE, "steps = 3 * pips", "unknown_name", 1),
    (TOTAL, SUM + "    for bag in bags:\n        N = n + bag\n    return n", "two_spellings", 4),
    (TOTAL, "n = 0\ndef total(bags):\n    n = n + sum(bags)\n    return n", "set_outside", 3),
    (DOUBLE, "def twice():\n    both = 2 * die\ntwice()\nsteps = both + 1", "set_inside", 4),
    (TOTAL, "def total(bags):\n    sum = 0\n    return sum(bags)", "name_hides", 2),
    (DOUBLE, "globals()['abs'] = 1\nsteps = abs(die)", "name_taken", 2),
    (TOTAL, SUM + "    for i in bags:\n        n += bags[i]\n    return n", "item_as_index", 4),
    (ROUTE, "route = ['a1']\nroute = route + 'a2'", "list_plus", 2),
    (TOTAL, "def total(bags):\n    return bags - 1", "wrong_sorts", 2),
    (DOUBLE, "steps = abs([die])", "wrong_argument", 1),
    (TOTAL, "def total(bags):\n    return sum(bags[1:]) + bags(0)", "square_brackets", 2),
    (DOUBLE, "steps = 2 * die()", "not_a_function", 1),
    (DOUBLE, "steps = die(1, 2)", "not_callable", 1),
    (SHOUT, "print('Stop {name!s}')", "missing_f", 1),
    (SHOUT, "print('Stop', 'name')", "name_in_quotes", 1),
    (SHOUT, "print('Stpo', name)", "misspelt_text", 1),
    (DOUBLE, "steps = die\nsteps * 2", "value_lost", 2),
    (ROUTE, "route = ['a1']\nroute = route.append('a2')", "keeps_none", 2),
    (TOTAL, "def total(bags):\n    sum(bags)", "return_missing", 2),
    (TOTAL, "def total(bags):\n    n = None\n    return n", "returned_none", 3),
    (TOTAL, "def total(bags):\n    n = sum(bags)\n    return", "bare_return", 3),
    (TOTAL, SUM + "    for bag in bags:\n        m = bag\n    n += m\n    return n", "indent_more", 5),
    (RICH, "n = loot\nif n < 0:\n    n = 0\n    rich = n >= 5000", "indent_less", 4),
    (
        TOTAL,
        "def total(bags):\n    for bag in bags:\n        n = 0\n        n += bag\n    return n",
        "starts_over",
        3,
    ),
    (DOUBLE, "steps = car_distance(die)", "not_in_cell", 1),
    (DOUBLE, "steps = steps + die", "no_value_yet", 1),
    (TOTAL, "def total(bags):\n    n += 1", "no_value_yet", 2),
    (DOUBLE, "steps = random.randint(1, 6)", "not_imported", 1),
    (DOUBLE, "import randum", "misspelt", 1),
    (DOUBLE, "import terning", "no_module", 1),
    (DOUBLE, "die.append(3)", "attribute", 1),
    (DOUBLE, "steps = 'x' + die", "text_and_number", 1),
    (DOUBLE, "steps = '3' + die", "text_for_number", 1),
    (RICH, "rich = loot >= '5000'", "text_for_number", 1),
    (DOUBLE, "steps = int('two')", "not_a_number", 1),
    (DOUBLE, "steps = range(die / 2)", "decimal_used", 1),
    (DOUBLE, "steps = print(die) * 2", "none_used", 1),
    (TOTAL, "def total(bags):\n    return bags.copy", "not_called", 0),
    (DOUBLE, "steps = 2(die)", "missing_times", 1),
    (DOUBLE, "for n in die:\n    pass", "not_a_list", 1),
    (DOUBLE, "steps = len()", "arguments", 1),
    (DOUBLE, "steps = die / 0", "zero_division", 1),
    (TOTAL, "def total(bags):\n    return bags[0] + bags[1]", "index", 2),
    (DOUBLE, "steps = {3: 6}[die]", "key", 1),
    (DOUBLE, "import fangtyven\nfangtyven.Game('village').play('pass')", "refused", 2),
    (DOUBLE, "steps = max([])", "empty", 1),
    (DOUBLE, "raise KeyboardInterrupt.__base__", "crash", 1),
    (RICH, "rich = loot >= 5.000 and loot < 6.000", "thousands_dot", 1),
    (HALF, "half = n * 0,5", "comma_in_number", 1),
    (RICH, "rich = loot >= 5,000", "comma_in_number", 1),
    (HALF, "half = (n * 0,5)", "comma_in_number", 1),
    (SQUARE, "area = side ^ 2", "power", 1),
    (DOUBLE, "steps = die ^ 2", "wrong_value", 0),  # `**` is no better
    (DOUBLE, "die = 3\nsteps = 2 * die", "sets_input", 1),
    (TOTAL, "def total(bags):\n    bags = [1000, 2000]\n    return sum(bags)", "sets_input", 2),
    (DOUBLE, "steps == 2 * die", "double_equals", 1),
    (DOUBLE, "steps: 2 * die", "lone_colon", 1),
    (DOUBLE, "n = 2\nsteps = n * ...", "blank", 2),
    (TOTAL, "n = 3000", "no_function", 0),
    (TOTAL, "\ndef total():\n    return 1", "parameters", 2),
    (DOUBLE, "2 * die", "no_variable", 0),
    (RICH, "if loot >= 5000:\n    rich = True", "not_always_set", 0),
    (DOUBLE, "Steps = 2 * die", "wrong_name", 1),
    (TOTAL, "def totla(bags):\n    return sum(bags)", "wrong_name", 1),
    (TOTAL, "def total(bags):\n    print('In all:', sum(bags), 'kr.')", "printed", 2),
    (TOTAL, "def total(bags):\n    return print(sum(bags))", "printed", 2),
    (DOUBLE, "print(2 * die)", "printed_not_stored", 1),
    (TOTAL, "def total(bags):\n    n = sum(bags)", "no_return", 1),
    (
        TOTAL,
        "def total(bags):\n    if bags[1:]:\n        return sum(bags)",
        "sometimes_no_return",
        0,
    ),
    (SHOUT, "'Stop ' + name", "nothing_printed", 0),
    (GUESS, "guess = '4'", "text_for_number", 1),
    (DOUBLE, "steps = str(2 * die)", "wrong_type", 0),
    (RICH, "rich = 'sandt'", "text_for_truth", 1),
    (RICH, "rich = 1", "wrong_type", 0),
    (ROUTE, "route = [1, 2]", "wrong_items", 0),
    (TOTAL, SUM + "    while bags:\n        n += bags.pop()\n    return n", "changed_argument", 0),
    (TOTAL, "seen = []\ndef total(bags):\n    seen.extend(bags)\n    return sum(seen)", "remembers", 0),
    (DOUBLE, "steps = 6", "hard_coded", 0),
    (TOTAL, SUM + "    for bag in bags:\n        n += bag\n        return n", "early_return", 5),
    (RICH, "rich = loot > 5000", "boundary", 1),
    (
        TOTAL,
        SUM + "    for i in range(len(bags) - 1):\n        n += bags[i]\n    return n",
        "range_end",
        3,
    ),
    (DOUBLE, "steps = die + 3", "wrong_value", 0),
    (ROUTE, "route = ['a1']\nx, y = 2,5", "wrong_value", 0),
    (DOUBLE, "steps = max(1,2) + die", "wrong_value", 0),
    (GUESS, "guess = 5", "wrong_guess", 0),
    (BOT, "def bot(view, moves):\n    return 0", "illegal_move", 0),
    (BOT, "def bot(view, moves):\n    move = moves[0]", "bot_no_move", 0),
    (BOT, "def bot(view, moves):\n    moves[0]", "return_missing", 2),
    (BOT, "def bot(view, moves):\n    return moves[0]", "too_few_wins", 0),
]


@pytest.mark.parametrize(
    ("exercise", "source", "kind", "line"), MISTAKES, ids=[row[2] for row in MISTAKES]
)
def test_a_mistake_is_named_in_both_languages(exercise, source, kind, line):
    danish, english = (verdict_on(exercise, source, lang) for lang in ("da", "en"))
    for verdict in danish, english:
        assert (verdict.status, verdict.mistake, verdict.line) == ("failed", kind, line), (
            verdict.message
        )
        assert not re.search(r"\{[a-z]+\}", verdict.message)
    assert danish.message != english.message
    assert (f"Line {line}: `" in english.message) == bool(line)


def test_every_kind_is_tested_and_has_a_name_for_the_teacher():
    in_missions = {
        each.kind for mission in library.missions() for each in mission.mistakes if not each.message
    }
    assert (
        {row[2] for row in MISTAKES} | in_missions | {"too_slow", "not_made"}
        == set(catalog("mistake"))
        == set(catalog("mistake_name"))
    )
    assert library.mistake_name("reward", "printed", "en") == "print for return"
    assert library.mistake_name("reward", "rounds_down", "da").startswith("Koden betaler kun")
    assert library.mistake_name("from_a_teacher", "not_doubled", "en") == "not doubled"


def test_slow_cases_cannot_add_up(monkeypatch):
    monkeypatch.setattr(running, "WHOLE_CHECK", -1)
    assert check("reward", "def reward(loot):\n    return 1").mistake == "too_slow"


def test_feedback_has_what_is_right_the_case_and_one_next_step():
    assert verdict_on(RICH, "rich = loot > 5000", "en").message.split("\n") == [
        "The code is already right in 2 of 3 tries.",
        "Tried with `loot = 5000`. `rich` became `False`. The right answer is `True`.",
        "Line 1: `rich = loot > 5000`",
        "It goes wrong just at the limit. Look at the sign `>`. "
        "What should happen when the two sides are equal?",
    ]


@pytest.mark.parametrize(
    ("exercise", "source", "words"),
    [
        (RICH, "rich = loot >= 5.000 and loot < 6.000", "`6.000` is a small number. Write `6000`"),
        (HALF, "half = n * 0,5", "`0,5` as two numbers with a comma between them. Write `0.5`"),
        (DOUBLE, "dusør = 1\nsteps = dusor", "Did you mean `dusør`?"),
        (SHOUT, "name = Lange Lis", 'put quotes around it: `"Lange Lis"`'),
        (DOUBLE, "input()", "ready for you in `die`"),
        (
            TOTAL,
            "def total(bags):\n    return bags.pop()",
            "`[1000, 2000]`. Afterwards, it was `[1000]`",
        ),
        (SHOUT, "print('stop', name)", "printed `stop Bo`. It should print `Stop Bo`"),
    ],
)
def test_the_message_has_the_facts(exercise, source, words):
    assert words in verdict_on(exercise, source, "en").message


def test_no_case_is_blamed_for_a_line_outside_the_function():
    assert "Tried" not in verdict_on(TOTAL, "total = sum\n1 / 0", "en").message
    assert (
        "Tried with `total([1000, 2000])`" in verdict_on(TOTAL, "total = lambda _: 1 / 0", "en").message
    )


def test_a_wrong_prediction_does_not_give_the_answer_away():
    assert "4" not in verdict_on(GUESS, "guess = 5", "en").message


@pytest.mark.parametrize(
    ("exercise", "source"),
    [
        (DOUBLE, "steps = 2.0 * die"),
        (
            DOUBLE,
            "\ufeff%%exercise double\r\nøjne = die\r\nsteps = øjne + øjne\r\n'æ', øjne  # “ok”\r\n",
        ),
        (DOUBLE, "steps = 2.000 * die"),
        (DOUBLE, "steps = 2 * die\nsum = list = print = 0"),
        (SHOUT, "print()\nprint('Stop  ' + name + ' ')"),
        (ROUTE, "route = 'a1', 'a2'"),
        (TOTAL, "def total(bags):\n    bags = bags.copy()\n    bags.append(0)\n    return sum(bags)"),
        (TOTAL, "def total(sacks, start=0):\n    return sum(sacks, start)"),
        (TOTAL, "total = sum"),
    ],
)
def test_any_right_answer_passes(exercise, source):
    assert verdict_on(exercise, source, "da").status == "passed"


SLIPS = {
    "curly_quotes": "print(“Stop”)",
    "sign": "area = 2 · 3",
    "colon_divides": "half = 6 : 2",
    "single_equals": "if 2 * 3 = 6: pass",
    "missing_colon": "if True",
    "misspelt": "Print('Stop')",
    "endless_loop": "while True: pass",
    "flood": "while True: print('Stop the thief!')",
    "exit": "exit()",
}


@pytest.mark.parametrize("name", library.course_files())
def test_the_kinds_are_caught_in_every_exercise_of_the_course(name, monkeypatch):
    exercise = library.load(name)
    monkeypatch.setattr(exercise, "steps", 3000)
    solution = code_in(exercise.solution, "en")
    for kind, slip in {**SLIPS, "input": "input()"}.items():
        verdict = verdict_on(exercise, f"{slip}\n{solution}", "en")
        assert (verdict.mistake.removesuffix("_unneeded"), verdict.line) == (kind, 1)
    if isinstance(exercise, Function) and not exercise.use:
        stuck = indent("while True:\n    try: pass\n    except: pass", "    ")
        assert verdict_on(exercise, f"def {exercise.function}(*given):\n{stuck}", "en").line == 2


HABITS = [  # what is typed, what it replaces, and the kinds that explain it
    (r"\1.000", r"\b(\d+)000\b", {"thousands_dot"}),
    (r"print(\1)", r"return (.*)", {"printed", "no_return", "none_used", "bot_no_move"}),
    ("^", r"\*\*", {"power"}),
]


@pytest.mark.slow
@pytest.mark.parametrize("name", library.course_files())
def test_a_habit_is_named_in_every_solution_that_it_spoils(name):
    solution = code_in(library.load(name).solution, "en")
    for typed, right, kinds in HABITS:
        if (spoilt := re.sub(right, typed, solution)) != solution:
            assert check(name, spoilt, "en").mistake in kinds, spoilt


@given(st.data())
def test_no_typing_slip_gets_past_the_tutor_as_an_error(data):
    name = data.draw(st.sampled_from(["reward", "bags", "buy_ticket"]))
    source = code_in(library.load(name).solution, "da")
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(source)))
        typed = data.draw(st.text(" \n\t\f\0\\()[]:,.='\"#0æ·\ud800", max_size=2))
        source = source[:at] + typed + source[at + data.draw(st.integers(0, 3)) :]
    verdict = check(name, source, "da")
    assert verdict.message and bool(verdict.mistake) == (verdict.status == "failed")


@pytest.mark.parametrize(
    "body",
    [
        "return 10 ** 9999",
        "return float('nan')",
        "x = []; x.append(x); return x",
        "return type('Odd', (), {'__eq__': lambda *_: 1 / 0, '__repr__': lambda _: 1 / 0})()",
        "return " + "+".join(["1"] * 900),
        "return " + "(" * 500,
        "raise SyntaxError",
        "yield 1",
        "raise NameError",
    ],
    ids=lambda body: body[:20],
)
def test_a_strange_answer_fails_with_a_short_message(body):
    verdict = check("reward", f"def reward(loot):\n    {body}", "en")
    assert verdict.status == "failed" and len(verdict.message) < 700


@pytest.mark.parametrize(
    "source", ["", "  \n", "# thinking", "def reward( loot ):\n  return ...  # hm"]
)
def test_an_untouched_starter_is_not_started(source):
    assert check("reward", source).status == "not started"


def test_a_bug_hunt_shows_its_symptom_but_not_its_cause():
    verdict = check("rob_bug", library.load("rob_bug").cell("da"), "en")
    assert (verdict.status, verdict.printed.strip(), verdict.mistake) == ("not started", "9000", "")
    assert "gave `None`" in verdict.message and "return" not in verdict.message


def test_what_the_cell_prints_is_kept_once():
    verdict = verdict_on(TOTAL, "print('Hej')\ntotal = sum\ntotal([1, 2])", "en")
    assert verdict.printed == "Hej\n3"


def test_dice_repeat_and_leave_the_notebooks_own_alone():
    source = "import random\nsteps = random.random()"
    before = random.getstate()
    assert verdict_on(DOUBLE, source, "en") == verdict_on(DOUBLE, source, "en")
    assert random.getstate() == before


def test_an_answer_cannot_spoil_the_next():
    check_first = verdict_on(TOTAL, "def total(bags):\n    bags.clear()\nhelper = sum", "en")
    assert check_first.mistake == "changed_argument"
    assert verdict_on(TOTAL, "total = helper", "en").mistake == "unknown_name"
    assert verdict_on(TOTAL, "total = sum", "en").status == "passed"


def test_an_answer_cannot_spoil_the_dice_of_the_next():
    verdict_on(DOUBLE, "import random\nrandom.randint = (1, 6)", "en")
    assert random.randint(6, 6) == 6


def test_a_bot_can_be_tried_on_both_sides():
    both = Bot(**BARE, solution="", side="both", games=2, round_limit=2)
    source = "seats = set()\ndef bot(view, moves):\n    seats.add(view.me)\n    return moves[0]"
    assert verdict_on(both, source, "en").run.names["seats"] == {"thief1", "police"}


def test_bad_arguments_are_refused_by_name():
    with pytest.raises(ExerciseError, match='Mente du "reward"'):
        check("rewad", "")
    with pytest.raises(UserError, match="tekst"):
        check("reward", ast.parse)


def test_the_verdicts_case_can_be_run_again():
    source = "import random\nrich = loot > 5000\nluck = random.random()"
    verdict = verdict_on(RICH, source, "en")
    again = judged(running.Program(RICH, source, "en"), verdict.case)
    assert (again.given, again.names["luck"]) == ({"loot": 5000}, verdict.run.names["luck"])
    assert verdict_on(RICH, RICH.solution, "en").case == 0
    assert verdict_on(RICH, "rich = (", "en").case is None
