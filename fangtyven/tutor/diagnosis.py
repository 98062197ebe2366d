"""From a failing run to the one mistake that explains it best."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from fangtyven.guard.crashes import nearest
from fangtyven.text.words import FALLBACK, say
from fangtyven.tutor import slips, syntax
from fangtyven.tutor.crashes import bound_names
from fangtyven.tutor.exercise import PRINTED, Bot, Function, Prediction, Problem, Run, code_in
from fangtyven.tutor.judging import as_value, judged, model
from fangtyven.tutor.running import STOPS, Program
from fangtyven.tutor.values import lines_of, same, sort_of

STOPPED = (*STOPS.values(), "too_slow", "input", "input_unneeded", "exit")


class Diagnosis:
    def __init__(self, program: Program, runs: list[Run]) -> None:
        self.program, self.exercise, self.source = program, program.exercise, program.source
        self.function = self.exercise.function if isinstance(self.exercise, Function) else ""
        self.runs = runs
        self.number, self.run, self.problem = next(
            (number, run, run.problem) for number, run in enumerate(runs) if run.problem
        )

    def best(self) -> Problem:
        return next(filter(None, self.suspects()), self.problem)

    def suspects(self) -> Iterator[Problem | None]:
        """The possible causes, the most telling first."""
        exercise, run, source = self.exercise, self.run, self.source
        if self.problem.kind in STOPPED:
            yield self.recognised() or self.problem
        yield self.blank()
        wants_a_pair = run.finished and sort_of(self.right_value()) == "list"
        yield slips.notation(source, self.cures, wants_a_pair and isinstance(exercise.result, str))
        results = [exercise.result] if isinstance(exercise.result, str) else exercise.result
        inputs = [name for name in exercise.inputs if name not in results]
        yield self.known() if self.problem.kind == "wrong_value" else self.recognised()
        yield slips.statements(source, inputs, self.function, self.cures)
        if not run.finished:
            yield self.missing() or self.problem
        if exercise.repeat and self.function and all(value is None for value in run.value):
            yield Problem("no_return", line=self.line_of("def"))
        if not isinstance(exercise, Bot) and not exercise.repeat:
            yield self.nothing() or self.wrong_sort()
        if self.problem.kind != "wrong_value":
            yield self.problem
        if isinstance(exercise, Prediction):
            yield Problem("wrong_guess")
        yield self.hard_coded()
        yield slips.early_return(source)
        if self.function and self.number and self.cures(source):
            yield Problem("remembers")
        yield slips.boundary(source, self.solves)

    def rival(self, source: str) -> Program | None:
        return None if syntax.error_in(source) else Program(self.exercise, source, self.program.lang)

    def cures(self, source: str) -> bool:
        """Whether this code gets the failing case right."""
        program = self.rival(source)
        return program is not None and not judged(program, self.number).problem

    def solves(self, source: str) -> bool:
        program, cases = self.rival(source), range(len(self.exercise.all_cases))
        return program is not None and not any(
            judged(program, n).problem for n in (self.number, *cases)
        )

    def right_value(self) -> Any:
        if self.run.expected is not None or isinstance(self.exercise, Bot):
            return self.run.expected
        return model(self.exercise, self.number)

    def blank(self) -> Problem | None:
        for node in ast.walk(ast.parse(self.source)):
            if isinstance(node, ast.Constant) and node.value is ...:
                return Problem("blank", line=node.lineno)
        return None

    def recognised(self) -> Problem | None:
        for mistake in self.exercise.mistakes:
            with suppress(Exception):  # `when` need not be ready for every kind of value
                if mistake.when and mistake.when(self.run):
                    return Problem(mistake.kind, **self.problem.facts)
        return None

    def known(self) -> Problem | None:
        """One of the exercise's own mistakes, if the code behaves like it in every case."""
        for mistake in self.exercise.mistakes:
            if mistake.message and not mistake.when:
                twin = self.rival(code_in(mistake.code, FALLBACK))
                if twin and all(self.alike(twin, n) for n in (self.number, *range(len(self.runs)))):
                    return Problem(mistake.kind)
        return self.recognised()

    def alike(self, twin: Program, number: int) -> bool:
        ours, theirs = self.runs[number], twin.run(self.runs[number].given, number)
        printed_alike = theirs.value is not None or lines_of(ours.printed) == lines_of(theirs.printed)
        tolerance = self.exercise.tolerance
        return (
            ours.finished == theirs.finished
            and same(ours.value, theirs.value, tolerance)
            and printed_alike
        )

    def missing(self) -> Problem | None:
        """Why the variable or function with the answer is not there."""
        if self.problem.kind not in ("no_variable", "no_function"):
            return None
        name, bound = self.problem.facts["right"], bound_names(ast.parse(self.source))
        if name in bound:
            return Problem("not_always_set", right=name) if self.problem.kind == "no_variable" else None
        others = bound - {*self.exercise.inputs, *self.exercise.result}
        if near := nearest(name, others):
            found = re.search(rf"\b{re.escape(near)}\b", syntax.masked(self.source))
            line = self.source.count("\n", 0, found.start()) + 1 if found else 0
            return Problem("wrong_name", line=line, typed=near, right=name)
        if self.problem.kind == "no_variable" and self.printed_it():
            return Problem("printed_not_stored", line=self.line_of("print"), right=name)
        return None

    def printed_it(self) -> bool:
        """Whether the right value is among the last things printed, alone or in a sentence."""
        right, lines = self.right_value(), lines_of(self.run.printed)[-10:]
        words = [word.strip(".,!") for line in lines for word in line.split()]
        found = [*lines, *map(as_value, [*lines, *words])]
        return any(same(each, right, self.exercise.tolerance) for each in found)

    def line_of(self, word: str) -> int:
        """The first line with this word, in the pupil's function if there is one."""
        function = slips.definition(ast.parse(self.source), self.function)
        lines = (line for _, line in slips.found_in(self.source, rf"\b{word}\b"))
        return next((line for line in lines if not function or line >= function.lineno), 0)

    def nothing(self) -> Problem | None:
        """Why there is no value at all."""
        if self.exercise.result == PRINTED:
            return None if self.run.value or not self.right_value() else Problem("nothing_printed")
        if self.run.value is not None or self.right_value() is None:
            return None
        if not isinstance(self.exercise, Function):
            facts = {"line": self.line_of("print"), "right": self.exercise.result}
            return Problem("printed_not_stored", **facts) if self.printed_it() else None
        if self.printed_it():
            return Problem("printed", line=self.line_of("print"))
        if any(run.value is not None for run in self.runs):
            return Problem("sometimes_no_return")
        return Problem("no_return", line=self.line_of("def"))

    def wrong_sort(self) -> Problem | None:
        got, wanted = self.run.value, self.right_value()
        pairs = [("wrong_type", got, wanted)]
        if sort_of(got) == sort_of(wanted) == "list":
            several = not isinstance(self.exercise.result, str)
            kind = "wrong_type" if several else "wrong_items"
            pairs = [(kind, *pair) for pair in zip(got, wanted, strict=False)]
        for kind, one, other in pairs:
            match sort_of(one), sort_of(other):
                case "text", "number":
                    return Problem("text_for_number", line=self.line_with(one))
                case "text", "truth":
                    return Problem("text_for_truth", line=self.line_with(one))
                case "function", sort if sort != "function":
                    return Problem("not_called")
                case first, second if first != second and second != "nothing":
                    lang = self.program.lang
                    names = say(f"tutor.sort_{first}", lang), say(f"tutor.sort_{second}", lang)
                    return Problem(kind, got=names[0], wanted=names[1])
        return None

    def line_with(self, text: str) -> int:
        """Where this text is written; or else where the answer is handed over."""
        for node in ast.walk(ast.parse(self.source)):
            if isinstance(node, ast.Constant) and node.value == text:
                return node.lineno
        result = self.exercise.result
        return self.line_of(result if result and isinstance(result, str) else "return")

    def hard_coded(self) -> Problem | None:
        first, runs = self.runs[0], self.runs
        if len(runs) > 1 and not first.problem and all(same(run.value, first.value) for run in runs):
            used = {node.id for node in ast.walk(ast.parse(self.source)) if isinstance(node, ast.Name)}
            if sort_of(first.value) != "truth" or used.isdisjoint(self.exercise.inputs):
                return Problem("hard_coded", names=", ".join(self.exercise.inputs))
        return None
