"""Can I reach the bank? Certain, possible and impossible, and the chance of one roll."""

from collections.abc import Sequence

from fangtyven.chance.odds import STREET, THIEF, Aim, only, town
from fangtyven.chance.rolls import BestSquare, Counting, Rolling, Sureness
from fangtyven.chance.steps import Question, Step, picked
from fangtyven.model.state import State
from fangtyven.scenes.positions import position

DETOUR = ("P.....H", "#.###.#", "#.#B..#")
BLOCK = ("##B####", "P.....H", "##.#.##", "##...##")


def walk(rows: Sequence[str], start: str, place: str) -> Aim:
    state = only(position(rows, {THIEF: start}))
    return Aim(state, state.board.squares(place)[0])


class Why(Question):
    options, right = ("nearer", "no_exact_roll", "lucky"), picked(["no_exact_roll"])

    def __init__(self, state: State) -> None:
        self.state = state


class Lurking(BestSquare):
    def aim_in(self, state: State) -> Aim:
        return Aim(state, state.board.squares("bank")[0])

    def best(self) -> float:
        return max(aim.chance for aim in self.aims.values())


def steps() -> dict[str, Step]:
    bank, hideout = walk(STREET, "g2", "bank"), walk(STREET, "g2", "hideout")
    return {
        "near": Sureness(bank),
        "far": Sureness(walk(DETOUR, "c3", "bank")),
        "door": Sureness(walk(STREET, "i2", "hideout")),
        "try": Rolling(bank),
        "home": Rolling(hideout),
        "count": Counting(hideout, missed="exact"),
        "why": Why(bank.state),
        "ways": Counting(walk(BLOCK, "e2", "bank"), extra="overshoot", missed="other_way"),
        "town": Lurking(position(town(), {THIEF: "f3", "officer1": "b5", "car": "h5"}), 2),
    }
