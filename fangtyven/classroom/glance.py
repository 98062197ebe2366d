"""What the overview says of one pupil, in the few words that a live class's wall has room for."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple

from fangtyven.classroom.chances import Chances
from fangtyven.classroom.overview import common_mistakes, course_columns, stars
from fangtyven.classroom.posters import without_inventions
from fangtyven.classroom.pupils import Pupil, mark
from fangtyven.classroom.rules import Rules
from fangtyven.storage import chances, inventions, outcomes, standings
from fangtyven.storage.answers import Answer
from fangtyven.text import pages, register, rulebook, words
from fangtyven.tutor import library
from fangtyven.tutor.checking import MAX_SOURCE

WRONG_IN_A_ROW = 4  # guesses. They come before the rule is shown, so anybody gets a few wrong


class Place(NamedTuple):
    """As the pupil's page tells it. Steps count from 1, and `done` is of the page's `tasks`."""

    page: str
    task: str
    step: int
    steps: int
    done: int
    tasks: int


class Mistake(NamedTuple):
    name: str
    where: str


class Glance(NamedTuple):
    stuck_on: str
    mistakes: list[Mistake]


@cache
def task_headings(lang: str) -> dict[str, str]:
    """In the order of the course."""
    scenes = (scene for chapter in rulebook.CHAPTERS for scene in standings.scenes_in(chapter))
    steps = (step for lesson in chances.LESSONS for step in chances.steps_in(lesson))
    return (
        {scene: standings.heading(scene, lang) for scene in scenes}
        | {step: chances.title(step, lang) for step in steps}
        | {name: column.heading for name, column in course_columns(lang).items()}
    )


def headings(exercises: Iterable[str], lang: str) -> dict[str, str]:
    """The course's first, and then the teacher's own."""
    begun = set(exercises).difference(inventions.ANSWERS)
    known = {name: each.heading for name, each in course_columns(lang).items() if name in begun}
    return known | {name: name for name in sorted(begun - known.keys())}


@lru_cache(1000)
def told(place: Place, lang: str) -> dict[str, object]:
    """A page or a task that is not the kit's gets no words, so a pupil cannot write on the wall.

    >>> told(Place("exercises/06-reward", "", 2, 9, 0, 6), "en")
    {'page': 'Lesson 6', 'task': 'Step 2 of 9', 'done': 0, 'tasks': 6}
    """
    entry = next((each for each in register.PAGES if each.name == place.page), None)
    page = entry.label(lang) or entry.title(lang) if entry else words.say("page.home", lang)
    step = words.say("page.step", lang, n=place.step, of=place.steps) if place.steps > 1 else ""
    task = task_headings(lang).get(place.task, step)
    return {"page": page, "task": task, "done": place.done, "tasks": place.tasks}


def wrong_in_a_row(scenes: outcomes.Outcomes) -> list[str]:
    """The guesses since the last right one, the latest first."""
    guesses = [name for name in scenes if not outcomes.is_puzzle(name)]
    guesses.sort(key=lambda name: (scenes[name].order, name), reverse=True)
    return list(takewhile(lambda name: not scenes[name].right, guesses))


def at(pupil: Pupil, lang: str) -> Glance:
    """The mistakes are those that they have not got past, and their wrong guesses."""
    pupil = without_inventions(pupil)
    heading = headings(pupil.work.answers, lang)
    mistakes = [
        Mistake(library.mistake_name(each.exercise, each.kind[:60], lang), heading[each.exercise])
        for each in common_mistakes([pupil])
        if each.still
    ]
    if pupil.work.scenes:
        rules, chance = Rules([pupil], lang), Chances([pupil], lang)
        mistakes += [
            Mistake(words.say("wall.wrong_guess", lang, n=each.example), rules.heading(each.rule))
            for each in rules.misjudged()
        ]
        mistakes += [Mistake(each.name, chances.title(each.step, lang)) for each in chance.thoughts()]
    stuck_on = [heading[exercise] for exercise in pupil.stuck_on]
    if len(wrong := wrong_in_a_row(pupil.work.scenes)) >= WRONG_IN_A_ROW:
        stuck_on.append(task_headings(lang).get(wrong[0].partition("/")[0], ""))
    return Glance(", ".join(stuck_on), mistakes)


def closer(
    exercise: str, answer: Answer | None, feedback: str, guesses: list[Mistake], lang: str
) -> str:
    """As HTML."""
    return pages.page(
        "classroom/glance",
        lang,
        answer=answer,
        state=mark(answer),
        stars=stars(answer),
        mistake=answer and library.mistake_name(exercise, answer.mistake[:60], lang),
        feedback=feedback,
        guesses=guesses,
        longest_code=MAX_SOURCE,
    )
