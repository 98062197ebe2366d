"""Lesson 12, is it fair: Monte Carlo and uncertainty. Its notebook uses these names."""

from fangtyven.bots.view import View
from fangtyven.model.moves import Move
from fangtyven.scenes.reading import read_town

town = read_town(
    [
        "#H###B#####",
        "#.........#",
        "#.###.###.#",
        "#.#O......P",
        "#.###.###.#",
        "#.........#",
        "###H#######",
    ],
    loot={"f7": 8000, "d4": 3000},
)


def plain_bot(view: View, moves: list[Move]) -> Move:
    """The bot from lesson 11: rob and hide, or chase and arrest. It makes every choice itself."""
    if view.me == "police":
        arrests = (move for move in moves if view.arrests(move))
        goal = view.nearest_thief() or view.nearest_bank()
        return next(arrests, None) or view.towards(goal)
    if view.phase not in ("start", "move"):
        return moves[0]
    return view.towards(view.nearest_hideout() if view.wanted else view.nearest_bank())
