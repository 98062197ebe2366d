"""An exercise's solution in pieces, to be put in order and indented: a Parsons problem."""

import re
from random import Random
from typing import NamedTuple

from fangtyven.tutor.exercise import Exercise, Prediction, code_in

TEXT = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
INDENT = "    "


class Pieces(NamedTuple):
    texts: list[str]  # shuffled. There are none if the solution cannot be shuffled
    are_lines: bool = True  # a solution of one line is cut into words, or it would be given away
    indented: bool = False

    def code(self, placed: list[tuple[int, int]]) -> str:
        """The code that these pieces make. Each is its number, and how far it is indented."""
        texts = (INDENT * depth + self.texts[number] for number, depth in placed)
        return ("\n" if self.are_lines else " ").join(texts)


def pieces_of(exercise: Exercise, lang: str) -> Pieces:
    """The same for every pupil, and never in the solution's own order."""
    solution = re.sub(rf"({TEXT})|#.*", r"\1", code_in(exercise.solution, lang))
    lines = [line.rstrip() for line in solution.split("\n") if line.strip()]
    right = [line.strip() for line in lines]
    if len(lines) == 1:
        right = re.findall(rf"(?:{TEXT}|\S)+", lines[0])
    if isinstance(exercise, Prediction) or len(set(right)) < 2:
        return Pieces([])
    texts, dice = right.copy(), Random(exercise.name)
    while texts == right:
        dice.shuffle(texts)
    return Pieces(texts, len(lines) > 1, any(line[0].isspace() for line in lines))
