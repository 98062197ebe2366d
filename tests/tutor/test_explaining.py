"""An error in an ordinary cell is explained from what was there."""

import linecache

import pytest

from fangtyven.tutor.explaining import explain


def explained(*cells, lang="en"):
    """Run the cells as a notebook does. The last one must fail."""
    names = {"__name__": "__main__"}
    with pytest.raises(Exception) as caught:
        for number, cell in enumerate(cells):
            file = f"<cell {number}>"
            linecache.cache[file] = len(cell), None, cell.splitlines(keepends=True), file
            exec(compile(cell, file, "exec"), names)
    return explain(cells[-1], caught.value, lang)


def test_a_lost_quote():
    assert explained('print("Stop)', lang="da").startswith('Linje 1: `print("Stop)`\nEn tekst skal')


def test_a_name_from_an_earlier_cell():
    assert "Did you mean `loot`?" in explained("loot = 5", "print(lot)")


def test_the_cell_is_not_run_again(capsys):
    explained("print('once')\nprint(1 / 0)")
    assert capsys.readouterr().out == "once\n"
