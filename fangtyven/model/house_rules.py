"""House rules: all that a game changes in the published rules, as one value."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from numbers import Real
from typing import Any, NamedTuple, TypeVar

from fangtyven.model.errors import SettingError, whole_number

MAX_ROUNDS = 10_000
MAX_KRONER = 10_000_000

Given = TypeVar("Given", int, str)


class Change(NamedTuple):
    rule: str  # the published rule that it replaces
    most: int  # the largest answer that makes sense. The least is 0


CHANGES = {
    "reward": Change("6.5", MAX_KRONER),
    "car_steps": Change("3.2", 24),
    "sentence": Change("7.1", 100),
    "haul": Change("5.1", MAX_KRONER),
    "fare": Change("9.1", MAX_KRONER),
}


class HouseRuleError(SettingError):
    """A house rule that cannot be followed. `.name` is its function's, and `.rule` its number."""

    def __init__(self, key: str, /, **facts: Any) -> None:
        self.name = facts.get("name", "")
        self.rule = CHANGES[self.name].rule if self.name else ""
        super().__init__(key, **facts | {"rule": self.rule})


class NoSuchRule(HouseRuleError, TypeError):
    """An argument that `HouseRules` does not take."""


class Formula:
    """One changed rule. Its function is asked once for each value, and the answer stands.

    So a position always has the same moves, and the answers alone are enough to replay a game.
    """

    def __init__(self, name: str, function: Callable[[Any], object] | None) -> None:
        self.name = name
        self.function = function  # none in a game from a file, which holds no code
        self.answers: dict[int | str, int] = {}

    def __call__(self, given: int | str) -> int:
        if given not in self.answers:
            if self.function is None:
                raise HouseRuleError("house_rule.not_given", name=self.name)
            self.learn(given, self.function(given))
        return self.answers[given]

    def learn(self, given: int | str, answer: Any) -> None:
        """3000.0 counts as 3000, as it does in the course."""
        most = CHANGES[self.name].most
        if not isinstance(answer, Real) or isinstance(answer, bool) or not is_whole(answer, most):
            key = "house_rule.nothing" if answer is None else "house_rule.nonsense"
            if isinstance(answer, float) and 0 < answer < most:
                key = "house_rule.fraction"
            shown = "..." if isinstance(answer, int) and abs(answer) > 10**40 else repr(answer)[:40]
            raise HouseRuleError(key, name=self.name, given=given, answer=shown, most=most)
        self.answers[given] = round(float(answer))

    def __repr__(self) -> str:
        return f"<your {self.name}>"


def is_whole(number: Any, most: int) -> bool:
    return bool(0 <= number <= most and abs(number - round(number)) < 1e-6)  # 1.1 * 3000 is not exact


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """Whatever is left out follows the published rules.

    >>> from fangtyven.rules.arrest import reward
    >>> HouseRules().ask(reward, 12_000), HouseRules(reward=lambda loot: loot // 2).ask(reward, 12_000)
    (3000, 6000)
    """

    round_limit: int | None = None  # rule 10.3
    leftover_percent: int = 0  # rule 10.4
    reward: Callable[[int], float] | None = None  # kroner, for the loot that the thief carried
    car_steps: Callable[[int], float] | None = None  # squares, for the die
    sentence: Callable[[int], float] | None = None  # turns to miss, for the die
    haul: Callable[[int], float] | None = None  # kroner, for the sum that is there to rob
    fare: Callable[[str], float] | None = None  # kroner, for "train", "boat" or "plane"

    def __new__(cls, *unnamed: object, **named: object) -> "HouseRules":
        """Python's own words for a wrong argument do not say what the right ones are."""
        known = [each.name for each in fields(cls)]
        if unnamed or (unknown := named.keys() - known):
            key, value = ("unnamed", "") if unnamed else ("unknown", min(unknown))
            raise NoSuchRule(f"house_rule.{key}", value=value, known=", ".join(known))
        return super().__new__(cls)

    def __post_init__(self) -> None:
        if self.round_limit is not None:
            whole_number("round_limit", self.round_limit, 1, MAX_ROUNDS)
        whole_number("leftover_percent", self.leftover_percent, 0, 100)
        for name in CHANGES:
            if not isinstance(function := getattr(self, name), Formula | None):
                from fangtyven.guard.house_rules import Guarded

                object.__setattr__(self, name, Formula(name, Guarded(name, function)))

    def ask(self, published: Callable[[Given], int], given: Given) -> int:
        """What a published rule gives, or the house rule that has taken its place."""
        answer: int = (getattr(self, published.__name__, None) or published)(given)
        return answer

    @property
    def formulas(self) -> dict[str, Formula]:
        """The rules that are changed, by name."""
        return {name: formula for name in CHANGES if (formula := getattr(self, name))}


PUBLISHED = HouseRules()
SHORT_GAME = HouseRules(round_limit=15, leftover_percent=50)


def gathered(rules: object, round_limit: int | None = None, leftover_percent: int = 0) -> HouseRules:
    """Two house rules can also be given on their own, and then count before those in `rules`."""
    if not isinstance(rules := PUBLISHED if rules is None else rules, HouseRules):
        raise SettingError("house_rule.not_rules", value=repr(rules)[:60])
    own = HouseRules(round_limit=round_limit, leftover_percent=leftover_percent)
    return replace(
        rules,
        round_limit=own.round_limit or rules.round_limit,
        leftover_percent=own.leftover_percent or rules.leftover_percent,
    )
