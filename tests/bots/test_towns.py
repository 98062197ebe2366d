from itertools import combinations
from pathlib import Path

import pytest

import fangtyven as ft
from fangtyven.bots import fairness
from fangtyven.engine import movement, paths
from fangtyven.model.board import EXITS, PLACES
from fangtyven.storage.boardfile import TOWNS

CITY, VILLAGE = ft.Board.load("city"), ft.Board.load("village")
COLOURS = {"red", "blue", "green", "yellow", "purple", "orange"}
both = pytest.mark.parametrize("board", [CITY, VILLAGE], ids=["city", "village"])
tuned = pytest.mark.parametrize(("town", "short"), [("city", False), ("village", True)])


def test_the_city_has_what_the_full_game_needs():
    assert CITY.width <= 26 and CITY.height <= 18
    assert len(CITY.squares("hideout")) == len(CITY.squares(*EXITS)) == 4
    assert len(CITY.squares("telegraph")) > 1
    assert {len(CITY.neighbours[square]) for square in CITY.loot} == {1, 2}


def test_the_village_is_small():
    assert VILLAGE.width * VILLAGE.height < CITY.width * CITY.height / 2


@both
def test_a_town_has_every_kind_of_square_and_no_sum_twice(board):
    assert set(board.places.values()) == set(PLACES.values())
    assert len(set(board.loot.values())) == len(board.loot)


@both
def test_the_car_can_reach_every_street_and_meets_no_dead_end(board):
    streets = set(board.squares("street"))
    assert all(len(streets.intersection(board.neighbours[street])) > 1 for street in streets)
    assert streets <= paths.distances(board, board.station, set(board.places) - streets).keys()


@both
def test_two_officers_cannot_seal_the_agency(board):
    """Wherever two stand, a thief in the agency can still get to another building."""
    (agency,) = board.squares("agency")
    walls = set(movement.ground_for(board, "thief").no_passing)
    nearby = [square for square, steps in paths.distances(board, agency).items() if 0 < steps < 5]
    for officers in combinations(nearby, 2):
        reached = paths.distances(board, agency, walls.union(officers)).keys() - set(officers)
        assert reached.intersection(board.squares("hideout", *EXITS)), officers


@both
def test_every_tram_line_has_a_colour_and_meets_another(board):
    meeting = {line for lines in board.stops.values() if len(lines) > 1 for line in lines}
    assert meeting == set(board.trams)
    assert {line.name for line in board.trams} <= COLOURS


@pytest.mark.parametrize("town", TOWNS)
def test_the_figures_were_measured_in_the_town_as_it_is(town):
    measured_in = {entry["fingerprint"] for entry in fairness.measured() if entry["town"] == town}
    assert measured_in == {fairness.fingerprint(ft.Board.load(town))}, "run benchmarks/fairness.py"


def entry_for(town, short):
    (entry,) = [
        e for e in fairness.measured() if (e["town"], e["short"], e["thieves"]) == (town, short, 3)
    ]
    return entry


@tuned
def test_the_measured_figures_are_fair(town, short):
    entry = entry_for(town, short)
    _, *seats = entry["wins"].values()
    assert entry["games"] >= 1000
    assert 0.25 <= fairness.police_win_rate(town, short, 3) <= 0.5
    assert max(seats) - min(seats) <= 0.08 * entry["games"]
    assert entry["median_rounds"] <= 60
    assert entry["unfinished"] <= 0.01 * entry["games"]


@tuned
def test_every_bank_exit_and_tram_line_was_used(town, short):
    board, used = ft.Board.load(town), entry_for(town, short)["used"]
    assert used["banks"].keys() == board.loot.keys()
    assert used["exits"].keys() == set(board.squares(*EXITS))
    assert used["lines"].keys() == {line.name for line in board.trams}


def test_a_town_that_was_not_measured_has_no_figure():
    assert fairness.police_win_rate("Testby", True, 3) is None


def test_the_docs_show_the_measured_figures():
    from benchmarks.fairness import table

    page = Path(__file__).parents[2] / "docs" / "figures.md"
    assert table(fairness.measured()) in page.read_text(encoding="utf-8")
