"""How often the police win in our own towns, with hard bots in every seat.

The figures are in fairness.json, which benchmarks/fairness.py writes.
"""

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any

from fangtyven.model.board import Board

FIGURES = Path(__file__).with_name("fairness.json")


def fingerprint(board: Board) -> str:
    """Changes whenever the map, a sum or a tram line does."""
    return hashlib.sha256(board.text.encode()).hexdigest()[:16]


@cache
def measured() -> list[dict[str, Any]]:
    """One entry for each town, length of game and number of thieves."""
    return list(json.loads(FIGURES.read_text(encoding="utf-8"))["settings"])


def police_win_rate(town: str, short: bool, thieves: int) -> float | None:
    """The share of games that the police won, alone or in a tie. None if it was never measured."""
    for entry in measured():
        if (entry["town"], entry["short"], entry["thieves"]) == (town, short, thieves):
            return float(entry["wins"]["police"] / entry["games"])
    return None
