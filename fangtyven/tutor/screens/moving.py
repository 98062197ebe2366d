"""Moving work that was done under the wrong name. Each row has the two names, and can go back."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

import ipywidgets as widgets

from fangtyven.storage import chances, inventions, progress, pupils, standings
from fangtyven.storage.answers import Step
from fangtyven.storage.outcomes import Outcome, is_chance
from fangtyven.storage.pupils import Progress
from fangtyven.tutor import library
from fangtyven.ui.panel import Panel, box, html, refill, set_class, set_visible

Owners = frozenset[Progress]


class Item(NamedTuple):
    name: str  # of the exercise, or of the example or puzzle
    step: Step | Outcome
    held: dict[Progress, Step | Outcome]  # each owner's copy
    buttons: dict[Owners, Any]


def sittings(*both: Progress) -> list[list[Item]]:
    """All that these pupils have done, with the newest first."""
    found = defaultdict(list)
    for pupil in both:
        for exercise, answer in pupil.answers().items():
            for step in answer.steps:
                found[pupil, step.sitting].append(Item(exercise, step, {pupil: step}, {}))
        for scene, outcome in pupil.scenes().items():
            found[pupil, outcome.sitting].append(Item(scene, outcome, {pupil: outcome}, {}))
    newest_first = [sorted(items, key=lambda item: -item.step.order) for items in found.values()]
    return sorted(newest_first, key=lambda items: -items[0].step.order)


def when(step: Step | Outcome) -> str:
    with suppress(ValueError, OverflowError, OSError):
        time = datetime.fromisoformat(step.time).astimezone()
        return f"{time.day}/{time.month} {time:%H:%M}"
    return "?"


class Moving:
    def __init__(
        self,
        panel: Panel,
        button: Callable[..., Any],
        pupil: Progress,
        other: Progress | None,
        moved: Callable[[], object],
        done: Callable[[], object],
    ) -> None:
        self.panel, self.button, self.pupil, self.moved = panel, button, pupil, moved
        self.labels, nobody = pupils.labels(), pupils.nobody()
        if nobody.has_work():
            self.labels = {nobody: panel.say("progress.nobody"), **self.labels}
        others = [(label, each) for each, label in self.labels.items() if each != pupil]
        between = panel.say("progress.between", name=self.labels[pupil])
        self.other = widgets.Dropdown(description=between, options=others)
        self.other.value = other if other in self.labels else self.other.value
        self.other.observe(panel.guarded(lambda _: self.fill()), "value")
        self.steps = box("ft-column ft-steps")
        self.older = panel.button(panel.say("progress.older"), self.show_older)
        finished = panel.button(panel.say("progress.done"), done, "ft-main")
        head, foot = html(panel.say("progress.whose")), box("ft-row", finished, self.older, self.other)
        self.widget: Any = box("ft-column ft-note ft-moving", head, self.steps, foot)
        self.fill()

    def fill(self) -> None:
        """Show the latest sittings, as far back as one of the other pupil's."""
        other = self.other.value
        self.waiting = sittings(self.pupil, other) if other else []
        self.items = [item for items in self.waiting for item in items]
        nothing = [] if self.waiting else [html(self.panel.say("progress.nothing_to_move"))]
        refill(self.steps, *nothing)
        theirs = [number for number, items in enumerate(self.waiting) if other in items[0].held]
        for _ in range(min([*theirs, 2]) + 1):
            self.show_older()

    def show_older(self) -> None:
        if self.waiting:
            items = self.waiting.pop(0)
            if len(items) > 1:
                title = self.panel.say("progress.all_of", n=len(items), when=when(items[-1].step))
                self.add_row(self.panel.macros("ui/parts").bold(title), items, {})
            for item in items:
                self.add_row(self.described(item), [item], item.buttons)
                self.mark(item)
        set_visible(self.older, bool(self.waiting))

    def described(self, item: Item) -> Any:
        parts, lang = self.panel.macros("tutor/screens/parts"), self.panel.lang
        if item.name in inventions.ANSWERS:
            return f"{library.heading_of(item.name, lang)}: {when(item.step)}"
        if isinstance(item.step, Step):
            return parts.step(library.heading_of(item.name, lang), item.step)
        scene, _, example = item.name.partition("/")
        if is_chance(scene):
            done = chances.label(item.step.answer, lang) if example else self.panel.say("chance.done")
            return f"{chances.title(scene, lang)}: {done}"
        return parts.outcome(standings.heading(scene, lang), example, item.step.right)

    def add_row(self, text: str, items: list[Item], buttons: dict[Owners, Any]) -> None:
        two = self.other.value, self.pupil
        choices = {frozenset([pupil]): self.labels[pupil] for pupil in two}
        if two[0].name:  # two who wrote the very same code have one step between them
            choices[frozenset(two)] = self.panel.say("progress.both")
        for owners, label in choices.items():
            buttons[owners] = self.button(label, partial(self.give, items, owners))
        self.steps.children += (box("ft-row", html(text), *buttons.values()),)

    def give(self, items: list[Item], owners: Owners) -> None:
        try:
            for item in items:
                progress.share_out(item.name, item.held, owners)
                self.put_back(item.name)
                self.mark(item)
        finally:
            self.moved()

    def put_back(self, scene: str) -> None:
        """A pupil keeps one outcome of a scene, so one that has left may have ousted another."""
        for item in self.items:
            for pupil, outcome in item.held.items():
                if item.name == scene and isinstance(outcome, Outcome):
                    pupil.add_scenes({scene: outcome})

    @staticmethod
    def mark(item: Item) -> None:
        for owners, button in item.buttons.items():
            set_class(button, "ft-chosen", owners == item.held.keys())
