"""Ways of moving that several effects share."""

from collections.abc import Iterable

from fangtyven.art import buildings, props, town
from fangtyven.art.film import Film, Pose
from fangtyven.art.shapes import Point, Shape, centre, put

SPRING = "cubic-bezier(.3,1.6,.6,1)"


def beside(at: Point, right: float = 0, up: float = 0) -> Point:
    return at[0] + right, at[1] - up


def between(here: Point, there: Point) -> Point:
    return (here[0] + there[0]) / 2, (here[1] + there[1]) / 2


def inside(film: Film, at: Point, width: float = 1, height: float = 1) -> Point:
    """The nearest place where something of this size is all on the board."""
    frame = town.frame(film.state.board)
    x = min(max(at[0], frame.x + width / 2), frame.x + frame.width - width / 2)
    return x, min(max(at[1], frame.y + height / 2), frame.y + frame.height - height / 2)


def place_of(film: Film, piece: str) -> Point:
    return centre(film.state.square_of(piece) or film.state.board.station)


def large(film: Film) -> float:
    """How much to enlarge what must be noticed. On a large town the squares are small."""
    return min(max(film.state.board.height / 7, 1), 2)


def pop(
    film: Film, shapes: Iterable[Shape], at: Point, size: float, seconds: float, delay: float = 0
) -> None:
    """Spring up, stay, and fade."""
    film.act(
        shapes,
        Pose(0, at, 0.2 * size, ease=SPRING),
        Pose(0.2, at, size),
        Pose(seconds - 0.12, at, size),
        Pose(seconds, at, size, solid=0),
        delay=delay,
    )


def announce(film: Film, text: str, at: Point, seconds: float = 0.8, delay: float = 0) -> None:
    """A sign above a square, or below it where the town ends."""
    size = 0.8 * large(film)
    up = 0.6 + 0.35 * size
    room_above = at[1] - up > -film.state.board.height - 0.3
    where = inside(film, beside(at, up=up if room_above else -up), size * (0.26 * len(text) + 0.4))
    pop(film, props.sign(text), where, size, seconds, delay)


def shake(
    film: Film, shapes: Iterable[Shape], at: Point, size: float, seconds: float, turn: float
) -> None:
    swings = round(seconds / 0.08)
    tilts = [0, *(turn * (-1) ** n for n in range(swings - 1)), 0]
    film.act(shapes, *(Pose(seconds * n / swings, at, size, tilt) for n, tilt in enumerate(tilts)))


def waves(film: Film, colour: str, at: Point, size: float, *delays: float) -> None:
    for delay in delays:
        spreading = Pose(0, at, 0.8, ease="ease-out"), Pose(0.5, at, size, solid=0)
        film.act(props.wave(colour), *spreading, delay=delay)


def puff(film: Film, at: Point) -> None:
    film.act(props.PUFF, Pose(0, at, 0.8, ease="ease-out"), Pose(0.4, beside(at, up=0.4), 1.9, solid=0))


def darken(film: Film, seconds: float) -> None:
    """Night falls on all but the thieves at the exits, the telegraph offices and the officers."""
    state = film.state
    offices = list(map(centre, state.board.squares("telegraph")))
    waiting = [thief for thief in state.thieves if thief.status == "waiting"]
    lit = [(at, buildings.building("telegraph")) for at in offices]
    lit += [(centre(thief.square), film.token(thief.name)) for thief in waiting]
    lit += [(centre(at), film.token(name)) for name, at in state.police if name != "car"]
    night: list[Shape] = [town.frame(state.board)._replace(fill="rgba(12,16,48,0.6)")]
    for at, shapes in lit:
        night += put([*put(props.glow("#fff3b8"), (0, 0), 1.6), *shapes], at)
    fading = (0, 0), (0.2, 1), (seconds - 0.15, 1), (seconds, 0)
    film.act(night, *(Pose(time, (0, 0), solid=solid) for time, solid in fading))
    for at in offices:
        waves(film, buildings.GOLD, at, 2.4 * large(film), 0.2, seconds - 0.6)
