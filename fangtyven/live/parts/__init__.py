"""The jobs of a class. live/part.py says what they have in common."""

from fangtyven.live.part import Part
from fangtyven.live.parts.dice import Dice
from fangtyven.live.parts.games import Games
from fangtyven.live.parts.knocks import Knocks
from fangtyven.live.parts.lobby import Lobby
from fangtyven.live.parts.roll import Roll
from fangtyven.live.parts.steering import Steering
from fangtyven.live.parts.tournament import Tournament
from fangtyven.live.parts.vote import Vote
from fangtyven.live.parts.wall import Wall
from fangtyven.live.parts.work import Work

PARTS: list[type[Part]] = [
    Roll,
    Work,
    Knocks,
    Games,
    Lobby,
    Vote,
    Dice,
    Wall,
    Steering,
    Tournament,
]
