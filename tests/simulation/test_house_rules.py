import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import fangtyven as ft
from fangtyven.model.house_rules import SHORT_GAME
from fangtyven.simulation.playing import Tally, row

CELL = """
import random
bonus = 250
rules = ft.HouseRules(
    round_limit=12,
    reward=lambda loot: loot // 2 + bonus + random.randint(0, 9),
    car_steps=lambda die: die + 3,
    sentence=lambda die: die - 1,
    haul=lambda loot: loot - bonus,
    fare=lambda ticket: 0,
)
"""
BOTS = {"Anna": "easy", "Bo": "def bot(view, moves):\n    return view.easy_move()"}


@pytest.fixture
def rules():
    notebook = {"__name__": "__main__", "ft": ft}
    exec(CELL, notebook)
    return notebook["rules"]


def simulate(**more):
    return ft.simulate(8, "village", 3, "hard", BOTS["Bo"], **{"workers": 1, **more})


def test_lambdas_give_the_same_rows_wherever_the_games_are_played(rules):
    rows = simulate(rules=rules).rows
    assert rows != simulate(round_limit=12).rows
    assert rows == simulate(rules=rules, workers=2).rows
    for executor in ThreadPoolExecutor(2), ProcessPoolExecutor(1, multiprocessing.get_context("spawn")):
        with executor:
            assert rows == simulate(rules=rules, executor=executor).rows


def test_results_name_their_house_rules_and_replay_by_them(rules):
    for results in simulate(rules=rules), ft.tournament(BOTS, 2, rules=rules):
        assert results.rules.formulas == rules.formulas
        for text in results.html("en"), repr(results):
            assert "(6.5)" in text
        assert "Husregler: dusør (6.5), bil (3.2)" in results.html("da")
        for kept in results.rows:
            game, tally = results.game(kept["game"]), Tally()
            for step in game.history:
                tally.note(*step)
            assert row(game, tally).items() <= kept.items()
        assert results.replay(1) is not None
    assert "House rules" not in simulate(rules=SHORT_GAME).html("en")


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("name", ["reward", "car_steps"])  # asked in a game, and asked beforehand
def test_a_rule_that_fails_is_named_and_no_bot_is_blamed(name, workers):
    with pytest.raises(ft.HouseRuleError) as caught:
        simulate(rules=ft.HouseRules(**{name: lambda value: value / 0}), workers=workers)
    assert caught.value.name == name
    assert "divides by 0" in caught.value.text("en")


@pytest.mark.parametrize(
    ("given", "limit", "percent"),
    [
        ({}, 15, 50),
        ({"rules": ft.HouseRules(fare=len)}, 15, 50),
        ({"rules": ft.HouseRules(round_limit=3, leftover_percent=10)}, 3, 10),
        ({"rules": ft.HouseRules(round_limit=3), "round_limit": 4}, 4, 50),
        ({"round_limit": None, "leftover_percent": 0}, None, 0),
    ],
)
def test_a_tournament_is_the_short_game_unless_it_is_told_otherwise(given, limit, percent):
    rules = ft.tournament(["easy", "easy"], 1, **given).rules
    assert (rules.round_limit, rules.leftover_percent) == (limit, percent)


def test_what_is_no_house_rules_is_refused():
    for run in ft.simulate, lambda rules: ft.tournament(BOTS, rules=rules):
        with pytest.raises(ValueError, match="HouseRules"):
            run(rules={"reward": abs})
