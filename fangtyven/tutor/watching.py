"""An answer's run on one case, line by line, with the exercise's picture following along."""

import ast
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import cycle
from typing import Any

from fangtyven.art import tags
from fangtyven.bots.view import View
from fangtyven.guard.recording import MOST_MOMENTS, Moment, Recorder
from fangtyven.model.board import Board, square_at
from fangtyven.model.moves import Move
from fangtyven.model.state import State
from fangtyven.tutor import pictures
from fangtyven.tutor.exercise import (
    PRINTED,
    Bot,
    Exercise,
    Function,
    Picture,
    Prediction,
    Run,
    Script,
    code_in,
)
from fangtyven.tutor.judging import judged
from fangtyven.tutor.missions.mission import Mission
from fangtyven.tutor.running import Program
from fangtyven.tutor.values import lines_of


class Recording:
    """`run` is the one that the verdict is about, and `case` its number.

    A prediction's answer is only a guess, so there it is the code in the task that is followed.
    """

    def __init__(self, exercise: Exercise, run: Run, case: int) -> None:
        self.exercise, self.run, self.case = exercise, run, case
        self.source, played, finished = run.source, exercise, run.finished
        if isinstance(exercise, Prediction) and exercise.code:
            self.source, finished = code_in(exercise.code, run.lang), True
            played = Script(starter="", solution="", tools=exercise.tools)
        # The first block of a function's answer only defines it. One that fails does so in its last.
        first = int(isinstance(played, Function))
        blocks = range(first, first + (MOST_MOMENTS if isinstance(played, Bot) else 1))
        program = Program(played, self.source, run.lang)
        hidden = {*exercise.tools}
        if isinstance(exercise, Mission):  # a variable is there once for each language
            hidden |= {*exercise.inputs} - {exercise.worded(name, run.lang) for name in exercise.given}
        program.guard = recorder = Recorder(program.guard, blocks if finished else None, hidden)
        recorder.look_outside = lambda: program.trip and len(program.trip.shots)
        program.run(played.all_cases[case], case)
        self.moments = recorder.moments
        self.colours: dict[str, str] = {}  # a variable keeps the one that it was first given
        self.palette = cycle(tags.COLOURS)

    def picture(self, moment: Moment) -> tuple[Picture | None, dict[str, str]]:
        """The picture at this moment, and the colour that each variable has in it."""
        if isinstance(self.exercise, Mission):
            return self.exercise.frame(self.run.trip, moment.outside), {}
        values = {name: variable.value for name, variable in moment.variables.items()}
        if moment is self.moments[-1] and self.source == self.run.source and not self.is_game:
            for last in self.frames(self.run)[-1:]:
                return last, {}
        own = self.so_far(moment, values)
        picture = own or self.backdrop
        if not picture or isinstance(picture.scene, str):
            return picture, {}
        board = board_of(picture.scene)
        squares = {name: squares_in(value, board) for name, value in values.items()}
        match values:  # the lessons count from 1
            case {"x": int(x), "y": int(y)} if 0 < x <= board.width and 0 < y <= board.height:
                squares["x, y"] = square_at(x - 1, y - 1)
        if moment.returned and isinstance(moment.returned.value, Move):
            squares["return"] = squares_in(moment.returned.value, board)
        for name in self.handed_over if own else ():
            if isinstance(squares.get(name), list):  # the picture is of these squares already
                del squares[name]
        squares = {name: found for name, found in squares.items() if found}
        for name in [name for name in squares if name not in self.colours]:
            self.colours[name] = next(self.palette)
        shapes = tags.tagged(squares, board, self.colours)
        return Picture(picture.scene, [*picture.marks, *shapes]), {n: self.colours[n] for n in squares}

    @property
    def is_game(self) -> bool:
        return isinstance(self.exercise, Bot)

    def frames(self, run: Run) -> list[Picture]:
        with suppress(Exception):  # half an answer can be anything at all
            return pictures.frames_of(self.exercise, run)
        return []

    def so_far(self, moment: Moment, values: dict[str, Any]) -> Picture | None:
        """The exercise's own picture, as if the code had ended here."""
        if not self.is_game:
            for value in self.results(moment, values):
                run = replace(self.run, value=value, names=values, finished=True, problem=None)
                for last in self.frames(run)[-1:]:
                    return last._replace(caption="")
        views = (value for value in values.values() if isinstance(value, View))
        return next((Picture(view._state) for view in views), None)

    def results(self, moment: Moment, values: dict[str, Any]) -> Iterator[Any]:
        """What may be the answer in the making."""
        exercise = self.exercise
        if exercise.result == PRINTED:
            yield lines_of(moment.printed)
        elif isinstance(exercise, Function):
            if moment.function == exercise.function:
                if moment.returned:
                    yield moment.returned.value
                yield from (values[name] for name in self.handed_over if name in values)
        else:
            several = isinstance(exercise.result, tuple)
            names = list(exercise.result) if several else [str(exercise.result)]
            names = self.handed_over if self.source != self.run.source else names
            if names and all(name in values for name in names):
                yield tuple(values[name] for name in names) if several else values[names[-1]]

    @cached_property
    def handed_over(self) -> list[str]:
        """The variables that the code returns, or that a prediction's code prints."""
        names = []
        for node in ast.walk(ast.parse(self.source)):
            match node:
                case ast.Return(ast.Name(name)):
                    names.append(name)
                case ast.Call(ast.Name("print"), [ast.Name(name)]) if self.source != self.run.source:
                    names.append(name)
        return names

    @cached_property
    def backdrop(self) -> Picture | None:
        """What is shown until there is something to draw. It must not give the answer away."""
        if isinstance(self.exercise, Bot):
            return None
        if (own := self.frames(self.run)) and isinstance(own[0].scene, State) and len(own) > 1:
            return Picture(own[0].scene)  # where the film begins
        solution = Program(self.exercise, code_in(self.exercise.solution, self.run.lang), self.run.lang)
        scenes = (frame.scene for frame in own or self.frames(judged(solution, self.case)))
        return next((Picture(board_of(scene)) for scene in scenes if not isinstance(scene, str)), None)


def board_of(scene: State | Board) -> Board:
    return scene if isinstance(scene, Board) else scene.board


def squares_in(value: object, board: Board) -> str | list[str]:
    """The square that a value names, or the squares that it holds. A move names where it ends."""
    if isinstance(value, str):
        square = value.square if isinstance(value, Move) else value
        return square if square in board.places else ""
    if not isinstance(value, list | tuple | set | frozenset | dict | deque):
        return []
    return [found for each in value if isinstance(each, str) if (found := str(squares_in(each, board)))]
