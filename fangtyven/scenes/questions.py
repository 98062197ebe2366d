"""Questions to guess at. The answers and the reasons come from the engine."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from fangtyven import engine
from fangtyven.engine import refusals
from fangtyven.model.events import Event
from fangtyven.model.moves import Move, read_move
from fangtyven.model.state import SEATS, State
from fangtyven.rules import arrest, ending
from fangtyven.scenes import frames
from fangtyven.scenes.notes import Note, Sentence, note
from fangtyven.scenes.reading import SceneError, one_of

YES_OR_NO = ("allowed", "reach", "arrest", "catchable", "wanted", "free", "abroad", "out", "over")
AMOUNTS = ("reward", "money", "hidden", "score")
COUNTS = ("players", "officers", "pieces", "jail")
PEOPLE = ("next", "arrester", "winner")
KINDS = ("squares", *YES_OR_NO, *AMOUNTS, *COUNTS, *PEOPLE)
ABOUT_THE_POSITION = ("squares", "reach", "players", "officers", "pieces")  # the rest are about a move
ABOUT_THE_RED_SIGN = ("4.2", "6.1")
MOST_OPTIONS = 6
MOST_MISTAKES = 2  # that are explained in words; the board shows them all

Answer = bool | int | str | frozenset[str]


class Question(NamedTuple):
    kind: str
    who: str
    state: State
    prompt: tuple[Note, ...]
    options: tuple[Answer, ...]  # none when the answer is a set of squares
    answer: Answer
    target: str  # the square that the question is about, if any
    picture: State  # what the board shows until the guess is made
    why: tuple[Sentence, ...] = ()

    @property
    def told(self) -> State | None:
        """Whose facts may stand beside the question. Players could simply be counted."""
        return None if self.kind == "players" else self.state

    def label(self, option: Answer) -> Note:
        if isinstance(option, bool):
            return note("", "yes" if option else "no")
        if isinstance(option, int):
            return note("", "amount" if self.kind in AMOUNTS else "number", money=option, n=option)
        if isinstance(option, frozenset):
            return note("", "these" if option else "none", squares=sorted(option))
        return note("", option) if option in ("tie", "nobody") else note("", "name", who=option)

    def confirm(self, expected: object) -> None:
        """Refuse a scene whose author expects another answer than the engine's."""
        answer: object = self.answer
        if isinstance(answer, frozenset):
            answer = sorted(answer)
            expected = sorted(set(re.findall(r"[a-z]\d+", str(expected).lower())))
        if expected != answer:
            raise SceneError("position.unexpected", expected=expected, answer=answer)

    def mistakes(self, picked: frozenset[str], most: int = MOST_MISTAKES) -> list[Sentence]:
        """What is wrong with a guess at the squares. At most so many wrong squares are explained."""
        assert isinstance(self.answer, frozenset)
        wrong = [
            move_to(self.state, self.who, square) for square in sorted(picked - self.answer)[:most]
        ]
        found: list[Sentence] = [why for move in wrong if (why := refusals.why_not(self.state, move))]
        if missed := sorted(self.answer - picked):
            found.append(note("", "missed", squares=missed))
        return found


def move_to(state: State, piece: str, square: str) -> Move:
    if state.phase == "start":
        return read_move(f"start {square}")
    if state.phase == "roll":
        return read_move(f"ride {piece} {square}")
    return read_move(f"drive {square}" if piece == "car" else f"walk {piece} {square}")


def ask(text: str, state: State, move: Move | None, topic: str = "") -> Question:
    """The question `text`, such as "reward" or "money thief2", about the move that comes next."""
    kind, _, named = " ".join(str(text).split()).partition(" ")
    kind = one_of("ask", kind, KINDS)
    if move is None and kind not in ABOUT_THE_POSITION:
        raise SceneError("position.nothing_to_ask", kind=kind)
    who = subject(kind, named, state, move)
    legal = move is not None and not refusals.why_not(state, move)
    after, events = engine.apply(state, move) if move and legal else (state, [])
    answer = legal if kind == "allowed" else answer_to(kind, who, state, after, events)
    prompt = [note("", f"ask_{kind}", who=who)]
    if kind == "squares" and state.phase in ("start", "roll"):
        prompt = [note("", f"ask_squares_{state.phase}", who=who)]
    target = ""
    if move and kind not in ABOUT_THE_POSITION:
        prompt.insert(0, frames.plan(state, move))
        target = move.square if move.square in state.board.places else ""
    options = options_for(kind, answer, state, events)
    picture = without_the_answer(state, kind, topic)
    return Question(kind, who, state, tuple(prompt), options, answer, target, picture)


def without_the_answer(state: State, kind: str, topic: str) -> State:
    """Officers could simply be counted, and a thief who can be caught has a red sign."""
    if kind == "officers":
        return state._replace(police=())
    if kind == "catchable" or topic in ABOUT_THE_RED_SIGN:
        harmless = (thief._replace(money=0, wanted=False, fugitive=False) for thief in state.thieves)
        return state._replace(thieves=tuple(harmless))
    return state


def subject(kind: str, named: str, state: State, move: Move | None) -> str:
    """Whom the question is about: the one named, else the obvious one."""
    thief = state.player if state.player in SEATS else "thief1"
    if kind == "squares":
        moving = [move.piece if move else "", *(legal.piece for legal in engine.legal_moves(state))]
        usual = next(filter(None, moving), "car" if state.player == "police" else thief)
        return one_of("ask", named or usual, state.pieces)
    return one_of("ask", named or thief, state.players if kind == "score" else state.players[1:])


def arrester(events: Iterable[Event], thief: str) -> str:
    return next((e.other for e in events if e.kind == "to_station" and e.who == thief), "")


def answer_to(kind: str, who: str, before: State, after: State, events: list[Event]) -> Answer:
    moves = engine.legal_moves(before)
    match kind:
        case "squares":
            return frozenset(frames.destinations(before, "" if before.phase == "start" else who))
        case "reach":
            return any(arrester(engine.apply(before, m)[1], who) for m in moves if m.square)
        case "players":
            return len(before.players)
        case "officers":
            return sum(piece.name != "car" for piece in before.police)
        case "pieces":
            return len({move.piece for move in moves if move.piece})
        case "arrest":
            return bool(arrester(events, who))
        case "arrester":
            return arrester(events, who) or "nobody"
        case "over":
            return after.phase == "over"
        case "reward":
            return after.rewards - before.rewards
        case "score":
            return ending.scores(after)[who]
        case "next":
            return after.player or "nobody"
        case "winner":
            best = ending.leaders(after) if after.phase == "over" else ["nobody"]
            return best[0] if len(best) == 1 else "tie"
    thief = after.thief(who)
    about_the_thief: dict[str, Answer] = {
        "catchable": arrest.catchable(thief),
        "wanted": thief.wanted,
        "free": thief.status == "in town",
        "abroad": thief.status == "abroad",
        "out": thief.status == "out",
        "money": thief.money,
        "hidden": sum(kroner for _, kroner in thief.hidden),
        "jail": thief.sentence,
    }
    return about_the_thief[kind]


def options_for(kind: str, answer: Answer, state: State, events: list[Event]) -> tuple[Answer, ...]:
    if kind in YES_OR_NO:
        return True, False
    if kind in COUNTS and isinstance(answer, int):
        first = answer - answer % 7 if answer > 7 else 0  # a house rule's sentence can be long
        return tuple(range(first, first + (8 if answer == 7 else 7)))
    if kind in AMOUNTS and isinstance(answer, int):
        # The tempting wrong answers are the other sums in the picture.
        seen = [event.amount for event in events if event.amount >= 1000]
        seen += [thief.money for thief in state.thieves]
        near = [answer + step for step in (1000, -1000, 2000, -2000, 3000, 4000) if answer + step > 0]
        return tuple(sorted(list(dict.fromkeys([answer, 0, *seen, *near]))[: MOST_OPTIONS - 1]))
    if kind == "arrester":
        return (*(piece.name for piece in state.police), "nobody")
    if kind in PEOPLE:
        extra = ["tie"] if kind == "winner" else []
        return tuple(dict.fromkeys([*state.players, *extra, answer]))
    return ()
