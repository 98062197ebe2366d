"""The one check that the pupil, the teacher and nbval all use."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from fangtyven.guard import FILE
from fangtyven.guard.rewriting import parsed
from fangtyven.model.errors import SettingError
from fangtyven.storage.answers import FAILED, NOT_STARTED, PASSED
from fangtyven.storage.files import plain_lines
from fangtyven.storage.handin import writable
from fangtyven.text.words import LANGUAGES, catalog, language, say
from fangtyven.tutor import library, matches, syntax
from fangtyven.tutor.diagnosis import Diagnosis, unreadable
from fangtyven.tutor.evidence import already_right, evidence
from fangtyven.tutor.exercise import (
    Bot,
    Exercise,
    ExerciseError,
    Function,
    Prediction,
    Problem,
    Run,
    Words,
    code_in,
    in_language,
)
from fangtyven.tutor.judging import all_judged
from fangtyven.tutor.missions import advice as on_missions
from fangtyven.tutor.missions.mission import Mission
from fangtyven.tutor.missions.stars import stars
from fangtyven.tutor.running import Program

MAX_SOURCE, LONGEST_LINE = 20_000, 160  # characters
MAGIC_LINE = re.compile(r"(?im)^[ \t]*%+ *exercise\b(.*)")  # with one % too, as children often type it
OF_SPELLING = {"keyword", "misspelt", "wrong_name"}
# Mistakes that are the same whatever the case, so that naming the case would only distract.
OF_NO_CASE = {"blank", "no_function", "parameters", "no_variable", "wrong_name", "misspelt", "keyword"}
OF_NO_CASE |= {
    "two_spellings",
    "no_quotes",
    "space_in_name",
    "not_imported",
    "name_hides",
    "set_outside",
    "no_command",
    "command_brackets",
    "bare_command",
    "not_steps",
}


@dataclass(frozen=True)
class Verdict:
    status: str  # "passed", "failed" or "not started"
    message: str  # a few short lines, with code between backticks
    mistake: str = ""  # the kind of mistake, if it failed
    line: int = 0  # where it is, if one line is to blame
    printed: str = ""  # what the code printed
    run: Run | None = field(default=None, repr=False, compare=False)  # the case that it is about
    # That case's number, or None if Python cannot read the code. It is also the seed of its dice, so
    # `judged(Program(exercise, source, lang), case)` runs it again in just the same way.
    case: int | None = field(default=None, repr=False, compare=False)

    repaired: str = field(default="", repr=False, compare=False)  # the code, if the advice is obeyed
    stars: int = 0  # for a mission that is passed: 1 to 3, the more the shorter
    runs: Sequence[Run] = field(default=(), repr=False, compare=False)  # of each case that was tried

    def __str__(self) -> str:
        return self.message

    @property
    def is_filmed(self) -> bool:
        """Whether a mission's film has an ending, which this would give away."""
        return self.status != NOT_STARTED and bool(self.run and self.run.trip and self.run.trip.moves)


def check(name: str, source: str, lang: str | None = None) -> Verdict:
    """Judge `source` as an answer to the exercise `name`. Nothing is saved.

    >>> check("reward", "def reward(loot):\\n    return (loot + 4999) // 5000 * 1000").status
    'passed'
    >>> print(check("reward", "def reward(loot)\\n    return 3000", lang="en"))
    Line 1: `def reward(loot)`
    This line must end with a colon. Put `:` at the end.
    """
    if not isinstance(source, str):
        raise SettingError("tutor.source_is_text")
    return verdict_on(library.load(name), source, language(lang))


def verdict_on(exercise: Exercise, source: str, lang: str) -> Verdict:
    # A whole cell may be given. Its first line is blanked, so that the others keep their numbers.
    source = MAGIC_LINE.sub("", plain_lines(writable(source)))
    if len(source) > MAX_SOURCE:
        return failed(exercise, Problem("too_long", limit=MAX_SOURCE), "", lang)
    try:
        verdict = outcome(exercise, source, lang)
    except ExerciseError:
        raise
    except Exception as error:  # the pupil's errors are all verdicts, so this one is the exercise's
        cause = f"{type(error).__name__}: {error}"[:300]
        raise ExerciseError("tutor.broken_check", name=exercise.name, cause=cause) from error
    if not untouched(exercise, source):
        return verdict
    if verdict.mistake == "blank" or isinstance(exercise, Prediction) or not essence(source):
        return Verdict(NOT_STARTED, say("tutor.not_started", lang), printed=verdict.printed)
    message = [say("tutor.as_handed_out", lang)]
    if isinstance(exercise, Mission):
        message = [say("mission.as_handed_out", lang)]
    elif verdict.run and verdict.run.finished:  # show the symptom, but leave the cause to be found
        message += evidence(exercise, verdict.run, lang)
    elif verdict.line:
        message.append(line_quoted(source, verdict.line, lang))
        message.append(say("tutor.stops_here", lang))
    return replace(
        verdict, status=NOT_STARTED, message="\n".join(message), mistake="", line=0, repaired=""
    )


def essence(source: str) -> str:
    """The code without its comments and spacing. Two answers with one essence are one attempt."""
    if syntax.error_in(source):
        code = syntax.uncommented(source)
        return "\n".join(line.rstrip() for line in code.split("\n") if line.strip())
    try:
        return "".join(map(ast.dump, parsed(source, FILE).body))
    except RecursionError:
        return source


def untouched(exercise: Exercise, source: str) -> bool:
    return essence(source) in ("", *(essence(code_in(exercise.starter, lang)) for lang in LANGUAGES))


def outcome(exercise: Exercise, source: str, lang: str) -> Verdict:
    if error := syntax.error_in(source):
        return failed(exercise, unreadable(exercise, source, error), source, lang)
    program = Program(exercise, source, lang)
    runs = all_judged(program)
    case = next((number for number, run in enumerate(runs) if run.problem), 0)
    run = runs[case]
    printed = program.screen
    if isinstance(exercise, Function):
        printed = "\n".join(filter(None, [printed.rstrip("\n"), run.printed]))
    elif run is not runs[0]:
        printed = run.printed
    if not run.problem:
        message = "\n".join(praise(exercise, runs, lang))
        earned = stars(source, exercise.par) if isinstance(exercise, Mission) else 0
        return Verdict(PASSED, message, printed=printed, run=run, case=case, stars=earned, runs=runs)
    problem = Diagnosis(program, runs).best()
    verdict = failed(exercise, problem, source, lang)
    is_untried = not program.reached_a_case or run.problem.kind == "no_function"
    if is_untried and (right := right_but_for_tests(exercise, source, lang)):
        lines = [*praise(exercise, right, lang), say("tutor.own_test", lang), verdict.message]
        return Verdict(PASSED, "\n".join(lines), printed=printed, run=right[0], case=0)
    if isinstance(exercise, Mission):
        before = [" ".join(on_missions.so_far(exercise, runs, case, lang))] * (
            problem.kind not in OF_NO_CASE
        )
    else:
        before = list(already_right(exercise, runs, lang))
        if program.reached_a_case and problem.kind not in OF_NO_CASE:
            before += evidence(exercise, run, lang)
    message = "\n".join(filter(None, [*before, verdict.message]))
    return replace(verdict, message=message, printed=printed, run=run, case=case, runs=runs)


def right_but_for_tests(exercise: Exercise, source: str, lang: str) -> list[Run] | None:
    """The runs of a function that is right without the lines below it that try it out."""
    if not isinstance(exercise, Function) or isinstance(
        exercise, Bot
    ):  # a tournament runs all the cell
        return None
    lines, below = source.split("\n"), False
    for node in parsed(source, FILE).body:
        if isinstance(node, ast.FunctionDef):
            below |= node.name == exercise.function
        elif below and any(is_a_test(part, exercise.function) for part in ast.walk(node)):
            for number in range(node.lineno - 1, node.end_lineno or 0):
                lines[number] = ""
    if (trimmed := "\n".join(lines)) == source or syntax.error_in(trimmed):
        return None
    runs = all_judged(Program(exercise, trimmed, lang))
    return None if any(run.problem for run in runs) else runs


def is_a_test(node: ast.AST, function: str) -> bool:
    return isinstance(node, ast.Call | ast.While) or (
        isinstance(node, ast.Name) and node.id == function
    )


def failed(exercise: Exercise, problem: Problem, source: str, lang: str) -> Verdict:
    own = (mistake.message for mistake in exercise.mistakes if mistake.kind == problem.kind)
    message = advice(problem, source, lang, next(filter(None, own), ""))
    line, repaired = problem.facts.get("line") or 0, problem.facts.get("repaired", "")
    return Verdict(FAILED, message, problem.kind, line, repaired=repaired)


def advice(problem: Problem, source: str, lang: str, own: Words = "") -> str:
    """The line to blame, what was seen there, and what to do."""
    facts, line = problem.facts, problem.facts.get("line")
    general = catalog("mistake", lang).get(problem.kind, catalog("mistake", lang)["wrong_value"])
    said = [facts.get("seen", ""), *in_language(own or general, lang, **facts).split("\n")]
    if not own and problem.kind in OF_SPELLING and facts["typed"].lower() == facts["right"].lower():
        said.append(say("tutor.capitals", lang))
    if line and facts.get("shown") and len(code := line_of(facts["repaired"], line)) < LONGEST_LINE:
        said.append(say("tutor.like_this", lang, code=code))
    message = " ".join(filter(None, said))
    return f"{line_quoted(source, line, lang)}\n{message}" if line else message


def line_of(source: str, line: int) -> str:
    return "".join(source.split("\n")[line - 1 : line]).strip()[:LONGEST_LINE].replace("`", "\xb4")


def line_quoted(source: str, line: int, lang: str) -> str:
    return say("tutor.line", lang, line=line, code=line_of(source, line))


def praise(exercise: Exercise, runs: list[Run], lang: str) -> Iterator[str]:
    if isinstance(exercise, Bot):
        won = matches.wins(exercise, runs[0].value)
        yield say("tutor.bot_passed", lang, won=won, games=exercise.games)
    elif isinstance(exercise, Prediction):
        yield say("tutor.guess_passed", lang)
    elif isinstance(exercise, Mission):
        yield on_missions.praise(exercise, runs, lang)
    else:
        yield say("tutor.passed", lang, n=len(runs))
    if exercise.praise:
        yield " ".join(in_language(exercise.praise, lang).split("\n"))
