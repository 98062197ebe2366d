"""The line that says whose work is being saved, asks for a name, and keeps its panel to that name."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from fangtyven.storage import progress, pupils
from fangtyven.storage.handin import HandInError
from fangtyven.storage.progress import Desk, Namesake
from fangtyven.storage.pupils import NotSaved, Progress
from fangtyven.tutor import link
from fangtyven.tutor.screens.moving import Moving
from fangtyven.ui.panel import Panel, box, html, refill, set_class, set_visible

Action = Callable[[], object]


class Who:
    """`redraw` draws the whole panel. Under an `exercise`, moving is offered only with a reason."""

    def __init__(self, panel: Panel, redraw: Action, exercise: str = "", live: bool = True) -> None:
        self.panel, self.redraw, self.exercise, self.live = panel, redraw, exercise, live
        self.desk = progress.arrive() if live else Desk(pupils.nobody())
        self.doing = ""  # or "switching", "renaming" or "moving"
        self.previous: Progress | None = None  # whom this panel has just switched from
        self.failing = False
        say = panel.say
        self.label, self.names = html(), box("ft-row")
        self.field = widgets.Text(placeholder=say("progress.your_name"))
        take_name = partial(self.saving, self.take_name)
        # The Enter key. Leaving the field must not count, or half a name would be saved.
        self.field.on_msg(panel.guarded(lambda *_: take_name()))
        self.save = panel.button(say("progress.save_name"), take_name)
        self.cancel = panel.button(say("progress.cancel"), partial(self.begin, ""))
        self.change = panel.button(say("progress.not_you"), partial(self.begin, "switching"))
        self.rename = self.button(say("progress.rename"), partial(self.begin, "renaming"))
        self.move, self.why_move = self.button(say("progress.move"), self.begin_moving), html()
        self.row = box("ft-row ft-who", self.label, self.names, self.field, self.save, self.cancel)
        self.row.children += (self.change, self.rename)
        self.offer, self.below = box("ft-row ft-who", self.why_move, self.move), box("ft-column")
        self.widget: Any = box("ft-column", self.row, self.offer, self.below)
        if live:
            link.WATCHING.add(self)

    @property
    def is_settled(self) -> bool:
        """Whether a name is shown, with no question about it."""
        return bool(self.desk.worker.name) and self.doing not in ("switching", "renaming")

    def button(self, text: str, action: Action, classes: str = "") -> Any:
        """A button that acts for the name that is shown, and only while that is the current one."""
        return self.panel.button(text, partial(self.for_this_name, action), classes)

    def for_this_name(self, action: Action) -> None:
        shown = self.desk.worker
        if self.live:
            self.follow(progress.arrive())
        if self.desk.worker != shown:
            raise HandInError("progress.changed")
        self.saving(action)

    def saving(self, action: Action) -> None:
        """After a failure, the line must not go on saying that the answers are saved."""
        try:
            self.failing = False
            action()
        except NotSaved:
            self.failing = True
            self.draw()
            raise

    def follow(self, desk: Desk) -> None:
        """Another panel, or another notebook, may have changed who is working."""
        if not self.panel.closed and (desk, desk.pupil.name) != (self.desk, self.desk.pupil.name):
            if desk.worker != self.desk.worker:
                self.previous = None
                self.reset()
            self.desk = desk
            self.redraw()

    def look_again(self) -> None:
        self.follow(progress.arrive())
        self.redraw()

    def settle(self) -> None:
        """Show what has just been changed: here, in the other panels, and in the cells."""
        self.reset()
        self.desk = progress.desk()
        self.redraw()
        link.announce()

    def reset(self) -> None:
        self.doing, self.field.value = "", ""
        refill(self.below)

    def begin(self, doing: str) -> None:
        self.reset()
        self.doing = doing
        self.field.value = self.desk.pupil.name if doing == "renaming" else ""
        self.draw()

    def take_name(self) -> None:
        if self.doing == "renaming":
            self.for_this_name(partial(self.correct_name, self.field.value))
        else:
            self.go_on(partial(progress.switch_to, self.field.value))

    def go_on(self, switch: Callable[[], Progress]) -> None:
        before = progress.arrive().worker
        pupil = switch()
        self.previous = before if before.name and before != pupil and before.has_work() else None
        self.settle()

    def correct_name(self, name: str, same_as: Progress | None = None) -> None:
        def other() -> None:
            refill(self.below, html(self.panel.say("progress.add_a_letter"), "ft-note"))

        try:
            progress.rename(self.desk.pupil, name, same_as)
        except Namesake as found:
            self.ask_if_same(found.pupils, partial(self.correct_name, name), other)
        else:
            self.settle()

    def ask_if_same(self, alike: list[Progress], yes: Callable[[Progress], object], no: Action) -> None:
        """Ask about each of these pupils in turn."""
        say, (pupil, *rest) = self.panel.say, alike
        question = html(say("progress.namesake", name=pupils.labels()[pupil]))
        same = self.button(say("progress.same_pupil"), partial(yes, pupil))
        other = self.button(
            say("progress.other_pupil"), partial(self.ask_if_same, rest, yes, no) if rest else no
        )
        refill(self.below, box("ft-row ft-note", question, same, other))

    def begin_moving(self) -> None:
        def moved() -> None:
            progress.set_desk(self.desk.pupil)  # so that the cells follow
            link.announce()

        def done() -> None:
            self.previous = None
            self.begin("")

        self.begin("moving")
        self.moving = Moving(self.panel, self.button, self.desk.pupil, self.previous, moved, done)
        refill(self.below, self.moving.widget)

    def draw(self, failing: bool = False) -> None:
        say, settled = self.panel.say, self.is_settled
        labels = pupils.labels() if self.live else {}
        if settled:
            key = "not_saving" if failing or self.failing else "saved_for"
        else:
            key = "right_name" if self.doing == "renaming" else "who_now" if labels else "who"
        self.label.value = say(f"progress.{key}", name=labels.get(self.desk.worker, ""))
        set_class(self.row, "ft-note", key == "who_now")
        refill(self.names, *map(self.name_button, labels.items() if key == "who_now" else ()))
        set_visible(self.names, key == "who_now")
        for part in self.field, self.save:
            set_visible(part, not settled)
        set_visible(self.cancel, not settled and bool(self.desk.worker.name))
        for part in self.change, self.rename:
            set_visible(part, settled)
        why = ""
        if self.previous:
            why = say("progress.worked_as", name=labels.get(self.previous, ""))
        elif settled and pupils.nobody().has_work():
            why = say("progress.nameless_work")
        self.why_move.value = why
        set_visible(self.why_move, bool(why))
        set_class(self.offer, "ft-note", bool(why))
        possible = bool(why) or (not self.exercise and len(labels) > 1)
        set_visible(self.offer, settled and possible and self.doing != "moving")

    def name_button(self, labelled: tuple[Progress, str]) -> Any:
        pupil, label = labelled
        go_on = partial(self.go_on, partial(progress.sit_down, pupil))
        return self.panel.button(label, partial(self.saving, go_on), "ft-main")
