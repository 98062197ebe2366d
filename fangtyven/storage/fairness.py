"""What a fair game is, and the settings that were measured to be fair with hard bots in every seat.

The figures are in fairness.json, which benchmarks/fairness.py writes.
"""

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any

from fangtyven.model.board import Board
from fangtyven.model.errors import SettingError, whole_number
from fangtyven.model.state import SEATS
from fangtyven.storage import boardfile

FIGURES = Path(__file__).with_name("fairness.json")
LENGTHS = ("short", "full")
ESCAPES = 0.4  # the least share of games in which a thief should reach an exit

Entry = dict[str, Any]


def even_odds(thieves: int) -> tuple[float, float]:
    """How often the police should win. They are one player against the rest."""
    return (0.35, 0.6) if thieves == 1 else (0.25, 0.5)


def fingerprint(board: Board) -> str:
    """Changes whenever the map, a sum or a tram line does."""
    return hashlib.sha256(board.text.encode()).hexdigest()[:16]


@cache
def measured(which: str = "settings") -> list[Entry]:
    """The "settings" are our towns as they are, with each length and group. Else "recommended"."""
    return list(json.loads(FIGURES.read_text(encoding="utf-8"))[which])


def police_win_rate(town: str, short: bool, thieves: int) -> float | None:
    """The share of games that the police won, alone or in a tie. None if it was never measured."""
    for entry in measured():
        if (entry["town"], entry["short"], entry["thieves"]) == (town, short, thieves):
            return float(entry["wins"]["police"] / entry["games"])
    return None


def recommendation(thieves: int, length: str) -> Entry:
    whole_number("thieves", thieves, 1, len(SEATS))
    if (chosen := str(length).strip().lower()) not in LENGTHS:
        raise SettingError("setting.choice", name="length", value=length, known=", ".join(LENGTHS))
    wanted = thieves, chosen == "short"
    return next(each for each in measured("recommended") if (each["thieves"], each["short"]) == wanted)


def recommended(thieves: int = 2, length: str = "short") -> dict[str, Any]:
    """The arguments for a game that was measured to be fair. `length` is "short" or "full".

    >>> import fangtyven as ft
    >>> game = ft.Game(**ft.recommended(thieves=2, length="short"))
    >>> len(game.state.thieves), game.rules.round_limit <= 20
    (2, True)
    """
    entry = recommendation(thieves, length)
    return {
        "board": boardfile.changed(Board.load(entry["town"]), loot=entry["loot"]),
        "thieves": thieves,
        "round_limit": entry["round_limit"],
        "leftover_percent": entry["leftover_percent"],
    }
