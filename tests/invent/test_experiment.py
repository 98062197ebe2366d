from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fangtyven as ft
from fangtyven.engine.sliders import slid
from fangtyven.invent import findings
from fangtyven.invent.experiment import Experiment
from fangtyven.simulation.rates import by_chance
from fangtyven.storage.inventions import Invention


def measured(rules, pairs=40):
    experiment = Experiment(rules, seed=1, pairs=pairs)
    list(experiment.steps)
    return experiment.so_far


@given(st.lists(st.integers(-20, 20), max_size=8))
def test_the_chance_is_that_of_trying_every_way_that_the_coins_can_fall(differences):
    sums = [sum(each) for each in product(*[(n, -n) for n in differences])]
    as_far = sum(abs(each) >= abs(sum(differences)) for each in sums)
    assert by_chance(differences) == pytest.approx(as_far / len(sums))


def test_both_games_of_a_pair_have_the_same_dice():
    found = measured(slid({"reward": 500}))  # the easy bot never looks at the reward
    assert found.mine.rounds == found.usual.rounds and len(set(found.mine.rounds)) > 5
    assert findings.finding(found, "length")[2:] == (0, 1)
    assert findings.finding(found, "police").verdict == "more"
    assert found.causes == {}
    poster = Invention(guess={"length": "same", "police": "more"}, measured=found)
    assert "just as long with the rule" in findings.parts("en").result(poster)


@pytest.mark.parametrize(
    ("rules", "verdict"),
    [
        (slid({"sentence": 600}), "less"),
        (slid({"round_limit": 8}), "less"),
        (slid({"fare": 1500}), "more"),
        (slid({"sentence": 0}), "more"),
    ],
)
def test_what_the_plans_tell_the_teacher_is_so(rules, verdict):
    assert findings.finding(measured(rules, 120), "length").verdict == verdict


@pytest.mark.parametrize(
    ("rules", "trouble", "cause", "words"),
    [
        (slid({"haul": 0, "sentence": 0}), "endless", ["haul"], "The banks give 0 kr"),
        (slid({"reward": 0, "haul": 200}), "police_never", ["reward"], "the police get 0 kr"),
        (slid({"haul": 25, "fare": 1500, "reward": 300}), "no_escape", ["haul", "fare"], "robberies"),
        (ft.HouseRules(fare=lambda _: 10**6, car_steps=abs), "no_escape", ["fare"], "The cheapest"),
        (ft.HouseRules(round_limit=2, fare=lambda _: 0), "no_escape", ["round_limit"], "too soon"),
    ],
)
def test_a_ruined_game_is_blamed_on_the_part_that_ruined_it(rules, trouble, cause, words):
    found = measured(rules, 30)
    assert found.causes[trouble] == cause
    assert words in findings.parts("en").troubles(found).striptags()
