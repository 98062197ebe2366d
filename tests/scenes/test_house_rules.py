"""Scenes and puzzles with `rules=`."""

import pytest
from pressing import click, press, texts

import fangtyven as ft
from fangtyven.model.errors import UserError
from fangtyven.scenes import position

STREET = "P.......H"
PIECES = {"officer1": "d1", "thief1": "f1", "thief2": "i1"}


def told(screen):
    return " ".join(said.text("en") for said in screen.cases[0].sentences).replace("\xa0", " ")


def test_a_position_takes_the_sums_and_sentences_that_its_rules_can_lead_to():
    rules = ft.HouseRules(sentence=lambda die: 10 * die, round_limit=4)
    facts = {"money": {"thief2": 2500}, "jail": {"thief1": 20}}
    state = position(STREET, {"thief2": "f1"}, rules=rules, **facts)
    assert state.rules == rules
    assert (state.thief("thief1").sentence, state.thief("thief2").money) == (20, 2500)
    for arguments in {"money": facts["money"]}, {"jail": facts["jail"]}, {"rules": rules, "round": 5}:
        with pytest.raises(UserError):
            position(STREET, {"thief2": "f1"}, **arguments)


@pytest.mark.parametrize("reward", [0, 1, 2345])
def test_a_house_reward_is_not_explained_by_bundles(reward):
    rules = ft.HouseRules(reward=lambda loot: reward)
    screen = ft.scene(
        STREET,
        PIECES,
        {"thief1": 7500},
        2,
        "walk officer1 f1",
        rule="6.5",
        ask="reward",
        rules=rules,
        lang="en",
    )
    assert f"a reward of {reward:,} kr" in told(screen) and "bundle" not in told(screen)
    assert screen.cases[0].question.answer == reward and "House rules:" in texts(screen)


def test_a_long_sentence_is_among_the_answers_to_choose_from():
    rules, moves = ft.HouseRules(sentence=lambda die: 10 * die), "walk officer1 f1, ?, roll"
    screen = ft.scene(STREET, PIECES, {"thief1": 1000}, [2, 3], moves, ask="jail", rules=rules)
    assert "rolled 3, and must miss 30 turns" in told(screen) and 30 in screen.cases[0].question.options


def test_a_puzzle_is_solved_by_its_house_rules():
    rules = ft.HouseRules(car_steps=lambda die: die + 2)
    screen = ft.puzzle(
        STREET, {"car": "c1", "thief1": "f1"}, {"thief1": 1000}, [1], "arrest", rules=rules, lang="en"
    )
    assert "the police car (3 squares)" in texts(screen) and "House rules:" in texts(screen)
    click(screen, "f1")
    assert "You did it" in texts(screen)
    press(screen, "Undo")
    assert not screen.verdict
