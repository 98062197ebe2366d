import json
from datetime import datetime, timedelta, timezone

import pytest
from towns import DATA

import fangtyven as ft
from fangtyven.classroom.collecting import Pile
from fangtyven.classroom.overview import Overview
from fangtyven.invent.findings import finding
from fangtyven.storage import handin, inventions

GAME, HAND_IN = (DATA / "formats" / name for name in ("game-3-sliders.json", "hand-in-3-poster.json"))
SOURCE = json.loads(HAND_IN.read_bytes())["answers"]["invent-sliders"]["source"]


def test_a_game_with_sliders_opens_and_goes_on_with_no_code(tmp_path):
    game = ft.Game.load(GAME)
    assert (len(game.history), [thief.money for thief in game.state.thieves]) == (33, [6000, 500])
    assert (game.rules.sentence(2), game.rules.haul(10_000), game.rules.round_limit) == (6, 15_000, 12)
    while not game.over:
        game.play(game.suggest("easy"))
    game.save(tmp_path / "a.json")
    assert json.loads((tmp_path / "a.json").read_bytes())["sliders"] == {"sentence": 300, "haul": 150}
    assert ft.Game.load(tmp_path / "a.json").scores() == game.scores()


@pytest.mark.parametrize(
    "sliders",
    [
        [],
        {"jail": 300},
        {"round_limit": 5},
        {"haul": "150"},
        {"haul": 200},
        {"fare": 0},
        {"haul": 10**9},
    ],
)
def test_sliders_that_the_game_was_not_played_with_are_refused(tmp_path, sliders):
    (tmp_path / "a.json").write_text(json.dumps(json.loads(GAME.read_bytes()) | {"sliders": sliders}))
    with pytest.raises(ft.SaveError, match="sliders"):
        ft.Game.load(tmp_path / "a.json")


def test_a_stored_poster_opens_whole():
    ((_, poster),) = inventions.held_in(handin.read(HAND_IN).answers["invent-sliders"])
    assert (poster.title, poster.rule.sliders, poster.played) == ("Lås dem inde", {"sentence": 300}, 9)
    assert finding(poster.measured, "length")[:3] == (12.225, 10.695, 67)
    assert json.loads(poster.text()) == json.loads(SOURCE)


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ('"version":1', '"version":2'),
        ('"sentence":300', '"sentence":9000'),
        ('"round_limit":0', '"round_limit":99999'),
        ('"given":1', '"given":"train"'),
        ('"length":"less"', '"length":"kortere"'),
        ('"length":"less",', ""),
        ('"rounds":[', '"rounds":[5,'),
        ('"played":9', '"played":true'),
        ('"causes":{}', '"causes":{"endless":["weather"]}'),
        ('"measured":', '"maalt":'),
        ("}", ""),
    ],
)
def test_a_damaged_poster_costs_only_itself(tmp_path, sound, damaged):
    assert sound in SOURCE
    old, new = (
        json.dumps(text, ensure_ascii=False) for text in (SOURCE, SOURCE.replace(sound, damaged))
    )
    (tmp_path / "a.json").write_text(HAND_IN.read_text("utf-8").replace(old, new), "utf-8")
    overview = Overview(Pile(tmp_path), "en")
    assert "The saved rule cannot be read" in overview.html()
    assert list(overview.pupils[0].work.scenes) == ["5.3/1"]


def test_times_in_another_zone_are_the_same_times():
    text = HAND_IN.read_text("utf-8")
    work = handin.parse(text, "a.json")
    in_india = datetime.fromisoformat(work.time).astimezone(timezone(timedelta(hours=5.5)))
    assert text.count(work.time) > 1
    assert handin.parse(text.replace(work.time, str(in_india)), "a.json") == work
