"""From a failing run to the one mistake that explains it best. A cause is named only if it is shown."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from fangtyven.text.words import say
from fangtyven.tutor import crashes, syntax
from fangtyven.tutor.exercise import PRINTED, Bot, Exercise, Function, Prediction, Problem, Run
from fangtyven.tutor.judging import as_value, judged, model
from fangtyven.tutor.known import known_mistake
from fangtyven.tutor.missions import advice
from fangtyven.tutor.missions.mission import Mission
from fangtyven.tutor.repairs import search
from fangtyven.tutor.repairs.drafts import NUDGE
from fangtyven.tutor.running import STOPS, Program
from fangtyven.tutor.values import lines_of, same, sort_of

# No small repair is looked for after these. An endless loop may well come from a slip.
STOPPED = {*STOPS.values(), "too_slow", "input", "input_unneeded", "exit"} - {"endless_loop"}


def unreadable(exercise: Exercise, source: str, error: SyntaxError) -> Problem:
    chain = search.for_answer(exercise, source)
    return chain.repairs[0].problem() if chain else syntax.described(source, error)


class Diagnosis:
    def __init__(self, program: Program, runs: list[Run]) -> None:
        self.program, self.exercise, self.source = program, program.exercise, program.source
        self.function = self.exercise.function if isinstance(self.exercise, Function) else ""
        self.runs, self.nodes = runs, syntax.nodes_in(self.source)
        self.number, self.run, self.problem = next(
            (number, run, run.problem) for number, run in enumerate(runs) if run.problem
        )

    def best(self) -> Problem:
        if isinstance(mission := self.exercise, Mission):
            problem = next(filter(None, self.suspects_in(mission)), self.problem)
            return advice.in_own_words(problem, mission, self.run)
        return next(filter(None, self.suspects()), self.problem)

    def suspects_in(self, mission: Mission) -> Iterator[Problem | None]:
        """What happened on the board is the best guide, so a repair must pass to go before it."""
        run = self.run
        yield self.blank()
        chain = None if self.problem.kind in STOPPED else search.for_answer(mission, self.source)
        if not chain or chain.repairs[0].kind != "command_brackets":  # that one knows what goes in them
            yield advice.uncalled(run)
        else:
            yield chain.repairs[0].problem()
        if chain and (chain.end.passes or not run.finished):
            yield chain.repairs[0].problem()
        yield advice.typed_out(mission, self.runs, run) if run.finished else None
        yield advice.own_mistake(mission, run)

    def suspects(self) -> Iterator[Problem | None]:
        """The possible causes, the most telling first."""
        exercise, run = self.exercise, self.run
        yield known_mistake(exercise, self.runs, self.number, by_code=True)
        if self.problem.kind not in (*STOPPED, "endless_loop"):
            yield self.blank()
        chain = None if self.problem.kind in STOPPED else search.for_answer(exercise, self.source)
        repair = chain.repairs[0].problem() if chain else None
        if chain and chain.end.passes and chain.repairs[0].doubt < NUDGE:
            yield repair
        yield known_mistake(exercise, self.runs, self.number, by_code=False)
        if self.problem.kind in crashes.CAUSES:
            yield self.problem
        yield repair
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
        yield self.lost_input() or self.hard_coded()
        yield early_return(self.source)
        if self.function and self.number and not judged(self.anew(), self.number).problem:
            yield Problem("remembers")

    def anew(self) -> Program:
        return Program(self.exercise, self.source, self.program.lang)

    def missing(self) -> Problem | None:
        """Why the variable or function with the answer is not there."""
        if self.problem.kind not in ("no_variable", "no_function"):
            return None
        name = self.problem.facts["right"]
        line = crashes.variable_line(self.source, name)
        if self.problem.kind == "no_function":
            return Problem("name_hides", line=line, typed=name) if line and self.definition() else None
        if line:
            return Problem("not_always_set", right=name)
        if self.printed_it():
            return Problem("printed_not_stored", line=self.line_of("print"), right=name)
        return None

    def right_value(self) -> Any:
        if self.run.expected is not None or isinstance(self.exercise, Bot):
            return self.run.expected
        return model(self.exercise, self.number)

    def blank(self) -> Problem | None:
        for node in self.nodes:
            if isinstance(node, ast.Constant) and node.value is ...:
                return Problem("blank", line=node.lineno)
        return None

    def printed_it(self) -> bool:
        """Whether the right value is among the last things printed, alone or in a sentence."""
        right, lines = self.right_value(), lines_of(self.run.printed)[-10:]
        words = [word.strip(".,!") for line in lines for word in line.split()]
        found = [*lines, *map(as_value, [*lines, *words])]
        return any(same(each, right, self.exercise.tolerance) for each in found)

    def line_of(self, word: str) -> int:
        """The first line with this word, in the pupil's function if there is one."""
        function = self.definition()
        first = function.lineno if function else 1
        lines = list(enumerate(syntax.masked(self.source).split("\n"), 1))[first - 1 :]
        return next((number for number, line in lines if re.search(rf"\b{word}\b", line)), 0)

    def definition(self) -> ast.FunctionDef | None:
        functions = {node.name: node for node in self.nodes if isinstance(node, ast.FunctionDef)}
        return functions.get(self.function)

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
        if returned := self.last_return():
            typed = ast.unparse(returned.value or ast.Constant(None))[:60]
            kind = "bare_return" if typed == "None" else "returned_none"
            return Problem(kind, line=returned.lineno, typed=typed)
        if any(run.value is not None for run in self.runs):
            return Problem("sometimes_no_return")
        return Problem("no_return", line=self.line_of("def"))

    def last_return(self) -> ast.Return | None:
        """The `return` that ended the failing case, if one did."""
        program = self.anew()
        program.run(self.run.given, self.number)
        line, code = program.guard.returned_at
        returns = (node for node in self.nodes if isinstance(node, ast.Return))
        found = next((node for node in returns if node.lineno == line), None)
        return found if code.startswith("return") else None

    def wrong_sort(self) -> Problem | None:
        got, wanted = self.run.value, self.right_value()
        pairs = [("wrong_type", got, wanted)]
        if sort_of(got) == sort_of(wanted) == "list":
            several = not isinstance(self.exercise.result, str)
            kind = "wrong_type" if several else "wrong_items"
            pairs = [(kind, *pair) for pair in zip(got, wanted, strict=False)]
        for kind, one, other in pairs:
            match sort_of(one), sort_of(other):
                case "function", sort if sort != "function":
                    return Problem("not_called")
                case first, second if first != second and second != "nothing":
                    lang = self.program.lang
                    names = say(f"tutor.sort_{first}", lang), say(f"tutor.sort_{second}", lang)
                    return Problem(kind, got=names[0], wanted=names[1])
        return None

    def lost_input(self) -> Problem | None:
        """A loop takes the name of an input that has not been read yet."""
        names = [node for node in self.nodes if isinstance(node, ast.Name)]
        for loop in (node for node in self.nodes if isinstance(node, ast.For)):
            name = ast.unparse(loop.target)
            so_far = [each for each in names if each.id == name and each.lineno <= loop.lineno]
            if name in self.exercise.inputs and so_far == [loop.target]:
                return Problem("loop_takes_input", line=loop.lineno, typed=name)
        return None

    def hard_coded(self) -> Problem | None:
        runs, function = self.runs, self.definition()
        inputs = [each.arg for each in function.args.args] if function else self.exercise.inputs
        is_fixed = runs[1:] and all(same(run.value, runs[0].value) for run in runs)
        if is_fixed and syntax.used_names(self.source).isdisjoint(inputs):
            return Problem("hard_coded", names=", ".join(inputs))
        return None


def early_return(source: str) -> Problem | None:
    """A loop that returns in its first round, whatever happens."""
    for loop in syntax.nodes_in(source):
        if isinstance(loop, ast.For | ast.While) and (line := always_returns(loop.body)):
            return Problem("early_return", line=line)
    return None


def always_returns(body: list[ast.stmt]) -> int | None:
    for node in body:
        if any(isinstance(part, ast.Continue) for part in ast.walk(node)):
            return None
        if isinstance(node, ast.Return):
            return node.lineno
        if isinstance(node, ast.If) and always_returns(node.body) and node.orelse:
            return always_returns(node.orelse)
    return None
