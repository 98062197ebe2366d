import json
from pathlib import Path

import pytest

import fangtyven as ft

DATA = Path(__file__).parent.parent / "data"


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_every_step_agrees_with_the_record(number):
    lines = (DATA / "games" / f"game{number}.jsonl").read_text().splitlines()
    settings, *steps, result = map(json.loads, lines)
    game = ft.Game(ft.Board.load(DATA / settings.pop("board")), **settings)
    for step in steps:
        assert game.player == step["player"]
        assert sorted(map(str, game.legal_moves())) == step["legal"]
        events = game.play(step["move"])
        assert all(event.text("da") != event.text("en") for event in events)
    assert game.over
    assert game.scores() == result["scores"]
