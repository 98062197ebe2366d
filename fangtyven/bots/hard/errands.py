"""What the two kinds of plan share: where a thief might go next, and what a turn on the run costs."""

import math
from functools import lru_cache

from fangtyven.bots.distance import squares
from fangtyven.bots.hard.journeys import NEVER, turns
from fangtyven.bots.terms import Terms
from fangtyven.model.board import EXITS, Board
from fangtyven.rules import escape

HAZARD = 0.2  # the chance of being caught in one turn on the run, when the police's squares are unknown
HEAVY = 0.9  # the share of a thief's hopes that is lost in an arrest with loot in the pockets
LIGHT = 0.8  # and with none, or only a fare
NEAR_BANKS = 5
NEAR_HIDEOUTS = 2
MOST = 12  # of each kind of building, in a town that is full of them
NOTE = 1000  # kroner


@lru_cache(maxsize=64)
def dearest(terms: Terms) -> int:
    """Enough for any ticket. Where they are cheap, a thief still counts this much as small change."""
    return max(*escape.FARES.values(), *terms.fares.values())


@lru_cache(maxsize=64)
def banks(terms: Terms) -> tuple[str, ...]:
    """The banks and post offices, richest first."""
    return tuple(sorted(terms.hauls, key=terms.hauls.__getitem__, reverse=True)[:MOST])


@lru_cache(maxsize=32)
def hideouts(board: Board) -> tuple[str, ...]:
    """The hideouts, or an even spread of them if there are very many."""
    every = squares(board, "hideout")
    return every[:: math.ceil(len(every) / MOST)]


def best_haul(terms: Terms) -> int:
    return terms.hauls[banks(terms)[0]] if terms.hauls else NOTE


@lru_cache(maxsize=2048)
def nearest(board: Board, start: str, goals: tuple[str, ...], count: int = MOST) -> dict[str, float]:
    """The turns to each of the nearest goals."""
    away = sorted((turns(board, start, goal), goal) for goal in goals if goal != start)
    return {goal: time for time, goal in away[:count] if time < NEVER}


@lru_cache(maxsize=256)
def fares(terms: Terms, money: float = math.inf) -> dict[str, int]:
    """The tickets that this much can buy, to exits that can be reached from the agency."""
    return {
        ticket: fare
        for agency in squares(terms.board, "agency")
        for ticket, fare in terms.fares.items()
        if fare <= money and nearest(terms.board, agency, squares(terms.board, ticket))
    }


def fares_to_carry(terms: Terms) -> set[int]:
    """What to take out of a hideout for each ticket. Money is carried out in whole notes."""
    return {math.ceil(fare / NOTE) * NOTE for fare in fares(terms).values()}


def kind_of(board: Board, square: str) -> str:
    place = board.places[square]
    return "exit" if place in EXITS else "bank" if square in board.loot else place
