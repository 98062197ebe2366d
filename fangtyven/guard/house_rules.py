"""A pupil's function as a house rule, run so that it always ends and leaves nothing behind."""

from typing import Any

from fangtyven.guard import crashes
from fangtyven.guard.running import Guard
from fangtyven.guard.snapshot import CopyError, Snapshot
from fangtyven.model.house_rules import HouseRuleError

STEPS = 200_000


class Guarded:
    """Can be pickled. The same value gives the same answer, also if the function uses `random`."""

    def __init__(self, name: str, function: object) -> None:
        if not callable(function):
            raise HouseRuleError("house_rule.not_a_function", name=name, value=repr(function)[:40])
        try:
            self.name, self.snapshot = name, Snapshot(function)
        except CopyError as cause:
            raise HouseRuleError("house_rule.unusable", name=name, cause=cause) from None

    def fresh(self, guard: Guard) -> Any:
        return self.snapshot.copy(guard)

    @property
    def source(self) -> str:
        """The cells or files that the function and its helpers stand in."""
        return "\n".join(self.snapshot.sources.values())

    def __call__(self, given: int | str) -> object:
        guard = Guard(STEPS)
        guard.keep_random_apart()
        guard.random.seed(f"{self.name} {given}")
        try:
            function = self.fresh(guard)
            with guard:
                return function(given)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            facts = {"cause": crashes.cause_of(error), "spot": guard.where(error)}
        raise HouseRuleError("house_rule.failed", name=self.name, given=given, **facts)


class Written(Guarded):
    """The function of this name in an answer to an exercise."""

    def __init__(self, name: str, answer: str) -> None:
        self.name, self.answer = name, answer

    def fresh(self, guard: Guard) -> Any:
        with guard:
            names = guard.run(self.answer)
        if self.name not in names:
            raise NameError(f"name {self.name!r} is not defined", name=self.name)
        return names[self.name]

    @property
    def source(self) -> str:
        return self.answer
