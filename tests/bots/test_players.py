import pytest

import fangtyven as ft
from fangtyven.bots.players import play_out, player
from fangtyven.bots.pupil import Bot
from fangtyven.match.seats import Seats
from fangtyven.model.errors import SettingError


@pytest.mark.parametrize("name", ["hard", "Hard", " HARD\n"])
def test_a_level_is_spelt_the_same_ways_everywhere(name):
    game = ft.Game("village", seed=1)
    assert player(name) == player(name, "thief") == "hard"
    assert game.suggest(name) == game.suggest("hard")
    assert Seats({"thief": name}).wished == {"thief": "hard"}


def test_a_misspelt_level_is_refused_for_a_seat_and_is_a_broken_bot_in_a_tournament():
    with pytest.raises(SettingError, match=r"thief.*hadr"):
        player("hadr", "thief")
    assert isinstance(player("hadr"), Bot)


def test_a_level_plays_a_game_out_as_it_would_suggest():
    game = ft.Game("village", seed=3, round_limit=6)
    while not game.over:
        game.play(game.suggest("easy"))
    played = play_out(ft.Game("village", seed=3, round_limit=6), "easy")
    assert [step.move for step in played.history] == [step.move for step in game.history]
