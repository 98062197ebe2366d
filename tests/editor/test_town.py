import pytest
from hypothesis import given
from hypothesis import strategies as st
from pressing import pixel, press, texts

from fangtyven import Board, BoardError
from fangtyven import editor as town
from fangtyven.editor import drawer, fairness
from fangtyven.editor.draft import Draft
from fangtyven.editor.review import advice, review, squares_of
from fangtyven.model.board import PLACES
from fangtyven.table.setup import own_towns

VILLAGE = Board.load("village")


@pytest.fixture
def editor():
    editor = town.draw("en")
    yield editor
    assert editor.failure is None
    editor.close()


def drag(editor, brush, start, end=None):
    if editor.palette.brush != brush:
        editor.palette.buttons[brush].click()
    for event, square in ("mouse_down", start), ("mouse_up", end or start):
        editor.easel.canvas._handle_custom_msg({"event": event, **pixel(editor.easel, square)}, [])


def board_of(editor):
    return Board.parse(editor.field.value)


@pytest.mark.parametrize("name", ["village", "city"])
def test_a_draft_holds_all_of_a_town(name):
    draft = Draft.read(Board.load(name).text)
    assert Board.parse(draft.text) == Board.load(name)
    assert review(draft).mistakes == list(advice(Board.load(name))) == []


def test_every_mistake_is_marked_at_once():
    draft = Draft.read('''name = "x"
        map = """
        H#..x.
        ##.P.B
        O.....
        ..##
        """
        [loot]
        f3 = 1500
        c2 = 1000
        [[tram]]
        name = "red"
        route = ["a1", "d1"]
        stops = ["a1"]''')
    picture, mistakes = review(draft)
    assert {mistake.key[6:]: squares_of(mistake, picture) for mistake in mistakes} == {
        "letter": ["e4"],
        "ragged": ["a1", "b1", "c1", "d1", "e1", "f1"],
        "no_door": ["a4"],
        "station_doors": ["d3", "c3", "e3", "d2", "d4"],
        "no_sum": ["a2"],
        "bad_sum": ["f3"],
        "sum_without_bank": ["c2"],
        "tram_off_street": ["c1"],
    }


@given(
    st.lists(
        st.tuples(st.integers(0, len(VILLAGE.text)), st.text('#.PHBxæß"\\\n =1', max_size=2)),
        max_size=3,
    )
)
def test_whatever_is_typed_the_review_agrees_with_the_board_file(edits):
    text = VILLAGE.text
    for place, typed in edits:
        text = text[:place] + typed + text[place + 1 :]
    try:
        board = Board.parse(text)
    except BoardError:
        board = None
    if draft := Draft.read(text):
        assert Draft.read(draft.text) == draft
        assert bool(review(draft).mistakes) == (board is None)
    else:
        assert board is None


@given(
    st.lists(st.tuples(st.sampled_from(sorted(VILLAGE.places)), st.sampled_from([*PLACES])), max_size=8)
)
def test_painting_keeps_sums_and_buildings_together(strokes):
    draft = Draft.read(VILLAGE.text)
    for square, letter in strokes:
        draft = draft.painted([square], letter, 2000)
    assert set(draft.loot) == set(draft.ground().squares("bank", "post office"))
    assert len(draft.ground().squares("station")) <= 1
    assert Draft.read(draft.text) == draft


def test_painting_a_town(editor):
    drag(editor, ".", "c5", "j5")
    editor.palette.sum.value = 12000
    drag(editor, "B", "d6")
    for stop in "b2", "k2", "k7", "f2":
        drag(editor, "tram", stop)
    board = board_of(editor)
    assert board.rows[3] == "H..........#" and board.loot == {"d6": 12000}
    (tram,) = board.trams
    assert (tram.name, len(tram.squares), tram.stops) == ("red", 15, ("b2", "k2", "k7", "f2"))
    drag(editor, "tram", "f2")
    assert "f2" not in board_of(editor).stops
    press(editor, "Remove the line")
    assert not board_of(editor).trams
    for _ in range(6):
        editor.undo_button.click()
    assert not board_of(editor).loot and board_of(editor).rows[3] == "H..........#"
    editor.undo_button.click()  # a drag is one step
    assert board_of(editor).rows[3] == "H.########.#" and editor.undo_button.disabled


def test_a_mistake_is_marked_and_stops_play(editor):
    drag(editor, "H", "f5")
    assert "f5 has no door" in editor.findings.value and editor.easel.shapes
    assert all(button.disabled for button in editor.needing_a_town)
    drag(editor, ".", "f6")
    assert not editor.easel.shapes and not any(button.disabled for button in editor.needing_a_town)


def test_resizing_keeps_the_names_of_squares(editor):
    for _ in range(3):
        editor.resize(1, 1)
    assert (editor.easel.board.width, editor.easel.board.height) == (15, 11)
    assert board_of(editor).station == "f3"
    with pytest.raises(BoardError):
        editor.resize(12, 0)


def test_text_that_cannot_be_read_is_kept_and_never_painted_over(editor):
    broken = editor.field.value.replace("[loot]", "[loot]\nd6 = 20 kr")
    editor.field.value = broken
    drag(editor, ".", "c5", "j5")
    assert editor.field.value == broken and "d6" in editor.findings.value
    again = town.draw("en")
    assert again.field.value == broken and again.failure is None


def test_a_finished_town_is_found_by_the_set_up_screen(editor):
    assert town.latest() == VILLAGE
    editor.name.value = "Å/Ø: by?"
    board = editor.finish()
    assert [file.name for file in own_towns()] == ["Å Ø by.toml"]
    assert drawer.stems() == ["Å Ø by"]
    drag(editor, "H", "f5")  # a draft with a mistake leaves the finished town as it was
    assert town.latest() == board == Board.load(own_towns()[0])


def test_no_town_replaces_another(editor):
    first = editor.finish()
    other_window = town.draw("en")
    drag(editor, "H", "l5")
    drag(other_window, "H", "l4")
    editor.towns.value = "new", "village"
    copy = editor.finish()
    assert first.name == copy.name and {Board.load(file) for file in own_towns()} == {first, copy}
    hideouts = {Board.parse(drawer.Sheet(stem).seen).squares("hideout") for stem in drawer.stems()}
    assert hideouts == {("a5", "l5"), ("a5", "l4"), VILLAGE.squares("hideout")}


def test_a_town_from_a_file(editor):
    editor.take([("by.toml", VILLAGE.text.encode("utf-16"))])
    assert board_of(editor) == VILLAGE and drawer.stems() == [VILLAGE.name]


def test_drawing_goes_on_when_nothing_can_be_saved(editor, work_folder):
    (work_folder / "saved").write_text("in the way")
    drag(editor, "H", "l5")
    assert "could not be saved" in editor._trouble.value
    assert "l5" in board_of(editor).squares("hideout")


@pytest.mark.slow
def test_playing_and_measuring(editor, monkeypatch):
    monkeypatch.setattr(fairness, "GAMES", (3,))
    press(editor, "Play here")
    assert editor.visited.town == board_of(editor)
    press(editor, "← Back to drawing")
    press(editor, "Is it fair?")
    press(editor, "Measure")
    assert "nobody got any money" in texts(editor)
    editor.back()
    editor.towns.value = "new", "village"
    press(editor, "Is it fair?")
    press(editor, "Measure")
    assert editor.measured[-1].win_rate().text("en") in texts(editor)
    assert "Before: 100.0%" in texts(editor)
