"""How a pupil has fared where there is no code: each first guess, and each thing to finish."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from fangtyven.storage.answers import new_id, now, seconds

# "5.3/1" is an example, and "4a" a puzzle. A step on chance has one of each: "jail-due/1", "jail-due".
NAME = re.compile(r"[0-9]{1,2}(\.[0-9]/[0-9]|[a-z])|rung[1-6]|[a-z]{1,12}-[a-z0-9]{1,12}(/1)?")


@dataclass(frozen=True)
class Outcome:
    right: bool = False  # the first guess was right, or the puzzle has been solved
    time: str = field(default_factory=now)
    sitting: str = ""
    id: str = field(default_factory=new_id)
    answer: str = ""  # these two are only for steps on chance
    mistake: str = ""

    @property
    def order(self) -> int:
        """Its place among the steps of answers."""
        return int(seconds(self.time) * 1000)


Outcomes = Mapping[str, Outcome]


def example(rule: str, number: int) -> str:
    return f"{rule}/{number}"


def is_puzzle(name: str) -> bool:
    return "/" not in name


def is_chance(name: str) -> bool:
    return "-" in name


def merged(ours: Outcomes, theirs: Outcomes, moved: Collection[str] = ()) -> dict[str, Outcome]:
    """Of two from different computers, the earlier guess counts. A puzzle stays solved.

    `moved` has the ids of those that turned out to be another pupil's.

    >>> early, late = Outcome(False, "09:00"), Outcome(True, "09:05")
    >>> both = merged({"5.3/1": late, "4a": late}, {"5.3/1": early, "4a": early})
    >>> both == {"5.3/1": early, "4a": late}
    True
    """
    kept = [{name: one for name, one in each.items() if one.id not in moved} for each in (ours, theirs)]

    def counting(name: str) -> Outcome:
        both = [each[name] for each in kept if name in each]
        return min(both, key=lambda one: (is_puzzle(name) and not one.right, one.time, one.right))

    return {name: counting(name) for name in sorted({*kept[0], *kept[1]})}
