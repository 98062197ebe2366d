"""The one check that the pupil, the teacher and nbval all use."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from fangtyven.model.errors import SettingError
from fangtyven.storage.answers import FAILED, NOT_STARTED, PASSED
from fangtyven.storage.files import plain_lines
from fangtyven.storage.handin import writable
from fangtyven.text.words import LANGUAGES, catalog, language, say
from fangtyven.tutor import library, matches, syntax
from fangtyven.tutor.diagnosis import Diagnosis
from fangtyven.tutor.evidence import already_right, evidence
from fangtyven.tutor.exercise import (
    Bot,
    Exercise,
    ExerciseError,
    Function,
    Prediction,
    Problem,
    Run,
    code_in,
    in_language,
)
from fangtyven.tutor.judging import all_judged
from fangtyven.tutor.running import Program

MAX_SOURCE = 20_000  # characters
MAGIC_LINE = re.compile(r"(?im)^[ \t]*%+ *exercise\b(.*)")  # with one % too, as children often type it
# Mistakes that are the same whatever the case, so that naming the case would only distract.
OF_NO_CASE = {"blank", "no_function", "parameters", "no_variable", "wrong_name", "misspelt", "keyword"}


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

    def __str__(self) -> str:
        return self.message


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
    if verdict.run and verdict.run.finished:  # show the symptom, but leave the cause to be found
        message += evidence(exercise, verdict.run, lang)
    elif verdict.line:
        message.append(line_quoted(source, verdict.line, lang))
        message.append(say("tutor.stops_here", lang))
    return replace(verdict, status=NOT_STARTED, message="\n".join(message), mistake="", line=0)


def essence(source: str) -> str:
    """The code without its comments and spacing. Two answers with one essence are one attempt."""
    if syntax.error_in(source):
        code = syntax.TEXT_OR_COMMENT.sub(lambda found: "" if found[0][0] == "#" else found[0], source)
        return "\n".join(line.rstrip() for line in code.split("\n") if line.strip())
    try:
        return "".join(map(ast.dump, ast.parse(source).body))
    except RecursionError:
        return source


def untouched(exercise: Exercise, source: str) -> bool:
    return essence(source) in ("", *(essence(code_in(exercise.starter, lang)) for lang in LANGUAGES))


def outcome(exercise: Exercise, source: str, lang: str) -> Verdict:
    if error := syntax.error_in(source):
        problem = syntax.explain(source, error, code_in(exercise.solution, lang))
        return failed(exercise, problem, source, lang)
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
        return Verdict(PASSED, message, printed=printed, run=run, case=case)
    problem = Diagnosis(program, runs).best()
    before = list(already_right(exercise, runs, lang))
    if program.reached_a_case and problem.kind not in OF_NO_CASE:
        before += evidence(exercise, run, lang)
    verdict = failed(exercise, problem, source, lang)
    return Verdict(
        FAILED, "\n".join([*before, verdict.message]), problem.kind, verdict.line, printed, run, case
    )


def failed(exercise: Exercise, problem: Problem, source: str, lang: str) -> Verdict:
    own = (mistake.message for mistake in exercise.mistakes if mistake.kind == problem.kind)
    general = catalog("mistake", lang).get(problem.kind, catalog("mistake", lang)["wrong_value"])
    message = in_language(next(filter(None, own), general), lang, **problem.facts)
    message = " ".join(message.split("\n"))
    if line := problem.facts.get("line") or 0:
        message = f"{line_quoted(source, line, lang)}\n{message}"
    return Verdict(FAILED, message, problem.kind, line)


def line_quoted(source: str, line: int, lang: str) -> str:
    code = "".join(source.split("\n")[line - 1 : line]).strip()[:160]
    return say("tutor.line", lang, line=line, code=code.replace("`", "\xb4"))


def praise(exercise: Exercise, runs: list[Run], lang: str) -> Iterator[str]:
    if isinstance(exercise, Bot):
        won = matches.wins(exercise, runs[0].value)
        yield say("tutor.bot_passed", lang, won=won, games=exercise.games)
    elif isinstance(exercise, Prediction):
        yield say("tutor.guess_passed", lang)
    else:
        yield say("tutor.passed", lang, n=len(runs))
    if exercise.praise:
        yield " ".join(in_language(exercise.praise, lang).split("\n"))
