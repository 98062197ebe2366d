"""Checking an exercise file itself, for the course's tests and for a teacher alike."""

from collections.abc import Iterator

from fangtyven.tutor import library, pictures
from fangtyven.tutor.checking import Verdict, essence, verdict_on
from fangtyven.tutor.exercise import Exercise, ExerciseError, Words, code_in
from fangtyven.tutor.handin import NOT_STARTED, PASSED
from fangtyven.words import LANGUAGES, language, say

HINTS = 3


def validate(name: str, lang: str | None = None) -> None:
    """Try an exercise with its own right and wrong answers. Raises an error that lists its faults."""
    lang = language(lang)
    if name in library.course_files() and name in library.own_files():
        raise ExerciseError("validate.name_taken", name=name)
    if found := list(faults(library.load(name), lang)):
        raise ExerciseError(
            "validate.faults", name=name, faults="\n".join(f"- {each}" for each in found)
        )
    print(say("validate.fine", lang, name=name))


def faults(exercise: Exercise, lang: str) -> Iterator[str]:
    if len(exercise.hints) != HINTS or isinstance(exercise.hints, str):
        yield say("validate.hints", lang)
    if exercise.difficulty not in (1, 2, 3):
        yield say("validate.difficulty", lang)
    if len({mistake.kind for mistake in exercise.mistakes}) < 2:
        yield say("validate.few_mistakes", lang)
    solution = essence(code_in(exercise.solution, lang))
    if all(essence(code_in(other, lang)) == solution for other in exercise.other_solutions):
        yield say("validate.one_solution", lang)
    for part, code, wanted in answers(exercise, lang):
        verdict = verdict_on(exercise, code, lang)
        if (verdict.mistake or verdict.status) != wanted:
            got = verdict.mistake or verdict.status
            yield say(
                "validate.verdict", lang, part=part, wanted=wanted, got=got, message=verdict.message
            )
        elif wanted != NOT_STARTED and verdict.run and verdict.run.finished:
            yield from picture_faults(exercise, verdict, part, lang)


def answers(exercise: Exercise, lang: str) -> Iterator[tuple[str, str, str]]:
    """Each piece of code in the file, with the status or the mistake that it should get."""

    def versions(code: Words) -> list[str]:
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
