"""The kind of exercise that a mission is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from fangtyven.art import marks
from fangtyven.art.shapes import Shape
from fangtyven.model.state import SEATS, State
from fangtyven.rules.walking import PIPS
from fangtyven.text import register
from fangtyven.text.words import FALLBACK, say
from fangtyven.tutor import syntax
from fangtyven.tutor.exercise import (
    Case,
    Code,
    Picture,
    Problem,
    Run,
    Script,
    Source,
    code_in,
    in_language,
)
from fangtyven.tutor.missions import names, stars
from fangtyven.tutor.missions.trip import Trip
from fangtyven.tutor.values import shown

ON_A_PAGE = 4


@dataclass(kw_only=True, eq=False)
class Mission(Script):
    """Plain lines that drive one piece. The value is the list of its moves."""

    after: int  # the lesson that it follows
    start: Callable[..., State]  # the position, from a case. Its "dice" are what `roll` gives
    goals: Sequence[Callable[[Trip], Problem | None]]
    given: tuple[str, ...] = ()  # the parts of a case that the code gets, as variables
    piece: str = "thief1"
    patrol: str = ""
    most_moves: int = 0
    ringed: tuple[str, ...] = ("hideout",)  # the places to go for
    card: tuple[str, ...] = ()  # the commands that it needs, besides the four ways
    steps: int = 5000

    def __post_init__(self) -> None:
        super().__post_init__()
        self.tools = dict.fromkeys(names.spellings(*names.COMMANDS))  # each trip has its own
        self.judge, self.picture = self.lacks, self.still
        self.starts: dict[str, State] = {}

    def source(self, code: Code) -> Code:
        return Source(code, self)

    def worded(self, code: str, lang: str) -> str:
        return names.translated(code, lang)

    @property
    def inputs(self) -> list[str]:
        return list(names.spellings(*self.given))

    @property
    def page(self) -> str:
        return register.GROUPS["missions"][(self.number - 1) // ON_A_PAGE]

    @cached_property
    def par(self) -> int:
        """The most lines that give all the stars."""
        return stars.length(code_in(self.solution, FALLBACK))

    def trip(self, case: Case, lang: str) -> Trip:
        if (key := repr(case)) not in self.starts:
            self.starts[key] = self.start(**{name: case[name] for name in case if name != "dice"})
        dice = case.get("dice", PIPS)
        return Trip(self.starts[key], self.piece, lang, self.patrol, self.most_moves, dice)

    def variables(self, case: Case) -> dict[str, Any]:
        return {typed: case[name] for typed, name in names.spellings(*self.given).items()}

    def lacks(self, run: Run) -> Problem | None:
        trip = run.trip
        if not trip.problem and not trip.moves:
            has_orders = syntax.used_names(run.source) & names.spellings(*names.ORDERS).keys()
            return Problem(
                "not_reached" if has_orders else "no_moves", right=names.example("right", run.lang)
            )
        lacking = next(filter(None, (goal(trip) for goal in self.goals)), None)
        if trip.problem and trip.moves and not lacking:
            return Problem("after_the_end", **trip.problem.facts)
        return trip.problem or lacking

    # What it looks like

    def heading(self, lang: str) -> str:
        return say("mission.heading", lang, n=self.number, title=in_language(self.title, lang))

    def sheet(self, lang: str) -> str:
        return f"### {self.heading(lang)}\n\n{in_language(self.task, lang)}"

    def commands(self, lang: str) -> list[tuple[list[str], str]]:
        """For the card: examples, and what they do."""
        rows = [([*names.WAYS], "drive" if self.piece == "car" else "walk")]
        rows += [([command], command) for command in self.card]
        return [
            ([names.example(command, lang) for command in alike], say(f"mission.does_{key}", lang))
            for alike, key in rows
        ]

    def values(self, case: Case, lang: str) -> str:
        """What sets one try apart: its dice, or its variables between backticks."""
        if "dice" in case:
            return say("mission.dice", lang, dice=", ".join(map(str, case["dice"])))
        return ", ".join(
            f"`{names.translated(name, lang)} = {shown(case[name])}`" for name in self.given
        )

    def marks_at(self, trip: Trip, shots: int) -> list[Shape]:
        """The goals, and the way that the piece has gone in the first so many shots."""
        rings = [marks.ring(square) for square in trip.start.board.squares(*self.ringed)]
        return marks.flat([*rings, *(marks.trail(shot.route) for shot in trip.shots[:shots])])

    def frame(self, trip: Trip, shots: int) -> Picture:
        if not shots:  # the police have several pieces, so theirs is pointed out
            own = [] if self.piece in SEATS else marks.ring(trip.start.square_of(self.piece))
            return Picture(trip.start, [*self.marks_at(trip, 0), *own])
        shot = trip.shots[shots - 1]
        cross = marks.cross(shot.cross) if shot.cross else []
        return Picture(shot.after, [*self.marks_at(trip, shots), *cross])

    def still(self, run: Run) -> Picture:
        return self.frame(run.trip, len(run.trip.shots))
