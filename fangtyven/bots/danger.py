"""The exact chance that the police can arrest a thief in their next turn."""

from fractions import Fraction
from functools import cached_property, partial

from fangtyven import engine
from fangtyven.engine import movement
from fangtyven.model.board import EXITS
from fangtyven.model.moves import PASS, WAIT, Move, read_move
from fangtyven.model.state import State, Thief
from fangtyven.rules import ending, escape, jail, walking

SIDES = len(walking.PIPS)


def danger(state: State, thief_name: str) -> dict[str, Fraction]:
    """For each square that the thief could stand on, the chance of arrest in the next police turn.

    It is the share of rolls that give the police some move that arrests this thief, or 1 if a tram
    ride does. What is assumed:

    - The thief is catchable there. One who is not (rule 6.1) is safe on any square.
    - In an exit, the thief has its ticket and is waiting, so the danger is the telegraph.
    - The other thieves stay where they are, and those in jail do not break out. One who has yet
      to roll for a sentence gets the longest.
    - The police have not rolled yet. If the game ends before their turn, the chance is 0.
    """
    threat = Threat(state, state.thief(thief_name))
    return {square: Fraction(threat.rolls(square), SIDES) for square in threat.squares()}


def next_police_turn(state: State) -> State:
    """The position when the police are next to roll, if every thief before that stands still."""
    while state.player != "police" and state.phase not in ("start", "over"):
        still = WAIT if state.phase == "jail" else PASS
        if state.phase == "sentence":
            die = max(walking.PIPS, key=partial(state.rules.ask, jail.sentence))
            still = read_move(f"roll {die}")
        state, _ = engine.apply(state, still)
    return state._replace(player="police", die=0)


def arrested_by(state: State, move: Move) -> list[str]:
    """The thieves that a police move would arrest."""
    moved = state.with_police(move.piece, move.square) if move.piece else state
    return list(engine.arrests(moved, move.piece))


class Threat:
    """What the police can do to one thief next turn. It answers for one square at a time."""

    def __init__(self, state: State, thief: Thief) -> None:
        self.board = state.board
        self.thief = thief._replace(status="in town", wanted=True, sentence=0, guard="")
        # A waiting thief is in nobody's way, so one list of police moves serves for most squares.
        if state.player == thief.name and state.phase != "start":
            state = state._replace(phase="move")
        self.turn = next_police_turn(state.with_thief(self.thief._replace(status="waiting", square="")))
        self.over = state.phase == "over"
        self.only_at_exits = ending.time_is_up(self.turn.with_thief(self.thief))
        self.police = {piece.square for piece in state.police}

    def squares(self) -> list[str]:
        """Every square that is open to thieves and free of other pieces."""
        closed = movement.ground_for(self.board, "thief").closed
        taken = walking.taken_squares(self.turn)
        return [
            square
            for square, place in self.board.places.items()
            if (square not in closed or place in EXITS) and square not in taken
        ]

    @cached_property
    def choices(self) -> list[list[Move]]:
        return choices(self.turn)

    @cached_property
    def landings(self) -> list[set[str]]:
        return [{move.square for move in moves} for moves in self.choices]

    def rolls(self, square: str) -> int:
        """How many of the die's sides let the police arrest the thief on this square."""
        place = self.board.places[square]
        if self.over or place == "hideout":
            return 0
        if place in EXITS:
            return sum(any(map(self.sends_telegram, moves)) for moves in self.choices)
        if self.only_at_exits:
            return 0
        thief = self.thief._replace(square=square)
        gaps = set(movement.ways_out(self.turn, thief)) - self.police
        if len(gaps) > 1 and place != "agency":  # one move closes one gap, so they must land here
            return sum(square in squares for squares in self.landings)
        there = self.turn.with_thief(thief)
        # A thief in the agency opens it to the officers, and one who is shut in can be left to be.
        rolls = choices(there) if place == "agency" or not gaps else self.choices
        return sum(
            any(
                thief.name in arrested_by(there, move)
                for move in moves
                if not gaps or move.square == square or move.square in gaps
            )
            for moves in rolls
        )

    def sends_telegram(self, move: Move) -> bool:
        if self.board.places.get(move.square, "street") == "street":
            return False
        return bool(escape.telegram(self.turn.with_police(move.piece, move.square), move.piece))


def choices(state: State) -> list[list[Move]]:
    """The police's moves for each side of the die. A tram ride needs no luck, so it is in them all."""
    rides = movement.rides(state)
    return [rides + walking.moves_or_pass(movement.police_moves(state, die)) for die in walking.PIPS]
