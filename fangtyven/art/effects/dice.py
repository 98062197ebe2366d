"""The die tumbles."""

from fangtyven.art import die, pieces
from fangtyven.art.effects.motions import between, darken, inside, place_of
from fangtyven.art.film import Film, Pose
from fangtyven.model.events import Event
from fangtyven.model.state import State

QUICK, SLOW = 0.48, 1.2  # seconds in the air; slow when much hangs on it
HEIGHTS = (0, 0.55, 0.6, 0, 0.22, 0)  # two bounces, and a new face between each two


def roll(film: Film, event: Event, _then: State) -> None:
    if event.who == "police" and any(thief.status == "waiting" for thief in film.state.thieves):
        darken(film, SLOW + 0.3)
        tumble(film, event.amount, SLOW, 0.3)
    else:
        tumble(film, event.amount, QUICK, 0.14)


def tumble(film: Film, pips: int, seconds: float, rest: float) -> None:
    (x, y), size = die.spot(film.state)
    last = len(HEIGHTS) - 1
    poses = [
        Pose(
            seconds * n / last,
            inside(film, (x, y - height * size), size, size),
            size * (1 + 0.5 * height),
            -450 * (1 - n / last) ** 1.5,
        )
        for n, height in enumerate(HEIGHTS)
    ]
    film.look_at(between((x, y), place_of(film, film.state.player)))
    for n in range(last - 1):
        film.act(pieces.die((pips + (2, 4, 1, 3)[n]) % 6 + 1), poses[n], poses[n + 1])
    film.act(pieces.die(pips), *poses[-2:], poses[-1]._replace(time=seconds + rest))
    film.sound("die" if seconds == QUICK else "drum roll")
    film.wait(seconds + rest)
