"""Is the game fair? Ten games against a thousand, and when a difference is real.

No chance is known beforehand here, so each guess is judged by the games that were played.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from fangtyven.art import pieces
from fangtyven.art.shapes import Shape, Text
from fangtyven.bots.players import play_out
from fangtyven.chance import charts
from fangtyven.chance.odds import THIEF, town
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
from fangtyven.engine.game import Game
from fangtyven.model.house_rules import SHORT_GAME
from fangtyven.simulation.rates import Rate
from fangtyven.text import words

ROUNDS = 5  # so few that a thousand games take seconds, even in a browser's Python
TEN = 10
SETS = (10, 100, 1000)

Winners = list[str]  # for each of some games: "police", "thief1" or "draw"


class Played(NamedTuple):
    winner: str
    game: Game


def play(dice: Random, rounds: int = ROUNDS) -> Played:
    game = Game(town(), 1, dice.randrange(10**9), rounds, SHORT_GAME.leftover_percent)
    winner, *shared = play_out(game, "easy").winners()
    return Played("draw" if shared else winner, game)


def ten_games(dice: Random, rounds: int = ROUNDS) -> Winners:
    return [play(dice, rounds).winner for _ in range(TEN)]


def rate(sets: Sequence[Winners], player: str = "police") -> Rate:
    return Rate(sum(each.count(player) for each in sets), TEN * len(sets))


def apart(one: Rate, other: Rate) -> bool:
    """The pupil's test of a real difference: the two bands do not touch."""
    return bool(one.games) and (one.low > other.high or other.low > one.high)


def face(winner: str) -> list[Shape]:
    return [Text("=", 0, 0, 0.8)] if winner == "draw" else pieces.token(winner)


def lasting(rounds: int, lang: str) -> str:
    return words.say("chance.rounds", lang, n=rounds)


class Games(Step):
    def facts(self, lang: str) -> Facts:
        return {"rounds": ROUNDS, "longer": ROUNDS + 1, "shorter": ROUNDS - 1}


class First(Games, Experiment[tuple[str, int]]):
    """A try is a game's winner and its seed. Only a game that is shown is played again."""

    def __init__(self) -> None:
        self.state = Game(town(), 1, 0).state

    def trial(self, dice: Random) -> tuple[str, int]:
        seed = dice.randrange(10**9)
        return play(Random(seed)).winner, seed

    def shots(self, result: tuple[str, int], lang: str) -> list[Shot]:
        winner, game = play(Random(result[1]))
        scores = {player: words.kroner(score, lang) for player, score in game.scores().items()}
        return [Shot(f"won_{winner}", scores, game.state, icons=[face(winner)])]

    def wins(self, results: Sequence[tuple[str, int]]) -> list[bool]:
        return [winner == "police" for winner, _ in results]

    def mistake(self, answer: str, results: Sequence[tuple[str, int]]) -> str:
        return misjudged(answer, sum(self.wins(results)) / len(results))

    def found(self, results: Sequence[tuple[str, int]], lang: str) -> Facts:
        wins = self.wins(results)
        thief = sum(winner == THIEF for winner, _ in results)
        return counted(sum(wins), len(wins)) | {"at_first": sum(wins[:TEN]), "thief": thief}

    def chart(
        self, results: Sequence[tuple[str, int]], guess: str, over: bool, lang: str
    ) -> charts.Chart:
        return charts.curve(self.wins(results), share_in(guess), None, lang)


class Classes(Games, Experiment[Winners]):
    """How many classes see the police win exactly half of their ten games?"""

    by_hand, in_all = 5, 100

    def trial(self, dice: Random) -> Winners:
        return ten_games(dice)

    def shots(self, result: Winners, lang: str) -> list[Shot]:
        return [Shot("ten_games", {"n": result.count("police")}, icons=list(map(face, result)))]

    def even(self, results: Sequence[Winners]) -> int:
        return sum(2 * each.count("police") == TEN for each in results)

    def mistake(self, answer: str, results: Sequence[Winners]) -> str:
        mistake = misjudged(answer, self.even(results) / len(results))
        return "evens_out" if mistake == "high" and (share_in(answer) or 0) >= 1 / 2 else mistake

    def found(self, results: Sequence[Winners], lang: str) -> Facts:
        wins = [each.count("police") for each in results] or [0]
        return counted(self.even(results), len(results)) | {"fewest": min(wins), "most": max(wins)}

    def chart(self, results: Sequence[Winners], guess: str, over: bool, lang: str) -> charts.Chart:
        classes = Counter(each.count("police") for each in results)
        rows = [
            charts.Row([Text(words.say("chance.wins", lang, n=n), 0, 0, 0.8)], classes[n], 2 * n == TEN)
            for n in range(TEN + 1)
        ]
        return charts.tallies(rows, share_in(guess), None, lang)


class Spread(Classes):
    """The same games, cut into sets of ten, a hundred and a thousand."""

    options, look, in_all = ("small_sets", "either_size", "large_sets"), "words", 300

    def shares(self, results: Sequence[Winners]) -> dict[int, list[float]]:
        return {
            size: [
                rate(results[end - size // TEN : end]).share
                for end in range(size // TEN, len(results) + 1, size // TEN)
            ]
            for size in SETS
        }

    def mistake(self, answer: str, results: Sequence[Winners]) -> str:
        return "" if answer == "large_sets" else "any_size"

    def found(self, results: Sequence[Winners], lang: str) -> Facts:
        return {"games": TEN * len(results)} | {
            f"{end.__name__}_{size}": round(100 * end(shares, default=0))
            for size, shares in self.shares(results).items()
            for end in (min, max)
        }

    def chart(self, results: Sequence[Winners], guess: str, over: bool, lang: str) -> charts.Chart:
        rows = self.shares(results).items()
        return charts.dots({words.say("chance.games", lang, n=n): shares for n, shares in rows}, lang)


class TwoClasses(Games, Question):
    """The luckiest and the unluckiest of a few classes that played the very same game."""

    options, right = ("better_police", "luck", "counted_wrong"), picked(["luck"])

    @cached_property
    def both(self) -> tuple[Winners, Winners]:
        dice = Random(1)
        first, *_, last = sorted((ten_games(dice) for _ in range(6)), key=lambda w: w.count("police"))
        return first, last

    def facts(self, lang: str) -> Facts:
        return {"a": self.both[0].count("police"), "b": self.both[1].count("police")}

    def chart(self, lang: str) -> charts.Chart:
        return charts.faces(
            {name: list(map(face, won)) for name, won in zip("AB", self.both, strict=True)}
        )


class Change(Games, Experiment[tuple[Winners, Winners]]):
    """One round more: whom does it help?"""

    options, look, by_hand, in_all = ("police", "nobody", "thief"), "words", 1, 100

    def trial(self, dice: Random) -> tuple[Winners, Winners]:
        return ten_games(dice), ten_games(dice, ROUNDS + 1)

    def shots(self, result: tuple[Winners, Winners], lang: str) -> list[Shot]:
        return [Shot("both_ways", {"a": result[0].count("police"), "b": result[1].count("police")})]

    def rates(self, results: Sequence[tuple[Winners, Winners]]) -> tuple[Rate, Rate]:
        return rate([old for old, _ in results]), rate([new for _, new in results])

    def mistake(self, answer: str, results: Sequence[tuple[Winners, Winners]]) -> str:
        old, new = self.rates(results)
        helped = "nobody" if not apart(old, new) else "police" if new.hits > old.hits else "thief"
        return "" if answer == helped else "no_effect" if answer == "nobody" else "other_side"

    def found(self, results: Sequence[tuple[Winners, Winners]], lang: str) -> Facts:
        return compared(*self.rates(results), lang)

    def chart(
        self, results: Sequence[tuple[Winners, Winners]], guess: str, over: bool, lang: str
    ) -> charts.Chart:
        old, new = self.rates(results)
        return charts.bands({lasting(ROUNDS, lang): old, lasting(ROUNDS + 1, lang): new}, lang)


def compared(one: Rate, other: Rate, lang: str) -> Facts:
    reading = words.say("chance.apart" if apart(one, other) else "chance.touching", lang)
    return {"a": one.hits, "b": other.hits, "games": one.games, "reading": reading}


class TooFew(Games, Question):
    """Ten games of each kind, whose bands overlap although the police won more of the longer ones."""

    options, right = ("real", "cannot_tell", "no_difference"), picked(["cannot_tell"])

    @cached_property
    def rates(self) -> tuple[Rate, Rate]:
        dice = Random(1)
        pairs = iter(lambda: (rate([ten_games(dice)]), rate([ten_games(dice, ROUNDS + 1)])), None)
        return next((old, new) for old, new in pairs if new.hits > old.hits + 1 and not apart(old, new))

    def facts(self, lang: str) -> Facts:
        return super().facts(lang) | compared(*self.rates, lang)

    def mistake(self, answer: Answer) -> str:
        return "too_few" if "real" in answer else "no_difference"

    def chart(self, lang: str) -> charts.Chart:
        old, new = self.rates
        return charts.bands({lasting(ROUNDS, lang): old, lasting(ROUNDS + 1, lang): new}, lang)


class Judge(Games, Experiment[Winners]):
    """One round fewer: the pupil plays until they can tell who wins most."""

    options, look, by_hand, in_all, asks_last = ("police", "thief"), "words", 1, 100, True

    def trial(self, dice: Random) -> Winners:
        return ten_games(dice, ROUNDS - 1)

    def shots(self, result: Winners, lang: str) -> list[Shot]:
        return [Shot("ten_games", {"n": result.count("police")}, icons=list(map(face, result)))]

    def mistake(self, answer: str, results: Sequence[Winners]) -> str:
        police, thief = rate(results), rate(results, THIEF)
        if not apart(police, thief):
            return "too_few"
        return "" if (answer == "police") == (police.hits > thief.hits) else "other_side"

    def found(self, results: Sequence[Winners], lang: str) -> Facts:
        return compared(rate(results), rate(results, THIEF), lang)

    def chart(self, results: Sequence[Winners], guess: str, over: bool, lang: str) -> charts.Chart:
        names = words.catalog("chance", lang)["option"]
        return charts.bands(
            {names["police"]: rate(results), names["thief"]: rate(results, THIEF)}, lang
        )


def steps() -> dict[str, Step]:
    return {
        "first": First(),
        "luck": TwoClasses(),
        "ten": Classes(),
        "sets": Spread(),
        "few": TooFew(),
        "change": Change(),
        "judge": Judge(),
    }
