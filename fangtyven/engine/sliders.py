"""House rules that are set with a slider. Each is one number, so a saved game can hold it.

>>> rules = slid({"sentence": 300, "round_limit": 10})
>>> rules.sentence(2), rules.round_limit, percents_in(rules)
(6, 10, {'sentence': 300})
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from fangtyven.model.errors import whole_number
from fangtyven.model.house_rules import Formula, HouseRules
from fangtyven.rules import arrest, escape, jail, police, robbery

PUBLISHED_BY_NAME: dict[str, Callable[[Any], int]] = {
    rule.__name__: rule
    for rule in (jail.sentence, police.car_steps, escape.fare, arrest.reward, robbery.haul)
}
AS_PUBLISHED = 100  # per cent
SLIDERS = {
    "sentence": range(0, 601, 100),
    "car_steps": range(0, 201, 50),
    "fare": range(0, 1501, 100),
    "reward": range(0, 501, 100),
    "haul": range(0, 301, 25),
}


@dataclass(frozen=True)
class Scaled:
    """So many per cent of what the published rule gives."""

    name: str
    percent: int

    def __call__(self, given: int | str) -> int:
        return PUBLISHED_BY_NAME[self.name](given) * self.percent // AS_PUBLISHED


def slid(settings: Mapping[str, int]) -> HouseRules:
    """`settings` has a percentage for each rule that is changed, and may have a "round_limit"."""
    changes: dict[str, Any] = dict(settings)
    for name in changes.keys() - {"round_limit"}:
        whole_number(name, changes[name], 0, SLIDERS[name][-1])
        changes[name] = Formula(name, Scaled(name, changes[name]))
    return HouseRules(**changes)


def percents_in(rules: HouseRules) -> dict[str, int]:
    functions = (formula.function for formula in rules.formulas.values())
    return {each.name: each.percent for each in functions if isinstance(each, Scaled)}
