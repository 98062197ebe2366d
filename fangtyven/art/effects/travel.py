"""Pieces on their way: on foot, by car and by tram."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees

from fangtyven.art import marks, pieces, props, town
from fangtyven.art.effects.motions import beside, between, place_of, shake
from fangtyven.art.film import Film, Pose
from fangtyven.art.moments import put as moved
from fangtyven.art.pieces import OUTDOORS
from fangtyven.art.shapes import Point, centre, put
from fangtyven.engine import movement
from fangtyven.model.events import Event
from fangtyven.model.moves import read_move
from fangtyven.model.state import State

EVENTS = ("walk", "into_hideout", "drive", "ride")
STEP, LONGEST = 0.16, 1.0  # seconds for one square, and for the whole way


def whole_way(film: Film, event: Event, after: State) -> None:
    state, piece, square = film.state, event.who, event.square
    if event.kind == "ride":
        route = movement.route_of(state, read_move(f"ride {piece} {square}"))
    else:
        # The car can arrive from several sides. After an arrest, nothing tells from which.
        ways = [way for way in movement.routes_of(state, piece).values() if way[-1] == square]
        route = min(ways, key=lambda way: way[-2] != after.car_from)
    go(film, piece, route, by_tram=event.kind == "ride")


def one_step(film: Film, after: State) -> None:
    for piece in film.state.pieces:
        here, there = film.state.square_of(piece), after.square_of(piece)
        if here and there in after.board.neighbours[here]:
            go(film, piece, (here, there), by_tram=film.state.phase == "roll")


def go(film: Film, piece: str, route: Sequence[str], by_tram: bool) -> None:
    way = list(map(centre, route))
    step = min(STEP, LONGEST / (len(way) - 1))
    seconds = step * (len(way) - 1)
    film.look_at(between(way[0], way[-1]))
    film.stand(film.state, piece)
    film.under += marks.trail(route)
    if by_tram:
        ride(film, piece, route, step)
    elif piece == "car":
        drive(film, way, step)
    else:
        walk(film, piece, way, step)
    film.wait(seconds)
    film.look_at(way[-1])
    film.stand(moved(film.state, piece, route))


def walk(film: Film, piece: str, way: list[Point], step: float) -> None:
    """A hop and a sound for each square, so that the steps can be counted."""
    poses = []
    for n, (here, there) in enumerate(pairwise(way)):
        top = beside(between(here, there), up=0.28)
        poses += [Pose(n * step, here, OUTDOORS), Pose((n + 0.5) * step, top, 1.45, 9 * (-1) ** n)]
        film.sound("step", (n + 1) * step)
    film.act(film.piece(piece), *poses, Pose((len(way) - 1) * step, way[-1], OUTDOORS))


def drive(film: Film, way: list[Point], step: float) -> None:
    poses: list[Pose] = []
    for n, (here, there) in enumerate(pairwise(way)):
        turn = degrees(atan2(there[1] - here[1], there[0] - here[0]))
        if poses:  # the short way round
            turn = poses[-1].turn + (turn - poses[-1].turn + 180) % 360 - 180
        else:
            poses.append(Pose(0, here, OUTDOORS, turn))
        poses.append(Pose((n + 0.5) * step, between(here, there), 1.35, turn))
    poses.append(Pose((len(way) - 1) * step, way[-1], OUTDOORS, poses[-1].turn))
    flashing = [Pose(pose.time, pose.at, 2, solid=int(pose.time / 0.17) % 2) for pose in poses]
    film.act(props.glow("rgba(40,110,255,0.45)"), *flashing)
    film.act(pieces.car(None), *poses)
    film.sound("siren")


def ride(film: Film, piece: str, route: Sequence[str], step: float) -> None:
    lines = enumerate(film.state.board.trams)
    colours = (town.tram_colour(line.name, n) for n, line in lines if {*route} <= {*line.squares})
    tram = [*props.tram(next(colours, props.STEEL)), *put(film.piece(piece), (0, -0.08), 0.6)]
    film.act(tram, *(Pose(n * step, centre(at), 1.35, 2 * (-1) ** n) for n, at in enumerate(route)))
    film.sound("tram")


def drop_in(film: Film, event: Event, then: State) -> None:
    at = centre(event.square)
    falling = Pose(0, beside(at, up=0.9), 1.8, ease="ease-in")
    bounce = Pose(0.2, at, 0.8), Pose(0.28, beside(at, up=0.2)), Pose(0.36, at)
    film.look_at(at)
    film.act(pieces.piece(then, event.who, film.figures), falling, *bounce)
    film.sound("step", 0.2)
    film.wait(0.36)


def stuck(film: Film, event: Event, _then: State) -> None:
    piece = "car" if event.who == "police" else event.who
    film.stand(film.state, piece)
    shake(film, film.piece(piece), place_of(film, piece), OUTDOORS, 0.4, 14)
    film.sound("no")
    film.wait(0.4)
