"""Checking an exercise file itself, for the course's tests and for a teacher alike."""

from collections.abc import Iterator, Mapping
from itertools import islice

from fangtyven.guard.crashes import nearest
from fangtyven.storage.answers import NOT_STARTED, PASSED
from fangtyven.text.words import LANGUAGES, language, say
from fangtyven.tutor import library, pictures, syntax
from fangtyven.tutor.checking import Verdict, essence, failed, verdict_on
from fangtyven.tutor.exercise import Bot, Code, Exercise, ExerciseError, Problem, code_in
from fangtyven.tutor.explaining import explain
from fangtyven.tutor.gaps import gaps_in
from fangtyven.tutor.running import Program

MOST_GAPS = 5


def validate(name: str, lang: str | None = None) -> None:
    """Try an exercise with its own right and wrong answers. Raises an error that lists its faults."""
    lang = language(lang)
    if name in library.course_files() and name in library.own_files():
        raise ExerciseError("validate.name_taken", name=name)
    exercise = library.load(name)
    if found := list(faults(exercise, lang)) or list(islice(weak_spots(exercise, lang), MOST_GAPS)):
        raise ExerciseError(
            "validate.faults", name=name, faults="\n".join(f"- {each}" for each in found)
        )
    print(say("validate.fine", lang, name=name))


def faults(exercise: Exercise, lang: str) -> Iterator[str]:
    if len(exercise.hints) != library.HINTS or isinstance(exercise.hints, str):
        yield say("validate.hints", lang)
    if exercise.difficulty not in (1, 2, 3):
        yield say("validate.difficulty", lang)
    if len({mistake.kind for mistake in exercise.mistakes}) < 2:
        yield say("validate.few_mistakes", lang)
    solution = essence(code_in(exercise.solution, lang))
    if all(essence(code_in(other, lang)) == solution for other in exercise.other_solutions):
        yield say("validate.one_solution", lang)
    if not exercise.all_cases or not all(isinstance(case, Mapping) for case in exercise.all_cases):
        yield say("validate.cases", lang)
        return
    if trouble := trouble_in(exercise, code_in(exercise.solution, lang), lang):
        yield say("validate.solution", lang, message=trouble)
        return
    for part, code, wanted in answers(exercise, lang):
        verdict = verdict_on(exercise, code, lang)
        if wanted not in kinds_of(verdict):
            got = verdict.mistake or verdict.status
            yield say(
                "validate.verdict", lang, part=part, wanted=wanted, got=got, message=verdict.message
            )
        elif wanted != NOT_STARTED and verdict.run and verdict.run.finished:
            yield from picture_faults(exercise, verdict, part, lang)


def weak_spots(exercise: Exercise, lang: str) -> Iterator[str]:
    """Wrong answers that pass, each with a case to add."""
    said = set()
    for mutant, case in gaps_in(exercise):
        facts = {"old": mutant.old, "new": mutant.new, "case": repr(case).replace("'", '"')}
        if facts["case"] not in said:
            yield say("validate.chance" if case is None else "validate.gap", lang, **facts)
        said.add(facts["case"])


def kinds_of(verdict: Verdict) -> list[str]:
    """A crash may be listed under its own kind, though the tutor goes on to find what caused it."""
    crash = verdict.mistake and verdict.run and not verdict.run.finished and verdict.run.problem
    return [verdict.mistake or verdict.status, *([crash.kind] if crash else [])]


def trouble_in(exercise: Exercise, solution: str, lang: str) -> str:
    """Why the solution does not run. Without `expected`, nothing can be judged until it does."""
    if error := syntax.error_in(solution):
        return explain(solution, error, lang)
    if exercise.expected or exercise.judge or isinstance(exercise, Bot):
        return ""
    program = Program(exercise, solution, lang)
    problems = (program.run(case, seed).problem for seed, case in enumerate(exercise.all_cases))
    if not (problem := next(filter(None, problems), None)):
        return ""
    known = [*exercise.inputs, *exercise.tools, *syntax.bound_names(solution)]
    if problem.kind == "unknown_name" and (right := nearest(problem.facts["typed"], known)):
        problem = Problem("misspelt", **problem.facts, right=right)
    return failed(exercise, problem, solution, lang).message


def answers(exercise: Exercise, lang: str) -> Iterator[tuple[str, str, str]]:
    """Each piece of code in the file, with the status or the mistake that it should get."""

    def versions(code: Code) -> list[str]:
        return list(
            {essence(text): text for text in (code_in(code, each) for each in LANGUAGES)}.values()
        )

    yield from (("solution", code, PASSED) for code in versions(exercise.solution))
    yield from (("starter", code, NOT_STARTED) for code in versions(exercise.starter))
    for number, code in enumerate(exercise.other_solutions):
        yield f"other_solutions[{number}]", code_in(code, lang), PASSED
    for number, mistake in enumerate(exercise.mistakes):
        yield f"mistakes[{number}]", code_in(mistake.code, lang), mistake.kind


def picture_faults(exercise: Exercise, verdict: Verdict, part: str, lang: str) -> Iterator[str]:
    try:
        if verdict.run:
            pictures.drawn(exercise, verdict.run)
    except Exception as error:
        if verdict.status == PASSED:
            yield say("validate.picture", lang, part=part, cause=f"{type(error).__name__}: {error}")
