"""A short film of the board: shapes that move between poses, and sounds. The browser plays it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from fangtyven.art import pieces, svg
from fangtyven.art.shapes import Point, Shape
from fangtyven.model.state import State, owner


class Pose(NamedTuple):
    time: float  # seconds
    at: Point
    size: float = 1
    turn: float = 0  # degrees, clockwise
    solid: float = 1  # 0 cannot be seen
    ease: str = "linear"  # on the way to the next pose, as CSS has it


class Actor(NamedTuple):
    """It is seen from its first pose to its last."""

    shapes: tuple[Shape, ...]
    poses: list[Pose]


class Film:
    """It is made from start to end: `now` is how far it has come, and `state` what stands still."""

    def __init__(self, state: State, end: State, figures: pieces.Figures) -> None:
        self.state, self.end, self.figures = state, end, figures
        self.now = 0.0
        self.standing = dict.fromkeys(pieces.placed(state, figures), 0.0)  # and since when
        self.under: list[Shape] = []  # marks that stay
        self.stood: list[Actor] = []
        self.actors: list[Actor] = []
        self.sounds: list[tuple[float, str]] = []
        self.sights: list[tuple[float, Point]] = []

    def act(self, shapes: Iterable[Shape], *poses: Pose, delay: float = 0) -> None:
        """The poses' times count from now. Later actors are in front."""
        timed = [Pose(self.now + delay + pose.time, *pose[1:]) for pose in poses]
        self.actors.append(Actor(tuple(shapes), timed))

    def sound(self, name: str, delay: float = 0) -> None:
        """One of those in extension/scripts/board/sounds.js."""
        self.sounds.append((self.now + delay, name))

    def look_at(self, point: Point) -> None:
        """Where a board that is zoomed in should be now."""
        self.sights.append((self.now, point))

    def wait(self, seconds: float) -> None:
        self.now += seconds

    def stand(self, state: State, *lifted: str) -> None:
        """From now on, the pieces stand as in this position, but for those that are to act."""
        placed = pieces.placed(state, self.figures, lifted)
        for piece, since in self.standing.items():
            if piece not in placed and since < self.now:
                self.keep(piece, since, self.now)
        self.state = state
        self.standing = {piece: self.standing.get(piece, self.now) for piece in placed}

    def keep(self, piece: pieces.Placed, since: float, until: float) -> None:
        self.stood.append(
            Actor(piece.look, [Pose(time, piece.at, piece.size) for time in (since, until)])
        )

    def piece(self, name: str) -> tuple[Shape, ...]:
        return pieces.piece(self.state, name, self.figures)

    def token(self, name: str) -> list[Shape]:
        return pieces.token(name, self.figures.get(owner(name), ""))

    @property
    def seconds(self) -> float:
        return max([self.now, *(actor.poses[-1].time for actor in self.actors)])

    def cut(self, under: Iterable[Shape], speed: float) -> dict[str, Any]:
        """The finished film, as extension/scripts/board/film.js takes it."""
        still = [svg.elements([*under, *self.under, *pieces.house_signs(self.state)])]
        for piece, since in self.standing.items():
            if since:
                self.keep(piece, since, self.seconds)
            else:
                still.append(svg.moved(piece.look, piece.at, piece.size))
        return {
            "seconds": round(self.seconds, 3),
            "speed": speed,
            "still": [svg.sprite(picture) for picture in still if picture],
            "actors": [
                (svg.sprite(svg.kept(shapes)), [rounded(pose) for pose in poses])
                for shapes, poses in [*self.stood, *self.actors]
            ],
            "sounds": self.sounds,
            "sights": self.sights,
        }


def rounded(pose: Pose) -> list[float | str]:
    time, (x, y), size, turn, solid, ease = pose
    return [*(round(number, 3) for number in (time, x, y, size, turn, solid)), ease]
