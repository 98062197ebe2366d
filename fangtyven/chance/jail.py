"""Out of jail. Frequency against chance, and why six tries are not certain."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from random import Random

from fangtyven.art import pieces
from fangtyven.art.marks import Marks
from fangtyven.art.shapes import Text
from fangtyven.bots.danger import SIDES
from fangtyven.chance import charts
from fangtyven.chance.odds import town
from fangtyven.chance.rolls import by_face
from fangtyven.chance.steps import (
    Answer,
    Experiment,
    Facts,
    Question,
    Shot,
    Step,
    counted,
    misjudged,
    picked,
    share_in,
)
from fangtyven.rules.walking import PIPS
from fangtyven.scenes.jailbreak import Stay, chance, in_view, moves, serve
from fangtyven.scenes.positions import position
from fangtyven.text import words

LONGEST = max(PIPS)


def rolls_of(dice: Random) -> Iterator[int]:
    return iter(partial(dice.choice, PIPS), None)


def keys() -> list[int]:
    """The rolls that open the door."""
    return [pips for pips in PIPS if serve(1, [pips]).broke_out]


def odds(tries: int) -> Facts:
    return {"n": tries, "keys": len(keys()), "sides": SIDES, "chance": round(100 * chance(tries))}


def news(stay: Stay) -> str:
    return "broke_out" if stay.broke_out else "served" if stay.over else "no_six"


def by_try(out: Counter[int], tries: int, lang: str) -> list[charts.Row]:
    rows = [
        charts.Row([Text(words.say("chance.nth_try", lang, n=n), 0, 0, 0.6)], out[n], True)
        for n in range(1, tries + 1)
    ]
    return [*rows, charts.Row([Text(words.say("chance.never", lang), 0, 0, 0.6)], out[0], False)]


class Tries(Experiment[Stay]):
    """How many thieves break out, with so many tries each?"""

    def __init__(self, tries: int) -> None:
        self.tries, self.state = tries, serve(tries, ()).scene
        self.by_hand = 10 if tries < 3 else 5

    def facts(self, lang: str) -> Facts:
        return odds(self.tries)

    def trial(self, dice: Random) -> Stay:
        return serve(self.tries, rolls_of(dice))

    def shot(self, rolls: Sequence[int]) -> Shot:
        before, stay = serve(self.tries, rolls[:-1]), serve(self.tries, rolls)
        played = [(in_view(a), events, in_view(b)) for a, events, b in moves(before.state, rolls[-1])]
        if not stay.broke_out:  # one who has served stays behind bars, or they would seem to be out too
            played = [(before.scene, played[0][1][:1], before.scene)]
        left = {"n": self.tries - len(rolls)}
        return Shot(news(stay), left, played[-1][-1], (), played, list(map(pieces.die, rolls)))

    def shots(self, result: Stay, lang: str) -> list[Shot]:
        return [self.shot(result.rolls[: n + 1]) for n in range(len(result.rolls))]

    def mistake(self, answer: str, results: Sequence[Stay]) -> str:
        usual = {"added": self.tries * chance(1), "one_try": chance(1), "half": 1 / 2}
        return misjudged(answer, chance(self.tries), **usual)

    def found(self, results: Sequence[Stay], lang: str) -> Facts:
        out = sum(stay.broke_out for stay in results)
        return counted(out, len(results)) | {"inside": len(results) - out}

    def chart(self, results: Sequence[Stay], guess: str, over: bool, lang: str) -> charts.Chart:
        lines = share_in(guess), chance(self.tries) if over else None
        if self.tries == 1:
            return charts.curve([stay.broke_out for stay in results], *lines, lang)
        out = Counter(stay.lucky_try for stay in results)
        return charts.tallies(by_try(out, self.tries, lang), *lines, lang)


class Due(Tries):
    """Only the thieves who are still inside before their last try count."""

    options, look = ("smaller", "same", "larger"), "words"

    def __init__(self) -> None:
        super().__init__(LONGEST)
        self.by_hand = 10

    def facts(self, lang: str) -> Facts:
        return odds(1) | {"misses": self.tries - 1}

    def trial(self, dice: Random) -> Stay:
        stays = iter(partial(super().trial, dice), None)
        return next(stay for stay in stays if len(stay.rolls) == self.tries)

    def shots(self, result: Stay, lang: str) -> list[Shot]:
        return [self.shot(result.rolls)]

    def mistake(self, answer: str, results: Sequence[Stay]) -> str:
        return {"larger": "due", "smaller": "unlucky"}.get(answer, "")

    def chart(self, results: Sequence[Stay], guess: str, over: bool, lang: str) -> charts.Chart:
        rows = by_face([stay.rolls[-1] for stay in results], keys())
        return charts.tallies(rows, None, chance(1) if over else None, lang)


class Next(Question):
    """These were the rolls of some thieves. What is the next one's chance?"""

    def __init__(self, *rolls: int) -> None:
        self.rolls, self.out = rolls, sum(serve(1, [pips]).broke_out for pips in rolls)
        right = f"{len(keys())}/{SIDES}"
        self.usual = {f"{self.out}/{len(rolls)}": "frequency", right: "", "1/2": "half"}
        self.options, self.right = tuple(self.usual), picked([right])

    def facts(self, lang: str) -> Facts:
        return odds(1) | counted(self.out, len(self.rolls))

    def mistake(self, answer: Answer) -> str:
        return self.usual[min(answer)]

    def chart(self, lang: str) -> charts.Chart:
        return charts.tallies(by_face(self.rolls, keys()), None, None, lang)


class Pairs(Question):
    """Tap each pair of rolls that gets the thief out."""

    options = tuple(f"{first}-{second}" for first, second in product(PIPS, PIPS))
    look, several = "pairs", True

    def __init__(self) -> None:
        self.right = picked(pair for pair in self.options if serve(2, self.rolls(pair)).broke_out)

    @staticmethod
    def rolls(pair: str) -> list[int]:
        return list(map(int, pair.split("-")))

    def facts(self, lang: str) -> Facts:
        ways = {"ways": len(self.right), "pairs": len(self.options), "added": 2 * len(keys()) * SIDES}
        return odds(2) | ways

    def mistaken(self, answer: Answer) -> list[int]:
        return self.rolls(min(answer - self.right or self.right - answer))

    def mistake(self, answer: Answer) -> str:
        if answer - self.right:
            return "no_key"
        return "first_try" if self.mistaken(answer)[0] in keys() else "second_try"

    def feedback(self, answer: Answer, lang: str) -> tuple[Facts, Marks]:
        return dict(zip(("first", "second"), self.mistaken(answer), strict=True)), ()


class Cellmates(Question):
    """Thief 1 has had most of a long stay's tries, and thief 2 has just come in for a short one."""

    options = ("thief1", "same", "thief2")

    def __init__(self, first: int, second: int) -> None:
        self.left = {"thief1": first, "thief2": second}
        self.state = position(town(), {"thief3": "g2", "car": "h5"}, jail=self.left)
        self.right = picked([max(self.left, key=lambda thief: chance(self.left[thief]))])

    def facts(self, lang: str) -> Facts:
        chances = {f"chance_{thief}": odds(tries)["chance"] for thief, tries in self.left.items()}
        return {**self.left, **chances, "misses": LONGEST - self.left["thief1"]}

    def mistake(self, answer: Answer) -> str:
        return "one_try" if "same" in answer else "due"


def steps() -> dict[str, Step]:
    return {
        **{f"try{tries}": Tries(tries) for tries in PIPS},
        "next": Next(6, 2, 4, 6, 1, 5, 3, 6, 2, 4),
        "due": Due(),
        "pairs": Pairs(),
        "town": Cellmates(1, 3),
    }
