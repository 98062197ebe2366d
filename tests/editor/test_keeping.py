"""The town editor keeps what was wanted, and nothing else."""

import asyncio

import pytest
from disks import CAUSES, refusing
from pressing import press, texts

from fangtyven import Board, Game
from fangtyven import editor as town
from fangtyven.editor import drawer, wastebasket, workbench
from fangtyven.editor.draft import renamed
from tests.classroom.hand_ins import folder_of, zipped

VILLAGE, CITY = Board.load("village").text, Board.load("city").text


@pytest.fixture
def editor():
    editor = town.draw("en")
    yield editor
    assert editor.failure is None
    editor.close()


@pytest.fixture
def stored(work_folder):
    """The files of the towns, with the deleted ones left out."""
    top = work_folder / "saved" / "towns"
    names = lambda: (file.relative_to(top).as_posix() for file in top.rglob("*") if file.is_file())  # noqa: E731
    return lambda: sorted(name for name in names() if not name.startswith("deleted/"))


def type_name(editor, name):
    while editor.name.value:
        editor.name.value = editor.name.value[:-1]
    for letter in name:
        editor.name.value += letter


def listed(editor):
    return [label for label, (kind, _) in editor.towns.options if kind == "saved"]


def make(editor, name):
    editor.towns.value = "new", "village"
    type_name(editor, name)
    return editor.finish()


def test_typing_a_name_lists_one_town_as_it_stands(editor, stored):
    type_name(editor, "Roskilde")
    assert listed(editor) == listed(town.draw("en")) == ["Roskilde"]
    assert stored() == ["drafts/Roskilde.toml"]
    editor.field.value = editor.field.value.replace("Roskilde", "Å/Ø?") + "oops"
    assert listed(editor) == ["Å/Ø?"] and stored() == ["drafts/Å Ø.toml"]


@pytest.mark.parametrize("name", ["Roskilde", "roskile", "Ribe"])
def test_a_corrected_name_leaves_one_town_and_can_be_taken_back(editor, stored, name):
    first = make(editor, "Roskile")
    type_name(editor, name)
    assert listed(editor) == [name] and town.latest() == Board.parse(renamed(first.text, name))
    press(editor, "Use the old name")
    assert listed(editor) == ["Roskile"] and town.latest() == first
    type_name(editor, name)
    press(editor, "Save the town")
    assert stored() == [f"{name}.toml"]


def test_a_name_may_pass_through_or_be_another_towns(editor, stored):
    ribe = make(editor, "Ribe")
    editor.towns.value = "new", "city"
    editor.finish()
    type_name(editor, "Ribe Nord")
    type_name(editor, "Ribe")
    editor.finish()
    assert stored() == ["Ribe (2).toml", "Ribe.toml"] and Board.load("Ribe") == ribe
    assert editor.towns.label == "Ribe (2)"
    editor.towns.label = "Ribe"
    assert Board.parse(editor.text) == ribe


def test_a_slowly_typed_name_is_one_step_and_keeps_its_complaint(editor, monkeypatch):
    async def type_slowly(letters):
        for letter in letters:
            editor.name.value += letter
            await asyncio.sleep(0.01)

    monkeypatch.setattr(workbench, "TYPING_PAUSE", 0)
    make(editor, "Ri")
    asyncio.run(type_slowly("be"))
    press(editor, "Undo")
    assert listed(editor) == ["Ri"]
    with refusing():
        asyncio.run(type_slowly("be"))
    assert "The disk is full" in texts(editor)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"milk\neggs\n###\nsoap", "there is no map"),
        (b'[project]\nname = "x"', "there is no map"),
        (b" \n", "is empty"),
        (zipped({"a": VILLAGE}), "not plain text"),
        (b"{\\rtf1 " + VILLAGE.encode(), "not plain text"),
        (b"#" * 70_000, "too large"),
        (None, "a saved game"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_town_is_refused_and_leaves_nothing(editor, stored, tmp_path, data, cause):
    Game("village").save(tmp_path / "game.json")
    before = editor.text
    editor.guarded(editor.take)([("list.txt", data or (tmp_path / "game.json").read_bytes())])
    assert cause in texts(editor) and "list.txt" in texts(editor)
    assert stored() == [] and editor.text == before


@pytest.mark.parametrize(
    "text",
    [VILLAGE.replace("P", "x"), VILLAGE.replace("map", "mpa"), VILLAGE[:60], "####\nH..P\n####"],
    ids=["letter", "key", "cut off", "map alone"],
)
def test_a_town_with_mistakes_opens_to_be_mended_and_only_once(editor, stored, text):
    for _ in range(2):
        editor.take([("by.toml", text.encode())])
    assert editor.text == text and "to put right" in texts(editor) and len(stored()) == 1


def test_a_copy_leaves_the_town_as_it_was(editor):
    ribe = make(editor, "Ribe")
    press(editor, "Copy")
    editor.resize(1, 0)
    editor.finish()
    assert listed(editor) == ["Copy of Ribe", "Ribe"] and Board.load("Ribe") == ribe


def test_a_deleted_town_comes_back_whole_at_once_or_later(editor, stored):
    make(editor, "Odense")
    ribe = make(editor, "Ribe")
    editor.resize(1, 0)
    draft = editor.text
    for _ in range(2):  # a double click
        editor.delete_button.click()
    assert stored() == ["Odense.toml"] and listed(editor) == ["Odense"]
    press(editor, "Bring it back")
    assert editor.text == draft and Board.load("Ribe") == ribe and not wastebasket.bags()
    press(editor, "Delete")
    make(editor, "Ribe")
    later, other = town.draw("en"), town.draw("en")
    later.towns.label = other.towns.label = "Bring back a deleted town: Ribe"
    assert later.text == draft and "in another window" in texts(other)
    assert stored() == ["Odense.toml", "Ribe (2).toml", "Ribe.toml", "drafts/Ribe (2).toml"]


def test_the_wastebasket_keeps_the_last_ten(editor):
    for number in range(12):
        editor.name.value = f"By {number}"
        press(editor, "Delete")
    kept = [wastebasket.contents(bag)[0].stem for bag in wastebasket.bags()]
    assert kept == [f"By {number}" for number in range(11, 1, -1)]


def test_another_windows_work_is_neither_deleted_nor_renamed(editor):
    make(editor, "Ribe")
    (other := town.draw("en")).resize(1, 0)
    press(editor, "Delete")
    assert "changed in another window" in texts(editor)
    type_name(editor, "Odense")
    assert listed(editor) == ["Odense", "Ribe"] and drawer.Sheet("Ribe").seen == other.text


def test_what_the_first_release_stored_opens_whole(work_folder, stored):
    old = {
        "drafts/R.toml": renamed(VILLAGE, "Roskilde"),  # named by its first letter
        "Ribe.toml": renamed(VILLAGE, "Ribe"),
        "drafts/Ribe.toml": renamed(CITY, "Odense"),  # a copy, begun by renaming
        "drafts/My town.toml": "milk\neggs",
    }
    folder_of(work_folder / "saved" / "towns", {name: text.encode() for name, text in old.items()})
    editor = town.draw("en")
    for label, file in ("No name", "My town"), ("Roskilde", "R"), ("Odense", "Ribe"):
        editor.towns.label = label
        assert editor.text == old[f"drafts/{file}.toml"] and stored() == sorted(old)
    editor.finish()
    editor.towns.label = "Roskilde"
    editor.finish()
    editor.towns.label = "No name"
    press(editor, "Delete")
    assert stored() == ["Odense.toml", "Ribe.toml", "Roskilde.toml"]
    assert Board.load("Ribe") == Board.parse(old["Ribe.toml"])


@pytest.mark.parametrize("cause", CAUSES)
def test_a_town_that_cannot_be_saved_says_why_and_is_not_lost(editor, cause):
    ribe = make(editor, "Ribe")
    with refusing(cause):
        press(editor, "Save the town")
        assert f"Not saved! {CAUSES[cause]}" in texts(editor) and "Saved as" not in texts(editor)
        editor.resize(1, 0)
        wider = editor.text
        press(editor, "Text")
        assert "Not saved!" in texts(editor) and "Download" in texts(editor)
        press(editor, "Play here")
        assert editor.visited.town == Board.parse(wider)
        editor.back()
        editor.towns.value = "new", ""
    editor.towns.label = "Not saved: Ribe"
    assert town.draw("en").text == editor.text == wider and Board.load("Ribe") == ribe
    assert "Not saved" not in texts(editor)
