"""Step through my code: the line, the variables, what was printed, and the picture."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from fangtyven.guard.recording import Moment
from fangtyven.tutor.exercise import in_language
from fangtyven.tutor.pictures import svg_of
from fangtyven.tutor.watching import Recording
from fangtyven.ui.panel import Panel, box, html, look, set_class
from fangtyven.ui.stepping import Stepping

MOST_LINES, MOST_PRINTED = 12, 4  # on the screen at a time
LONGEST_VALUE = 40  # in a sentence
SLOWEST, QUICKEST, WHOLE = 1.5, 0.3, 30  # seconds: for a step, and for a run of middling length


class Walkthrough(Stepping[Moment]):
    def __init__(self, panel: Panel, recording: Recording, close: Callable[[], object]) -> None:
        super().__init__(panel, "ft-walk ft-opened")
        self.recording, self.moments, say = recording, recording.moments, panel.say
        self.back = self.step_button("tutor.film_back", self.before)
        self.on = self.step_button("tutor.film_on", self.after, "ft-main ft-begin-here")
        self.auto = panel.button(say("watch.play"), self.play_or_pause)
        steps = {"max": len(self.moments), "min": 1, "readout": False, "continuous_update": False}
        self.slider = widgets.IntSlider(description=say("watch.step"), **steps, **look("ft-slider"))
        self.slider.observe(panel.guarded(self.slid), "value")
        self.counter, self.caption, self.body = html(), html(), html()
        controls = self.back, self.on, self.auto, self.slider, self.counter
        row = box("ft-row", *controls, panel.button(say("watch.close"), close))
        self.children = [row, self.caption, self.body]
        self.load([[moment] for moment in self.moments])

    def slid(self, change: Any) -> None:
        if change["new"] - 1 != self.at[0]:
            self.go_to(change["new"] - 1)

    def set_playing(self, playing: bool) -> None:
        super().set_playing(playing)
        self.auto.description = self.panel.say("watch.pause" if playing else "watch.play")

    def seconds(self) -> float:
        return max(QUICKEST, min(SLOWEST, WHOLE / len(self.moments)))

    def draw(self) -> None:
        moment, number, parts = self.frame, self.at[0] + 1, self.panel.macros("tutor/screens/help")
        self.slider.value, self.counter.value = number, f"{number}/{len(self.moments)}"
        # Not `disabled`, which would take the keyboard's focus away.
        set_class(self.back, "ft-spent", number == 1)
        set_class(self.on, "ft-spent", self.at_the_end)
        self.caption.value = parts.caption(self.sentences(moment), moment.kind)
        picture, colours = self.recording.picture(moment)
        self.body.value = parts.moment(
            moment,
            code=lines_in_view(self.recording.source, [each.line for each in self.moments[:number]]),
            colours=colours,
            printed=moment.printed.splitlines()[-MOST_PRINTED:],
            svg=picture and Markup(svg_of(picture)),
            caption=picture and in_language(picture.caption, self.panel.lang),
        )

    def sentences(self, moment: Moment) -> str:
        say, kind = self.panel.say, moment.kind
        said = [say("watch.skipped")] * moment.skipped
        if (trip := self.recording.run.trip) and self.at[0]:
            moves: str = trip.told(self.moments[self.at[0] - 1].outside, moment.outside)
            if moves and (kind == "line" or (kind == "crash" and trip.problem)):
                return moves
        if kind == "return" and moment.returned:
            key = "watch.return" if moment.line else "watch.no_return"
            said.append(say(key, name=moment.function, value=short(moment.returned.text)))
        elif kind != "line":
            said.append(say(f"watch.{kind}", name=moment.function))
        if kind in ("line", "turn"):
            said += [self.change(moment, name) for name in moment.changed[:2]]
            if text := " ".join(moment.just_printed.split()):
                said.append(say("watch.prints", text=short(text)))
        return " ".join(said) or say("watch.line")

    def change(self, moment: Moment, name: str) -> str:
        text = moment.variables[name].text
        key = "watch.is_now" if len(text) <= LONGEST_VALUE else "watch.has_changed"
        return self.panel.say(key, name=name, value=short(text))


def lines_in_view(source: str, visited: list[int]) -> list[tuple[int, str]]:
    """Long code turns a page only when it must, so that the eye can follow the line."""
    code = [line for line in enumerate(source.split("\n"), 1) if line[1].strip()]
    places, top = {line: place for place, (line, _) in enumerate(code)}, 0
    for line in visited:
        place = places.get(line, top)
        top = min(max(top, place - MOST_LINES + 1), place)
    return code[top : top + MOST_LINES]


def short(text: str) -> str:
    """For the inside of backticks."""
    return (text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}...").replace("`", "\xb4")
