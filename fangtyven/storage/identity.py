"""Whether two sets of work are one pupil's. A name proves nothing, since a class may have two Annas."""

from dataclasses import replace

from fangtyven.storage import outcomes
from fangtyven.storage.answers import Answer, attempts_in
from fangtyven.storage.handin import MAX_NAMES, HandIn


def same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def same_pupil(one: HandIn, other: HandIn) -> bool:
    return continues(one, other) or continues(other, one)


def continues(later: HandIn, earlier: HandIn) -> bool:
    """An id is proof, unless the work has parted under two names: a pair may share one file."""
    named_alike = same_name(later.name, earlier.name)
    if not named_alike and not any(same_name(name, earlier.name) for name in later.former_names):
        return False
    if later.ids and earlier.ids:
        return bool({*later.ids} & {*earlier.ids}) and (named_alike or holds_all(later, earlier))
    return later == earlier or (holds_all(later, earlier) and share_a_moment(later, earlier))


def holds_all(later: HandIn, earlier: HandIn) -> bool:
    def holds(new: Answer, old: Answer) -> bool:
        old = old.without(new.moved) if new.moved else old
        if old.history and new.history and new.attempts == attempts_in(new.history):  # none left out
            return {step.id for step in old.history if step.is_attempt} <= {s.id for s in new.history}
        return new.attempts >= old.attempts and new.solved >= old.solved

    return outcomes.merged(later.scenes, earlier.scenes, later.moved_scenes) == later.scenes and all(
        exercise in later.answers and holds(later.answers[exercise], old)
        for exercise, old in earlier.answers.items()
    )


def share_a_moment(later: HandIn, earlier: HandIn) -> bool:
    """Version 1 had no ids. There, the proof is the same answer, made in the very same second."""
    return any(
        old.time and (step.time, step.source) == (old.time, old.source)
        for exercise, old in earlier.answers.items()
        for step in later.answers[exercise].steps
    )


def renamed(work: HandIn, name: str) -> HandIn:
    return replace(work, name=name, former_names=(*work.former_names, work.name)[-MAX_NAMES:])


def joined(one: HandIn, other: HandIn) -> HandIn:
    """All the work of one pupil, under the name that has been corrected most often."""
    if len(other.former_names) > len(one.former_names):
        one, other = other, one
    unknown = [n for n in (*other.former_names, other.name) if n not in (*one.former_names, one.name)]
    answers = {
        exercise: one.answers.get(exercise, Answer()).merged(other.answers.get(exercise, Answer()))
        for exercise in {**one.answers, **other.answers}
    }
    moved = tuple(dict.fromkeys([*one.moved_scenes, *other.moved_scenes]))
    return replace(
        one,
        answers=answers,
        scenes=outcomes.merged(one.scenes, other.scenes, moved),
        moved_scenes=moved,
        ids=tuple(dict.fromkeys([*one.ids, *other.ids]))[:MAX_NAMES],
        former_names=(*one.former_names, *unknown)[-MAX_NAMES:],
        unreadable=tuple(exercise for exercise in one.unreadable if exercise not in answers),
    )
