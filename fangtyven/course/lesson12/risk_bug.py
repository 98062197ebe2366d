import random
from functools import cache

from fangtyven.art import marks
from fangtyven.bots.danger import arrested_by
from fangtyven.course.lesson12 import town
from fangtyven.engine.game import Game
from fangtyven.model.state import State
from fangtyven.rules.walking import PIPS
from fangtyven.scenes.positions import position
from fangtyven.tutor import Function, Mistake, Phrase, Picture, Run
from fangtyven.tutor.known import matching

POLICE = {"officer1": "f6", "officer2": "d2", "car": "j4"}
SQUARES = [square for square in town.squares("street") if square not in POLICE.values()]
WOBBLE = 0.08  # five standard errors of a share of 1000


def hunted(square: str) -> State:
    return position(town, {**POLICE, "thief1": square}, wanted="thief1")


@cache
def can_catch(square: str, die: int) -> bool:
    game = Game.from_position(hunted(square))
    game.play(f"roll {die}")
    return any(arrested_by(game.state, move) for move in game.legal_moves())


def risk_map(run: Run) -> Picture:
    """The pupil's estimate for each square in the middle of the town."""
    risks = {square: run.again(square=square) for square in SQUARES if square[0] in "efgh"}
    shapes = [marks.shade(square, min(risk, 1), f"{risk:.0%}") for square, risk in risks.items()]
    state = hunted(SQUARES[0])
    state = state.with_thief(state.thief("thief1")._replace(square=town.squares("hideout")[0]))
    return Picture(state, shapes, Phrase("risk_bug.caption"))


def solution(square):
    caught = 0
    safe = 0
    for trial in range(1000):  # noqa: B007
        die = random.randint(1, 6)
        if can_catch(square, die):
            caught = caught + 1
        else:
            safe = safe + 1
    return caught / (caught + safe)


def shares_a_roll(run: Run) -> bool:
    rolls_in_a_loop = matching(r"(?s)\b(for|while)\b.*\brand|\brand.[^\n]*\bfor\b")(run)
    return run.rolled and run.value in (0, 1, 1000) and not rolls_in_a_loop


def starter(square):
    caught = 0
    safe = 0
    die = random.randint(1, 6)
    for trial in range(1000):  # noqa: B007
        if can_catch(square, die):
            caught = caught + 1
        else:
            safe = safe + 1
    return caught / (safe + 1)


def another_way(square):
    dice = range(1, 7)
    return sum(can_catch(square, die) for die in dice) / 6


def one_roll(square):
    dice = [random.randint(1, 6)] * 1000
    return sum(can_catch(square, die) for die in dice) / 1000


def odds(square):
    dice = [random.randint(1, 6) for trial in range(1000)]
    caught = sum(can_catch(square, die) for die in dice)
    return caught / (1 + len(dice) - caught)


exercise = Function(
    number=4,
    difficulty=2,
    function="risk",
    tools={"can_catch": can_catch},
    cases=[{"square": square} for square in ("f4", "h6", "b3", "f2", "j5", "g4")],
    expected=lambda square: sum(can_catch(square, die) for die in PIPS) / len(PIPS),
    tolerance=WOBBLE,
    picture=risk_map,
    starter=starter,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("one_roll", one_roll, when=shares_a_roll),
        Mistake(
            "odds", odds, when=lambda run: abs(run.value / (1 + run.value) - run.expected) < WOBBLE
        ),
    ],
)
