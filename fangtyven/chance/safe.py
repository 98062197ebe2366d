"""Where is it safe? Count the rolls that catch you, and count each roll once."""

from collections.abc import Sequence

from fangtyven.art import heat, marks
from fangtyven.art.marks import Marks
from fangtyven.bots.danger import danger
from fangtyven.chance.bank import BLOCK
from fangtyven.chance.odds import STREET, THIEF, Aim, only, town
from fangtyven.chance.rolls import BestSquare, Counting, Rolling
from fangtyven.chance.steps import Answer, Facts, Question, Step, listed, picked
from fangtyven.model.board import Board
from fangtyven.model.state import State
from fangtyven.rules import police
from fangtyven.rules.walking import PIPS
from fangtyven.scenes.positions import position


def hunt(rows: Board | Sequence[str], thief: str, car_from: str | None = None, **at: str) -> Aim:
    """The police are to roll, and have only the pieces that are named."""
    state = position(rows, {**at, THIEF: thief}, {THIEF: 3000}, car_from=car_from)
    return Aim(only(state, *at))


def alone(aim: Aim) -> list[Aim]:
    return [Aim(only(aim.state, piece.name)) for piece in aim.state.police]


def each_alone(aim: Aim, lang: str) -> Facts:
    one, other = (each.hits for each in alone(aim))
    both = one.keys() & other.keys()
    rolls = {"first": listed(one, lang), "second": listed(other, lang), "both": listed(both, lang)}
    return {**rolls, "alone": len(one), "added": len(one) + len(other)}


class Driving(Counting):
    def mistake(self, answer: Answer) -> str:
        steps = police.car_steps(min(self.aim.hits))
        return "not_doubled" if self.mistaken(answer) == steps else super().mistake(answer)

    def facts(self, lang: str) -> Facts:
        return super().facts(lang) | {"steps": police.car_steps(min(self.aim.hits))}


class Stops(Question):
    """Tap every square where the car can stop."""

    look, several = "squares", True

    def __init__(self, aim: Aim, squares: Sequence[str]) -> None:
        self.state, self.options = aim.state, squares
        self.rolls = {square: pips for pips in PIPS for square in aim.ends(pips)}
        self.aim, self.right = aim, picked(self.rolls)

    def mistake(self, answer: Answer) -> str:
        return "odd_steps" if answer - self.right else "missed_stop"

    def feedback(self, answer: Answer, lang: str) -> tuple[Facts, Marks]:
        square = min(answer - self.right or self.right - answer)
        facts: Facts = {"square": square, "die": self.rolls.get(square)}
        return facts, marks.ring(square) if square in self.right else marks.cross(square)

    def solution(self) -> Marks:
        return [marks.label(square, pips) for square, pips in self.rolls.items()]


class TwoOfficers(Rolling):
    options, look = ("same", "twice", "certain"), "words"

    def facts(self, lang: str) -> Facts:
        return super().facts(lang) | each_alone(self.aim, lang)

    def mistake(self, answer: str, results: Sequence[int]) -> str:
        one = alone(self.aim)[0].chance
        chances = {"same": one, "twice": 2 * one, "certain": 1}
        return "" if chances[answer] == self.aim.chance else answer.replace("certain", "not_certain")


class Several(Counting):
    def __init__(self, aim: Aim) -> None:
        super().__init__(aim, missed="other_way")

    def shortest(self) -> set[int]:
        return {min(each.hits) for each in alone(self.aim) if each.hits}


class Overlap(Several):
    def facts(self, lang: str) -> Facts:
        return super().facts(lang) | each_alone(self.aim, lang)


class DangerMap(Several):
    def solution(self) -> Marks:
        return heat.danger(danger(self.aim.state, THIEF))


class Hiding(BestSquare):
    def aim_in(self, state: State) -> Aim:
        return Aim(state.with_turn("police", "roll"))

    def best(self) -> float:
        return min(aim.chance for aim in self.aims.values())

    def solution(self) -> Marks:
        assert self.state
        return heat.danger(danger(self.state, THIEF))


def steps() -> dict[str, Step]:
    ahead = [f"{column}2" for column in "defghijklm"]
    chase = hunt(town(), "e3", "g5", officer1="b5", officer2="j2", car="h5").state
    return {
        "try": Rolling(hunt(STREET, "g2", officer1="d2")),
        "officer": Counting(hunt(BLOCK, "c3", officer1="e2"), extra="overshoot", missed="other_way"),
        "car": Driving(hunt(STREET, "i2", "b2", car="c2")),
        "stops": Stops(hunt(STREET, "i3", "b2", car="c2"), ahead),
        "two": TwoOfficers(hunt(STREET, "g2", officer1="d2", officer2="j2")),
        "both": Overlap(hunt(town(), "d3", officer1="d5", officer2="f1")),
        "map": DangerMap(hunt(town(), "f3", "i5", officer1="b5", officer2="j3", car="h5")),
        "town": Hiding(chase.with_turn(THIEF, "roll"), 2),
    }
