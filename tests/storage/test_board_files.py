import codecs
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from towns import DATA, TESTBY

import fangtyven as ft

CLEAN = (DATA / "testby.toml").read_text().replace("Testby", "Tæstby")


def load(tmp_path, data):
    (tmp_path / "town.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
    return ft.Board.load(tmp_path / "town.toml")


def test_format_1_is_read_right():
    assert (TESTBY.name, TESTBY.width, TESTBY.height, TESTBY.station) == ("Testby", 11, 9, "d5")
    assert TESTBY.loot == {"d7": 20000, "c3": 2000, "i3": 6000, "j9": 7000}
    assert TESTBY.squares("train") == ("c9", "i1")
    assert TESTBY.trams[1].squares[3:7] == ("e8", "f8", "f7", "f6")
    assert [tram.name for tram in TESTBY.stops["f6"]] == ["red", "blue"]


AS_SAVED = {
    "byte-order mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "two byte-order marks": codecs.BOM_UTF8 * 2 + CLEAN.encode(),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "UTF-16, big end first": CLEAN.encode("utf-16-be"),
    "indented": "".join(f"\t  {line}\n" for line in CLEAN.splitlines()),
    "trailing spaces": CLEAN.replace("\n", "  \n"),
    "blank lines": CLEAN.replace('"""', '\n\n"""\n\n').replace('map = \n\n"""', 'map = """'),
    "small letters": CLEAN.lower().replace("tæstby", "Tæstby"),
    "capitals": CLEAN.upper().replace("TÆSTBY", "Tæstby"),
    "curled quotes": CLEAN.replace(' "', " “").replace('"', "”"),
    "hard spaces": CLEAN.replace(" ", "\xa0"),
    "joined dots": CLEAN.replace("...", "…"),
    "a version": "version = 1\n" + CLEAN,
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_file_as_people_save_it_is_the_same_town(tmp_path, way):
    board = load(tmp_path, AS_SAVED[way])
    assert board == ft.Board.parse(CLEAN)
    assert (board.name, board.rows, board.loot, board.trams) == (
        "Tæstby",
        TESTBY.rows,
        TESTBY.loot,
        TESTBY.trams,
    )


MISTAKES = [
    ("#.###.....#", "#.###....#", "ragged", "4"),
    ("##T###H##B#", "##T###H##B", "ragged", "9"),
    ("#.###.....#", "#.###..X..#", "letter", "h4"),
    ("#.###.....#", "#.### ....#", "letter", "f4"),
    ("[loot]", "[lot]", "misspelt", '"loot"'),
    ('stops = ["b6"', 'stop = ["b6"', "misspelt", '"stops"'),
    ("[loot]", "colour = 1\n[loot]", "unknown_key", "colour"),
    ("[loot]", "", "stray_sum", "d7"),
    ("d7 = 20000\n", "", "no_sum", "d7"),
    ("d7 = 20000", "d7 = 20.000", "bad_sum", "20.000"),
    ("d7 = 20000", "d7 = 20,000", "bad_sum", "20,000"),
    ("d7 = 20000", "d7 = 20 000 kr", "bad_sum", "d7"),
    ("d7 = 20000", "d7 = 2500", "bad_sum", "2500"),
    ("d7 = 20000", "d7 = 0", "bad_sum", "d7"),
    ("d7 = 20000", "d7 = true", "bad_sum", "d7"),
    ("d7 = 20000", "d7 = 9000000", "bad_sum", "1000000"),
    ("d7 = 20000", "d7 = 20000\nD7 = 1000", "twice", "d7"),
    ("d7 = 20000", "d7 = 20000\nd7 = 1000", "twice_on_line", "16"),
    ("d7 = 20000", "d3 = 20000", "sum_without_bank", "d3"),
    ("d7 = 20000", "d77 = 20000", "no_square", "d77"),
    ('"f6", "j6"]', '"f7", "j6"]', "stop_off_line", "f7"),
    ('["b6", "j6"]', '["b6", "j8"]', "tram_bends", "j8"),
    ('["b6", "j6"]', '["b7", "j7"]', "tram_off_street", "c7"),
    ('["b6", "j6"]', '"b6"', "tram_list", "route"),
    ('"blue"', '"RED"', "same_tram", "red"),
    ('name = "red"\n', "", "tram_lacks", "name"),
    ("#P#", "###", "no_station", "P"),
    ("#A#", "#P#", "second_station", "h5"),
    ("#G#.S", "#A#.S", "second_agency", "h7"),
    ("#.#P#", "#..P#", "station_doors", "c5"),
    ("#G#F", "HG#F", "no_door", "a1"),
    ('name = "Tæstby"', "name = Tæstby", "syntax", "1"),
    ('name = "Tæstby"', "", "lacks", "name"),
    ('#\n"""', "#\n", "unclosed", "2"),
    ('name = "Tæstby"', 'version = 3\nname = "x"', "version", "3"),
    ("#.........H\n", "#.........H\n" * 19, "too_large", "26"),
]


@pytest.mark.parametrize(("old", "new", "kind", "named"), MISTAKES)
def test_a_mistake_is_named_in_both_languages(tmp_path, old, new, kind, named):
    with pytest.raises(ft.BoardError) as caught:
        load(tmp_path, CLEAN.replace(old, new, 1))
    assert caught.value.key == f"board.{kind}"
    assert named in caught.value.text("da")
    assert named in caught.value.text("en")
    assert caught.value._render_traceback_() == [caught.value.text("da")]


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"#" * 64_001, "file.too_large"),
        (b"PK\x03\x04\0\0", "board.not_text"),
        (b"a = " + b"[" * 20_000, "board.not_text"),
        (b"", "board.lacks"),
    ],
    ids=["large", "Word", "nested", "empty"],
)
def test_a_file_that_is_no_town(tmp_path, data, key):
    with pytest.raises(ft.BoardError) as caught:
        load(tmp_path, data)
    assert caught.value.key == key


def test_a_missing_file_a_folder_and_a_number(tmp_path):
    for source, key in (
        (tmp_path / "x", "file.missing"),
        (tmp_path, "file.folder"),
        (3, "board.not_a_board"),
    ):
        with pytest.raises(ft.BoardError) as caught:
            ft.Board.load(source)
        assert caught.value.key == key


@settings(max_examples=300)
@given(st.integers(0, len(CLEAN)), st.integers(0, 9), st.text('#.PHB"[]=,\n\\ a1{}æ\0', max_size=4))
def test_any_slip_of_the_finger_loads_or_is_explained(at, removed, typed):
    try:
        board = ft.Board.parse(CLEAN[:at] + typed + CLEAN[at + removed :])
    except ft.BoardError as error:
        assert error.text("da") != error.text("en")
    else:
        again = pickle.loads(pickle.dumps(board))
        assert (again.name, again.rows, again.loot, again.trams) == (
            board.name,
            board.rows,
            board.loot,
            board.trams,
        )


def test_a_version_in_quotes_is_shown_with_them():
    with pytest.raises(ft.BoardError, match='version = "2"'):
        ft.Board.parse('version = "2"\n' + ft.Board.load("village").text)
