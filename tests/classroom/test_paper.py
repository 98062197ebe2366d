from html import escape, unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fangtyven import Board
from fangtyven.art import town
from fangtyven.classroom import paper
from fangtyven.launch import cli
from fangtyven.text import rulebook


@given(width=st.integers(1, 26), height=st.integers(1, 26), sheets=st.sampled_from(paper.SHEETS))
def test_the_sheets_hold_the_whole_board_once(width, height, sheets):
    board = Board("x", ("." * width,) * height, {}, (), "")
    layout, frame = paper.layout(board, sheets), town.frame(board)
    wide, high = paper.ROOM if layout.upright else reversed(paper.ROOM)
    assert len(layout.tiles) <= sheets
    assert layout.square >= max(6.9, paper.layout(board, 1).square)
    assert layout.tiles[0][:2] == pytest.approx(frame[:2])
    assert sum(t.width * t.height for t in layout.tiles) == pytest.approx(frame.width * frame.height)
    for tile in layout.tiles:
        assert tile.width * layout.square <= wide + 1e-6 and tile.height * layout.square <= high + 1e-6


@pytest.mark.parametrize("lang", ["da", "en"])
def test_the_card_has_every_published_rule_and_every_number(lang):
    text = unescape(paper.page(Board.load("village"), lang))
    for number in rulebook.NUMBERS:
        assert paper.card(number, lang)
        for mark, part in rulebook.parts(number, lang):
            assert (part in text) == (mark != "R" or number not in paper.FINE_PRINT)


def test_the_command_prints_any_board_and_its_name_stays_text(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "t.toml").write_text('name = "<i>By"\nmap = "P..H"')
    assert cli.main(["paper", "t.toml"]) == 0
    text = (tmp_path / "papirspil.html").read_text(encoding="utf-8")
    assert escape("<i>By") in text and "<i>By" not in text
    assert cli.main(["paper", "missing.toml", "--lang", "en"]) == 1
    assert "missing.toml" in capsys.readouterr().err
