"""The solution's shuffled lines. A press picks one, and four arrows move it: nothing is dragged."""

from collections.abc import Callable
from functools import partial

from fangtyven.storage.answers import PASSED
from fangtyven.tutor.checking import verdict_on
from fangtyven.tutor.exercise import Exercise
from fangtyven.tutor.shuffling import Pieces
from fangtyven.ui.panel import Panel, box, html, set_class, set_visible

DEEPEST = 8


class Shuffled:
    def __init__(
        self, panel: Panel, exercise: Exercise, pieces: Pieces, close: Callable[[], object]
    ) -> None:
        self.panel, self.exercise, self.pieces = panel, exercise, pieces
        self.placed: list[tuple[int, int]] = []  # each piece's number, and how far it is indented
        self.chosen = 0  # a place among those
        say, button, numbers = panel.say, panel.button, range(len(pieces.texts))
        self.pile = [button(pieces.texts[n], partial(self.take, n), "ft-bit") for n in numbers]
        self.pile[0].add_class("ft-begin-here")
        self.places = [button("", partial(self.choose, n), "ft-bit") for n in numbers]
        back, on = ("up", "down") if pieces.are_lines else ("left", "right")
        arrows: dict[str, Callable[[], None]]
        arrows = {back: partial(self.move, -1), on: partial(self.move, 1)}
        if pieces.indented:
            arrows |= {"out": partial(self.indent, -1), "in": partial(self.indent, 1)}
        arrows["remove"] = self.put_back
        self.arrows = [button(say(f"shuffled.{key}"), action) for key, action in arrows.items()]
        self.test = button(say("shuffled.test"), self.judge, "ft-main")
        self.result = html()
        shape = "ft-column" if pieces.are_lines else "ft-row"
        self.left = box("ft-row ft-pile", *self.pile)
        sides = self.left, box(f"{shape} ft-built", *self.places)
        task = "indented" if pieces.indented else "lines" if pieces.are_lines else "words"
        self.widget = box(
            "ft-column ft-shuffled ft-opened",
            html(say(f"shuffled.task_{task}")),
            box("ft-row", *self.arrows, self.test, button(say("watch.close"), close)),
            self.result,
            box("ft-sides", *sides),
        )
        self.draw()

    def take(self, number: int) -> None:
        """It goes last, as far in as the line before it."""
        if number not in dict(self.placed):  # a double click comes twice
            self.placed.append((number, self.placed[-1][1] if self.placed else 0))
        self.choose(len(self.placed) - 1)
        left = [n for n in range(len(self.pile)) if n not in dict(self.placed)]
        nearest = min(left, key=lambda n: (n < number, abs(n - number)), default=None)
        (self.test if nearest is None else self.pile[nearest]).focus()

    def choose(self, place: int) -> None:
        self.chosen = max(0, min(place, len(self.placed) - 1))
        self.draw()

    def move(self, way: int) -> None:
        if self.placed and 0 <= self.chosen + way < len(self.placed):
            self.placed.insert(self.chosen + way, self.placed.pop(self.chosen))
            self.choose(self.chosen + way)

    def indent(self, way: int) -> None:
        if self.placed:
            number, depth = self.placed[self.chosen]
            self.placed[self.chosen] = number, max(0, min(depth + way, DEEPEST))
            self.draw()

    def put_back(self) -> None:
        del self.placed[self.chosen : self.chosen + 1]
        self.choose(self.chosen)

    def judge(self) -> None:
        """Any order is right that passes the exercise. Only running the cell counts as an attempt."""
        panel, code = self.panel, self.pieces.code(self.placed)
        verdict = verdict_on(self.exercise, code, panel.lang)
        passed, message = verdict.status == PASSED, verdict.message
        if not passed and (left := len(self.pile) - len(self.placed)):
            message = panel.say("shuffled.left_over", n=left)
        cell = f"%%exercise {self.exercise.name}\n{code}"
        self.result.value = panel.macros("tutor/screens/help").tested(passed, message, cell)
        set_visible(self.result, True)
        set_class(self.test, "ft-main", not passed)

    def draw(self) -> None:
        set_visible(self.result, False)
        for number, piece in enumerate(self.pile):  # it leaves a gap, so that no other piece moves
            piece.disabled = number in dict(self.placed)
        set_visible(self.left, len(self.placed) < len(self.pile))
        for place, line in enumerate(self.places):
            set_visible(line, place < len(self.placed))
            set_class(line, "ft-chosen", place == self.chosen)
            line.description = self.pieces.code(self.placed[place : place + 1])
        for arrow in self.arrows:
            set_class(arrow, "ft-spent", not self.placed)
        set_class(self.test, "ft-main", len(self.placed) == len(self.pile))
