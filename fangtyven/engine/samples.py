"""What a game's house rules give, for showing to the players before it matters."""

from functools import lru_cache

from fangtyven.model.board import EXITS, Board
from fangtyven.model.house_rules import Formula, HouseRuleError, HouseRules
from fangtyven.rules.walking import PIPS

LOOTS = (0, 1000, 5000, 12_000)  # a thief can carry any sum, so these are only examples

Answers = dict[int | str, int | None]  # None where the rule fails, or a saved game never asked it


@lru_cache(maxsize=64)  # a rule that fails can take long about it
def samples(rules: HouseRules, board: Board) -> dict[str, Answers]:
    """
    >>> samples(HouseRules(sentence=lambda die: 6 // (die - 1)), Board.load("village"))
    {'sentence': {1: None, 2: 6, 3: 3, 4: 2, 5: 1, 6: 1}}
    """
    values: dict[str, list[int | str]] = {
        "reward": [*LOOTS],
        "car_steps": [*PIPS],
        "sentence": [*PIPS],
        "haul": [*sorted(set(board.loot.values()))],
        "fare": [*EXITS],
    }
    return {
        name: {given: answer(formula, given) for given in values[name]}
        for name, formula in rules.formulas.items()
    }


def answer(formula: Formula, given: int | str) -> int | None:
    try:
        return formula(given)
    except HouseRuleError:
        return None


def hauls(rules: HouseRules, board: Board) -> dict[str, int | None]:
    """What a robbery gives, in each bank and post office."""
    changed = samples(rules, board).get("haul", {})
    return {square: changed.get(loot, loot) for square, loot in board.loot.items()}
