"""Money changes hands."""

from math import cos, sin, tau

from fangtyven.art import pieces, props, town
from fangtyven.art.buildings import RED, digits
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
from fangtyven.art.shapes import Point, centre, put
from fangtyven.model.events import Event
from fangtyven.model.state import State
from fangtyven.rules import ending


def notes(film: Film, kroner: int, source: Point, goal: Point, reach: float) -> None:
    """They whirl out to all sides, and come together at the goal. More money is more notes."""
    count = min(3 + kroner // 3000, 8)
    for n in range(count):
        angle = tau * (n + 0.3) / count
        out = inside(film, beside(source, reach * cos(angle), reach * sin(angle)))
        film.act(
            props.NOTE,
            Pose(0, source, 0.4, ease="ease-out"),
            Pose(0.3, out, 0.4 + 0.5 * large(film), 25 * (-1) ** n, ease="ease-in"),
            Pose(0.62, goal, 0.4, 200),
            delay=0.035 * n,
        )
    film.sound("money", 0.45)


def robbery(film: Film, event: Event, _then: State) -> None:
    at, size = centre(event.square), large(film)
    film.look_at(at)
    film.sound("alarm")
    waves(film, RED, at, 3 * size, 0, 0.2, 0.4)
    shake(
        film, props.BELL, inside(film, beside(at, 0.6 * size, 0.6 * size), size, size), size, 0.72, 22
    )
    film.wait(0.3)
    notes(film, event.amount, at, at, 1.2 * size)
    announce(film, f"+{digits(event.amount)}", at, 0.75, delay=0.5)
    film.wait(1.25)


def nothing_to_take(film: Film, event: Event, _then: State) -> None:
    announce(film, "0", centre(event.square), 0.5)
    film.sound("no")
    film.wait(0.5)


def carry(film: Film, event: Event, _then: State) -> None:
    """The notes go down into the hideout, or come up from it."""
    at, fetched = centre(event.square), event.amount - film.state.thief(event.who).money
    if fetched:
        pocket, cellar = beside(at, up=0.5), beside(at, up=-0.3)
        film.look_at(at)
        notes(film, abs(fetched), *((cellar, pocket) if fetched > 0 else (pocket, cellar)), 0.9)
        film.wait(0.8)


def lie_low(film: Film, event: Event, then: State) -> None:
    film.stand(then)
    puff(film, centre(event.square))
    film.sound("hush")
    film.wait(0.4)


def hand_over(film: Film, event: Event, _then: State) -> None:
    notes(film, event.amount, place_of(film, event.who), centre(film.state.board.station), 0.9)
    film.wait(0.45)


def reward(film: Film, event: Event, _then: State) -> None:
    announce(film, f"+{digits(event.amount)}", centre(film.state.board.station))
    film.wait(0.2)


def winner(film: Film, event: Event, then: State) -> None:
    """Those who share the win stand side by side, so the first of them shows it all."""
    winners = ending.leaders(film.end)
    if event.who != winners[0]:
        return
    frame = town.frame(then.board)
    middle = frame.x + frame.width / 2, frame.y + frame.height / 2
    size = min(0.36 * frame.height, 0.8 * frame.width / len(winners))
    film.wait(film.seconds - film.now)
    film.look_at(middle)
    film.sound("fanfare")
    for n, player in enumerate(winners):
        crowned = [*film.token(player), *put(props.CROWN, (0, -0.62), 0.6)]
        pop(film, crowned, beside(middle, size * (n - (len(winners) - 1) / 2), -0.15 * size), size, 1.7)
    for n in range(15):
        angle, reach = tau * n / 15, size * (1.1 + 0.3 * (n % 3))
        out = beside(middle, reach * cos(angle), reach * sin(angle))
        film.act(
            props.confetti(pieces.THIEF_COLOURS[n % 5]),
            Pose(0, middle, 0, ease="ease-out"),
            Pose(0.5, out, large(film), 40 * n, ease="ease-in"),
            Pose(1.7, beside(out, up=-0.6 * size), large(film), 40 * n + 400, solid=0),
        )
    film.wait(1.7)
