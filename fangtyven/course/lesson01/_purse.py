"""The street that this lesson's pictures share, with the thief's money laid out below it."""

from typing import Any

from fangtyven.course._stage import stage
from fangtyven.course.lesson06._street import coins
from fangtyven.model.board import Board
from fangtyven.scenes.reading import read_town
from fangtyven.text.words import kroner
from fangtyven.tutor import Phrase, Picture, Run

STREET = """
###B###O###H#
P............
#############
"""
BANK, POST_OFFICE, HIDEOUT = "d3", "h3", "l3"
LOOT = {BANK: 6000, POST_OFFICE: 2000}


def purse(square: str, money: Any, due: int, caption: Phrase, board: Board | None = None) -> Picture:
    return stage(board or read_town(STREET, LOOT), {"thief1": square}, coins(money, due), caption)


def guessed(run: Run) -> Picture:
    """A prediction's picture shows the guess, and keeps the answer to itself."""
    money = kroner(run.value, run.lang)
    caption = Phrase("_shared.guessed", money=money)
    return purse("j2", run.value, int(run.value), caption)
