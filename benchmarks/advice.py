"""How good the tutor's advice is: python benchmarks/advice.py [--each N] [--seed N] [--show] [SET ...]

It makes slips in the course's solutions, and obeys the advice. docs/figures.md explains the judge.
"""

import argparse
import ast
import random
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from slips import BUILT_ON, HELD_OUT, Slip, drawn, made, slips_in

from fangtyven.tutor import check, library
from fangtyven.tutor.exercise import Exercise, code_in

SETS = {  # the kinds, how many slips, and whether they are made in a known wrong answer
    "one": (BUILT_ON, 1, False),
    "two": (BUILT_ON, 2, False),
    "wrong": (BUILT_ON, 1, True),
    "held-one": (HELD_OUT, 1, False),
    "held-two": (HELD_OUT, 2, False),
}
NO_ADVICE = {"syntax", "crash", "wrong_value", "wrong_guess", "wrong_type", "wrong_items"}
ROUNDS = 4


class Outcome(NamedTuple):
    named: bool  # the first message names a slip
    mended: bool  # obeying ends in a pass, or in the code as it was
    restored: bool  # obeying ends in the code as it was
    misleading: bool

    @property
    def helped(self) -> bool:
        return (self.named or self.mended) and not self.misleading


def tree(code: str) -> str | None:
    try:
        return ast.dump(ast.parse(code))
    except SyntaxError:
        return None


def names(verdict: Any, slip: Slip) -> bool:
    """By the words that a pupil reads: they blame no other line, and hold the slip's cue."""
    advice = verdict.message.split("\n")[-1]
    return verdict.line in (0, slip.line or verdict.line) and bool(re.search(slip.cue, advice))


def obeyed(tutor: Callable[[str], Any], original: str, slips: list[Slip]) -> Outcome:
    code, astray = made(original, slips), False
    named: list[bool] = []
    for _ in range(ROUNDS):
        if (restored := tree(code) == tree(original)) or (verdict := tutor(code)).status == "passed":
            return Outcome(any(named[:1]), True, restored, False)
        named.append(any(names(verdict, slip) for slip in slips))
        astray |= not named[-1] and verdict.mistake not in ("", *NO_ADVICE)
        if not (code := getattr(verdict, "repaired", "")):
            break
    return Outcome(named[0], False, False, astray)


def samples(exercise: Exercise, name: str, dice: random.Random) -> Iterator[tuple[str, list[Slip]]]:
    kinds, count, in_wrong = SETS[name]
    codes = [each.code for each in exercise.mistakes if each.message] if in_wrong else []
    for _ in range(200):
        code = code_in(dice.choice(codes or [exercise.solution]), "en")
        if not tree(code) or not (possible := list(slips_in(code, kinds))):
            continue
        first = drawn(possible, dice)
        apart = [each for each in possible if each.end < first.start or each.start > first.end]
        if dice.random() < 0.5:
            apart = [each for each in apart if each.line == first.line]
        slips = [first, drawn(apart, dice)] if count == 2 and apart else [first]
        if len(slips) == count and all(matters(exercise, code, slip) for slip in slips):
            yield code, slips


def matters(exercise: Exercise, code: str, slip: Slip) -> bool:
    """A slip that leaves the result as it was needs no advice."""
    if not tree(slipped := made(code, [slip])):
        return True
    before, after = (check(exercise.name, each, "en") for each in (code, slipped))
    if after.status != "failed" or not (before.run and after.run):
        return after.status == "failed"
    shown = [(run.given, run.finished, repr(run.value)) for run in (before.run, after.run)]
    return before.status == "passed" or shown[0] != shown[1]


def measure(name: str, each: int, seed: int, show: bool) -> None:
    totals: dict[str, Counter[str]] = {}
    seconds = []
    for exercise in library.course():

        def tutor(code: str, exercise: Exercise = exercise) -> Any:
            start = time.process_time()
            verdict = check(exercise.name, code, "en")
            seconds.append((time.process_time() - start, exercise.name))
            return verdict

        seen: set[str] = set()
        for code, slips in samples(exercise, name, random.Random(f"{exercise.name} {name} {seed}")):
            if (slipped := made(code, slips)) in seen:
                continue
            seen.add(slipped)
            outcome = obeyed(tutor, code, slips)
            for kind in "all", *([slips[0].kind] if name == "held-one" else []):
                counts = outcome._asdict() | {"helped": outcome.helped, "answers": 1}
                totals.setdefault(kind, Counter()).update({key: int(n) for key, n in counts.items()})
            if show and not (outcome.helped and outcome.restored):
                lines = [line for line in slipped.split("\n") if line not in code.split("\n")]
                said = check(exercise.name, slipped, "en").message.split("\n")[-2:]
                flags = [key for key, value in outcome._asdict().items() if value]
                print(exercise.name, [slip.kind for slip in slips], flags, lines, said, sep=" | ")
            if len(seen) == each:
                break
    for kind, total in totals.items():
        shares = (f"{key} {total[key] / total['answers']:.1%}" for key in ("helped", *Outcome._fields))
        print(f"{name}, {kind}: {total['answers']} answers; {', '.join(shares)}")
    seconds.sort()
    median, high, most = (seconds[int(share * (len(seconds) - 1))][0] for share in (0.5, 0.99, 1))
    print(f"  CPU seconds: median {median:.3f}, 99% {high:.3f}, most {most:.3f} ({seconds[-1][1]})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=list(SETS), help=", ".join(SETS))
    parser.add_argument("--each", type=int, default=10, help="answers for each exercise")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print what was not restored")
    given = parser.parse_args()
    for chosen in given.sets:
        measure(chosen, given.each, given.seed, given.show)
