"""Lesson 11, your own bot: strategy. Its notebook uses these names."""

from fangtyven.art import marks as marks
from fangtyven.art import pieces as pieces
from fangtyven.art import svg as svg
from fangtyven.art.shapes import Shape as Shape
from fangtyven.art.shapes import centre as centre
from fangtyven.art.shapes import put as put
from fangtyven.bots.view import View
from fangtyven.engine.game import Game
from fangtyven.model.errors import UserError as UserError
from fangtyven.model.state import State as State
from fangtyven.scenes.positions import position
from fangtyven.scenes.reading import read_town
from fangtyven.text.words import kroner as kroner
from fangtyven.text.words import number as number
from fangtyven.tutor import Bot as Bot
from fangtyven.tutor import Function as Function
from fangtyven.tutor import Mistake as Mistake
from fangtyven.tutor import Picture as Picture
from fangtyven.tutor import Prediction as Prediction
from fangtyven.tutor import Problem as Problem
from fangtyven.tutor import Run as Run
from fangtyven.tutor import Script as Script
from fangtyven.tutor import Text as Text
from fangtyven.tutor import walk as walk
from fangtyven.tutor.exercise import tidy as tidy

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
