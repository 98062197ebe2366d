"""Finding the few repairs in a row that bring the code nearest to passing."""

import heapq
from collections.abc import Iterator
from itertools import count, islice
from math import inf
from typing import NamedTuple

from fangtyven.tutor.exercise import Exercise
from fangtyven.tutor.repairs import commands, readable, unreadable
from fangtyven.tutor.repairs.drafts import GUESS, LIKELY, Draft, Lexicon, Repair, lexicon_of
from fangtyven.tutor.repairs.trials import FINISHED, FITTING, Reader, Runner, Trial, is_harmless

LONGEST, MOST_STALLS = 8, 2  # repairs in a row, and those in a row that show no gain yet
LONGEST_RUN = 5000  # characters. The budget would not last for three runs of more
MOST_REPAIRS = 600  # of one version
TO_PROPOSE = 10  # the work for each character, and for each repair
DOUBT_COSTS = 0.15  # of nearness


class Chain(NamedTuple):
    """Repairs in a row, and what the last led to."""

    repairs: tuple[Repair, ...]
    end: Trial
    stalls: int = 0
    effort: float = 0  # its doubt, less most of what has proved to help. The least is tried first

    @property
    def doubt(self) -> float:
        return sum(repair.doubt for repair in self.repairs)


def for_answer(exercise: Exercise, source: str) -> Chain | None:
    trials = Runner(exercise) if len(source) <= LONGEST_RUN and is_harmless(source) else Reader()
    return best(source, lexicon_of(exercise), trials)


def for_cell(source: str) -> Chain | None:
    """For code that is not to be run."""
    return best(source, Lexicon(), Reader())


def best(source: str, lexicon: Lexicon, trials: Reader) -> Chain | None:
    start = trials.trial(source)
    found = [chain for chain in chains(start, lexicon, trials) if convincing(chain, start)]
    return max(
        found,
        key=lambda chain: (chain.end.passes, chain.end.nearness - DOUBT_COSTS * chain.doubt),
        default=None,
    )


def chains(start: Trial, lexicon: Lexicon, trials: Reader) -> Iterator[Chain]:
    """Each row of repairs that leads somewhere, the least doubtful first, while the budget lasts."""
    waiting: list[tuple[float, int, Chain, Repair]] = []
    order, seen, enough = count(), {start.source: 0.0}, inf
    explained: set[tuple[str, int]] = set()  # lines with a sure repair, where a guess can only be lucky
    most_doubt = inf if isinstance(trials, Runner) else GUESS  # anything can be made to parse

    def extend(chain: Chain) -> None:
        draft, end = Draft(chain.end.source, lexicon), chain.end
        if end.error:
            proposed = unreadable.repairs(draft, end.error)
        elif end.problem:
            proposed = readable.repairs(draft, end.problem)
        else:
            return
        if lexicon.commands:
            sensible = (repair for repair in proposed if commands.makes_sense(draft, repair))
            proposed = iter([*commands.repairs(draft), *islice(sensible, MOST_REPAIRS)])
        trials.left -= TO_PROPOSE * len(end.source)
        for repair in islice(proposed, MOST_REPAIRS):
            trials.left -= TO_PROPOSE
            if repair.doubt < most_doubt:
                heapq.heappush(waiting, (chain.effort + repair.doubt, next(order), chain, repair))

    extend(Chain((), start))
    while waiting and not trials.spent:
        effort, _, before, repair = heapq.heappop(waiting)
        doubt, is_explained = before.doubt + repair.doubt, (before.end.source, repair.line) in explained
        if doubt >= enough or (is_explained and repair.doubt >= GUESS) or is_wild(before, repair):
            continue
        if doubt >= seen.get(source := repair.tried, inf):
            continue
        seen[source], is_sure = doubt, repair.doubt < LIKELY
        end, repairs = trials.trial(source, before.end, thorough=is_sure), (*before.repairs, repair)
        if gains(end, before.end):
            yield (chain := Chain(repairs, end, 0, effort - 0.8 * repair.doubt))
            explained |= {(before.end.source, repair.line)} if is_sure else set()
        elif before.stalls < MOST_STALLS and not is_explained and may_be_half(repair, end, before.end):
            chain = Chain(repairs, end, before.stalls + 1, effort - 0.4 * repair.doubt)
        else:
            continue
        if end.passes:
            enough = doubt
        elif len(repairs) < LONGEST:
            extend(chain)


def is_wild(chain: Chain, repair: Repair) -> bool:
    """With enough doubtful changes in one line, anything can be made to pass."""
    earlier = [each.doubt for each in chain.repairs if each.line == repair.line]
    if repair.doubt < LIKELY or not earlier:
        return False
    if max(earlier) >= GUESS:
        return repair.doubt >= GUESS or repair.kind not in ("misspelt", "two_spellings", "wrong_name")
    return repair.doubt >= GUESS and chain.stalls > 0 and max(earlier) >= LIKELY


def gains(after: Trial, before: Trial) -> bool:
    """Whether the code now parses, gets further, or passes more."""
    if before.error or after.error or after.passes:
        return after.nearness > before.nearness
    if after.case != before.case:  # the case that failed is run first, so it has got past its trouble
        return after.marks >= FINISHED or before.marks < FINISHED or after.nearness > before.nearness
    return after.marks > before.marks or (
        FINISHED <= after.marks == before.marks and after.nearness > before.nearness + 1e-9
    )


def may_be_half(repair: Repair, after: Trial, before: Trial) -> bool:
    """Whether a repair that shows no gain may have mended one of two slips that hide each other."""
    if after.error and not before.error:
        return False
    if repair.doubt < LIKELY:
        return True
    return repair.doubt < GUESS and symptom(after) != symptom(before) and after.marks >= before.marks


def symptom(trial: Trial) -> object:
    if trial.error:  # counted from the right, a place is not moved by a repair before it
        return trial.error.msg, len((trial.error.text or "").rstrip()) - (trial.error.offset or 0)
    return trial.problem and (trial.problem.kind, trial.problem.facts.get("typed"))


def convincing(chain: Chain, start: Trial) -> bool:
    """The more doubt there is about a repair, the more it must be seen to do."""
    end, doubt = chain.end, max(repair.doubt for repair in chain.repairs)
    if end.passes:
        return True
    if doubt >= GUESS or not gains(end, start):
        return False
    if doubt < LIKELY or end.error:
        return True
    if end.marks < FINISHED:  # it stops, but not in a line that was repaired
        if not start.error and any(repair.kind == "no_quotes" for repair in chain.repairs):
            return False  # quotes get any unknown name a little further
        line = end.problem and end.problem.facts.get("line")
        return start.marks < FINISHED and line not in [repair.line for repair in chain.repairs]
    if end.marks < FITTING:
        return False
    return start.marks < FITTING or (end.case != start.case and end.nearness > start.nearness)
