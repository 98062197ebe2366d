"""The pupil's own page: badges and lessons, handing in, and going on from a hand-in file."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from markupsafe import Markup

from fangtyven.art import emblems
from fangtyven.storage import chances, handin, inventions, progress, rungs, standings
from fangtyven.storage.answers import FAILED, NOT_STARTED, PASSED, STATUSES, Answer, starred
from fangtyven.storage.file_names import hand_in_name
from fangtyven.storage.files import saved_folder, write_text
from fangtyven.storage.handin import HandIn, HandInError
from fangtyven.storage.progress import Namesake
from fangtyven.storage.pupils import NotSaved, Progress, newcomer
from fangtyven.text import register, rulebook
from fangtyven.tutor import library
from fangtyven.tutor.exercise import Exercise
from fangtyven.tutor.missions.mission import Mission
from fangtyven.tutor.screens.who import Who
from fangtyven.ui.panel import Panel, box, html, set_visible


class Page(Panel):
    def __init__(self, lang: str | None = None) -> None:
        super().__init__(lang, "ft-tutor ft-my-page")
        self.parts = self.macros("tutor/screens/page")
        self.who = Who(self, self.draw)
        self.news, self.lessons, self.lost = html(classes="ft-good"), html(), html(classes="ft-bad")
        self.chapters, self.posters = html(), html()
        # The extension follows the link that a click on this button brings.
        self.hand_in = self.who.button(
            self.say("progress.hand_in"), self.make_file, "ft-main ft-makes-file"
        )
        self.upload = self.upload_button(
            "progress.load",
            lambda files: self.who.saving(lambda: self.load_file(*files[0])),
            accept=".json",
        )
        self.refresh = self.button(self.say("progress.refresh"), self.who.look_again)
        buttons = box("ft-row", self.hand_in, self.upload, self.refresh)
        self.show(
            self.who.widget, buttons, self.news, self.lost, self.chapters, self.lessons, self.posters
        )
        self.draw()

    def __repr__(self) -> str:
        return self.say("tutor.asleep")

    def tell(self, news: str) -> None:
        self.news.value = self.parts.news(news)
        set_visible(self.news, bool(news))

    def make_file(self) -> None:
        if self.who.field.value.strip():  # typed, but not saved yet
            self.who.take_name()
        if not self.who.is_settled:
            raise HandInError("progress.no_name")
        work = progress.hand_in(self.who.desk.worker, self.lang)
        name, text = hand_in_name(work.name), work.text()
        handin.parse(text, name)  # never hand out a file that the teacher cannot read
        self.draw()
        self.tell(self.parts.made(len(work.answers), bool(work.scenes), name, text))
        try:
            write_text(saved_folder() / name, text, NotSaved)
        except NotSaved as error:
            raise NotSaved("progress.no_copy", cause=error) from error

    def load_file(self, file: str, contents: bytes) -> None:
        work = handin.parse(contents, file)
        if not work.name:
            raise HandInError("handin.damaged", file=file, part="name")
        if not work.scenes and not any(answer.steps for answer in work.answers.values()):
            raise HandInError("progress.no_answers", file=file)

        def load(into: Progress | None = None) -> None:
            pupil = progress.load(work, into)
            self.who.settle()
            key = "progress.loaded" if work.answers else "progress.loaded_scenes"
            self.tell(self.say(key, n=len(work.answers), name=pupil.name))

        try:
            load()
        except Namesake as found:
            self.who.ask_if_same(found.pupils, load, lambda: load(newcomer(work.name)))

    def draw(self) -> None:
        self.tell("")
        self.who.draw()
        work = self.who.desk.worker.work()
        for part in self.chapters, self.lessons, self.posters:
            set_visible(part, not self.who.desk.asking)
        earned = standings.finished_chapters(work.scenes)
        chapters = [
            (
                n,
                rulebook.chapter_title(n, self.lang),
                Markup(emblems.badge(n)),
                list(scenes(n, work, self.lang)),
            )
            for n in rulebook.CHAPTERS
        ]
        self.chapters.value = self.parts.chapters(chapters, earned) + self.chance_lessons(work)
        self.posters.value = self.parts.posters(inventions.posters_made(work))
        lost = ", ".join(library.heading_of(exercise, self.lang) for exercise in work.unreadable)
        said = [self.say("progress.unreadable", exercises=lost)] if lost else []
        if not self.who.desk.worker.saved_scenes():
            said.append(self.say("progress.unreadable_scenes"))
        self.lost.value = " ".join(said)
        set_visible(self.lost, bool(said))
        course, missions = library.course(), library.missions()
        every = [*course, *missions]
        solved = sum(work.answers.get(exercise.name, Answer()).solved for exercise in every)
        lessons = [
            (f"{number}. {self.say(f'progress.lesson_{number}')}", rows(exercises, work))
            for number, exercises in groupby(course, lambda exercise: exercise.lesson)
        ]
        for page, on_it in groupby(missions, lambda mission: mission.page):
            lessons.append((register.entry(page).heading(self.lang), rows(on_it, work)))
        if own := library.own():
            lessons.append((self.say("progress.own"), rows(own, work)))
        self.lessons.value = self.parts.lessons(solved, len(every), STATUSES, lessons)
        self.lessons.value += self.ladder(work)

    def ladder(self, work: HandIn) -> Markup:
        tried, statuses = rungs.tried(work.scenes), {True: PASSED, False: FAILED, None: NOT_STARTED}
        each = [(rungs.heading(n, self.lang), statuses[tried.get(n)], "") for n in rungs.NAMES.values()]
        return Markup(self.parts.ladder(each))

    def chance_lessons(self, work: HandIn) -> Markup:
        guesses, lang = chances.guesses(work.scenes), self.lang

        def row(step: str) -> tuple[str, str, str]:
            if guess := guesses.get(step):
                # A misconception's name is for the teacher. Beside a tick, it would read as the truth.
                guess = guess._replace(mistake=guess.mistake and "wrong")
                return chances.title(step, lang), PASSED if guess.finished else FAILED, guess.text(lang)
            return chances.title(step, lang), NOT_STARTED, ""

        lessons = [
            (chances.heading(lesson, lang), list(map(row, chances.shown(lesson, guesses))))
            for lesson in chances.LESSONS
        ]
        return Markup(self.parts.chance(lessons))


def scenes(chapter: int, work: HandIn, lang: str) -> Iterator[tuple[str, str, str]]:
    """Each rule and puzzle, its status and how it went. A rule's title may give its answer away."""
    found = standings.by_scene(work.scenes)
    for scene in standings.scenes_in(chapter):
        if standing := found.get(scene):
            yield (
                standings.heading(scene, lang),
                PASSED if standing.done else FAILED,
                standing.text(lang),
            )
        else:
            yield (
                scene if scene in rulebook.NUMBERS else standings.heading(scene, lang),
                NOT_STARTED,
                "",
            )


def rows(exercises: Iterable[Exercise], work: HandIn) -> list[tuple[Exercise, str, str, str]]:
    """Each exercise, with its status, the pupil's code and, for a mission, the stars won."""
    found = []
    for exercise in exercises:
        answer = work.answers.get(exercise.name, Answer())
        status = PASSED if answer.solved else answer.status
        status = "damaged" if exercise.name in work.unreadable else status
        stars = starred(answer.stars) if isinstance(exercise, Mission) else ""
        found.append((exercise, status, answer.source, stars))
    return found
