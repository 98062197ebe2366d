"""Saves a screen's guesses, or its puzzle, for whoever is working, and hands over a new badge."""

import os
from collections.abc import Callable

from markupsafe import Markup

from fangtyven.art import emblems
from fangtyven.scenes import badges
from fangtyven.storage import progress
from fangtyven.storage.outcomes import Outcomes
from fangtyven.storage.pupils import NotSaved
from fangtyven.tutor import link
from fangtyven.tutor.magic import MODE
from fangtyven.tutor.screens.who import Who
from fangtyven.ui.panel import Panel, box, html, set_visible


class Keeping:
    """`start_over` is called when somebody else sits down. A scene of one's own is not `kept`."""

    def __init__(self, panel: Panel, kept: bool, start_over: Callable[[], object]) -> None:
        self.panel, self.start_over = panel, start_over
        self.live = kept and not os.environ.get(MODE)
        self.nameless = False  # something is saved here that the next name will claim
        self.who, self.badge = Who(panel, self.follow, live=self.live), html()
        self.pupil = self.who.desk.worker
        self.asking = box("ft-tutor ft-column ft-hidden", self.who.widget)
        self.widget = box("ft-column ft-keeping", self.badge, self.asking)

    @property
    def saved(self) -> Outcomes:
        return progress.scenes_at(self.who.desk) if self.live else {}

    def note(self, name: str, right: bool, answer: str = "", mistake: str = "") -> None:
        if not self.live:
            return
        before = badges.earned(progress.arrive().worker)
        try:
            progress.note_scene(name, right, answer, mistake)
        except NotSaved as error:
            raise NotSaved("progress.not_saved", cause=error) from error
        self.nameless = not progress.desk().worker.name
        link.announce()
        self.follow()
        for chapter in set(badges.earned(self.who.desk.worker)).difference(before):
            medal = Markup(emblems.badge(chapter))
            self.badge.value = self.panel.macros("scenes/screens/stage").new_badge(medal, chapter)

    def follow(self) -> None:
        """What was just done stays on the screen for the pupil who turns out to have done it."""
        desk = self.who.desk
        set_visible(self.asking, desk.asking and self.nameless)
        if desk.asking:
            self.who.draw()
        elif desk.worker.name:
            newcomer = desk.worker != self.pupil and not self.nameless
            self.pupil, self.nameless = desk.worker, False
            if newcomer:
                self.badge.value = ""
                self.start_over()
