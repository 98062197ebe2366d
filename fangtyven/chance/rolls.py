"""Steps about one roll in one position. The bank's lesson and the police's both use them."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from random import Random

from fangtyven import engine
from fangtyven.art import die, heat, marks, pieces
from fangtyven.art.marks import Marks
from fangtyven.bots.danger import SIDES
from fangtyven.chance import charts
from fangtyven.chance.odds import THIEF, Aim
from fangtyven.chance.steps import (
    Answer,
    Experiment,
    Facts,
    Question,
    Shot,
    Step,
    counted,
    listed,
    misjudged,
    picked,
    share_in,
)
from fangtyven.model.state import State
from fangtyven.rules.walking import PIPS


class Aiming(Step):
    def __init__(self, aim: Aim) -> None:
        self.aim, self.state = aim, aim.state

    def marks(self) -> Marks:
        return self.aim.ring()

    def facts(self, lang: str) -> Facts:
        hits = self.aim.hits
        facts: Facts = {"n": len(hits), "sides": SIDES, "chance": round(100 * self.aim.chance)}
        return facts | ({"rolls": listed(hits, lang)} if hits else {})


class Sureness(Aiming, Question):
    options = ("impossible", "possible", "certain")

    def __init__(self, aim: Aim) -> None:
        super().__init__(aim)
        self.right = picked([{0: "impossible", SIDES: "certain"}.get(len(aim.hits), "possible")])

    def mistake(self, answer: Answer) -> str:
        if "possible" in answer:
            return "only_possible" if self.aim.hits else "looks_near"
        return "not_certain" if "certain" in answer else "not_impossible"

    def feedback(self, answer: Answer, lang: str) -> tuple[Facts, Marks]:
        """A roll that speaks against the answer."""
        works = "certain" not in answer and self.aim.hits
        pips = max(pips for pips in PIPS if (pips in self.aim.hits) == bool(works))
        return {"die": pips}, self.aim.showing(pips)


class Counting(Aiming, Question):
    """Tap the rolls that do it. `extra` and `missed` name the usual mistakes of each kind."""

    options, look, several = tuple(map(str, PIPS)), "dice", True

    def __init__(self, aim: Aim, extra: str = "miscounted", missed: str = "missed") -> None:
        super().__init__(aim)
        self.right, self.extra, self.missed = picked(aim.hits), extra, missed

    def mistaken(self, answer: Answer) -> int:
        return int(max(answer - self.right or self.right - answer))

    def shortest(self) -> set[int]:
        """The rolls that take a piece there by its shortest way."""
        return {min(self.aim.hits)}

    def mistake(self, answer: Answer) -> str:
        pips = self.mistaken(answer)
        if pips in self.aim.hits:
            return "missed" if pips in self.shortest() else self.missed
        return self.extra if pips > min(self.aim.hits) else "short"

    def feedback(self, answer: Answer, lang: str) -> tuple[Facts, Marks]:
        return {"die": (pips := self.mistaken(answer))}, self.aim.showing(pips)


class Rolling(Aiming, Experiment[int]):
    """How often does the roll do it?"""

    def trial(self, dice: Random) -> int:
        return dice.choice(PIPS)

    def shots(self, result: int, lang: str) -> list[Shot]:
        state, events = self.aim.rolled(result)
        moves = [(self.aim.state, events, state)]
        news, shown = "miss", self.aim.showing(result) + self.aim.ring()
        if move := self.aim.hits.get(result):
            after, events = engine.apply(state, move)
            moves.append((state, [event for event in events if event.kind != "winner"], after))
            news, state, shown = "hit", after, die.spot(self.aim.state).showing(result)
        return [Shot(news, {"die": result}, state, shown, moves, [pieces.die(result)])]

    def mistake(self, answer: str, results: Sequence[int]) -> str:
        large_enough = sum(pips >= min(self.aim.hits) for pips in PIPS)
        usual = {"half": 1 / 2, "overshoot": large_enough / SIDES, "exact": 1 / SIDES}
        return misjudged(answer, self.aim.chance, **usual)

    def found(self, results: Sequence[int], lang: str) -> Facts:
        return counted(sum(pips in self.aim.hits for pips in results), len(results))

    def chart(self, results: Sequence[int], guess: str, over: bool, lang: str) -> charts.Chart:
        chance = self.aim.chance if over else None
        return charts.tallies(
            by_face(results, self.aim.hits), share_in(guess), chance, lang, bad=not self.aim.goal
        )


def by_face(rolls: Iterable[int], hits: Container[int]) -> list[charts.Row]:
    counts = Counter(rolls)
    return [charts.Row(pieces.die(pips), counts[pips], pips in hits) for pips in PIPS]


class BestSquare(Question):
    """The thief has rolled `pips`. Which square is best, by the next roll after that?"""

    look = "squares"

    def __init__(self, state: State, pips: int) -> None:
        now = Aim(state)
        self.state, self.pips, self.options = state, pips, now.ends(pips)
        self.lit = now.showing(pips)
        thief = state.thief(THIEF)
        self.aims = {
            at: self.aim_in(state.with_thief(thief._replace(square=at))) for at in self.options
        }
        self.right = picked(at for at in self.options if self.aims[at].chance == self.best())

    def aim_in(self, state: State) -> Aim:
        raise NotImplementedError

    def best(self) -> float:
        raise NotImplementedError

    def marks(self) -> Marks:
        return self.lit

    def facts(self, lang: str) -> Facts:
        return {"die": self.pips} | self.about(min(self.right), lang)

    def about(self, square: str, lang: str) -> Facts:
        return {"square": square} | Aiming(self.aims[square]).facts(lang)

    def mistake(self, answer: Answer) -> str:
        return "better_square"

    def feedback(self, answer: Answer, lang: str) -> tuple[Facts, Marks]:
        return self.about(min(answer), lang), self.shaded(answer)

    def solution(self) -> Marks:
        return self.shaded(picked(self.options))

    def shaded(self, squares: Answer) -> Marks:
        return [marks.label(at, heat.sixths(self.aims[at].chance)) for at in sorted(squares)]
