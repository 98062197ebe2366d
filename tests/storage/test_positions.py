"""Games that begin in the middle, and their files."""

import json
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from towns import DATA, TESTBY

import fangtyven as ft

SAMPLE = DATA / "formats" / "game-2.json"


def play_on(game, moves, seed):
    dice = random.Random(seed)
    while not game.over and len(game.history) < moves:
        game.play(dice.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize("seed", range(3))
def test_a_game_from_any_position_is_saved_and_goes_on_with_the_same_dice(seed, tmp_path):
    whole = play_on(ft.Game(TESTBY, 3, seed, round_limit=60, leftover_percent=50), 10**4, seed)
    for position in [step.before for step in whole.history[1::9]] + [whole.state]:
        game = play_on(ft.Game.from_position(position, seed=5), 3, seed)
        game.save(tmp_path / "game.json")
        loaded = ft.Game.load(tmp_path / "game.json")
        assert loaded.start == position
        assert play_on(loaded, 9, seed).history == play_on(game, 9, seed).history


def test_only_a_game_that_needs_it_is_version_2(tmp_path):
    start = ft.Game("village", round_limit=9).state
    for position, version in (start, 1), (start._replace(round=2), 2):
        ft.Game.from_position(position).save(tmp_path / "game.json")
        assert json.loads((tmp_path / "game.json").read_bytes())["version"] == version


def test_format_2_is_read_right():
    game = ft.Game.load(SAMPLE)
    assert (game.start.square_of("thief1"), game.start.rides[0].piece) == ("f2", "thief2")
    assert (game.scores()["police"], game.player, game.state.phase) == (3500, "thief1", "sentence")


def test_what_is_no_position_is_refused():
    with pytest.raises(ValueError, match="village"):
        ft.Game.from_position("village")


def places_in(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places_in(value[key], (*path, key))


ODD = [
    None,
    -1,
    0,
    7,
    10**30,
    1.5,
    "",
    "z99",
    "a1",
    "f6",
    "car",
    "thief2",
    "jail",
    "carry",
    "waiting",
    [],
    {},
]


@settings(max_examples=200)
@given(st.data(), st.sampled_from(ODD))
def test_an_edited_position_is_refused_or_can_be_played(tmp_path, data, odd):
    record = json.loads(SAMPLE.read_bytes()) | {"moves": [], "rules": {}}
    *path, last = "position", *data.draw(st.sampled_from(list(places_in(record["position"]))))
    place = record
    for key in path:
        place = place[key]
    place[last] = odd
    (tmp_path / "game.json").write_text(json.dumps(record))
    with suppress(ft.SaveError):
        assert play_on(ft.Game.load(tmp_path / "game.json"), 30, seed=1)._repr_svg_()


def test_the_order_of_keys_makes_no_difference(tmp_path):
    record = json.loads(SAMPLE.read_bytes(), object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert ft.Game.load(tmp_path / "game.json").state.police == ft.Game.load(SAMPLE).state.police
