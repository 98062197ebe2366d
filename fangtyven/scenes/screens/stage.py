"""What scenes, puzzles and replays share: a board with the players' facts, and sentences as HTML."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from markupsafe import Markup

from fangtyven.art import buildings, marks, pieces, svg
from fangtyven.art.marks import Marks
from fangtyven.art.shapes import Shape
from fangtyven.model.board import Board
from fangtyven.model.events import Event
from fangtyven.model.state import State
from fangtyven.scenes import showing
from fangtyven.scenes.frames import Frame
from fangtyven.scenes.notes import Sentence
from fangtyven.text import pages, words
from fangtyven.ui import house_rules
from fangtyven.ui.canvas import BoardCanvas
from fangtyven.ui.panel import Panel, box, html, set_visible

PARTS = "scenes/screens/stage"
FINISHED = "ft-finished"  # on a screen, it lights the Next button of pupil mode


def icon(shapes: list[Shape], pixels: int) -> Markup:
    return Markup(svg.icon(shapes, pixels))


def die(pips: int, pixels: int = 30) -> Markup:
    return Markup(pages.macros(PARTS, words.FALLBACK).die(pips, icon(pieces.die(pips), pixels)))


class Stage(Panel):
    """A screen with the board on the left and `side` on the right."""

    def __init__(self, lang: str | None, classes: str, names: Mapping[str, str] | None = None) -> None:
        super().__init__(lang, f"ft-stage {classes}")
        self.names, self.figures = names or {}, pieces.PLAIN
        self.board: BoardCanvas | None = None
        self.facts = html(classes="ft-facts")
        self.house_rules = html(classes="ft-hidden")
        self.key = html(classes="ft-folded")
        self.left = box("ft-column ft-left", self.facts, self.house_rules, self.key)
        self.side = box("ft-column ft-side")
        self.body = box("ft-body", self.left, self.side)

    def click(self, square: str) -> None:
        """A click on the board."""

    def canvas_for(self, town: Board) -> BoardCanvas:
        if self.board is None or self.board.board != town:
            old = self.board
            self.board = BoardCanvas(town, self.guarded(self.click), figures=self.figures)
            self.left.children = (self.board, self.facts, self.house_rules, self.key)
            if old:
                old.close()
        return self.board

    def draw(self, state: State, under: Marks = (), on_top: Marks = (), facts: bool = True) -> None:
        self.canvas_for(state.board).show(state, under, on_top)
        if facts:
            self.tell_facts(state)

    def tell_facts(self, state: State | None) -> None:
        if state is None:
            self.facts.value = ""
            return
        players = [
            (icon(pieces.token(who, self.figures.get(who, "")), 20), self.name(who), facts)
            for who, facts in showing.cards(state, self.lang).items()
        ]
        self.facts.value = self.macros(PARTS).facts(players, showing.rounds(state, self.lang))
        self.house_rules.value = house_rules.summary(state, self.lang)
        set_visible(self.house_rules, bool(self.house_rules.value))

    def draw_frame(self, frame: Frame, before: Frame | None = None) -> None:
        """With the frame `before` it, what happens between the two is played."""
        if before:
            events = [said for said in frame.says if isinstance(said, Event)]
            staying = [marks.trail(frame.route), *showing.steps(frame)]
            board = self.canvas_for(frame.state.board)
            board.play(before.state, events, frame.state, under=staying, stepwise=True)
        self.draw(*showing.frame(frame))

    def name(self, who: str) -> str:
        return self.names.get(who) or words.capitalised(words.name_of(who, self.lang))

    def worded(self, sentence: Sentence, cite: bool = True) -> Markup:
        return Markup(
            self.macros(PARTS).worded(sentence.text(self.lang, self.names), cite and sentence.rule)
        )

    def paragraphs(self, sentences: Iterable[Sentence], cite: bool = True) -> Markup:
        """A line each. A rule that comes several times in a row is cited once."""
        lines = (
            self.worded(sentence, cite and number == 0)
            for _, same_rule in groupby(sentences, lambda sentence: sentence.rule)
            for number, sentence in enumerate(same_rule)
        )
        return Markup(self.macros(PARTS).paragraphs(lines))

    def key_to(self, *towns: Board) -> Markup:
        """What the pictures on the board mean, folded away."""
        places = {place for town in towns for place in town.places.values()}
        signs = {
            f"place.{place}": buildings.building(place) for place in buildings.LOOKS if place in places
        }
        if any(town.stops for town in towns):
            signs["scene.key_stop"] = buildings.flag()
        signs["scene.key_officer"], signs["scene.key_car"] = (
            pieces.token("officer1"),
            pieces.token("car"),
        )
        signs["scene.key_thief"] = pieces.token("thief1")
        signs["scene.key_catchable"] = pieces.token("thief1") + pieces.ALARM
        return Markup(self.macros(PARTS).key({key: icon(shapes, 30) for key, shapes in signs.items()}))


def remark(look: str, content: str) -> Markup:
    """A coloured box: "note", "good" or "bad"."""
    return Markup(pages.macros("ui/parts", words.FALLBACK).remark(look, content))


def row(*children: Any) -> Any:
    return box("ft-row", *children)
