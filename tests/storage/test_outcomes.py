"""Guesses and puzzles are kept like answers, but are never taken for exercises."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from towns import DATA

from fangtyven.scenes import badges
from fangtyven.storage import chances, handin, identity, progress, pupils
from fangtyven.storage.outcomes import Outcome
from fangtyven.storage.progress import note_scene


def rights(pupil):
    return {name: outcome.right for name, outcome in pupil.scenes().items()}


def take_a_break():
    pupils.write_record(pupils.root() / progress.SEEN, time=0)


def test_the_first_guess_counts_and_a_puzzle_stays_solved():
    anna = progress.switch_to("Anna")
    for right in False, True, False:
        note_scene("5.3/1", right)
        note_scene("5a", right)
    assert rights(anna) == {"5.3/1": False, "5a": True}
    assert not anna.exercises() and anna.has_work() and not anna.work().answers


def test_a_badge_takes_every_rule_guessed_and_every_puzzle_solved():
    anna = progress.switch_to("Anna")
    for name in "4.1/1", "4.2/3", "4.3/1", "4a", *(f"6.{n}/1" for n in range(1, 8)):
        note_scene(name, False)
    note_scene("6a", True)
    assert {"4.1", "4.2", "6a"} < badges.done(anna) and "4a" not in badges.done(anna)
    assert badges.earned(anna) == []
    note_scene("4a", True)
    assert badges.earned(anna) == [4]


def test_badges_load_no_scene_and_no_widget():
    program = "import sys, fangtyven.scenes.badges; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"ipywidgets", "fangtyven.scenes.building"} & set(loaded)


def test_nameless_guesses_go_to_the_first_name_only():
    note_scene("1.1/1", True)
    anna, bo = progress.switch_to("Anna"), progress.switch_to("Bo")
    assert rights(anna) == {"1.1/1": True} and not rights(bo) and not rights(pupils.nobody())


def test_after_a_break_a_guess_waits_for_whoever_says_their_name():
    anna = progress.switch_to("Anna")
    take_a_break()
    note_scene("1.1/1", True)
    note_scene("1.2/1", True)  # by somebody who leaves without a name
    take_a_break()
    note_scene("1.1/1", False)
    assert rights(progress.switch_to("Bo")) == {"1.1/1": False} and not rights(anna)


def test_guesses_travel_in_a_hand_in_and_follow_a_corrected_name(work_folder):
    progress.switch_to("Ana")
    assert json.loads(progress.current().work().text())["version"] == 2  # as earlier releases read
    note_scene("5.3/1", False)
    text = progress.hand_in(progress.current(), "da").text()
    assert json.loads(text)["version"] == 3
    shutil.rmtree(work_folder / "saved")
    anna = progress.switch_to("Anna")
    note_scene("5a", True)
    ana = progress.load(handin.parse(text, "ana.json"))
    assert rights(progress.rename(ana, "Anna", anna)) == {"5.3/1": False, "5a": True}


def test_a_pair_that_parts_with_one_file_stays_two():
    shared = handin.HandIn("Anna", {}, ids=("a",), scenes={"1.1/1": Outcome()})
    bo = identity.renamed(shared, "Bo")
    assert identity.same_pupil(bo, shared)
    assert not identity.same_pupil(bo, replace(shared, scenes={**shared.scenes, "1a": Outcome()}))


@pytest.mark.parametrize("scenes", [[], {"../x": {}}, {"5a": 1}, {"5a": {"right": "yes"}}])
def test_damaged_scenes_are_named(scenes):
    record = json.loads(handin.HandIn("Anna", {}).text()) | {"scenes": scenes}
    with pytest.raises(handin.HandInError, match="scenes"):
        handin.parse(json.dumps(record), "anna.json")


def test_a_damaged_file_of_guesses_is_set_aside():
    anna = progress.switch_to("Anna")
    (anna.folder / pupils.SCENES).write_text("{")
    assert badges.done(anna) == set()
    note_scene("1a", True)
    assert badges.done(anna) == {"1a"} and list(anna.folder.glob("*.damaged"))


def test_the_version_3_samples_open():
    work = handin.read(DATA / "formats" / "hand-in-3.json")
    shutil.copytree(DATA / "formats" / "progress-3", pupils.root())
    assert work.scenes == progress.current().scenes() and badges.earned(progress.current()) == [4]
    assert work.moved_scenes == progress.current().work().moved_scenes == ("3f9c1be07a5d2c48",)
    assert [name for name, outcome in work.scenes.items() if not outcome.right] == ["4.2/2", "5a"]
    assert chances.guesses(work.scenes) == {"jail-due": ("larger", "due", True)}
