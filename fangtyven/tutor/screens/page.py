"""The pupil's own page: the course at a glance, handing in, and going on from a hand-in file."""

import base64
import re
from collections.abc import Mapping
from html import escape
from itertools import groupby

import ipywidgets as widgets

from fangtyven.files import saved_folder
from fangtyven.tutor import handin, library, progress
from fangtyven.tutor.exercise import Exercise
from fangtyven.tutor.handin import PASSED, STATUSES, Answer, HandInError
from fangtyven.tutor.screens import markup
from fangtyven.tutor.screens.who import Who
from fangtyven.ui.panel import Panel, box, close_tree, html, set_visible, styled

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
        self.who = Who(self, self.go_on_as)
        self.others, self.news, self.lessons = box("ft-row ft-who"), html(classes="ft-good"), html()
        self.hand_in = self.button(self.say("progress.hand_in"), self.make_file, "ft-main")
        self.upload = widgets.FileUpload(accept=".json", description=self.say("progress.load"))
        styled(self.upload, "ft-button").observe(self.guarded(lambda _: self.load_file()), "value")
        self.refresh = self.button(self.say("progress.refresh"), self.draw)
        buttons = box("ft-row", self.hand_in, self.upload, self.refresh)
        sheet = html(markup.style_sheet(), "ft-hidden")
        self.show(sheet, self.who.widget, self.others, buttons, self.news, self.lessons)
        self.draw()

    def __repr__(self) -> str:
        return self.say("tutor.asleep")

    def tell(self, news: str) -> None:
        self.cancel_later()
        self.news.value = f'<div role="status">{news}</div>'
        set_visible(self.news, bool(news))

    def go_on_as(self, name: str) -> None:
        progress.switch_to(name)
        self.draw()

    def make_file(self) -> None:
        pupil = progress.current()
        if not pupil.name and self.who.field.value.strip():  # typed, but not saved yet
            pupil = progress.switch_to(self.who.field.value)
        work, name = pupil.hand_in(self.lang), file_name(pupil.name)
        handin.parse(work.text(), name)  # never hand out a file that the teacher cannot read
        self.draw()
        address = f"data:application/json;base64,{base64.b64encode(work.text().encode()).decode()}"
        link = f'<a download="{escape(name)}" href="{address}">{escape(name)}</a>'
        news = self.say("progress.made", n=len(work.answers), file=link)
        self.tell(news + START_DOWNLOAD)
        self.later(3, lambda: self.tell(news))  # or showing the page again would download it again
        progress.write(saved_folder() / name, work.text())

    def load_file(self) -> None:
        files, self.upload.value = self.upload.value, ()  # so that the same file can be chosen again
        for file in files:
            work = handin.parse(bytes(file["content"]), file["name"])
            if not work.name:
                raise HandInError("handin.damaged", file=file["name"], part="name")
            progress.Progress(work.name).take_in(work.answers)
            self.go_on_as(work.name)
            self.tell(escape(self.say("progress.loaded", n=len(work.answers), name=work.name)))

    def draw(self) -> None:
        pupil = progress.current()
        self.tell("")
        self.who.show(pupil.name)
        self.draw_others([name for name in progress.pupils() if name != pupil.name])
        answers, course = pupil.answers(), library.course()
        solved = sum(answers.get(exercise.name, Answer()).solved for exercise in course)
        rows = [
            self.lesson(f"{number}. {self.say(f'progress.lesson_{number}')}", list(exercises), answers)
            for number, exercises in groupby(course, lambda exercise: exercise.lesson)
        ]
        if own := library.own():
            rows.append(self.lesson(self.say("progress.own"), own, answers))
        key = " &nbsp; ".join(f"{self.tile(status)} {self.status(status)}" for status in STATUSES)
        total = self.say("progress.total", n=solved, of=len(course))
        self.lessons.value = (
            f'<p><b>{total}</b> &nbsp; {key}</p><div class="ft-lessons">{"".join(rows)}</div>'
        )

    def draw_others(self, names: list[str]) -> None:
        old = self.others.children
        buttons = [self.button(name, lambda name=name: self.go_on_as(name)) for name in names]  # type: ignore[misc]
        self.others.children = (html(self.say("progress.others")), *buttons)
        set_visible(self.others, bool(names))
        for child in old:
            close_tree(child)

    def status(self, status: str) -> str:
        return self.say(f"progress.{status.replace(' ', '_')}")

    def tile(self, status: str, title: str = "") -> str:
        label = escape(f"{title}: {self.status(status)}" if title else self.status(status))
        classes, sign = f"ft-tile {markup.class_of(status)}", markup.SIGNS[status]
        return f'<span class="{classes}" role="img" aria-label="{label}" title="{label}">{sign}</span>'

    def lesson(self, title: str, exercises: list[Exercise], answers: Mapping[str, Answer]) -> str:
        tiles, details = [], []
        for exercise in exercises:
            answer, heading = answers.get(exercise.name, Answer()), exercise.heading(self.lang)
            tiles.append(self.tile(PASSED if answer.solved else answer.status, heading))
            details.append(
                f"<p>{tiles[-1]} {escape(heading)} {'★' * exercise.difficulty} "
                f"<code>%exercise {escape(exercise.name)}</code></p>"
            )
            details += [markup.listing(answer.source)] if answer.source else []
        summary = f'<summary><span class="ft-lesson">{escape(title)}</span>{"".join(tiles)}</summary>'
        return f"<details>{summary}{''.join(details)}</details>"
