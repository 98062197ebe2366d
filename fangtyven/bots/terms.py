"""What the rules come to in one town. All that a bot remembers of sums or the car is keyed on it."""

from dataclasses import dataclass
from functools import lru_cache

from fangtyven.model.board import EXITS, Board
from fangtyven.model.house_rules import HouseRules
from fangtyven.model.state import State
from fangtyven.rules import escape, jail, police, robbery, walking


@dataclass(frozen=True, eq=False)
class Terms:
    board: Board
    rules: HouseRules
    hauls: dict[str, int]  # by bank or post office, if robbing it gives anything
    fares: dict[str, int]  # of the tickets that are on sale
    car_steps: dict[int, int]  # by the die
    sentences: dict[int, int]


def terms_of(state: State) -> Terms:
    """Asks the house rules all that can be asked beforehand, so one that fails does so here.

    >>> from fangtyven import Game, HouseRules
    >>> terms_of(Game("village", rules=HouseRules(car_steps=lambda die: die - 1)).state).car_steps
    {1: 0, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5}
    """
    return terms_in(state.board, state.rules)


@lru_cache(maxsize=64)
def terms_in(board: Board, rules: HouseRules) -> Terms:
    return Terms(
        board,
        rules,
        {bank: haul for bank, loot in board.loot.items() if (haul := rules.ask(robbery.haul, loot))},
        {ticket: rules.ask(escape.fare, ticket) for ticket in EXITS if board.squares(ticket)},
        {die: rules.ask(police.car_steps, die) for die in walking.PIPS},
        {die: rules.ask(jail.sentence, die) for die in walking.PIPS},
    )
