"""What a scene's board shows, with no widget in it. A screen draws this, and so does a class's vote."""

from collections.abc import Iterator
from typing import NamedTuple

from fangtyven.art import marks
from fangtyven.art.marks import Marks
from fangtyven.art.shapes import Shape
from fangtyven.model.state import State, Thief
from fangtyven.scenes.cases import Case
from fangtyven.scenes.frames import Frame
from fangtyven.scenes.questions import Question
from fangtyven.text import words


class Picture(NamedTuple):
    state: State
    under: Marks = ()  # the pieces
    on_top: Marks = ()


def steps(shown: Frame) -> list[list[Shape]]:
    """The number of each, where no piece stands."""
    taken = set(map(shown.state.square_of, shown.state.pieces))
    counted = enumerate(shown.route[1:], start=1)
    return [marks.label(square, count) for count, square in counted if square not in taken]


def frame(shown: Frame) -> Picture:
    under = [*map(marks.lit, shown.lit), marks.trail(shown.route)]
    if shown.ring:
        under.append(marks.ring(shown.ring))
    return Picture(shown.state, under, [*steps(shown), marks.cross(shown.cross) if shown.cross else []])


def ring(question: Question) -> list[Shape]:
    focus = question.target if question.options else question.state.square_of(question.who)
    return marks.ring(focus) if focus else []


def asked(question: Question, picked: frozenset[str] = frozenset()) -> Picture:
    return Picture(question.picture, [*map(marks.lit, sorted(picked)), ring(question)])


def answered(case: Case, picked: frozenset[str]) -> Picture:
    question = case.question
    if not isinstance(question.answer, frozenset):
        return frame(case.outcome)
    on_top = [marks.cross(square) for square in sorted(picked - question.answer)]
    on_top += [marks.label(square, "!") for square in sorted(question.answer - picked)]
    return Picture(question.state, [*map(marks.lit, sorted(question.answer)), ring(question)], on_top)


def cards(state: State, lang: str) -> dict[str, list[str]]:
    """The facts about each player."""
    thieves = {thief.name: list(about(thief, lang)) for thief in state.thieves}
    return {"police": [words.kroner(state.rewards, lang)], **thieves}


def about(thief: Thief, lang: str) -> Iterator[str]:
    yield words.kroner(thief.money, lang)
    if thief.status not in ("in town", "unplaced"):
        key = "jail_left" if thief.sentence else thief.status.replace(" ", "_")
        yield words.say(f"scene.is_{key}", lang, n=thief.sentence)
    for flag in "wanted", "fugitive":
        if getattr(thief, flag):
            yield words.say(f"scene.is_{flag}", lang)
    if thief.ticket:
        yield words.say(f"ticket.{thief.ticket}", lang)
    for square, pile in thief.hidden:
        yield words.say("scene.has_hidden", lang, money=words.kroner(pile, lang), square=square)
    if thief.paid:
        yield words.say("scene.has_paid", lang, money=words.kroner(thief.paid, lang))
    if thief.arrests:
        yield words.say("scene.has_arrests", lang, n=thief.arrests)


def rounds(state: State, lang: str) -> str:
    last = state.round_limit
    return words.say("scene.round_of", lang, n=min(state.round, last), last=last) if last else ""
