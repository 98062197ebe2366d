"""The pupil's own page: the course at a glance, handing in, and going on from a hand-in file."""

import re
from html import escape
from itertools import groupby

import ipywidgets as widgets

from fangtyven.storage import handin, progress
from fangtyven.storage.answers import PASSED, STATUSES, Answer
from fangtyven.storage.files import saved_folder, write_text
from fangtyven.storage.handin import HandIn, HandInError
from fangtyven.storage.progress import Namesake
from fangtyven.storage.pupils import NotSaved, Progress, newcomer
from fangtyven.tutor import library
from fangtyven.tutor.exercise import Exercise
from fangtyven.tutor.screens import markup
from fangtyven.tutor.screens.who import Who
from fangtyven.ui.download import download_link
from fangtyven.ui.panel import Panel, box, html, set_visible, styled

# An image that fails to load is the one way for a widget's HTML to act as soon as it is shown.
START_DOWNLOAD = (
    """<img hidden alt="" src="data:," onerror="this.parentNode.querySelector('a').click()">"""
)


def file_name(name: str) -> str:
    """
    >>> file_name("Åse & Bo/7.b")
    'fangtyven-Åse-Bo-7-b.json'
    """
    return "-".join(["fangtyven", *re.findall(r"\w+", name)]) + ".json"


class Page(Panel):
    def __init__(self, lang: str | None = None) -> None:
        super().__init__(lang, "ft-tutor")
        self.who = Who(self, self.draw)
        self.news, self.lessons, self.lost = html(classes="ft-good"), html(), html(classes="ft-bad")
        self.hand_in = self.who.button(self.say("progress.hand_in"), self.make_file, "ft-main")
        self.upload = widgets.FileUpload(accept=".json", description=self.say("progress.load"))
        arrived = self.guarded(lambda _: self.who.saving(self.load_file))
        # Emptying it calls this again, and that must not wipe a complaint.
        styled(self.upload, "ft-button").observe(
            lambda change: change["new"] and arrived(change), "value"
        )
        self.refresh = self.button(self.say("progress.refresh"), self.who.look_again)
        buttons = box("ft-row", self.hand_in, self.upload, self.refresh)
        sheet = html(markup.style_sheet(), "ft-hidden")
        self.show(sheet, self.who.widget, buttons, self.news, self.lost, self.lessons)
        self.draw()

    def __repr__(self) -> str:
        return self.say("tutor.asleep")

    def tell(self, news: str) -> None:
        self.cancel_later()
        self.news.value = f'<div role="status">{news}</div>'
        set_visible(self.news, bool(news))

    def make_file(self) -> None:
        if self.who.field.value.strip():  # typed, but not saved yet
            self.who.take_name()
        if not self.who.is_settled:
            raise HandInError("progress.no_name")
        work = progress.hand_in(self.who.desk.worker, self.lang)
        name, text = file_name(work.name), work.text()
        handin.parse(text, name)  # never hand out a file that the teacher cannot read
        self.draw()
        link = download_link(name, name, text, classes="")
        news = self.say("progress.made", n=len(work.answers), file=link)
        self.tell(news + START_DOWNLOAD)
        self.later(3, lambda: self.tell(news))  # or showing the page again would download it again
        try:
            write_text(saved_folder() / name, text, NotSaved)
        except NotSaved as error:
            raise NotSaved("progress.no_copy", cause=error) from error

    def load_file(self) -> None:
        (file, *_), self.upload.value = self.upload.value, ()  # so that it can be chosen again
        work = handin.parse(bytes(file["content"]), file["name"])
        if not work.name:
            raise HandInError("handin.damaged", file=file["name"], part="name")
        if not any(answer.steps for answer in work.answers.values()):
            raise HandInError("progress.no_answers", file=file["name"])

        def load(into: Progress | None = None) -> None:
            pupil = progress.load(work, into)
            self.who.settle()
            self.tell(escape(self.say("progress.loaded", n=len(work.answers), name=pupil.name)))

        try:
            load()
        except Namesake as found:
            self.who.ask_if_same(found.pupils, load, lambda: load(newcomer(work.name)))

    def draw(self) -> None:
        self.tell("")
        self.who.draw()
        work = self.who.desk.worker.work()
        set_visible(self.lessons, not self.who.desk.asking)
        lost = ", ".join(library.heading_of(exercise, self.lang) for exercise in work.unreadable)
        self.lost.value = escape(self.say("progress.unreadable", exercises=lost))
        set_visible(self.lost, bool(lost))
        course = library.course()
        solved = sum(work.answers.get(exercise.name, Answer()).solved for exercise in course)
        rows = [
            self.lesson(f"{number}. {self.say(f'progress.lesson_{number}')}", list(exercises), work)
            for number, exercises in groupby(course, lambda exercise: exercise.lesson)
        ]
        if own := library.own():
            rows.append(self.lesson(self.say("progress.own"), own, work))
        key = " &nbsp; ".join(f"{self.tile(status)} {self.status(status)}" for status in STATUSES)
        total = self.say("progress.total", n=solved, of=len(course))
        self.lessons.value = (
            f'<p><b>{total}</b> &nbsp; {key}</p><div class="ft-lessons">{"".join(rows)}</div>'
        )

    def status(self, status: str) -> str:
        return self.say(f"progress.{status.replace(' ', '_')}")

    def tile(self, status: str, title: str = "") -> str:
        label = escape(f"{title}: {self.status(status)}" if title else self.status(status))
        classes, sign = f"ft-tile {markup.class_of(status)}", markup.SIGNS[status]
        return f'<span class="{classes}" role="img" aria-label="{label}" title="{label}">{sign}</span>'

    def lesson(self, title: str, exercises: list[Exercise], work: HandIn) -> str:
        tiles, details = [], []
        for exercise in exercises:
            answer, heading = work.answers.get(exercise.name, Answer()), exercise.heading(self.lang)
            status = PASSED if answer.solved else answer.status
            tiles.append(
                self.tile(markup.DAMAGED if exercise.name in work.unreadable else status, heading)
            )
            details.append(
                f"<p>{tiles[-1]} {escape(heading)} {'★' * exercise.difficulty} "
                f"<code>%exercise {escape(exercise.name)}</code></p>"
            )
            details += [markup.listing(answer.source)] if answer.source else []
        summary = f'<summary><span class="ft-lesson">{escape(title)}</span>{"".join(tiles)}</summary>'
        return f"<details>{summary}{''.join(details)}</details>"
