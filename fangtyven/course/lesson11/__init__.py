"""Lesson 11, your own bot: strategy. Its notebook uses these names."""

from fangtyven.bots.view import View
from fangtyven.engine.game import Game
from fangtyven.scenes.positions import position
from fangtyven.scenes.reading import read_town

town = read_town(
    [
        "#H###B###T#",
        "#.........#",
        "#.###.###.#",
        "#.#O......P",
        "#.###.#A#.#",
        "S.........#",
        "###H###G###",
    ],
    loot={"f7": 8000, "d4": 3000},
)

game = Game.from_position(position(town, {"thief1": "f5", "car": "j4"}))
game.play("roll 2")
view, moves = View(game.state), game.legal_moves()
