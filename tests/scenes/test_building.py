"""A teacher builds a position or a scene, rightly or wrongly."""

import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fangtyven as ft
from fangtyven import engine
from fangtyven.launch import kit
from fangtyven.model.errors import UserError
from fangtyven.scenes import position
from fangtyven.scenes.cases import build_cases

TOWN = """
    #P###H#
    .......
    .#B#A#.
    .......
    #T###G#
"""
LINE = {"red": {"route": ["a2", "g2"], "stops": ["b2"]}}
ONE, TWO = {"thief1": "d2"}, {"thief1": "d2", "thief2": "f5"}


def test_what_is_left_out_stands_where_a_game_begins():
    state = position(TOWN, {"officer3": "a2"})
    assert (state.player, state.phase) == ("police", "roll")
    assert {piece: state.square_of(piece) for piece in state.pieces} == {
        "car": "b4",
        "officer1": "b5",
        "officer2": "b5",
        "officer3": "a2",
        "thief1": "f5",
        "thief2": "f5",
    }
    assert position("village", thieves=3) == ft.Game("village", thieves=3).state


def test_a_position_is_the_one_that_play_leads_to():
    game = ft.Game(position(TOWN).board, thieves=2)
    for move in ["start f5", "start f5", "roll 2", "walk officer1 c4", "roll 2", "walk thief1 e4"]:
        game.play(move)
    assert position(TOWN, {"thief1": "e4", "officer1": "c4"}, thieves=2, turn="thief2") == game.state


def test_it_can_be_typed_in_danish_and_untidily(tmp_path):
    clean = position(TOWN, {"thief1": "d2", "car": "a3"}, wanted=["thief1"])
    untidy = TOWN.lower().replace("\n", "\r\n").replace("...", "…")
    assert position(untidy, {"Tyv 1": " D2", "bil": "A3"}, wanted="tyv1") == clean
    (tmp_path / "by.toml").write_text(clean.board.text, encoding="utf-16")
    for town in tmp_path / "by.toml", clean.board.text, clean.board, TOWN.split():
        assert position(town).board == clean.board


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ({"pieces": {"thief1": "b3"}}, "houses on b3"),
        ({"pieces": {"thief1": "f1"}}, "Rule 4.3"),
        ({"pieces": {"thief1": "b1"}}, "train ticket"),
        ({"pieces": {"car": "c3"}}, "Rule 3.4"),
        ({"pieces": {"officer1": "f5"}}, "Rule 5.3"),
        ({"pieces": {"thief1": "d2", "officer1": "d2"}}, "both stand on d2"),
        ({"pieces": {"thief1": "z9"}}, "z9"),
        ({"pieces": {"robber": "d2"}}, "'robber'"),
        ({"pieces": ["d2"]}, "curly brackets"),
        ({"pieces": {"officer4": "d2"}, "thieves": 1}, "'officer4'"),
        ({"pieces": {"thief1": "abroad"}}, "over already"),
        ({"pieces": {"thief1": "out", "thief2": "d2"}, "turn": "thief1"}, "turn of thief1"),
        ({"pieces": ONE, "money": {"thief1": 5.000}}, "no dot"),
        ({"pieces": ONE, "money": {"thief1": 1500}}, "whole thousands"),
        ({"pieces": ONE, "money": {"thief2": 1000}}, "'thief2'"),
        ({"money": {"thief1": 1000}}, "where thief1 stands"),
        ({"pieces": TWO, "wanted": "thief2"}, "Rule 5.6"),
        ({"pieces": ONE, "tickets": {"thief1": "boat"}}, "Rule 9.1"),
        ({"pieces": ONE, "hidden": {"thief1": {"d2": 1000}}}, "Rule 5.5"),
        ({"pieces": ONE, "arrests": {"thief1": 4}}, "0 to 3"),
        ({"pieces": TWO, "jail": {"thief1": 2}}, "Rule 6.6"),
        ({"pieces": ONE, "jail": {"thief2": 2}, "guards": {"thief2": "car"}}, "Rule 7.2"),
        ({"pieces": ONE, "jail": {"thief2": 2}, "money": {"thief2": 1000}}, "Rule 6.5"),
        ({"pieces": ONE, "guards": {"thief1": "officer1"}}, "Rule 7.2"),
        ({"pieces": ONE, "trams": LINE, "may_ride": "thief1"}, "Rule 8.1"),
        ({"pieces": {"car": "d2"}, "car_from": "f2"}, "Rule 3.3"),
        ({"pieces": ONE, "round": 6, "round_limit": 5}, "1 to 5"),
        ({"pieces": ONE, "dice": [7]}, "1 to 6"),
        ({"pieces": ONE, "dice": [1] * 1000}, "too long"),
        ({"pieces": ONE, "dise": [3]}, "Did you mean dice"),
        ({"pieces": ONE, "moves": "walk thief1 e2"}, "dice have run out"),
        ({"pieces": ONE, "dice": 1, "moves": "jump"}, "not a move"),
        ({"pieces": ONE, "dice": 1, "moves": "walk thief1 g2"}, 'write "try walk thief1 g2"'),
        ({"pieces": ONE, "dice": 1, "moves": "try walk thief1 e2"}, "is allowed here"),
        ({"pieces": ONE, "ask": "reward"}, "Add dice or moves"),
        ({"pieces": ONE, "dice": 1, "ask": "why"}, "'why'"),
        ({"pieces": ONE, "dice": 1, "expect": "c2"}, "the rules give ['c2', 'e2']"),
        ({"pieces": ONE, "dice": 1, "rule": "6.5"}, "never comes into play"),
        ({"pieces": ONE, "cases": [3]}, "curly brackets"),
    ],
)
def test_an_impossible_scene_names_the_cause(arguments, told):
    with pytest.raises(UserError) as caught:
        ft.scene(TOWN, **arguments)
    assert told in caught.value.text("en")
    assert caught.value.text("da") != caught.value.text("en")


def test_with_only_dice_the_computer_moves():
    (case,) = build_cases({"town": TOWN, "pieces": ONE, "dice": [2, 1]}, None, "")
    assert [turn.move for turn in case.turns if turn.move.kind == "roll"] == ["roll 2", "roll 1"]
    assert case.turns[-1].before.player == "police" and case.turns[-1].move.square
    assert (case.question.kind, case.question.answer) == ("squares", {"b2", "c3", "e3", "f2"})


def test_a_bare_position_is_a_scene_to_try():
    screen = ft.scene(TOWN, ONE, lang="en")
    assert screen.mode == "try"
    assert "Roll the die" in screen.trying.prompt.value


NAMES = st.sampled_from(["thief1", "thief2", "officer1", "car", "police"])
ANYTHING = st.recursive(
    st.one_of(
        NAMES, st.sampled_from([None, True, 0, 3, 5000, 2.5, "", "d2", "b5", "out", "train", "?"])
    ),
    lambda inner: st.one_of(st.lists(inner, max_size=2), st.dictionaries(NAMES, inner, max_size=2)),
    max_leaves=3,
)
ARGUMENTS = "town pieces money turn thieves loot trams wanted tickets hidden paid arrests jail guards"
ARGUMENTS += " may_ride car_from round round_limit dice moves ask expect"


@pytest.mark.parametrize("name", ARGUMENTS.split())
@settings(max_examples=12)
@given(value=ANYTHING)
def test_any_argument_gives_a_playable_scene_or_a_sentence(name, value):
    try:
        (case,) = build_cases({"town": TOWN, "pieces": TWO, name: value}, None, "")
    except UserError as error:
        assert error.text("da") and error.text("en")
    else:
        assert engine.legal_moves(case.start)


def test_the_examples_in_the_manual_run():
    manual = (kit.root() / "docs" / "scenes.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert len(examples) >= 3
    for example in examples:
        exec(example, {"ft": ft})


@pytest.mark.slow
def test_a_position_needs_no_widgets():
    code = "import sys, fangtyven.scenes; sys.exit('ipywidgets' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
