"""The two first games, whose dice and moves are all prepared. Their words are in text/*/guided.toml."""

from functools import cache
from typing import NamedTuple

from fangtyven.bots.pupil import Fault
from fangtyven.engine.game import Game
from fangtyven.match import lineup
from fangtyven.match.lineup import Person
from fangtyven.match.match import Match
from fangtyven.model.house_rules import SHORT_GAME
from fangtyven.model.moves import ROLL, Move, read_move

SEED = -1  # no game that is started with a tap has it, so it tells a saved first game from others
THIEVES = {"thief": 1, "police": 2}

# A line is a turn. After a colon comes the sentence that is shown while the child is to make that move.
SCRIPTS = {
    "thief": """
        start d3: start
        roll 2; walk officer1 f8
        roll 2: roll; walk thief1 e4: walk
        roll 2; walk officer1 e7
        roll 1: near_bank; walk thief1 f4: rob
        roll 1; walk officer1 e6
        roll 5: wanted; walk thief1 d3: to_hideout; carry 0: hide
        roll 6; walk officer1 b3
        roll 3: safe; walk thief1 e5: to_stop
        roll 4; walk officer2 j8
        ride thief1 i5: ride
        roll 3; drive f5 from e5
        roll 3: big_bank; walk thief1 k6: rob_again
        roll 2; walk officer2 j6
        roll 4: chased; walk thief1 l3: run
        roll 3; drive l5 from k5
        roll 2: car; walk thief1 k4: to_agency; buy plane: buy
        roll 1; drive l3 from l4
        roll 2: close; walk thief1 k2: fly
        roll 3; walk officer1 d2
    """,
    "police": """
        start d3; start h9
        roll 2: begin; drive e6 from e7: drive
        roll 2; walk thief1 e4; roll 3; walk thief2 j8
        roll 3: innocent; walk officer1 i8: officer
        roll 1; walk thief1 f4; roll 2; walk thief2 j6
        ride officer1 e4: tram
        roll 3; walk thief1 h5; roll 1; walk thief2 k6
        roll 2: runs; drive h5 from g5: catch
        roll 6; roll 2; roll 3; walk thief2 l4
        roll 6: reward; walk officer2 j6: chase
        roll 4; roll 1; walk thief2 k4; buy boat
        roll 4: ticket; walk officer1 c2: to_telegraph
        roll 3; roll 3; walk thief2 m3
        roll 2: last_chance; walk officer1 a2: telegram
    """,
}


class Line(NamedTuple):
    move: Move
    sentence: str


@cache
def script(side: str) -> list[Line]:
    parts = (part.partition(":") for part in SCRIPTS[side].strip().replace("\n", ";").split(";"))
    return [Line(read_move(move), sentence.strip()) for move, _, sentence in parts]


def first_game(side: str, person: Person) -> Game:
    game = Game("village", THIEVES[side], SEED, rules=SHORT_GAME)
    return lineup.filled(game, dict.fromkeys(lineup.PLACES[side], person))


def side_of(game: Game) -> str:
    """Whose first game this is. Empty if it is an ordinary game."""
    for side in SCRIPTS if game.seed == SEED else ():
        first, made = first_game(side, Person()), [step.move for step in game.history]
        prepared = [line.move for line in script(side)]
        if (game.start, game.bots, made) == (first.start, first.bots, prepared[: len(made)]):
            return side
    return ""


class GuidedMatch(Match):
    """For a game that has a `side_of`."""

    @property
    def side(self) -> str:
        return "thief" if "police" in self.game.bots else "police"

    @property
    def line(self) -> Line:
        return script(self.side)[self.game.moves_made]

    def computers_move(self) -> tuple[Move, Fault | None]:
        return self.line.move, None

    def offered(self) -> list[Move]:
        return [] if self.ended else [ROLL if self.line.move.kind == "roll" else self.line.move]

    def play(self, move: Move) -> None:
        if move in self.offered():
            super().play(self.line.move)
