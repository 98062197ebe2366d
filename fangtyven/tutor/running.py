"""Running a pupil's code on one case at a time, under the loop guard and with seeded dice."""

import ast
import inspect
import random
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from time import monotonic
from typing import Any

from fangtyven.guard import FILE, Guard, Stopped
from fangtyven.guard.displays import Bundle
from fangtyven.guard.rewriting import parsed
from fangtyven.tutor import crashes, matches
from fangtyven.tutor.exercise import PRINTED, Bot, Case, Exercise, Function, Problem, Run
from fangtyven.tutor.missions.mission import Mission
from fangtyven.tutor.missions.trip import Halt, Trip
from fangtyven.tutor.values import fresh, lines_of, plain, same, shown

STOPS = {
    "loop": "endless_loop",
    "slow": "endless_loop",
    "recursion": "endless_recursion",
    "size": "too_big",
    "output": "flood",
    "pictures": "picture_flood",
    "overtime": "too_slow",
}
SECONDS = 5  # for each million steps: a last resort, for code whose every step is slow
KEPT, FLOOD = 10_000, 400_000  # printed characters: those that are shown, and those that are too many
OWN_DICE = re.compile(r"\b(Random|SystemRandom|default_rng|RandomState|secrets|(np|numpy)\.random)\b")
WHOLE_CHECK = 6  # all the cases together get so many times as long


def with_echo(source: str) -> str:
    """Let a last line that is only a value show itself, as it does in any other cell."""
    match parsed(source, FILE).body[-1:]:
        case [ast.Expr() as last]:
            lines = source.encode().split(b"\n")  # the tree counts columns in bytes
            end = (last.end_lineno or 0) - 1, last.end_col_offset
            for (row, column), text in (
                (end, b"))"),
                ((last.lineno - 1, last.col_offset), b"__echo__(("),
            ):
                lines[row] = lines[row][:column] + text + lines[row][column:]
            return b"\n".join(lines).decode()
    return source


@contextmanager
def seeded(seed: str) -> Iterator[None]:
    """Everyone gets the same dice, and the notebook's own go on as if nothing had happened."""
    before = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(before)


class Program:
    """Code that Python can read, as an answer to an exercise."""

    def __init__(self, exercise: Exercise, source: str, lang: str) -> None:
        self.exercise, self.source, self.lang = exercise, source, lang
        self.code = source if isinstance(exercise, Mission) else with_echo(source)
        seconds = SECONDS * max(1, exercise.steps / 1_000_000)
        self.guard = Guard(exercise.steps, FLOOD, seconds)
        self.deadline = monotonic() + WHOLE_CHECK * seconds
        self.names: dict[str, Any] = {}
        self.screen = ""  # what the cell itself showed, the first time that it ran
        self.pictures: list[Bundle] = []
        self.checked: Callable[..., Any] | None = None  # the function, once its parameters fit
        self.trip: Trip | None = None  # of a mission's latest case
        self.has_run = False
        self.reached_a_case = False  # not if the cell failed before its function could be called

    def run(self, case: Case, seed: int = 0) -> Run:
        """Try one case. A crash or a stop becomes the run's `problem`."""
        run = Run(case, self.source, self.lang, partial(self.again, count(seed + 1)))
        try:
            if isinstance(self.exercise, Function) and not self.has_run:
                with seeded(self.exercise.name):
                    self.run_cell({})
            self.reached_a_case = True
            with seeded(f"{self.exercise.name} {seed}"):
                dice = random.getstate()
                values = [self.once(run) for _ in range(self.exercise.repeat or 1)]
                run.rolled = random.getstate() != dice or bool(OWN_DICE.search(self.source))
            run.value, run.finished = values if self.exercise.repeat else values[0], True
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            run.problem = self.explain(error)
            if isinstance(error, Stopped) and (error.kind == "size" or self.guard.took_much_memory):
                self.names.clear()  # give the memory back before anything else is tried
                self.has_run = False
        run.names, run.pictures = self.names, self.guard.pictures or self.pictures
        return run

    def again(self, seeds: Iterator[int], /, **case: Any) -> Any:
        return self.run(case, next(seeds)).value

    @property
    def printed(self) -> str:
        text = self.guard.printed
        return text if len(text) <= KEPT else f"{text[:KEPT]}\n..."

    def run_cell(self, inputs: Case) -> None:
        echoes: list[str] = []
        self.checked = None

        def echo(value: object) -> None:
            if value is not None and value is not ...:
                echoes.append(shown(value))

        self.names = {**fresh({**self.exercise.tools, **inputs}), "__echo__": echo}
        try:
            with self.guard:
                self.guard.run(self.code, self.names)
        finally:
            if not self.has_run:
                self.screen = self.printed + "".join(echoes)
                self.pictures = self.guard.pictures
            self.has_run = True

    def once(self, run: Run) -> Any:
        exercise = self.exercise
        if monotonic() > self.deadline:
            raise Problem("too_slow")
        if isinstance(exercise, Bot):
            return matches.play(exercise, self.function(exercise), self.guard, run)
        try:
            if isinstance(exercise, Function):
                value = self.call(exercise, run.given)
            elif isinstance(exercise, Mission):
                return self.drive(exercise, run)
            else:
                self.run_cell(run.given)
        finally:
            run.printed = self.printed
        if exercise.result == PRINTED:
            return lines_of(run.printed)
        if isinstance(exercise, Function):
            return value
        if isinstance(exercise.result, str):
            return self.variable(exercise.result) if exercise.result else None
        return tuple(map(self.variable, exercise.result))

    def drive(self, mission: Mission, run: Run) -> list[str]:
        """A move that is refused ends the program, but is no crash."""
        trip = self.trip = run.trip = mission.trip(run.given, self.lang)
        with suppress(Halt):
            self.run_cell(trip.commands() | mission.variables(run.given))
        return trip.moves

    def variable(self, name: str) -> Any:
        if name not in self.names:
            raise Problem("no_variable", right=name)
        with self.guard:  # a generator's code runs only now
            return plain(self.names[name], self.exercise.steps)

    def function(self, exercise: Function) -> Callable[..., Any]:
        if self.checked:
            return self.checked
        function, wanted = self.names.get(exercise.function), exercise.inputs
        facts = {"right": exercise.function, "names": ", ".join(wanted)}
        if not callable(function):
            raise Problem("no_function", **facts)
        try:
            if inspect.isfunction(function):
                inspect.signature(function).bind(*wanted)
        except TypeError:
            raise Problem("parameters", line=function.__code__.co_firstlineno, **facts) from None
        self.checked = function
        return function  # type: ignore[no-any-return]

    def call(self, exercise: Function, case: Case) -> Any:
        function, given = self.function(exercise), fresh(dict(case))
        with self.guard:
            value = exercise.use(function, **given) if exercise.use else function(*given.values())
            value = plain(value, exercise.steps)
        for name, before in case.items():
            if given[name] is not before and not exercise.may_change and not same(given[name], before):
                facts = {"typed": name, "before": shown(before), "after": shown(given[name])}
                raise Problem("changed_argument", **facts)
        return value

    def explain(self, error: BaseException) -> Problem:
        if not isinstance(error, Stopped):
            return crashes.explain(error, self.code, self.exercise.tools, self.lang)
        inputs = self.exercise.inputs
        if error.kind == "input" and not (inputs and self.reached_a_case):
            return Problem("input_unneeded", line=error.line)
        kind = "output" if error.kind == "loop" and len(self.guard.printed) > KEPT else error.kind
        return Problem(STOPS.get(kind, kind), line=error.line, names=", ".join(inputs))
