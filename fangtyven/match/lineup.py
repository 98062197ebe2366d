"""Who sits where in a new game: one that starts with a tap, the same again, or with sides swapped."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from fangtyven.art import figures
from fangtyven.engine.game import Game
from fangtyven.model.board import Board
from fangtyven.model.state import SEATS
from fangtyven.storage.boardfile import TOWNS
from fangtyven.storage.fairness import LENGTHS, recommended

LONGEST_NAME = 24
OPPONENT = "easy"
COUNTS = range(1, len(SEATS) + 1)
FEWEST_THIEVES = 2  # with one, the first arrest ends the game; with more, a child mostly waits

# The seats that people take, in order, for each way to start.
PLACES = {"thief": ("thief1",), "police": ("police",), "together": ("thief1", "police", *[*SEATS][1:])}


class Person(NamedTuple):
    name: str = ""
    figure: str = ""


def new_game(town: Board | None, thieves: int, short: bool = True) -> Game:
    """With no town, it is the one that was measured to be fair."""
    if town is None:
        return Game(**recommended(thieves, "short" if short else "full"))
    return Game(town, thieves, rules=town.short_game if short else None)


def is_ours(town: Board) -> bool:
    """Is it the town of a recommended game, or one of ours as it is shipped?"""
    fair = (recommended(thieves, length)["board"] for thieves in COUNTS for length in LENGTHS)
    return town in map(Board.load, TOWNS) or town in fair


def seating(side: str, people: Sequence[Person]) -> dict[str, Person]:
    """It takes two to play together, even if only one has given a name."""
    return dict(zip(PLACES[side], people if people[1:] else [*people, Person()], strict=False))


def quick_game(
    side: str,
    people: Sequence[Person],
    town: Board | None = None,
    wish_for: Callable[[str], str | None] = lambda player: None,
) -> Game:
    """
    >>> game = quick_game("police", [Person("Bo")])
    >>> game.names, game.bots
    ({'police': 'Bo'}, {'thief1': 'easy', 'thief2': 'easy'})
    """
    seated = seating(side, people)
    return filled(new_game(town, max(FEWEST_THIEVES, len(seated) - 1)), seated, wish_for)


def filled(
    game: Game,
    seated: Mapping[str, Person],
    wish_for: Callable[[str], str | None] = lambda player: None,
) -> Game:
    """Seat these people, and the computer everywhere else."""
    for player in game.state.players:
        if player in seated:
            seat(game, player, seated[player])
        else:
            game.bots[player] = wish_for(player) or OPPONENT
    return dressed(game)


def dressed(game: Game) -> Game:
    """If a child has picked the figure that another thief usually wears, that one gets a free one."""
    free = [figure for figure in figures.THIEVES if figure not in game.figures.values()]
    for player, usual in zip(game.state.players[1:], figures.THIEVES, strict=False):
        if player not in game.figures and usual not in free:
            game.figures[player] = free.pop()
    return game


def is_own(bot: str) -> bool:
    """A pupil's bot, as match/seats.py names it. It was written for one side, and is in no file."""
    return "()" in bot


def seat(game: Game, player: str, person: Person) -> None:
    if name := " ".join(person.name.split())[:LONGEST_NAME]:
        game.names[player] = name
    if person.figure:
        game.figures[player] = person.figure


def person_in(game: Game, player: str) -> Person:
    return Person(game.names.get(player, ""), game.figures.get(player, ""))


def people_in(game: Game) -> list[Person]:
    """In the order in which `quick_game` would seat them again."""
    seats = [player for player in PLACES["together"] if player in game.state.players]
    return [person_in(game, player) for player in seats if player not in game.bots]


def again(game: Game) -> Game:
    """The same town, rules and players, with new dice."""
    return reseated(game, {})


def swapped(game: Game) -> Game:
    """The police become a thief. Among several people, each gets the police in turn.

    >>> game = swapped(quick_game("thief", [Person("Bo")]))
    >>> game.names, sorted(game.bots)
    ({'police': 'Bo'}, ['thief1', 'thief2'])
    """
    return reseated(game, swaps(game))


def swaps(game: Game) -> dict[str, str]:
    """For each seat that changes hands, where the one who gets it sat before."""
    thieves = [player for player in game.state.players[1:] if player not in game.bots] or ["thief1"]
    ring = ["police", *(thieves[:1] if "police" in game.bots else thieves)]
    return dict(zip(ring, [*ring[1:], "police"], strict=True))


def reseated(game: Game, taken_by: dict[str, str]) -> Game:
    """`taken_by` says, for a seat, where the one who gets it sat before."""
    new = Game.from_position(game.start)
    for player in game.state.players:
        before = taken_by.get(player, player)
        person = person_in(game, before)
        seat(new, player, person._replace(figure="") if before in game.bots else person)
        if bot := game.bots.get(before):
            changes_side = (before == "police") != (player == "police")
            new.bots[player] = OPPONENT if changes_side and is_own(bot) else bot
    return dressed(new)
