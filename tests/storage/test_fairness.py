"""The recommended settings, and the figures that `benchmarks/fairness.py` measured for them."""

from itertools import product
from pathlib import Path

import pytest

import fangtyven as ft
from fangtyven.model.errors import UserError
from fangtyven.storage import fairness

every = pytest.mark.parametrize(("thieves", "length"), [*product(range(1, 6), ("short", "full"))])


@every
def test_a_recommended_game_was_measured_to_be_fair(thieves, length):
    game, entry = ft.Game(**ft.recommended(thieves, length)), fairness.recommendation(thieves, length)
    games, (police, *seats) = entry["games"], entry["wins"].values()
    low, high = (0.35, 0.6) if thieves == 1 else (0.25, 0.5)
    assert entry["fingerprint"] == fairness.fingerprint(game.board), "run benchmarks/fairness.py"
    assert len(game.state.thieves) == len(seats) == thieves
    assert games >= 1000 and not entry["unfinished"]
    assert low <= police / games <= high
    assert max(seats) - min(seats) <= 0.08 * games
    assert entry["games_with_exit"] >= 0.4 * games
    if length == "short":
        assert game.rules.round_limit <= 20
    else:
        assert game.rules == ft.HouseRules() and entry["median_rounds"] <= 60


def test_a_recommended_game_is_saved_whole_and_can_be_simulated(tmp_path):
    setting = ft.recommended(thieves=3, length=" Short ")
    ft.Game(**setting).save(tmp_path / "game.json")
    assert ft.Game.load(tmp_path / "game.json").start == ft.Game(**setting).start
    assert len(ft.simulate(2, police="easy", **setting).rows) == 2


@pytest.mark.parametrize(
    ("thieves", "length", "words"),
    [(0, "short", "thieves"), ("2", "full", "thieves"), (2, "long", "short, full")],
)
def test_what_cannot_be_recommended_is_refused(thieves, length, words):
    with pytest.raises(UserError, match=words):
        ft.recommended(thieves, length)


@pytest.mark.parametrize("town", ["village", "city"])
def test_the_figures_were_measured_in_the_town_as_it_is(town):
    measured_in = {entry["fingerprint"] for entry in fairness.measured() if entry["town"] == town}
    assert measured_in == {fairness.fingerprint(ft.Board.load(town))}, "run benchmarks/fairness.py"


def test_a_town_that_was_not_measured_has_no_figure():
    assert fairness.police_win_rate("Testby", True, 3) is None


def test_the_docs_show_the_measured_figures():
    from benchmarks.fairness import tables

    page = (Path(__file__).parents[2] / "docs" / "figures.md").read_text(encoding="utf-8")
    assert all(table in page for table in tables())
