"""From the arrest to the cell door, and out again."""

from fangtyven.art import props
from fangtyven.art.buildings import BLUE, GOLD
from fangtyven.art.effects.dice import QUICK, SLOW, tumble
from fangtyven.art.effects.motions import (
    announce,
    beside,
    inside,
    large,
    place_of,
    pop,
    puff,
    shake,
    waves,
)
from fangtyven.art.film import Film, Pose
from fangtyven.art.shapes import Box, Point, Shape, centre, put
from fangtyven.model.events import Event
from fangtyven.model.state import State


def arrest(film: Film, event: Event, _then: State) -> None:
    at, size = centre(event.square), large(film)
    film.look_at(at)
    film.sound("whistle")
    waves(film, BLUE, at, 3 * size, 0, 0.2)
    where = inside(film, beside(at, up=0.5 + 0.5 * size), size, size)
    pop(film, [*props.BANG, *put(props.CUFFS, (0, 0), 0.85)], where, 1.2 * size, 0.7)
    film.wait(0.6)


def close_up(film: Film, thief: str, seconds: float) -> tuple[Point, float]:
    """The thief in the cell, large, with no door yet. Returns where it is, and its size."""
    size = 1.4 * large(film)
    at = inside(film, centre(film.state.board.station), 1.2 * size, 1.2 * size)
    cell: list[Shape] = [Box(-0.5, -0.5, 1, 1, "#7c8594"), *put(film.token(thief), (0, 0.08), 0.78)]
    film.look_at(at)
    film.act(cell, Pose(0, at, size), Pose(seconds, at, size))
    return at, size


def to_station(film: Film, event: Event, then: State) -> None:
    station = centre(event.square)
    film.stand(film.state, event.who, event.other)
    film.look_at(station)
    for piece, side in (event.other, -0.3), (event.who, 0.3):
        start = beside(place_of(film, piece), side)
        film.act(
            film.piece(piece), Pose(0, start, ease="ease-in-out"), Pose(0.5, beside(station, side))
        )
    film.wait(0.5)
    film.stand(then)
    at, size = close_up(film, event.who, 0.65)
    shut = Pose(0.22, at, size), Pose(0.28, beside(at, up=0.08 * size), size), Pose(0.34, at, size)
    opened = Pose(0, beside(at, up=size), size, ease="ease-in")
    film.act(props.CELL_DOOR, opened, *shut, Pose(0.65, at, size))
    film.sound("door", 0.22)
    film.wait(0.65)


def out_of_the_game(film: Film, event: Event, then: State) -> None:
    at = place_of(film, event.who)
    film.stand(then)
    film.act(
        film.token(event.who), Pose(0, at, 1.4 * large(film), ease="ease-in"), Pose(0.6, at, 0, 360)
    )
    film.sound("no")
    film.wait(0.6)
    puff(film, at)


def sentence(film: Film, event: Event, _then: State) -> None:
    tumble(film, event.die, QUICK, 0.45)
    served(film, event, _then)


def served(film: Film, event: Event, _then: State) -> None:
    """The turns that are left."""
    at, size = place_of(film, event.who), large(film)
    left = [*put(props.HOURGLASS, (-0.4, 0), 0.8), *put(props.sign(str(event.amount)), (0.3, 0))]
    film.look_at(at)
    pop(film, left, inside(film, beside(at, up=0.5 + 0.4 * size), 1.4 * size, size), size, 0.55)
    film.wait(0.55)


def door_holds(film: Film, event: Event, _then: State) -> None:
    tumble(film, event.amount, SLOW, 0.3)
    at, size = close_up(film, event.who, 0.48)
    shake(film, props.CELL_DOOR, at, size, 0.48, 4)
    film.sound("rattle")
    film.wait(0.48)


def break_out(film: Film, event: Event, then: State) -> None:
    tumble(film, event.amount, SLOW, 0.3)
    film.stand(then)
    at, size = close_up(film, event.who, 0.8)
    waves(film, GOLD, at, 2.5 * size, 0.1, 0.3)
    flying = Pose(0.8, beside(at, 1.6 * size, 1.2 * size), size, 200, solid=0)
    film.act(props.CELL_DOOR, Pose(0, at, size), Pose(0.1, at, 1.15 * size, ease="ease-out"), flying)
    announce(film, "6!", beside(at, up=0.35 * size), 0.7, delay=0.1)
    film.sound("crash", 0.1)
    film.wait(0.8)


def released(film: Film, event: Event, then: State) -> None:
    film.stand(then)
    at, size = close_up(film, event.who, 0.6)
    rising = Pose(0.1, at, size, ease="ease-in"), Pose(0.6, beside(at, up=size), size, solid=0)
    film.act(props.CELL_DOOR, Pose(0, at, size), *rising)
    film.sound("free")
    film.wait(0.6)
