"""A case: one position, and the dice and moves that are played from it."""

import inspect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from fangtyven import engine
from fangtyven.engine import refusals
from fangtyven.engine.game import Game
from fangtyven.model.events import Event, IllegalMove, Refusal
from fangtyven.model.moves import ROLL, Move, read_move
from fangtyven.model.state import State
from fangtyven.scenes import frames, questions
from fangtyven.scenes.frames import Frame
from fangtyven.scenes.notes import Note, Sentence
from fangtyven.scenes.positions import position
from fangtyven.scenes.questions import Question
from fangtyven.scenes.reading import SceneError, Text, listed, only, read_dice, table

POSITION_ARGUMENTS = tuple(inspect.signature(position).parameters)
MOST_CASES, MOST_REASONS, MOST_EARLIER = 6, 3, 4
ASK_HERE = "?"
TRY = "try "
ROUTINE = ("round", "double", "house_steps", "walk", "drive", "roll", "stops_inside", "out_of_the_door")
COUNTED_BY = {"players": "players", "officers": "officers", "pieces": "choice"}
PERMISSIONS = ("off_duty", "within_reach", "change")  # said earlier, these are why a move is allowed
ARRESTS = ("caught", "surrounded", "trapped", "telegram")
TURNING_POINTS = (*ARRESTS, "abroad", "thief_out", "last_chance", "into_hideout")
# What is told before a question. What the rules make of these would often be its answer.
DEEDS = ("start", "roll", "walk", "drive", "ride", "pass", "into_hideout", "robbery", "carry", "ticket")
FATES = (*ARRESTS, "sentence", "break_out", "released", "abroad")


class Turn(NamedTuple):
    """One line of a script, as it went."""

    before: State
    move: Move
    asked: bool  # the question comes just before it


class Case(NamedTuple):
    start: State
    text: Text | None
    frames: tuple[Frame, ...]
    question: Question
    so_far: tuple[Sentence, ...]  # what has happened by the time of the question
    turns: tuple[Turn, ...]
    outcome: Frame  # the picture that answers the question
    events: Sequence[Event]  # how it came about, if the move was legal

    @property
    def sentences(self) -> list[Sentence]:
        return said_in(self.frames)

    @property
    def lately(self) -> tuple[Sentence, ...]:
        """As much of what has happened as goes with the question."""
        return self.so_far[-MOST_EARLIER:]


def build_cases(arguments: Mapping[str, Any], changes: object, topic: str) -> list[Case]:
    """A case for each set of changes to the arguments. Together they must show the rule `topic`."""
    tables = [
        table("cases", case, '[{"dice": [3]}, {"dice": [4]}]') for case in listed("cases", changes)
    ]
    if len(tables) > MOST_CASES:
        raise SceneError("position.too_many", name="cases", most=MOST_CASES)
    cases = [build({**arguments, **case}, topic) for case in tables or [{}]]
    if topic and not any(said.rule == topic for case in cases for said in case.sentences):
        raise SceneError("position.rule_unseen", rule=topic)
    return cases


def build(arguments: Mapping[str, Any], topic: str) -> Case:
    """The case for these arguments of `scene`. `topic` is the rule that it is about, if any."""
    only(arguments, (*POSITION_ARGUMENTS, "dice", "moves", "ask", "expect", "text"))
    start = position(**{name: arguments[name] for name in POSITION_ARGUMENTS if name in arguments})
    game = Game.from_position(start, seed=0)
    script = [" ".join(str(line).lower().split()) for line in listed("moves", arguments.get("moves"))]
    turns = list(run(game, script, list(read_dice(arguments.get("dice")))))
    opening = list(frames.setting_up(start, topic)) if start.phase == "start" else []
    parts = [list(cut(turns, index, topic)) for index in range(len(turns))]

    marked = [index for index, turn in enumerate(turns) if turn.asked]
    choices = [index for index, turn in enumerate(turns) if turn.move.kind != "roll"]
    at = next(iter([*marked, *choices]), len(turns))
    state, move = turns[at][:2] if at < len(turns) else (game.state, None)
    question = questions.ask(arguments.get("ask") or usual_question(state, move), state, move, topic)
    if arguments.get("expect") is not None:
        question.confirm(arguments["expect"])

    earlier = said_in([*opening, *chain(*parts[:at])])
    why = reasons(question, earlier, said_in(parts[at] if move else []), topic)
    events = [said for said in earlier if isinstance(said, Event) and said.kind != "round"]
    so_far = (*(event for event in events[:-1] if event.kind != "roll"), *events[-1:])
    so_far = tuple(event for event in so_far if event.kind in (*DEEDS, *FATES))
    outcome, happened = Frame(state), list[Event]()
    if move and question.kind not in COUNTED_BY:
        outcome = parts[at][-1]._replace(lit=())
        if not refusals.why_not(state, move):
            happened = engine.apply(state, move)[1]
    first = Frame(start._replace(police=()) if opening and topic == "1.3" else start)
    all_frames = (first, *opening, *chain(*parts))
    question = question._replace(why=why)
    return Case(
        start, arguments.get("text"), all_frames, question, so_far, tuple(turns), outcome, happened
    )


def run(game: Game, script: list[str], dice: list[int]) -> Iterator[Turn]:
    """Play the script, throwing the dice as they are needed. The computer plays any dice left over."""
    asked = False
    for line in script:
        if line == ASK_HERE:
            asked = True
            continue
        move, attempt = read_move(line.removeprefix(TRY)), line.startswith(TRY)
        if not move.kind:
            raise SceneError("position.not_a_move", move=line[:80])
        while dice and ROLL in game.legal_moves() and needs_a_roll(game, move):
            yield throw(game, dice)
        if move == ROLL and not attempt and ROLL in game.legal_moves():
            if not dice:
                raise SceneError("position.no_die", move=move)
            move = read_move(f"roll {dice.pop(0)}")
        move = complete(game, move)
        refusal = game.why_not(move)
        if refusal and not attempt:
            if refusal.kind in ("first_roll", "first_sentence"):
                raise SceneError("position.no_die", move=move)
            raise SceneError("position.refused", move=move, cause=IllegalMove(refusal))
        if attempt and not refusal:
            raise SceneError("position.not_refused", move=move)
        yield Turn(game.state, move, asked)
        asked = False
        if not attempt:
            game.play(move)
    thrown = False
    while not game.over and (dice or (thrown and ROLL not in game.legal_moves())):
        if ROLL in game.legal_moves():
            thrown = True
            yield throw(game, dice)
        else:
            yield Turn(game.state, move := game.suggest("hard"), asked)
            asked = False
            game.play(move)


def needs_a_roll(game: Game, move: Move) -> bool:
    return move.kind != "roll" and (game.state.phase == "sentence" or move.kind not in ("ride", "wait"))


def throw(game: Game, dice: list[int]) -> Turn:
    turn = Turn(game.state, read_move(f"roll {dice.pop(0)}"), False)
    game.play(turn.move)
    return turn


def complete(game: Game, move: Move) -> Move:
    """A script may leave out which side the car arrives from."""
    if move.kind == "drive" and not move.came_from:
        drives = [legal for legal in game.legal_moves() if legal.kind == "drive"]
        return next((drive for drive in drives if drive.square == move.square), move)
    return move


def cut(turns: list[Turn], index: int, topic: str) -> Iterator[Frame]:
    before, move, _ = turns[index]
    if refusal := refusals.why_not(before, move):
        return frames.refused(before, move, refusal)
    next_piece = turns[index + 1].move.piece if index + 1 < len(turns) and topic != "3.1" else ""
    played = frames.played(before, move, topic, next_piece)
    if index and turns[index - 1].before is before:  # the move before this one was refused
        return chain(
            [Frame(before, (frames.plan(before, move),), before.die, ring=move.square)], played
        )
    return played


def usual_question(state: State, move: Move | None) -> str:
    if move and refusals.why_not(state, move):
        return "allowed"
    return "squares" if frames.destinations(state) else "allowed" if move else "players"


def said_in(shown: Iterable[Frame]) -> list[Sentence]:
    return [sentence for frame in shown for sentence in frame.says]


def reasons(
    question: Question, earlier: list[Sentence], then: list[Sentence], topic: str
) -> tuple[Sentence, ...]:
    """The few sentences that explain an answer. The steps tell the whole story."""
    if question.kind in COUNTED_BY:
        return tuple(said for said in earlier if said.kind == COUNTED_BY[question.kind])[-1:]
    then = [said for said in then if said.rule]
    if then and isinstance(then[-1], Refusal):
        return (then[-1],)
    told = [said for said in then if said.kind not in ROUTINE] or then[-1:]
    if any(said.rule == topic for said in told):
        told = [s for s in told if s.rule == topic or isinstance(s, Note) or s.kind in TURNING_POINTS]
    if question.kind == "allowed":
        told = [said for said in earlier if said.kind in PERMISSIONS][-1:] + told

    def weight(said: Sentence) -> tuple[bool, ...]:
        aside = (
            isinstance(said, Note)
            and said.kind == question.kind == "score"
            and said.facts["who"] != question.who
        )
        return not aside, said.rule == topic, said.kind in TURNING_POINTS, isinstance(said, Note)

    ranked = sorted(range(len(told)), key=lambda at: (weight(told[at]), at))
    return tuple(told[at] for at in sorted(ranked[-MOST_REASONS:]))
