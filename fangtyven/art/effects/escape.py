"""The way abroad, and the telegram that can stop it."""

from fangtyven.art import buildings, props, town
from fangtyven.art.buildings import GOLD, RED
from fangtyven.art.effects import jail
from fangtyven.art.effects.motions import announce, beside, darken, inside, large, place_of, pop, waves
from fangtyven.art.film import Film, Pose
from fangtyven.art.shapes import INK, WHITE, Box, Shape, centre, put
from fangtyven.model.events import Event
from fangtyven.model.state import State


def ticket(film: Film, event: Event, _then: State) -> None:
    at, size = centre(event.square), large(film)
    card: list[Shape] = [
        Box(-0.6, -0.38, 1.2, 0.76, RED, INK, 0.05, 0.08),
        Box(0.3, -0.3, 0.22, 0.6, WHITE, corner=0.04),
        *put(buildings.LOOKS[event.detail][1], (-0.14, 0), 0.8),
    ]
    film.look_at(at)
    pop(film, card, inside(film, beside(at, up=0.5 + 0.4 * size), 1.3 * size, size), size, 0.8)
    film.sound("money")
    film.wait(0.8)


def last_chance(film: Film, _event: Event, then: State) -> None:
    film.stand(then)
    darken(film, 1.5)
    for thief in then.thieves:
        if thief.status == "waiting":
            at, size = centre(thief.square), large(film)
            where = inside(film, beside(at, up=0.6 + 0.5 * size), size, size)
            turning = Pose(0.5, where, size, ease="ease-in-out"), Pose(1, where, size, 180)
            film.look_at(at)
            film.act(props.HOURGLASS, Pose(0, where, size), *turning, Pose(1.5, where, size, 180))
    film.sound("heartbeat")
    film.wait(1.5)


def telegram(film: Film, event: Event, then: State) -> None:
    office, way_out, size = place_of(film, event.other), centre(event.square), large(film)
    waves(film, GOLD, office, 3 * size, 0, 0.2)
    for n in range(4):
        film.act(props.BOLT, Pose(0, office, 0.7 * size), Pose(0.55, way_out, size), delay=0.1 * n)
    film.sound("morse")
    film.wait(0.3)
    film.look_at(way_out)
    film.wait(0.55)
    jail.arrest(film, event, then)


def abroad(film: Film, event: Event, then: State) -> None:
    """It leaves across the town, so that there is time to wave."""
    at, size, way_out = centre(event.square), large(film), then.board.places[event.square]
    frame = town.frame(then.board)
    to_the_right = at[0] < frame.x + frame.width / 2
    edge = frame.x + frame.width + 2 * size if to_the_right else frame.x - 2 * size
    vehicle = props.vehicle(way_out, to_the_right)
    aboard = [*put(film.token(event.who), (0, -0.22), 0.56), *vehicle]
    far = Pose(1.5, (edge, at[1]), 2 * size)
    if way_out == "plane":
        far = Pose(1.5, (edge, frame.y + 0.15 * frame.height), 3 * size, -20 if to_the_right else 20)
    film.stand(then)
    film.look_at(at)
    film.act(aboard, Pose(0, at, ease="ease-out"), Pose(0.3, at, 1.7 * size, ease="ease-in"), far)
    announce(film, buildings.digits(event.amount), at, delay=0.7)
    film.sound(way_out)
    film.wait(1.5)
