"""Seeing how far a version of the code gets, within a budget of counted work."""

import inspect
import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from math import inf
from time import monotonic
from typing import Any, NamedTuple

from fangtyven.guard.rewriting import STEP
from fangtyven.text.words import FALLBACK
from fangtyven.tutor import syntax
from fangtyven.tutor.exercise import Bot, Case, Exercise, Problem, Run, code_in
from fangtyven.tutor.judging import judged
from fangtyven.tutor.running import Program
from fangtyven.tutor.values import same, sort_of

# Work is counted, so that a verdict is the same on any computer. One is about a microsecond.
BUDGET = 150_000
TO_READ, TO_PREPARE = 1, 8  # for each character
A_CASE, A_JUDGE, A_CRASH, A_REPEAT, A_MOVE, AN_ITEM = 150, 400, 300, 20, 40, 4
A_COMMAND = 60  # in a mission
LAST_RESORT = 5  # seconds, for an exercise or an answer whose slowness the count does not see
FAILURES = 4  # cases that are enough to say how wrong a version is
# The marks for one case. Code that stops gets less than FINISHED, and more the further it gets.
FINISHED, FITTING, RIGHT = 2, 3, 4
REACHES_OUT = r"\b(os|shutil|pathlib|subprocess|socket|urllib|requests|sqlite3|open|exec|eval|save)\b"


class Trial(NamedTuple):
    source: str
    nearness: float  # to passing: under 1 if Python cannot read it, and else 1 plus its average marks
    passes: bool = False
    error: SyntaxError | None = None
    problem: Problem | None = None
    case: int = 0  # the first that it fails
    marks: float = 0  # for that case


def is_harmless(source: str) -> bool:
    """Code that can reach files is never run in a version that the pupil did not write."""
    return not re.search(REACHES_OUT, syntax.masked(source))


class Reader:
    """Tries code by reading it only. All that can be seen is whether Python can."""

    def __init__(self) -> None:
        self.left: float = BUDGET
        self.deadline = monotonic() + LAST_RESORT

    @property
    def spent(self) -> bool:
        return self.left <= 0 or monotonic() > self.deadline

    def trial(self, source: str, before: Trial | None = None, thorough: bool = True) -> Trial:
        self.left -= 30 + TO_READ * len(source)
        if error := syntax.error_in(source):
            line = error.lineno or 1
            is_past_it = error.msg.startswith("expected an indented") and error.msg.endswith(f" {line}")
            return Trial(source, 1 - 1 / (1 + line + is_past_it), error=error)
        return self.run(source, before, thorough)

    def run(self, source: str, before: Trial | None, thorough: bool) -> Trial:
        return Trial(source, 1 + RIGHT, passes=True)


class Counted(Program):
    """A program that counts its steps, and stops at a limit of its own."""

    def __init__(self, exercise: Exercise, source: str) -> None:
        super().__init__(exercise, source, FALLBACK)
        self.taken, self.allowed, self.limit = 0, inf, inf
        step = self.guard.builtins[STEP]

        def counting() -> Any:
            self.taken += 1
            return step() if self.taken <= self.limit else self.guard.stop("loop")

        self.guard.builtins[STEP] = counting

    def run_cell(self, inputs: Case) -> None:
        tools = self.exercise.tools.items()
        functions = {name: self.counted(tool) for name, tool in tools if inspect.isfunction(tool)}
        super().run_cell({**functions, **inputs})

    def counted(self, tool: Callable[..., Any]) -> Callable[..., Any]:
        """A tool takes no steps, so its work is judged by how much it hands back."""

        def call(*given: Any, **named: Any) -> Any:
            value = tool(*given, **named)
            self.taken += AN_ITEM * len(value) if isinstance(value, dict | list | set) else 0
            return value

        return call

    def run(self, case: Case, seed: int = 0) -> Run:
        self.limit = self.taken + self.allowed  # anew, since a judge may run the code again
        return super().run(case, seed)

    def tried(self, number: int) -> Run:
        """An endless loop is stopped soon after the solution would have ended."""
        self.taken, self.allowed = 0, 3000 + 4 * yardstick(self.exercise, number)[1]
        return judged(self, number)


@lru_cache(maxsize=2000)
def yardstick(exercise: Exercise, number: int) -> tuple[Any, int]:
    """The solution's value for this case, and its steps."""
    program = Counted(exercise, code_in(exercise.solution, FALLBACK))
    return program.run(exercise.all_cases[number], number).value, program.taken


class Runner(Reader):
    """Tries code on the exercise's own cases."""

    def __init__(self, exercise: Exercise) -> None:
        super().__init__()
        self.exercise = exercise

    def run(self, source: str, before: Trial | None, thorough: bool) -> Trial:
        """The case that failed before goes first. Unless it goes better, only `thorough` goes on."""
        self.left -= 200 + TO_PREPARE * len(source)
        program, first = Counted(self.exercise, source), before.case if before else 0
        cases = range(len(self.exercise.all_cases))
        marks: dict[int, float] = {}
        failures: dict[int, Problem] = {}
        for number in first, *(number for number in cases if number != first):
            run = program.tried(number)
            self.left -= self.work_of(run) + program.taken
            marks[number] = self.marks(run, number, program.taken)
            if run.problem:
                failures[number] = run.problem
                if not thorough and before and not before.error and marks[first] <= before.marks:
                    return Trial(source, 1, problem=run.problem, case=first, marks=marks[first])
                if not run.finished or len(failures) == FAILURES or self.spent:
                    break
        if not failures:
            return Trial(source, 1 + RIGHT, passes=True)
        case = min(failures, key=lambda number: (marks[number] >= FINISHED, number != first, number))
        nearness = 1 + sum(marks.values()) / len(marks)
        return Trial(source, nearness, problem=failures[case], case=case, marks=marks[case])

    def work_of(self, run: Run) -> int:
        if isinstance(self.exercise, Bot):
            return A_CRASH + A_MOVE * sum(len(game.history) for game in run.value or ())
        if run.trip:
            return A_CASE + A_CRASH + A_COMMAND * int(len(run.trip.shots) + run.trip.questions)
        if not run.finished:
            return A_CASE + A_CRASH
        return A_CASE + A_JUDGE * bool(self.exercise.judge) + A_REPEAT * self.exercise.repeat

    def marks(self, run: Run, number: int, steps: int) -> float:
        if not run.problem:
            return RIGHT
        result, right = self.exercise.result, yardstick(self.exercise, number)[0]
        if run.finished:
            if isinstance(self.exercise, Bot):
                return FITTING
            return FINISHED + fits(run.value, right) + 0.9 * likeness(run.value, right)
        lines = run.source.count("\n") + 2
        line = lines if run.problem.kind == "endless_loop" else run.problem.facts.get("line") or lines
        progress = 1 - 1 / (1 + steps + line / (lines + 1))
        if isinstance(result, str):
            return progress
        return progress + likeness([run.names.get(name) for name in result], right)


def fits(got: Any, right: Any) -> bool:
    """Whether it is the right sort of value."""
    if sort_of(got) == sort_of(right) == "list":
        return all(sort_of(one) == sort_of(other) for one, other in zip(got, right, strict=False))
    return sort_of(got) == sort_of(right)


def likeness(got: Any, right: Any) -> float:
    """From 0 to 1. A number of the right size is halfway."""
    with suppress(Exception):  # a value of the pupil's own making may refuse to be compared
        if same(got, right):
            return 1
        if sort_of(got) == sort_of(right) == "list":
            return sum(map(likeness, got[:50], right)) / max(len(got), len(right))
        if sort_of(got) == sort_of(right) == "number" and abs(right) / 20 < abs(got) < abs(right) * 20:
            return 0.5
    return 0
