"""The game's own search, and pictures of a pupil's."""

from collections.abc import Sequence

from fangtyven.art import marks
from fangtyven.course.lesson10 import neighbours, town
from fangtyven.engine import movement, paths
from fangtyven.model.state import State
from fangtyven.scenes.positions import position
from fangtyven.tutor import Phrase, Picture, Run

STREETS = town.squares("street")


def chase(start: str, police: Sequence[str] = ()) -> State:
    """A wanted thief, with officers on these squares and the car in the station."""
    officers = {f"officer{n}": square for n, square in enumerate(police, 1)}
    state = position(town, {"thief1": start, "car": town.station, **officers})
    return state.with_thief(state.thief("thief1")._replace(wanted=True))


def distances(start: str, police: Sequence[str] = ()) -> dict[str, int]:
    state = chase(start, police)
    ground = movement.ground_of(state, "thief1")
    blocked = {*ground.closed, *movement.in_the_way(state, "thief1")}
    found = paths.distances(town, start, {*blocked, *ground.no_passing})
    return {square: steps for square, steps in found.items() if square not in blocked}


def shortest_route(start: str, goal: str, police: Sequence[str] = ()) -> list[str]:
    """If the police close every way, the route ends where it meets them."""
    away = distances(goal, police)
    if start not in away:
        route = shortest_route(start, goal)
        return route[: min(route.index(square) for square in police if square in route)]
    route = [start]
    while route[-1] != goal:
        route.append(
            min(away.keys() & neighbours[route[-1]], key=lambda square: (away[square], square))
        )
    return route


def wave(run: Run) -> list[Picture]:
    """The pupil's distances, painted from the smallest up. Wrong ones get a cross."""
    state, found = chase(**run.given), run.value
    farthest = max(*found.values(), 1)
    caption = Phrase("_shared.wave_wrong") if run.problem else Phrase("_shared.wave")
    frames, shapes = [], []
    for steps in sorted(set(found.values())):
        for square in (square for square in found if found[square] == steps):
            if steps != run.expected.get(square):
                shapes += marks.cross(square) + marks.label(square, steps)
            elif square in STREETS:
                shapes += marks.shade(square, steps / farthest / 2, str(steps))
            else:
                shapes += marks.label(square, steps)
        frames.append(Picture(state, shapes.copy(), caption))
    missing = [marks.ring(square) for square in run.expected if square not in found]
    return [Picture(state, [*shapes, *missing], caption)] if run.problem else frames
