"""What the measured games show, and the pictures and the poster that say it."""

from statistics import fmean
from typing import Any, NamedTuple

from markupsafe import Markup

from fangtyven.art import buildings, pieces, props, svg
from fangtyven.simulation.pages import histograms
from fangtyven.simulation.rates import by_chance
from fangtyven.storage import inventions
from fangtyven.storage.inventions import POLICE, Games, Invention, Measurement
from fangtyven.text import pages

RARE = 0.05  # what chance gives more seldom than this is taken for the rule's doing


class Finding(NamedTuple):
    """The answer to one question: the mean of each set of games, and the test of their difference."""

    usual: float
    mine: float
    differing: int  # pairs
    chance: float

    @property
    def verdict(self) -> str:
        """One of the guesses. "same" says only that no difference was shown."""
        return "same" if self.chance >= RARE else "less" if self.mine < self.usual else "more"


def values(games: Games, question: str) -> list[int]:
    return games.rounds if question == "length" else [int(each == POLICE) for each in games.endings]


def finding(measured: Measurement, question: str) -> Finding:
    usual, mine = values(measured.usual, question), values(measured.mine, question)
    differences = [new - old for old, new in zip(usual, mine, strict=True)]
    return Finding(fmean(usual), fmean(mine), sum(map(bool, differences)), by_chance(differences))


def picture(name: str, pixels: int = 40) -> Markup:
    """Of a part of a rule, or of a piece."""
    shapes = {
        "sentence": props.CELL_DOOR,
        "car_steps": pieces.token("car"),
        "fare": buildings.building("agency"),
        "reward": props.CUFFS,
        "haul": buildings.building("bank"),
        "round_limit": props.HOURGLASS,
        "leftover_percent": props.NOTE,
    }
    return Markup(svg.icon(shapes.get(name) or pieces.token(name), pixels))


TOOLS = {"stored": inventions, "finding": finding, "picture": picture, "histograms": histograms}


def parts(lang: str) -> Any:
    """The macros that the screens and the poster share."""
    return pages.environment(lang).get_template("invent/parts", globals=TOOLS).module


def poster(invention: Invention, name: str, lang: str) -> str:
    """One A4 page, which needs no other file."""
    return pages.page("invent/page", lang, poster=parts(lang).poster(invention, name))
