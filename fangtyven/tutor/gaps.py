"""Gaps in an exercise's cases: a wrong answer that passes them all, and a case that it would fail."""

import math
import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from itertools import count
from statistics import fmean, variance
from types import FrameType
from typing import Any, NamedTuple

from fangtyven.text.words import FALLBACK
from fangtyven.tutor.exercise import Bot, Case, Exercise, Prediction, code_in
from fangtyven.tutor.mutants import Mutant, mutants_of
from fangtyven.tutor.repairs.trials import Counted
from fangtyven.tutor.running import Program
from fangtyven.tutor.values import sort_of

PROBES = 250  # inputs that are tried beyond the cases
MOST_LINES = 20_000
THROWS, SURE = 8, 5  # with dice: runs of a case, and the standard errors that chance cannot explain


class Gap(NamedTuple):
    mutant: Mutant
    case: Case | None  # None if it takes many runs to see the difference


def gaps_in(exercise: Exercise) -> Iterator[Gap]:
    """A bot is judged by its results, so a changed one that still gets them is right too."""
    if isinstance(exercise, Bot | Prediction):
        return
    rights = [code_in(code, FALLBACK) for code in (exercise.solution, *exercise.other_solutions)]
    rolls = Program(exercise, rights[0], FALLBACK).run(exercise.all_cases[0]).rolled
    wider, numbers = copy(exercise), None
    wider.all_cases = [] if rolls else probes(exercise)
    for right in rights[:1] if rolls else rights:
        usual = outcomes(exercise, right) if rolls else []
        for mutant in mutants_of(right):
            if first_failure(exercise, mutant.source, range(len(exercise.all_cases))) is not None:
                continue
            if rolls:
                if any(map(differ, usual, outcomes(exercise, mutant.source))):
                    yield Gap(mutant, None)
                continue
            numbers = fair(wider, rights) if numbers is None else numbers
            if (number := first_failure(wider, mutant.source, numbers)) is not None:
                yield Gap(mutant, wider.all_cases[number])


def first_failure(exercise: Exercise, source: str, numbers: Sequence[int]) -> int | None:
    program = Counted(exercise, source)
    return next((number for number in numbers if program.tried(number).problem), None)


def fair(exercise: Exercise, rights: list[str]) -> list[int]:
    """The probes that every right answer passes. The others are outside what the task is about."""
    programs, numbers = [Counted(exercise, right) for right in rights], []
    for number in range(len(exercise.all_cases)):
        with suppress(Exception), bounded(exercise):  # `expected` was not written for these inputs
            if not any(program.tried(number).problem for program in programs):
                numbers.append(number)
    return numbers


@contextmanager
def bounded(exercise: Exercise) -> Iterator[None]:
    """Stop the exercise's own functions, which the guard does not watch, if they go on and on."""
    codes = (getattr(each, "__code__", None) for each in (exercise.expected, exercise.judge))
    files, lines, before = {code.co_filename for code in codes if code}, count(), sys.gettrace()

    def trace(frame: FrameType, *_: object) -> Any:
        if frame.f_code.co_filename not in files:
            return None
        if next(lines) > MOST_LINES:
            raise TimeoutError
        return trace

    sys.settrace(trace if files else before)
    try:
        yield
    finally:
        sys.settrace(before)


def probes(exercise: Exercise) -> list[Case]:
    """More of the exercise's random cases, and its inputs varied and mixed anew."""
    dice, cases = random.Random(f"{exercise.name} probes"), exercise.all_cases
    choices = {name: variants([case[name] for case in cases if name in case]) for name in cases[0]}
    found: dict[str, Case] = {}
    for turn in range(4 * PROBES):
        case: Case = {name: dice.choice(values) for name, values in choices.items()}
        if exercise.random_case and turn % 2:
            case = exercise.random_case(dice)
        if case not in cases and len(found) < PROBES:
            found[repr(case)] = case
    return list(found.values())


def variants(values: list[Any]) -> list[Any]:
    """Whole numbers get those between them, in the same steps: all thousands, or all pips.

    >>> variants([1000, 4000, 3000])
    [1000, 2000, 3000, 4000]
    """
    if all(type(value) is int for value in values):
        between = range(min(values), max(values) + 1, math.gcd(*values) or 1)
        return list(between) if len(between) < 50 else values + list(between[:: len(between) // 25])
    lists = [value for value in values if isinstance(value, list) and value[2:]]
    return values + [part for each in lists for part in (each[1:], each[:-1], each[::-1])]


def outcomes(exercise: Exercise, source: str) -> list[list[Any]]:
    """For the first cases, the values of many runs."""
    program = Program(exercise, source, FALLBACK)
    if exercise.repeat:
        return [program.run(case).value or [] for case in exercise.all_cases[:2]]
    return [[program.run(case, n).value for n in range(THROWS)] for case in exercise.all_cases[:2]]


def differ(ours: list[Any], theirs: list[Any]) -> bool:
    if not theirs[1:] or any(sort_of(value) not in ("number", "truth") for value in ours + theirs):
        return False
    error = math.sqrt(variance(ours) / len(ours) + variance(theirs) / len(theirs))
    return abs(fmean(ours) - fmean(theirs)) > SURE * error > 0
