import json
import os

import pytest
from towns import DATA

import fangtyven as ft

SAMPLE = DATA / "formats" / "game-1.json"
TEXT = SAMPLE.read_text(encoding="utf-8")


def changed(**fields):
    return json.dumps(json.loads(TEXT) | fields)


def test_format_1_opens_whole_and_goes_on_with_its_dice():
    game = ft.Game.load(SAMPLE)
    assert (len(game.history), game.board.name, game.state.round_limit) == (60, "Testby", 15)
    assert (game.names, game.bots) == ({"thief1": "Åse", "police": "Bjørn"}, {"thief3": "easy"})
    assert game.scores() == {"police": 2000, "thief1": 3500, "thief2": 0, "thief3": 4000}
    while len(dice := [step.move.number for step in game.history[60:] if step.move.kind == "roll"]) < 6:
        game.play("roll" if "roll" in game.legal_moves() else game.legal_moves()[-1])
    assert dice == [3, 4, 1, 1, 2, 5]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_save_that_has_been_through_an_editor(tmp_path, encoding):
    (tmp_path / "a.json").write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    game = ft.Game.load(tmp_path / "a.json")
    assert (game.state, game.names["thief1"]) == (ft.Game.load(SAMPLE).state, "Åse")


BAD = {
    "empty": ("", "save.cut_off"),
    "cut off": (TEXT[:500], "save.cut_off"),
    "a notebook": ('{"cells": []}', "save.foreign"),
    "a list": ("[1]", "save.foreign"),
    "prose": ("Dear diary", "save.foreign"),
    "nested": ("[" * 100_000, "save.foreign"),
    "newer": (changed(version=4), "save.newer"),
    "figures": (changed(figures=["cat"]), "save.bad_field"),
    "no version": (changed(version="one"), "save.bad_field"),
    "no moves": (changed(moves=None), "save.bad_field"),
    "odd names": (changed(names={"police": 1}), "save.bad_field"),
    "nine thieves": (changed(thieves=9), "save.damaged"),
    "a path as town": (changed(board="city"), "save.damaged"),
    "illegal move": (changed(moves=["start a6", "pass"]), "save.bad_move"),
    "odd move": (changed(moves=[{}]), "save.bad_move"),
    "huge": (" " * 2_000_001, "file.too_large"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_explained_and_left_as_it_is(tmp_path, name):
    text, key = BAD[name]
    file = tmp_path / "friday.json"
    file.write_text(text, encoding="utf-8")
    with pytest.raises(ft.SaveError, match="friday") as caught:
        ft.Game.load(file)
    assert caught.value.key == key
    assert caught.value.text("en") != caught.value.text("da")
    assert file.read_text(encoding="utf-8") == text


@pytest.mark.parametrize("name", ["a notebook", "newer", "cut off"])
def test_saving_never_replaces_a_file_that_it_cannot_read(tmp_path, name):
    (tmp_path / "a.json").write_text(BAD[name][0], encoding="utf-8")
    with pytest.raises(ft.SaveError):
        ft.Game("village").save(tmp_path / "a.json")
    assert (tmp_path / "a.json").read_text(encoding="utf-8") == BAD[name][0]


def test_a_failed_save_leaves_the_old_one_and_no_litter(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "a.json").write_text(TEXT, encoding="utf-8")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(ft.SaveError, match="No space left"):
        ft.Game("village").save(tmp_path / "a.json")
    assert [file.read_text(encoding="utf-8") for file in tmp_path.iterdir()] == [TEXT]


def test_a_missing_folder_cannot_be_saved_in(tmp_path):
    with pytest.raises(ft.SaveError):
        ft.Game("village").save(tmp_path / "nowhere/a.json")
    assert list(tmp_path.iterdir()) == []


def test_a_level_that_was_typed_in_is_still_the_computers(tmp_path):
    (tmp_path / "a.json").write_text(changed(bots={"police": " Easy", "thief1": "Min()"}))
    assert ft.Game.load(tmp_path / "a.json").bots == {"police": "easy", "thief1": "Min()"}
