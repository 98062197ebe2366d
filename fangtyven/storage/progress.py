"""Who sits at this computer, and so whose work is being saved. All notebooks share the one desk."""

import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from fangtyven.storage import files, handin, identity, outcomes, pupils
from fangtyven.storage.answers import Step, new_id, order_after
from fangtyven.storage.handin import HandIn, HandInError
from fangtyven.storage.outcomes import Outcome, Outcomes
from fangtyven.storage.pupils import NotSaved, Progress, everyone, nobody, root

DESK, SEEN = "desk.json", "seen.json"
OLD_DESK = "current.txt"  # in version 1: the name of the latest pupil
BREAK = 10 * 60  # seconds without a sign of life, after which somebody else may have sat down
SEEN_EVERY = 30  # seconds


class Desk(NamedTuple):
    pupil: Progress  # whoever gave their name last; at first that is nobody
    sitting: str = ""  # is new whenever the cells should show other answers
    asking: bool = False  # there has been a break, and nobody has said who they are since

    @property
    def worker(self) -> Progress:
        """Whom work is saved for."""
        return nobody() if self.asking else self.pupil


class Namesake(HandInError):
    """Somebody here has that name already. Only the pupil knows whether it is they."""

    def __init__(self, pupils: list[Progress]) -> None:
        super().__init__("progress.namesake", name=pupils[0].name)
        self.pupils = pupils  # the likeliest first


def desk() -> Desk:
    with suppress(HandInError):
        record = pupils.read_record(root() / DESK)
        for pupil in everyone():
            if pupil.folder.name == record.get("pupil"):
                return Desk(pupil, str(record.get("sitting")), bool(record.get("asking")))
        return Desk(nobody(), str(record.get("sitting")), bool(everyone()))
    return Desk([*pupils.called(pupils.name_in(root() / OLD_DESK)), nobody()][0])


def current() -> Progress:
    return desk().pupil


def answer(exercise: str) -> str:
    """The current pupil's latest code that passed; or else their latest code; or else ""."""
    at = desk()
    saved = at.worker.answer(exercise)
    if at.asking and not any(step.is_attempt and step.sitting == at.sitting for step in saved.steps):
        saved = at.pupil.answer(exercise)
    return saved.passed_source or saved.source


def arrive() -> Desk:
    """The desk, on a sign of life. A clock that has been changed counts as a break too."""
    at, seen = desk(), 0.0
    with suppress(HandInError, TypeError, ValueError):
        seen = float(pupils.read_record(root() / SEEN).get("time", 0))
    away = abs(time.time() - seen)
    # Where nothing can be written, nothing can be saved under the wrong name either.
    with suppress(NotSaved):
        if not (away < BREAK and at.sitting) and everyone():
            return set_desk(at.pupil, asking=True)
        if away > SEEN_EVERY and at.sitting:
            pupils.write_record(root() / SEEN, time=time.time())
    return at


def set_desk(pupil: Progress, asking: bool = False) -> Desk:
    at = Desk(pupil, new_id(), asking)
    pupils.write_record(root() / DESK, pupil=pupil.folder.name, sitting=at.sitting, asking=asking)
    with suppress(NotSaved):  # it only means that the question comes again
        pupils.write_record(root() / SEEN, time=time.time())
    return at


def switch_to(name: str) -> Progress:
    """Go on as the pupil with this name, who may be new."""
    if not (name := handin.tidy_name(name)):
        raise HandInError("progress.no_name")
    if len(known := pupils.called(name)) > 1:
        raise HandInError("progress.which", name=name)
    return sit_down(known[0] if known else pupils.newcomer(name))


def sit_down(pupil: Progress) -> Progress:
    """What has been done with no name since the last break becomes this pupil's."""
    at = desk()
    pupil = pupil if pupil.ids else pupil.with_card()
    if not at.sitting and not at.pupil.name:  # the first name that is ever given here
        for exercise, unclaimed in nobody().answers().items():
            pupil.change(exercise, unclaimed.merged)
            files.remove(nobody().file(exercise), NotSaved)
    elif at.asking:
        for exercise, unclaimed in nobody().answers().items():
            steps = [step for step in unclaimed.steps if step.sitting == at.sitting]
            add(pupil, exercise, steps)
            take(nobody(), exercise, steps)
    if claimed := scenes_at(at) if not at.worker.name else {}:
        pupil.add_scenes(claimed)
        nobody().change_scenes(lambda all: {name: all[name] for name in all if name not in claimed})
    return set_desk(pupil).pupil


def scenes_at(at: Desk) -> Outcomes:
    """The guesses and puzzles of whoever is working. With no name, those since the last break."""
    saved = at.worker.scenes()
    return {name: one for name, one in saved.items() if not at.asking or one.sitting == at.sitting}


def note_scene(name: str, right: bool, answer: str = "", mistake: str = "") -> None:
    """Save a guess, if it is the first at that example, or a try at a puzzle."""
    at = arrive()
    first = scenes_at(at).get(name)
    if not first or (outcomes.is_puzzle(name) and right and not first.right):
        outcome = Outcome(right, sitting=at.sitting, answer=answer, mistake=mistake)
        at.worker.change_scenes(lambda saved: {**saved, name: outcome})


def rename(pupil: Progress, name: str, same_as: Progress | None = None) -> Progress:
    """Correct a name. Raises `Namesake` if it is taken, unless the pupil is the `same_as` that one."""
    if not (name := handin.tidy_name(name)):
        raise HandInError("progress.no_name")
    work = identity.renamed(pupil.work(), name)
    if not same_as:
        if namesakes := [other for other in pupils.called(name) if other != pupil]:
            raise Namesake(namesakes)
        return (
            pupil if name == pupil.name else pupil.with_card(name=name, former_names=work.former_names)
        )
    both = sit_down(same_as.take_in(work))
    files.move(pupil.folder, both.folder / pupil.folder.name, NotSaved)  # it may hold damaged files
    return both


def load(work: HandIn, into: Progress | None = None) -> Progress:
    """Go on from a hand-in. Raises `Namesake` if it is not known whose it is; then say `into` whom."""
    for exercise in work.answers:
        nobody().file(exercise)  # refuse the whole lot before any of it is saved
    return sit_down((into or owner_of(work)).take_in(work))


def owner_of(work: HandIn) -> Progress:
    alike = [
        pupil
        for pupil in everyone()
        if {*pupil.ids} & {*work.ids}
        or any(identity.same_name(work.name, name) for name in (pupil.name, *pupil.former_names))
    ]
    for pupil in alike:
        if identity.same_pupil(pupil.work(), work):
            return pupil
    if (worker := desk().worker) in alike and not worker.has_work():
        return worker  # they have only typed their name
    if alike:
        raise Namesake(sorted(alike, key=lambda pupil: pupil != worker))
    return pupils.newcomer(work.name)


def hand_in(pupil: Progress, lang: str) -> HandIn:
    if not pupil.name:
        raise HandInError("progress.no_name")
    with suppress(NotSaved):  # on a full disk, the hand-in is the one way to keep the work
        pupil = pupil if pupil.ids else pupil.with_card()
    return pupil.work(lang)


def left_by(pupil: Progress, exercise: str, source: str) -> Progress | None:
    """Who else has written this very code, if the pupil has not."""
    if pupil.answer(exercise).has(source):
        return None
    return next((other for other in everyone() if other.answer(exercise).has(source)), None)


def placed(step: Step, exercise: str, sitting: str, after: Iterable[Step] = ()) -> Step:
    """The step, after all that anyone here has done in the exercise, since it may be moved to them."""
    steps = (each for pupil in [nobody(), *everyone()] for each in pupil.answer(exercise).steps)
    return replace(step, order=order_after([*after, *steps]), sitting=sitting)


def add(pupil: Progress, exercise: str, steps: Sequence[Step]) -> None:
    if steps:
        pupil.change(exercise, lambda answer: answer.with_steps(steps))


def take(pupil: Progress, exercise: str, steps: Iterable[Step]) -> None:
    if ids := [step.id for step in steps]:
        pupil.change(exercise, lambda answer: answer.without(ids))


def share_out(name: str, held: dict[Progress, Step | Outcome], owners: Iterable[Progress]) -> None:
    """Make a step of an exercise, or the outcome of a scene, these pupils' alone.

    `held` has each present owner's copy, and is kept up to date. It is given before it is taken, so
    that a crash cannot lose it.
    """
    owners, deed = list(owners), next(iter(held.values()))
    for pupil in owners:
        if pupil not in held:
            copy = replace(deed, id=new_id())  # its old id may be struck out
            if isinstance(copy, Step):
                add(pupil, name, [copy])
            else:
                pupil.add_scenes({name: copy})
            held[pupil] = copy
    for pupil in held.keys() - owners:
        if isinstance(gone := held[pupil], Step):
            take(pupil, name, [gone])
        else:
            pupil.add_scenes({}, moved=[gone.id])
        del held[pupil]
