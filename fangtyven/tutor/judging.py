"""Whether a run is right: by the expected value, or by the exercise's own judge."""

import ast
from functools import lru_cache
from typing import Any

from fangtyven.text.words import FALLBACK
from fangtyven.tutor import matches
from fangtyven.tutor.exercise import (
    PRINTED,
    Bot,
    Exercise,
    ExerciseError,
    Prediction,
    Problem,
    Run,
    Script,
    code_in,
)
from fangtyven.tutor.running import Program
from fangtyven.tutor.values import fresh, lines_of, same


def judged(program: Program, number: int) -> Run:
    """Run the case with this number. The run has a `problem` unless it is right."""
    exercise = program.exercise
    run = program.run(exercise.all_cases[number], number)
    if exercise.expected or not (exercise.judge or isinstance(exercise, Bot)):
        run.expected = fresh(expected(exercise, number))
    if run.finished:
        run.problem = problem_in(exercise, run)
    return run


def all_judged(program: Program) -> list[Run]:
    """A run for each case, up to the first that does not finish."""
    runs = []
    for number in range(len(program.exercise.all_cases)):
        runs.append(judged(program, number))
        if not runs[-1].finished:
            break
    return runs


def problem_in(exercise: Exercise, run: Run) -> Problem | None:
    if exercise.judge:
        try:
            found = exercise.judge(run)
        except Exception:  # the answer is so unlike the right one that the judge could not read it
            return Problem("wrong_value")
        if found:
            return Problem(found) if isinstance(found, str) else found
    elif not isinstance(exercise, Bot):
        return None if same(run.value, run.expected, exercise.tolerance) else Problem("wrong_value")
    if isinstance(exercise, Bot) and (won := matches.wins(exercise, run.value)) < exercise.wins:
        return Problem("too_few_wins", won=won, games=exercise.games, wins=exercise.wins)
    return None


@lru_cache(maxsize=2000)
def expected(exercise: Exercise, number: int) -> Any:
    if exercise.expected:
        value = exercise.expected(**fresh(dict(exercise.all_cases[number])))
        if exercise.result == PRINTED:
            return lines_of(value if isinstance(value, str) else "\n".join(map(str, value)))
        return value
    if isinstance(exercise, Prediction) and exercise.code:
        return outcome_of(exercise)
    return model(exercise, number)


@lru_cache(maxsize=2000)
def model(exercise: Exercise, number: int) -> Any:
    """The value that the worked solution gives."""
    program = Program(exercise, code_in(exercise.solution, FALLBACK), FALLBACK)
    run = program.run(exercise.all_cases[number], number)
    if run.problem:
        cause = f"solution: {run.problem.kind} {run.problem.facts}"
        raise ExerciseError("tutor.broken_check", name=exercise.name, cause=cause)
    return run.value


def outcome_of(prediction: Prediction) -> Any:
    """What the code to be predicted really prints: one value a line."""
    reader = Script(
        title="", task="", starter="", solution="", hints=(), result=PRINTED, tools=prediction.tools
    )
    lines = Program(reader, code_in(prediction.code, FALLBACK), FALLBACK).run({}).value
    if not lines:
        raise ExerciseError("tutor.broken_check", name=prediction.name, cause="code")
    values = [as_value(line) for line in lines]
    return values[0] if len(values) == 1 else values


def as_value(text: str) -> Any:
    """
    >>> as_value("12"), as_value("[1, 2]"), as_value("Stop thief")
    (12, [1, 2], 'Stop thief')
    """
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return text
