"""One pupil's way through one exercise. It is a history of steps, so no run replaces another."""

import hashlib
import time
import uuid
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

STATUSES = PASSED, FAILED, NOT_STARTED = "passed", "failed", "not started"
MOST_STEPS, MOST_LETTERS = 30, 30_000  # in one history
MOST_MOVED = 100
MOST_STARS = 3


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def seconds(moment: str) -> float:
    """Since 1970, or 0 for what is no time."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(moment).timestamp()
    return 0


def starred(stars: int) -> str:
    """
    >>> starred(2)
    '★★☆'
    """
    return ("★" * min(stars, MOST_STARS)).ljust(MOST_STARS, "☆")


def new_id() -> str:
    return uuid.uuid4().hex[:16]


@dataclass(frozen=True)
class Step:
    """An attempt, a hint, a look at the solution, or code that was typed but not run."""

    source: str = ""
    status: str = NOT_STARTED  # only an attempt has another
    mistake: str = ""
    hints: int = 0
    solution_seen: bool = False
    id: str = field(default_factory=new_id)
    order: int = 0
    time: str = field(default_factory=now)
    sitting: str = ""  # the same from when a pupil sits down until the next break
    shuffled_seen: bool = False  # the solution's lines, to be put in order
    stars: int = 0  # for a mission that is passed

    @property
    def is_attempt(self) -> bool:
        return self.status != NOT_STARTED


def order_after(steps: Iterable[Step]) -> int:
    """Above each of these, whatever the clock says.

    The clock decides only between steps that knew nothing of each other, on two computers.
    """
    return max([time.time_ns() // 10**6, *(step.order + 1 for step in steps)])


@dataclass(frozen=True)
class Answer:
    """The latest answer to one exercise, and the way there."""

    source: str = ""
    status: str = NOT_STARTED  # as the pupil's own copy of the tutor judged `source`
    mistake: str = ""  # the kind of mistake in `source`, if it failed
    mistakes: dict[str, int] = field(default_factory=dict)  # every kind met, and how often
    attempts: int = 0  # running the same code again is no new attempt
    hints: int = 0
    solution_seen: bool = False
    passed_source: str = ""  # the latest code that passed, kept through later experiments
    time: str = ""  # of the latest attempt: ISO 8601, in UTC
    history: tuple[Step, ...] = ()  # the oldest first. Version 1 had none
    moved: tuple[str, ...] = ()  # steps that were another pupil's, so that no merge brings them back
    shuffled_seen: bool = False
    stars: int = 0  # the most that any attempt has had

    @property
    def solved(self) -> bool:
        """Whether it has passed, now or earlier."""
        return self.status == PASSED or bool(self.passed_source)

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.history or steps_of_version_1(self)

    def has(self, source: str) -> bool:
        return any(step.source == source for step in self.steps)

    def with_steps(self, steps: Sequence[Step]) -> "Answer":
        """A step takes the place of one with the same id, and is then not counted again."""
        if not steps:
            return self
        known = {step.id: step for step in self.steps}
        new = [step for step in steps if step.id not in known]
        known |= {step.id: step for step in steps}
        mistakes = Counter(self.mistakes) + mistakes_in(new)
        return summed_up(known.values(), self.attempts + attempts_in(new), mistakes, self.moved)

    def without(self, ids: Iterable[str]) -> "Answer":
        moved = tuple(dict.fromkeys([*self.moved, *ids]))
        gone = [step for step in self.steps if step.id in moved]
        left = [step for step in self.steps if step.id not in moved]
        mistakes = Counter(self.mistakes) - mistakes_in(gone)
        return summed_up(left, self.attempts - attempts_in(gone), mistakes, moved)

    def merged(self, other: "Answer") -> "Answer":
        """All that two copies of one pupil's answer hold. Merging a copy again changes nothing."""
        if other in (self, Answer()) or self == Answer():
            return other if self == Answer() else self
        ours, theirs = self.without(other.moved), other.without(self.moved)
        steps = {step.id: step for step in in_order([*ours.steps, *theirs.steps])}
        mistakes = Counter(ours.mistakes) | Counter(theirs.mistakes)
        return summed_up(steps.values(), max(ours.attempts, theirs.attempts), mistakes, ours.moved)

    def shortened(self) -> "Answer":
        """With no more history than the other fields rest on."""
        return replace(self, history=bounded(self.history, most=0))


def steps_of_version_1(answer: Answer) -> tuple[Step, ...]:
    """What its fields tell. They are ordered by the count of attempts, which no clock can turn back."""

    def step(order: int, source: str = "", status: str = NOT_STARTED, mistake: str = "") -> Step:
        id = hashlib.sha256(source.encode(errors="replace")).hexdigest()[:16]
        return Step(source, status, mistake, id=id, order=order, time=answer.time)

    steps = []
    if answer.hints or answer.solution_seen:
        help = step(0, f"{answer.hints} {answer.solution_seen}")
        steps.append(replace(help, source="", hints=answer.hints, solution_seen=answer.solution_seen))
    if answer.passed_source and (answer.source, answer.status) != (answer.passed_source, PASSED):
        steps.append(replace(step(1, answer.passed_source, PASSED), time=""))
    if answer.source or answer.status != NOT_STARTED:
        steps.append(step(answer.attempts + 2, answer.source, answer.status, answer.mistake))
    return tuple(steps)


def in_order(steps: Iterable[Step]) -> list[Step]:
    return sorted(steps, key=lambda step: (step.order, step.time, step.id))


def attempts_in(steps: Iterable[Step]) -> int:
    return sum(step.is_attempt for step in steps)


def mistakes_in(steps: Iterable[Step]) -> Counter[str]:
    return Counter(step.mistake for step in steps if step.mistake)


def summed_up(
    steps: Iterable[Step], attempts: int, mistakes: Counter[str], moved: tuple[str, ...]
) -> Answer:
    """The counts are given, since they go further back than the history does."""
    steps = in_order(steps)
    tried = [Step(time=""), *(step for step in steps if step.is_attempt)]
    return Answer(
        source=tried[-1].source,
        status=tried[-1].status,
        mistake=tried[-1].mistake,
        mistakes=dict(mistakes | mistakes_in(steps)),
        attempts=max(attempts, attempts_in(steps)),
        hints=max((step.hints for step in steps), default=0),
        solution_seen=any(step.solution_seen for step in steps),
        shuffled_seen=any(step.shuffled_seen for step in steps),
        stars=max((step.stars for step in steps), default=0),
        passed_source=next((step.source for step in reversed(tried) if step.status == PASSED), ""),
        time=tried[-1].time,
        history=bounded(steps),
        moved=moved[-MOST_MOVED:],
    )


def bounded(steps: Iterable[Step], most: int = MOST_STEPS) -> tuple[Step, ...]:
    """The steps most worth keeping. Whoever works on under another's name must not push theirs out."""
    steps = in_order(steps)
    tried = [step for step in steps if step.is_attempt]
    passed = [step for step in tried if step.status == PASSED]
    kept = {
        *tried[-1:],
        *passed[-1:],
        *[step for step in steps if step.source][-1:],
        *[step for step in steps if step.solution_seen][-1:],
        *[step for step in steps if step.shuffled_seen][-1:],
        *sorted((step for step in steps if step.hints), key=lambda step: step.hints)[-1:],
        *sorted((step for step in steps if step.stars), key=lambda step: step.stars)[-1:],
    }
    last_of_sitting = [*{step.sitting: step for step in passed}.values()]
    last_of_sitting += {step.sitting: step for step in tried}.values()
    letters = sum(len(step.source) for step in kept)
    for step in *passed[:1], *in_order(last_of_sitting)[: -most // 2 - 1 : -1], *reversed(steps):
        if step not in kept and len(kept) < most and letters + len(step.source) <= MOST_LETTERS:
            kept.add(step)
            letters += len(step.source)
    return tuple(in_order(kept))
