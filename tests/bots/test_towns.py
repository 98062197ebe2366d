from itertools import combinations

import pytest

import fangtyven as ft
from fangtyven.engine import movement, paths
from fangtyven.model.board import EXITS, PLACES
from fangtyven.storage.boardfile import TOWNS

CITY, VILLAGE = ft.Board.load("city"), ft.Board.load("village")
COLOURS = {"red", "blue", "green", "yellow", "purple", "orange"}
every = pytest.mark.parametrize("board", [*map(ft.Board.load, TOWNS)], ids=TOWNS)


def test_the_city_has_what_the_full_game_needs():
    assert CITY.width <= 26 and CITY.height <= 18
    assert len(CITY.squares("hideout")) == len(CITY.squares(*EXITS)) == 4
    assert len(CITY.squares("telegraph")) > 1
    assert {len(CITY.neighbours[square]) for square in CITY.loot} == {1, 2}


def test_the_village_is_small():
    assert VILLAGE.width * VILLAGE.height < CITY.width * CITY.height / 2


@every
def test_a_town_has_every_kind_of_square_and_no_sum_twice(board):
    assert set(board.places.values()) == set(PLACES.values())
    assert len(set(board.loot.values())) == len(board.loot)


@every
def test_the_car_can_reach_every_street_and_meets_no_dead_end(board):
    streets = set(board.squares("street"))
    assert all(len(streets.intersection(board.neighbours[street])) > 1 for street in streets)
    assert streets <= paths.distances(board, board.station, set(board.places) - streets).keys()


@every
def test_two_officers_cannot_seal_the_agency(board):
    """Wherever two stand, a thief in the agency can still get to another building."""
    (agency,) = board.squares("agency")
    walls = set(movement.ground_for(board, "thief").no_passing)
    nearby = [square for square, steps in paths.distances(board, agency).items() if 0 < steps < 5]
    for officers in combinations(nearby, 2):
        reached = paths.distances(board, agency, walls.union(officers)).keys() - set(officers)
        assert reached.intersection(board.squares("hideout", *EXITS)), officers


@every
def test_every_tram_line_has_a_colour_and_meets_another(board):
    meeting = {line for lines in board.stops.values() if len(lines) > 1 for line in lines}
    assert meeting == set(board.trams)
    assert {line.name for line in board.trams} <= COLOURS
