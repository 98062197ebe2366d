"""The missions: their commands, their tries, their stars and their advice."""

import copy
import keyword
import re
from contextlib import suppress

import nbformat
import pytest

from fangtyven.engine.game import Game
from fangtyven.launch import kit
from fangtyven.text import register, words
from fangtyven.tutor import check, library
from fangtyven.tutor.exercise import code_in, in_language
from fangtyven.tutor.magic import names_in, without_a_cell
from fangtyven.tutor.missions import names, stars
from fangtyven.tutor.missions.trip import Halt

MISSIONS = library.missions()
PAGES = register.GROUPS["missions"]
BANK = "right(3)\nup(2)\nright(5)"
FOG = code_in(library.load("in_the_fog").solution, "en")
every_mission = pytest.mark.parametrize("mission", MISSIONS, ids=lambda mission: mission.name)
every_language = pytest.mark.parametrize("lang", words.LANGUAGES)


def notebook_of(page, lang):
    return nbformat.read(kit.root() / words.notebook(page, lang), 4)


def test_twelve_missions_follow_lessons_1_to_9():
    assert [mission.number for mission in MISSIONS] == list(range(1, 13))
    lessons = [mission.after for mission in MISSIONS]
    assert lessons == sorted(lessons) and set(lessons) == set(range(1, 10))


def test_the_manuals_table_is_true():
    manual = (kit.root() / "docs/exercises.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| (\d+) `(\w+)` \| (\d) \|.*\| (\d) \| (\d) \|$", manual)
    facts = [(m.number, m.name, m.after, len(m.all_cases), m.par) for m in MISSIONS]
    assert rows == [tuple(map(str, row)) for row in facts]


@every_language
@pytest.mark.parametrize("page", PAGES)
def test_a_page_shows_each_of_its_missions_before_the_answer(page, lang):
    cells = [
        cell for cell in notebook_of(page, lang).cells if "names" not in cell.metadata.get("tags", ())
    ]
    found = [(at, name) for at, cell in enumerate(cells) for name in names_in(cell.source)]
    assert [name for _, name in found] == [each.name for each in MISSIONS if each.page == page]
    for at, name in found:
        assert f'show.mission("{name}"' in cells[at - 1].source
        assert check(name, cells[at].source, lang).status == "not started"
        assert without_a_cell([(c.cell_type, c.source) for c in cells if c is not cells[at]]) == [name]


@pytest.mark.slow
def test_filled_in_a_page_passes_strict_nbval(nbval):
    notebook, lang = notebook_of(PAGES[2], "da"), "da"
    for cell in notebook.cells:
        for name in names_in(cell.source):
            cell.source = f"%%exercise {name}\n{code_in(library.load(name).solution, lang)}"
    failed, said = nbval(notebook, "--solved", lang=lang)
    assert failed == [], said


@every_language
@every_mission
def test_the_task_is_short_and_names_its_variables(mission, lang):
    task = in_language(mission.task, lang)
    assert len(task.split()) <= 45
    assert all(f"`{names.translated(name, lang)}`" in task for name in mission.given)
    assert not mission.most_moves or f"**{mission.most_moves} " in task


@every_language
def test_each_word_of_the_code_is_a_name_of_its_own(lang):
    own = list(words.catalog("typed/missions", lang).values())
    assert len(set(own)) == len(own)
    assert all(word.isidentifier() and word.islower() and not keyword.iskeyword(word) for word in own)


@every_mission
def test_the_solution_gets_three_stars_in_any_language_on_any_page(mission):
    danish, english = (code_in(mission.solution, lang) for lang in ("da", "en"))
    assert not re.search(rf"\b({'|'.join(names.COMMANDS)})\b", danish)
    assert check(mission.name, danish, "en").stars == check(mission.name, english, "da").stars == 3


@every_mission
def test_every_move_of_the_film_is_one_that_a_real_game_allows(mission):
    for run in check(mission.name, code_in(mission.solution, "en")).runs:
        for shot in run.trip.shots:
            game = Game.from_position(shot.before)
            rolls = [f"roll {pips}" for pips in range(1, 7)] * (shot.before.phase == "jail")
            outcomes = []
            for move in [*rolls, *game.legal_moves()]:
                outcomes.append(tuple(game.play(move)))
                game.undo()
            assert shot.events in outcomes


def typed_out(mission, cases, what_matters):
    """The trips after each row of moves that all these tries allow, and that leads somewhere new."""
    orders = [("go", way, die) for way in names.WAYS for die in range(1, 7)]
    trips = [mission.trip(case, "en") for case in cases]
    orders += [("ride", square) for line in trips[0].start.board.trams for square in line.squares]
    orders += [("buy", ticket) for ticket in ("train", "boat", "plane", "nothing")] + [("roll",)]
    waiting, seen = [trips], set()
    for trips in waiting:
        for name, *given in orders if len(trips[0].moves) < (mission.most_moves or 40) else ():
            with suppress(Halt):
                after = [obeyed(trip, name, given) for trip in trips]
                if (key := tuple(map(what_matters, after))) not in seen:
                    seen.add(key)
                    waiting.append(after)
                    yield after


def can_be_typed_out(mission, cases):
    ends = typed_out(mission, cases, position_of)
    return any(not any(goal(trip) for trip in trips for goal in mission.goals) for trips in ends)


def obeyed(trip, name, given):
    trip = copy.copy(trip)
    trip.shots, trip.moves = [*trip.shots], [*trip.moves]
    getattr(trip, name)(*given)
    return trip


def position_of(trip):
    """More money and a later round open no new ways."""
    state, robbed = trip.state, frozenset(event.square for event in trip.events("robbery"))
    thieves = [
        thief._replace(money=min(thief.money, 3000), hidden=(), paid=0) for thief in state.thieves
    ]
    return state._replace(round=0, thieves=tuple(thieves)), robbed, trip.rolls % 6


@pytest.mark.parametrize("mission", MISSIONS[3:], ids=lambda mission: mission.name)
def test_no_typed_out_route_passes_every_try(mission):
    if mission.name == "four_banks":  # too many orders to rob them in, but one bank is out of reach
        ends = typed_out(mission, mission.all_cases, lambda trip: trip.square)
        assert {trips[0].square for trips in ends} & {"c4", "e3", "g5", "i4"} == {"e3"}
    else:
        assert not can_be_typed_out(mission, mission.all_cases)


def test_that_search_finds_a_route_for_one_try():
    for name in "slip_past", "get_out", "over_the_wall":
        assert can_be_typed_out(library.load(name), library.load(name).all_cases[:1])


@pytest.mark.parametrize(
    ("name", "source", "line", "rule", "square"),
    [
        ("to_the_bank", "right(3)\n\nup(3)\nright(5)", 3, "2.6", "d5"),
        ("to_the_bank", "right(1)\nup(3)", 2, "2.6", "b5"),
        ("rob_and_run", "right(5)\nleft(5)", 2, "4.2", "d2"),
        ("take_the_tram", 'ride("i3")', 1, "8.1", ""),
        ("car_chase", "right(1)\nleft(1)", 2, "3.3", "c2"),
        ("get_out", 'right(3)\nbuy("plane")\nup(3)', 3, "9.2", "f5"),
        ("over_the_wall", "def out():\n    right(6)\nout()", 2, "7.3", ""),
        ("to_the_bank", "try:\n    up(1)\nexcept:\n    pass\n" + BANK, 2, "2.6", "a3"),
    ],
)
def test_a_refusal_stops_the_program_at_its_line_with_its_rule(name, source, line, rule, square):
    verdict = check(name, source, "en")
    last = verdict.run.trip.shots[-1]
    assert (verdict.line, last.line, last.cross, last.events) == (line, line, square, ())
    assert f"(Rule {rule})" in verdict.message


def test_a_move_goes_straight_though_the_die_would_allow_a_way_round():
    verdict = check("rob_and_run", "right(5)\nright(2)\nup(2)\nleft(6)\ndown(2)\nleft(6)")
    assert verdict.status == "passed" and verdict.run.trip.shots[-2].route == ("b2", "a2")
    assert check("rob_and_run", "right(5)\nleft(6)").run.trip.refusal.rule == "4.2"


@pytest.mark.parametrize(
    ("source", "earned"),
    [
        (BANK, 3),
        ("# out\n\n" + BANK.replace("\n", "  # go\n\n"), 3),
        (BANK.replace("up(2)", "up()\nup()"), 2),
        ("right(1); right(1); right(1); up(2); right(5)", 2),
        ("right(1), right(1), right(1), up(1), up(1), right(5)", 1),
        ("right(1) or right(2) or up(2) or right(5)", 2),
        ("print(right(1), right(2), up(2), right(5))", 2),
        ("if True: right(3); up(2); right(5)", 2),
        ("len = right; len(1), len(2), up(2), len(5)", 2),
        ("exec('right(1); right(2); up(2); right(5)')", 1),
    ],
)
def test_stars_count_orders_and_not_line_breaks(source, earned):
    assert check("to_the_bank", source).stars == earned


def test_a_plain_program_counts_as_the_lines_that_the_pupil_sees():
    chain = "if a:\n    up()\nelif b:\n    up()\nelse:\n    if c:\n        up()"
    for source in chain, *(code_in(mission.solution, "da") for mission in MISSIONS):
        assert stars.length(source) == len([line for line in source.split("\n") if line.strip()])


@pytest.mark.parametrize(
    ("first_line", "kind"),
    [
        *((line, "command_brackets") for line in ("right 3", "right3", "right[3]", "right{3}")),
        *((line, "command_brackets") for line in ("right = 3", "right: 3", "3 right", "right 3 steps")),
        ("right(3", "open_bracket"),
        ("Right(3)", "misspelt"),
        ("forward(3)", "misspelt"),
        ('right("3")', "text_for_number"),
        ("go right(3)", "words_in_front"),
        ("right(1) right(2)", "two_commands"),
        ("  right(3)", "indent_extra"),
    ],
)
def test_obeying_the_advice_on_a_slip_solves_the_mission(first_line, kind):
    verdict = check("to_the_bank", BANK.replace("right(3)", first_line), "en")
    assert (verdict.mistake, verdict.line) == (kind, 1)
    assert check("to_the_bank", verdict.repaired).status == "passed"


@pytest.mark.parametrize(
    ("name", "source", "kind"),
    [
        ("to_the_bank", "right(three)", "not_steps"),
        ("to_the_bank", "right(2.5)", "command_needs"),
        ("to_the_bank", "right(True)", "command_needs"),
        ("to_the_bank", "right(float('nan'))", "command_needs"),
        ("to_the_bank", "right(10**50)", "not_on_the_die"),
        ("to_the_bank", "right*3", "bare_command"),
        ("to_the_bank", BANK + "\ndown()", "after_the_end"),
        ("car_chase", "print(across)\nright(across // 2)", "not_caught"),
        ("four_banks", "up(first)", "no_street"),
        ("four_banks", "def rob(steps):\n    up(steps)\nrob()", "arguments"),
        ("four_banks", "def rob(steps):\n    up(steps)\nrob", "call_brackets"),
        ("in_the_fog", FOG.replace("not home()", "True"), "after_the_end"),
        ("in_the_fog", FOG.replace("not ", ""), "not_reached"),
        ("in_the_fog", FOG.replace('"right"', "right"), "command_needs"),
        ("in_the_fog", "while True:\n    pass", "endless_loop"),
        (
            "in_the_fog",
            "while True:\n    try:\n        up(1)\n    except:\n        pass",
            "endless_loop",
        ),
        ("get_out", 'right(3)\nbuy("plane")\nup(2)\nfree("up"), home(), up(1)', "after_the_end"),
    ],
)
def test_other_mistakes_are_told_in_the_missions_own_terms(name, source, kind):
    assert check(name, source, "en").mistake == kind


def test_a_name_is_suggested_in_the_pages_language_or_in_the_one_that_was_being_spelt():
    assert "`højre`" in check("to_the_bank", BANK.replace("right(3)", "frem(3)"), "da").message
    assert "`right`" in check("to_the_bank", BANK.replace("right(3)", "frem(3)"), "en").message
    assert "`right`" in check("to_the_bank", BANK.replace("right(3)", "rigth(3)"), "da").message


SLIPS = {
    r"\((\d|[^\W\d]\w*)\)$": lambda found: f" {found[1]}",
    r"[):]$": lambda _: "",
    r"\b\w(?=\w*\()": lambda found: found[0].upper(),
    r'(?<!fri\()"(\w+)"': lambda found: found[1],
}


@every_mission
def test_after_any_common_slip_in_the_solution_the_advice_mends_it(mission):
    solution = code_in(mission.solution, "da")
    for pattern, slip in SLIPS.items():
        for found in re.finditer(pattern, solution, re.MULTILINE):
            source = solution[: found.start()] + slip(found) + solution[found.end() :]
            repaired = check(mission.name, source, "da").repaired
            assert check(mission.name, repaired).status == "passed", source
