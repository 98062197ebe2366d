"""`fangtyven overview`: who has done what, and who needs help. It runs no pupil's code."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from fangtyven.classroom import ClassroomError
from fangtyven.classroom.chances import Chances
from fangtyven.classroom.climbs import Climbs
from fangtyven.classroom.collecting import Pile
from fangtyven.classroom.posters import Posters, without_inventions
from fangtyven.classroom.pupils import STUCK_AFTER, Pupil, mark, sorted_out
from fangtyven.classroom.rules import Rules
from fangtyven.model.errors import whole_number
from fangtyven.storage import chances, spreadsheet
from fangtyven.storage.answers import Answer, starred
from fangtyven.storage.files import write_text
from fangtyven.text import pages, register, words
from fangtyven.text.terminal import Command
from fangtyven.tutor import library
from fangtyven.tutor.checking import MAX_SOURCE

MAX_OWN_COLUMNS = 60  # exercises from outside the course
MISTAKES_SHOWN, SLIPS_SHOWN = 12, 5
SIGNS = {"passed": "✓", "shuffled": "≡", "helped": "S", "failed": "✗", "not_started": ""}


class Column(NamedTuple):
    exercise: str
    heading: str
    lesson: int | str = (
        0  # or a mission's page. 0 for a teacher's own exercise, known by its name alone
    )


class CommonMistake(NamedTuple):
    exercise: str
    kind: str
    met: int  # pupils who made it at some time
    still: list[Pupil]  # those who have not got past it


def lessons() -> list[int]:
    return sorted({exercise.lesson for exercise in library.course()})


def filters() -> list[int | str]:
    """What an overview can be narrowed to."""
    return [*register.GROUPS["chance"], *lessons(), *register.GROUPS["missions"]]


def label(lesson: int | str, lang: str) -> str:
    """
    >>> label(6, "en"), label("exercises/missions-2", "en")
    ('Lesson 6', 'Missions 2')
    """
    if isinstance(lesson, str):
        return register.entry(lesson).label(lang)
    return words.say("overview.lesson", lang, n=lesson)


def stars(answer: Answer | None) -> str:
    return f" {starred(answer.stars)}" if answer and answer.stars else ""


@cache
def course_columns(lang: str) -> dict[str, Column]:
    columns = [Column(each.name, each.heading(lang), each.lesson) for each in library.course()]
    columns += [Column(each.name, each.heading(lang), each.page) for each in library.missions()]
    return {column.exercise: column for column in columns}


def common_mistakes(pupils: list[Pupil]) -> list[CommonMistake]:
    """Counted by pupils, not by runs: one pupil who tries forty times is still one."""
    met: Counter[tuple[str, str]] = Counter()
    still = defaultdict(list)
    for pupil in pupils:
        for exercise, answer in pupil.work.answers.items():
            kinds = {kind for kind, times in answer.mistakes.items() if times}
            met.update((exercise, kind) for kind in kinds | {answer.mistake} if kind)
            if answer.mistake and mark(answer) == "failed":
                still[exercise, answer.mistake].append(pupil)
    found = [CommonMistake(*key, count, still[key]) for key, count in met.items()]
    return sorted(found, key=lambda each: (-each.met, -len(each.still), each[:2]))[:MISTAKES_SHOWN]


class Overview:
    """With a `lesson`, only its exercises or steps count. A `live` class has no files to name."""

    def __init__(
        self, pile: Pile, lang: str | None = None, lesson: int | str | None = None, live: bool = False
    ) -> None:
        self.lang, self.lesson, self.live = words.language(lang), lesson, live
        self.pupils, self.repeats = sorted_out(pile, self.lang)
        self.skipped = pile.skipped
        self.course = course_columns(self.lang)
        if lesson is not None:
            if not (isinstance(lesson, str) and lesson in filters()):
                whole_number("--lesson", lesson, 1, max(lessons()))
            wanted = {each.exercise for each in self.course.values() if each.lesson == lesson}
            wanted |= chances.saved_by(lesson)
            self.pupils = [pupil.with_only(wanted) for pupil in self.pupils]
        self.posters = Posters(self.pupils, self.lang)
        self.pupils = list(map(without_inventions, self.pupils))
        self.climbs = Climbs(self.pupils, self.lang)
        self.places = {exercise: place for place, exercise in enumerate(self.course)}
        self.mistake_name = cache(lambda name, kind: library.mistake_name(name, kind[:60], self.lang))
        self.columns, self.rules = self.choose_columns(), Rules(self.pupils, self.lang)
        self.chances = Chances(self.pupils, self.lang, lesson)

    def say(self, key: str, /, **facts: object) -> str:
        return words.say(f"overview.{key}", self.lang, **facts)

    def choose_columns(self) -> list[Column]:
        """Every exercise of each lesson that somebody has begun, and then the teacher's own."""
        tried = Counter(exercise for pupil in self.pupils for exercise in pupil.work.answers)
        begun = {column.lesson for column in self.course.values() if column.exercise in tried}
        begun.add(self.lesson or 0)
        own = [exercise for exercise, _ in tried.most_common() if exercise not in self.course]
        return [
            *(column for column in self.course.values() if column.lesson in begun),
            *(Column(exercise, self.heading(exercise)) for exercise in sorted(own[:MAX_OWN_COLUMNS])),
        ]

    def heading(self, exercise: str) -> str:
        return self.course[exercise].heading if exercise in self.course else exercise[:60]

    def unreadable(self, pupil: Pupil) -> str:
        exercises = ", ".join(map(self.heading, self.in_order(list(pupil.work.unreadable))))
        return exercises and self.say("unreadable", exercises=exercises)

    def in_order(self, exercises: list[str]) -> list[str]:
        return sorted(exercises, key=lambda name: (self.places.get(name, len(self.places)), name))

    def common_mistakes(self) -> list[CommonMistake]:
        return common_mistakes(self.pupils)

    def common_slips(self) -> list[tuple[str, int]]:
        """The tutor's own kinds, such as a missing colon, and how many pupils met each anywhere."""
        met = Counter(
            kind
            for pupil in self.pupils
            for kind in {kind for answer in pupil.work.answers.values() for kind in answer.mistakes}
            if kind in words.catalog("mistake_name")
        )
        ranked = sorted(met.items(), key=lambda pair: (-pair[1], pair[0]))
        return [(self.mistake_name("", kind), pupils) for kind, pupils in ranked[:SLIPS_SHOWN]]

    def summary(self) -> str:
        counts = {
            "pupils": len(self.pupils),
            "repeats": len(self.repeats),
            "skipped": len(self.skipped),
        }
        return " ".join(
            self.say(f"count_{key}", n=n) for key, n in counts.items() if n or key == "pupils"
        )

    def html(self) -> str:
        groups = groupby(self.columns, lambda column: column.lesson)
        stuck = [pupil for pupil in self.pupils if pupil.stuck_on or not pupil.has_succeeded]
        stuck = [
            pupil for pupil in stuck if pupil.work.answers or pupil.name not in self.posters.makers
        ]
        return pages.page(
            "classroom/overview",
            self.lang,
            climbs=self.climbs,
            overview=self,
            rules=self.rules,
            posters=self.posters,
            chances=self.chances,
            lessons=[(lesson, list(columns)) for lesson, columns in groups],
            stuck=sorted(stuck, key=lambda pupil: (-len(pupil.stuck_on), pupil.solved)),
            ids={pupil.name: f"p{place}" for place, pupil in enumerate(self.pupils, 1)},
            places={column.exercise: place for place, column in enumerate(self.columns, 1)},
            passed=Counter(
                exercise
                for pupil in self.pupils
                for exercise, answer in pupil.work.answers.items()
                if answer.solved
            ),
            mark=mark,
            stars=stars,
            label=lambda lesson: label(lesson, self.lang),
            text=cache(self.say),  # the same few texts stand by every answer
            signs=SIGNS,
            labels={name: self.say(name) for name in SIGNS},
            stuck_after=STUCK_AFTER,
            longest_code=MAX_SOURCE,
            most_own=MAX_OWN_COLUMNS,
        )

    def rows(self) -> Iterator[list[object]]:
        """A line a pupil, and then one for each file that could not be read."""
        labels = {name: self.say(name) for name in SIGNS}
        first = [self.say(key) for key in ("pupil", "file", "solved_column", "remark")]
        headings = [*(column.heading for column in self.columns), *self.rules.headings()]
        headings += self.chances.headings() + self.posters.headings() + self.climbs.headings()
        yield [*first, *headings]
        for pupil in self.pupils:
            namesake = self.say("namesake") if pupil.has_namesake and not self.live else ""
            remark = f"{namesake} {self.unreadable(pupil)}".strip()
            answers = [pupil.work.answers.get(column.exercise) for column in self.columns]
            marks = [labels[mark(answer)] + stars(answer) for answer in answers]
            parts = self.rules, self.chances, self.posters, self.climbs
            others = [cell for part in parts for cell in part.cells(pupil)]
            yield [pupil.name, pupil.file, pupil.solved, remark, *marks, *others]
        for file, cause in self.skipped:
            yield ["", file, "", cause.text(self.lang), *[""] * len(headings)]

    def csv(self) -> str:
        rows = (
            [name, *rest] if self.live else [name, file, *rest] for name, file, *rest in self.rows()
        )
        return spreadsheet.text(rows, words.say("language.decimal", self.lang) == ",")


def main(argv: list[str]) -> int:
    command = Command("overview", "overview.about", argv)
    command.add_argument("folder", metavar="DIR", help=command.say("help_folder"))
    command.add_file("out", ".html", default=command.say("file_name") + ".html")
    command.add_file("csv", ".csv")
    command.add_argument("--lesson", type=int, metavar="N", help=command.say("help_lesson"))
    given = command.parse_args(argv)
    outputs = [file for file in (given.out, given.csv) if file]
    overview = Overview(Pile(given.folder, ignore=outputs), command.lang, given.lesson)
    if not overview.pupils and not overview.skipped:
        raise ClassroomError("overview.empty", folder=given.folder)
    for file, cause in *overview.repeats, *overview.skipped:
        print(f"{file}: {cause.text(command.lang)}")
    print(overview.summary(), command.say("as_reported"))
    for file, text in (given.out, overview.html), (given.csv, overview.csv):
        if file:
            write_text(file, text(), ClassroomError)
            print(words.say("simulation.saved", command.lang, file=file))
    return 0 if overview.pupils else 1
