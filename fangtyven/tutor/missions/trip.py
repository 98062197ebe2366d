"""One try of a mission. Each command becomes a move, which the engine allows or refuses."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from types import FrameType
from typing import Any, NamedTuple, NoReturn

from fangtyven import engine
from fangtyven.engine import movement, paths, refusals
from fangtyven.engine.paths import Route
from fangtyven.guard import FILE
from fangtyven.model.board import EXITS, coordinates, square_at
from fangtyven.model.events import Event, IllegalMove, Refusal
from fangtyven.model.moves import Move, read_move
from fangtyven.model.state import SEATS, State, owner
from fangtyven.rules.walking import PIPS
from fangtyven.text.words import say
from fangtyven.tutor.exercise import Problem
from fangtyven.tutor.missions import names
from fangtyven.tutor.missions.names import WAYS

MOST_MOVES, MOST_QUESTIONS = 40, 300  # a program that needs more is going round in circles
ARRESTS = ("caught", "surrounded", "trapped")
UNTOLD = ("round", "carry", "empty_agency", "town_empty", "winner", "hand_over", "to_station")
ADVICE = {"no_such_roll": "not_on_the_die", "must_roll": "second_ride"}  # for these refusals


class Halt(BaseException):
    """Ends the program. The trip knows why, also if the program catches this."""


class Shot(NamedTuple):
    """One move of the film, and the line that led to it. A refused move has no events."""

    line: int
    before: State
    after: State
    events: tuple[Event, ...] = ()
    route: Route = ()
    cross: str = ""


def straight(state: State, piece: str, way: str, die: int) -> Route:
    """As far that way as the die takes the piece, or to the first square that it cannot pass."""
    route, ground = [state.square_of(piece)], movement.ground_of(state, piece)
    (x, y), (dx, dy), board = coordinates(route[0]), WAYS[way], state.board
    for _ in range(movement.steps_of(piece, die, state.rules)):
        x, y = x + dx, y + dy
        if not (0 <= x < board.width and 0 <= y < board.height):
            return ()
        route.append(square_at(x, y))
        if route[-1] in ground.no_passing:
            break
    return tuple(route)


def against(state: State, piece: str, route: Route, die: int) -> Refusal | None:
    """What the rules say to this route, and no other: only one is as short as a straight line."""
    ground, steps = movement.ground_of(state, piece), len(route) - 1
    if route[-1] in ground.any_roll:
        die = steps
    elif steps < movement.steps_of(piece, die, state.rules):
        return refusals.placed(state, ground.no_passing[route[-1]], piece, route[-1])
    if state.phase == "roll":
        state = engine.apply(state, read_move(f"roll {die}"))[0]
    return refusals.why_not(state, movement.move_along(piece, route))


@lru_cache(maxsize=256)  # an endless loop asks the same again and again
def can_step(state: State, piece: str, way: str) -> bool:
    route = straight(state, piece, way, 1)
    return bool(route) and not against(state, piece, route, 1)


def line_running() -> int:
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame.f_lineno if frame else 0


class Trip:
    """The other pieces stand still, but for a `patrol`, which takes a step after each move."""

    def __init__(
        self,
        start: State,
        piece: str,
        lang: str,
        patrol: str = "",
        most_moves: int = 0,
        dice: Sequence[int] = PIPS,
    ) -> None:
        self.start = self.state = start
        self.piece, self.lang, self.patrol, self.most_moves = piece, lang, patrol, most_moves
        self.dice, self.rolls = dice, 0
        self.shots: list[Shot] = []
        self.moves: list[str] = []  # the program's own
        self.questions = 0
        self.problem: Problem | None = None
        self.refusal: Refusal | None = None

    @property
    def square(self) -> str:
        return self.state.square_of(self.piece)

    def events(self, *kinds: str) -> list[Event]:
        return [event for shot in self.shots for event in shot.events if event.kind in kinds]

    def told(self, first: int, last: int) -> str:
        """What happens in the film, from after so many shots until after so many."""
        shots = self.shots[first:last]
        said = [e.text(self.lang) for shot in shots for e in shot.events if e.kind not in UNTOLD]
        if self.problem and shots and not shots[-1].events:
            said.append(self.problem.facts["seen"])
        return " ".join(said)

    def say(self, key: str, /, **facts: object) -> str:
        return say(f"mission.{key}", self.lang, **facts)

    def commands(self) -> dict[str, Callable[..., Any]]:
        return {
            typed: self.command(typed, name) for typed, name in names.spellings(*names.COMMANDS).items()
        }

    def command(self, typed: str, name: str) -> Callable[..., Any]:
        def obey(*given: Any, **named: Any) -> Any:
            if self.problem:
                raise Halt
            try:
                arguments = self.understood(name, [*given, *named.values()])
            except ValueError:
                takes = "walk" if name in WAYS else name if name in names.ARGUMENTS else "nothing"
                wanted = self.say(f"wants_{takes}")
                facts = {"typed": typed, "wanted": wanted, "right": names.example(name, self.lang)}
                raise Problem("command_needs", **facts) from None
            if name in names.QUESTIONS:
                self.questions += 1
                if self.questions > MOST_QUESTIONS:
                    raise Problem("endless_loop")
            elif len(self.moves) == MOST_MOVES:
                raise Problem("endless_trip", n=MOST_MOVES)
            elif len(self.moves) == self.most_moves > 0 and self.state.phase != "over":
                self.halt("out_of_moves", self.say("out_of_moves", n=self.most_moves))
            return self.go(name, *arguments) if name in WAYS else getattr(self, name)(*arguments)

        obey.__name__ = obey.__qualname__ = typed
        return obey

    def understood(self, name: str, given: list[Any]) -> list[Any]:
        """What a command's brackets hold, in the engine's words. Raises `ValueError`."""
        texts = {"ride": self.state.board.places, "buy": (*EXITS, "nothing"), "free": WAYS}
        match given:
            case [] if name not in texts:
                return []
            case [int(die) | float(die)] if name in WAYS and type(die) is not bool and die % 1 == 0:
                return [int(max(0, min(die, len(PIPS) + 1)))]
            case [str(text)] if (word := names.english(text.strip().lower())) in texts.get(name, ()):
                return [word]
        raise ValueError

    # The commands

    def go(self, way: str, die: int = 1) -> None:
        state, roll = self.state, read_move(f"roll {die}")
        if state.phase == "jail":  # there, nobody chooses the die
            self.check(read_move(f"walk {self.piece} {self.square}"))
        if state.phase != "move" or die not in PIPS:
            self.check(roll, state.with_turn(state.player, "roll") if state.phase == "move" else state)
        if not (route := straight(state, self.piece, way, die)):
            self.halt("off_the_map", self.say("off_the_map"))
        if refusal := against(state, self.piece, route, die):
            self.refuse(refusal, route)
        if state.phase == "roll":
            self.state = engine.apply(state, roll)[0]
        self.play(movement.move_along(self.piece, route))

    def ride(self, square: str) -> None:
        self.play(read_move(f"ride {self.piece} {square}"))

    def buy(self, ticket: str) -> None:
        self.play(read_move(f"buy {ticket}"))

    def roll(self) -> int:
        die = self.dice[self.rolls % len(self.dice)]
        self.rolls += 1
        self.play(read_move(f"roll {die}"))
        return die

    def free(self, way: str) -> bool:
        return bool(self.square) and can_step(self.state, self.piece, way)

    def home(self) -> bool:
        return self.state.board.places.get(self.square) == "hideout"

    def in_jail(self) -> bool:
        return self.state.phase == "jail"

    # The moves

    def check(self, move: Move, state: State | None = None) -> None:
        if refusal := refusals.why_not(state or self.state, move):
            self.refuse(refusal)

    def play(self, move: Move) -> None:
        self.check(move)
        self.moves.append(move)
        self.film(move)
        if self.state.phase == "carry":
            self.film(read_move("carry 0"))
        if self.state.player not in ("", owner(self.piece)):
            self.let_the_others_play()

    def film(self, move: Move) -> None:
        before = self.state
        self.state, events = engine.apply(before, move)
        route = movement.route_of(before, move) if move.piece == self.piece else ()
        self.shots.append(Shot(line_running(), before, self.state, tuple(events), route))

    def let_the_others_play(self) -> None:
        if self.piece not in SEATS:
            self.state = self.state.with_turn("police", "roll")
            return
        thief = self.state.thief(self.piece)
        if self.patrol or thief.status == "waiting":  # nobody is abroad until the police have moved
            self.step_nearer()
        for arrest in self.events(*ARRESTS):
            self.problem = Problem("arrested", seen=arrest.text(self.lang), line=line_running())
            raise Halt
        if self.state.phase != "over":
            self.state = self.state.with_turn(
                self.piece, "jail" if thief.status == "in jail" else "roll"
            )

    def step_nearer(self) -> None:
        rolled = engine.apply(self.state.with_turn("police", "roll"), read_move("roll 1"))[0]
        away = paths.open_distances(rolled.board, self.square)
        moves = [move for move in engine.legal_moves(rolled) if self.patrol in ("", move.piece)]
        with suppress(ValueError):  # a guard cannot move
            step = min(moves, key=lambda move: (move.piece == "car", away.get(move.square, 0)))
            self.state = rolled
            self.film(step)

    def refuse(self, refusal: Refusal, route: Route = ()) -> NoReturn:
        self.refusal = refusal
        cross = refusal.square if refusal.square in self.state.board.places else ""
        route = route[: route.index(cross) + 1] if cross in route else route
        kind = ADVICE.get(refusal.kind, "against_rule")
        if refusal.kind == "houses" and route:
            kind = "too_far" if route[2:] else "no_street"
        self.halt(kind, IllegalMove(refusal).text(self.lang), route, cross)

    def halt(self, kind: str, seen: str, route: Route = (), cross: str = "") -> NoReturn:
        self.problem = Problem(kind, seen=seen, line=line_running())
        self.shots.append(Shot(line_running(), self.state, self.state, (), route, cross))
        raise Halt
