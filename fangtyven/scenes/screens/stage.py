"""What scenes, puzzles and replays share: a board with the players' facts, and sentences as HTML."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any

from fangtyven.art import buildings, marks, pieces, svg
from fangtyven.art.marks import Marks
from fangtyven.model.board import Board
from fangtyven.model.state import State, Thief
from fangtyven.scenes.frames import Frame
from fangtyven.scenes.notes import Sentence
from fangtyven.text import words
from fangtyven.ui.canvas import BoardCanvas
from fangtyven.ui.panel import Panel, box, html


@cache
def style_sheet() -> str:
    return f"<style>{Path(__file__).with_name('stage.css').read_text(encoding='utf-8')}</style>"


def die(pips: int, pixels: int = 30) -> str:
    return f'<span role="img" aria-label="{pips}">{svg.icon(pieces.die(pips), pixels)}</span>'


class Stage(Panel):
    """A screen with the board on the left and `side` on the right."""

    def __init__(self, lang: str | None, classes: str, names: Mapping[str, str] | None = None) -> None:
        super().__init__(lang, f"ft-stage {classes}")
        self.names = names or {}
        self.board: BoardCanvas | None = None
        self.sheet = html(style_sheet(), "ft-hidden")
        self.facts = html(classes="ft-facts")
        self.left = box("ft-column ft-left", self.facts)
        self.side = box("ft-column ft-side")
        self.body = box("ft-body", self.left, self.side)

    def click(self, square: str) -> None:
        """A click on the board."""

    def canvas_for(self, town: Board) -> BoardCanvas:
        if self.board is None or self.board.board != town:
            old = self.board
            self.board = BoardCanvas(town, self.guarded(self.click))
            self.left.children = (self.board, self.facts)
            if old:
                old.close()
        return self.board

    def draw(self, state: State, under: Marks = (), on_top: Marks = ()) -> None:
        self.canvas_for(state.board).show(state, under, on_top)
        self.facts.value = "".join(self.facts_of(state))

    def draw_frame(self, frame: Frame) -> None:
        under = [*map(marks.lit, frame.lit), marks.trail(frame.route)]
        if frame.ring:
            under.append(marks.ring(frame.ring))
        taken = set(map(frame.state.square_of, frame.state.pieces))
        counted = enumerate(frame.route[1:], start=1)
        on_top = [marks.label(square, count) for count, square in counted if square not in taken]
        self.draw(frame.state, under, [*on_top, marks.cross(frame.cross) if frame.cross else []])

    def facts_of(self, state: State) -> Iterator[str]:
        cards = {"police": [words.kroner(state.rewards, self.lang)]}
        cards |= {thief.name: list(self.about(thief)) for thief in state.thieves}
        for player, facts in cards.items():
            name = f"<b>{escape(self.name(player))}:</b>"
            yield f"<span>{svg.icon(pieces.token(player), 20)} {name} {', '.join(facts)}</span>"
        if state.round_limit:
            now = min(state.round, state.round_limit)
            yield f"<span>{self.say('scene.round_of', n=now, last=state.round_limit)}</span>"

    def about(self, thief: Thief) -> Iterator[str]:
        yield words.kroner(thief.money, self.lang)
        if thief.status not in ("in town", "unplaced"):
            key = "jail_left" if thief.sentence else thief.status.replace(" ", "_")
            yield self.say(f"scene.is_{key}", n=thief.sentence)
        yield from (
            self.say(f"scene.is_{flag}") for flag in ("wanted", "fugitive") if getattr(thief, flag)
        )
        if thief.ticket:
            yield self.say(f"ticket.{thief.ticket}")
        for square, pile in thief.hidden:
            yield self.say("scene.has_hidden", money=words.kroner(pile, self.lang), square=square)
        if thief.paid:
            yield self.say("scene.has_paid", money=words.kroner(thief.paid, self.lang))
        if thief.arrests:
            yield self.say("scene.has_arrests", n=thief.arrests)

    def name(self, who: str) -> str:
        return self.names.get(who) or words.capitalised(words.name_of(who, self.lang))

    def worded(self, sentence: Sentence, cite: bool = True) -> str:
        text = escape(sentence.text(self.lang, self.names))
        if cite and sentence.rule:
            text += f' <span class="ft-cite">{self.say("game.rule", rule=sentence.rule)}</span>'
        return text

    def paragraphs(self, sentences: Iterable[Sentence], cite: bool = True) -> str:
        """A line each. A rule that comes several times in a row is cited once."""
        return "".join(
            f"<p>{self.worded(sentence, cite and number == 0)}</p>"
            for _, same_rule in groupby(sentences, lambda sentence: sentence.rule)
            for number, sentence in enumerate(same_rule)
        )

    def key_to(self, *towns: Board) -> str:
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
        entries = "".join(
            f"<span>{svg.icon(shapes, 30)} {words.capitalised(self.say(key.replace(' ', '_')))}</span>"
            for key, shapes in signs.items()
        )
        summary = f"<summary>{self.say('scene.key')}</summary>"
        return f'<details>{summary}<p class="ft-key">{entries}</p></details>'


def remark(look: str, content: str) -> str:
    """HTML in a coloured box: "note", "good" or "bad"."""
    return content and f'<div class="ft-{look}" role="status">{content}</div>'


def row(*children: Any) -> Any:
    return box("ft-row", *children)
