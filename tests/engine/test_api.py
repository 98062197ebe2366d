import pickle
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from towns import TESTBY, game_at, robber, town

import fangtyven as ft


def test_playing_loads_only_the_standard_library():
    program = """
import sys
before = set(sys.modules)
import fangtyven as ft
game = ft.Game("city", seed=1)
str(game.play(game.suggest("hard"))[0]), str(game.why_not("pass")), game._repr_svg_()
print({name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    assert (
        subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "{'fangtyven'}"
    )


def test_every_public_name_is_there():
    assert all(callable(getattr(ft, name)) for name in ft.__all__)


def test_a_refusal_is_a_sentence_that_names_who_is_in_the_way():
    game = game_at("thief1", thief1=robber("f3"), officer1="f4")
    game.play("roll 2")
    refusal = game.why_not("walk thief1 f5")
    assert refusal.text("en") == "You are wanted, so you cannot pass officer 1 on f4."
    assert str(refusal) == "Du er eftersøgt, så du kan ikke komme forbi betjent 1 på f4."
    with pytest.raises(ft.IllegalMove, match=r"Regel 4\.2") as caught:
        game.play("walk thief1 f5")
    assert pickle.loads(pickle.dumps(caught.value)).rule == "4.2"


def test_a_ban_on_the_destination_comes_before_one_on_the_route():
    game = game_at("thief1", thief1=robber("f3"), officer1="f4", thief2="f5")
    game.play("roll 2")
    assert game.why_not("walk thief1 f5").rule == "2.4"


@pytest.mark.parametrize(
    "nonsense", [None, 7, "", "walk", "walk thief1", "x" * 10**6, ["roll"]], ids=type
)
def test_nonsense_is_refused_and_changes_nothing(nonsense):
    game = game_at()
    with pytest.raises(ft.IllegalMove):
        game.play(nonsense)
    assert game.history == []


def test_move_text_may_be_typed_loosely():
    game = ft.Game(TESTBY)
    game.play("  START  A6\n")
    assert game.history[0].move == "start a6"


def test_the_list_of_moves_is_the_callers_own():
    game = ft.Game(TESTBY)
    game.legal_moves().clear()
    assert len(game.legal_moves()) == 3


def test_undo_at_the_start_does_nothing():
    game = ft.Game(TESTBY)
    game.undo()
    assert game.player == "thief1"


@pytest.mark.parametrize("setting", [{"round_limit": 0}, {"leftover_percent": 101}, {"seed": "x"}])
def test_a_bad_setting_is_named(setting):
    with pytest.raises(ValueError, match=next(iter(setting))):
        ft.Game(TESTBY, **setting)


def test_an_unknown_piece_is_named():
    with pytest.raises(ValueError, match="officer9"):
        ft.Game(TESTBY).square_of("officer9")


def test_board_game_and_move_show_themselves():
    game = game_at(thief1="f4")
    game.play("roll 1")
    pictures = [thing._repr_svg_() for thing in (game.board, game, game.legal_moves()[0])]
    board, position, move = (list(ElementTree.fromstring(svg).itertext()) for svg in pictures)
    assert {"a", "k", "9", "20\N{NARROW NO-BREAK SPACE}000"} <= set(board)
    assert position[len(board) :] == ["2", "\N{MULTIPLICATION SIGN}3", "1"]  # from the back of the town
    assert move == ["drive b6 from c6"]


def test_a_towns_name_stays_text_in_its_picture():
    board = ft.Board.parse(town("P.H").text.replace('"Test"', "'<b a=\"1\">&'"))
    assert ElementTree.fromstring(board._repr_svg_()).get("aria-label") == '<b a="1">&'
