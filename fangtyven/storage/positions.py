"""A position as JSON, for a saved game that did not begin at the start."""

from typing import Any, get_args

from fangtyven.model.board import EXITS
from fangtyven.model.house_rules import MAX_KRONER, MAX_ROUNDS
from fangtyven.model.state import Phase, PolicePiece, Ride, State, Status, Thief

PLAIN = ("player", "phase", "die", "round", "car_from", "rewards")
MOST_MONEY = 100 * MAX_KRONER


def record_of(state: State) -> dict[str, object]:
    return {
        **{field: getattr(state, field) for field in PLAIN},
        "thieves": [thief._asdict() for thief in state.thieves],
        "police": dict(state.police),
        "rides": [[ride.piece, [line.name for line in ride.lines], ride.taken] for ride in state.rides],
    }


def position_in(record: Any, start: State) -> State | None:
    """`start` is how a game begins in that town. None if the record is no position of that game."""
    trams = {tram.name: tram for tram in start.board.trams}
    try:
        state = start._replace(
            **{field: record[field] for field in PLAIN},
            thieves=tuple(
                Thief(**thief | {"hidden": tuple(dict(thief["hidden"]).items())})
                for thief in record["thieves"]
            ),
            police=tuple(PolicePiece(*piece) for piece in sorted(record["police"].items())),
            rides=tuple(
                Ride(piece, tuple(trams[line] for line in lines), taken)
                for piece, lines, taken in record["rides"]
            ),
        )
        hash(state)  # a list has no place in it
        return state if is_sound(state, start) else None
    except (AttributeError, KeyError, TypeError, ValueError):
        return None


def is_sound(state: State, start: State) -> bool:
    """Whether the engine can play on from it. It need not be one that a game can lead to."""
    places, on_foot = state.board.places, [piece for piece in state.pieces if piece != "car"]
    return (
        state.players == start.players
        and all(is_sound_thief(thief, state) for thief in state.thieves)
        and "car" in state.pieces
        and all(name in dict(start.police) and square in places for name, square in state.police)
        and state.phase in get_args(Phase)
        and is_to_play(state)
        and is_count(state.die, 6)
        and (state.die > 0 or state.phase != "move")
        and is_count(state.round, 1000 * MAX_ROUNDS)
        and is_count(state.rewards, MOST_MONEY)
        and state.car_from in ("", *places)
        and all(ride.piece in on_foot and is_count(ride.taken, 2) for ride in state.rides)
        and all(
            state.square_of(piece) in line.squares for piece, lines, _ in state.rides for line in lines
        )
    )


def is_to_play(state: State) -> bool:
    if state.phase == "over" or state.player == "police":
        return (state.player, state.phase) in (("", "over"), ("police", "roll"), ("police", "move"))
    needs = {"start": "unplaced", "sentence": "in jail", "jail": "in jail"}.get(state.phase, "in town")
    return state.player in state.players and state.thief(state.player).status == needs


def is_sound_thief(thief: Thief, state: State) -> bool:
    places, on_the_board = state.board.places, thief.status in ("in town", "in jail", "waiting")
    return (
        thief.status in get_args(Status)
        and thief.square in (places if on_the_board else [""])
        and all(
            is_count(kroner, MOST_MONEY)
            for kroner in (thief.money, thief.paid, *dict(thief.hidden).values())
        )
        and all(square in places for square, _ in thief.hidden)
        and thief.ticket in ("", *EXITS)
        and thief.guard in ("", *state.pieces)
        and is_count(thief.arrests, 100)
        and is_count(thief.sentence, 100)
    )


def is_count(value: object, most: int) -> bool:
    return type(value) is int and 0 <= value <= most
