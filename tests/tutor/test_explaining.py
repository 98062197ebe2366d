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


def test_a_crash_in_an_earlier_cells_function_quotes_that_cell_and_its_values():
    said = explained("def share(n, k):\n    return n / k", "share(6, 0)")
    assert said.startswith("Line 2: `return n / k`\n`n` is a number: `6`. `k` is a number: `0`.")


def test_a_name_that_an_earlier_cell_took():
    assert "run `del max` once" in explained("max = 3", "max(1, 2)")


def test_a_name_is_not_taken_for_one_of_pythons():
    assert "put quotes around it" in explained("name = Rune")


def test_a_cell_that_cannot_be_run_gets_no_wild_guess():
    assert "stops too soon" in explained("loot = 5 +")


@pytest.mark.parametrize(
    ("cell", "says"),
    [
        ("hej med dig", '`print("hej med dig")`'),
        ("Hej verden!", '`print("Hej verden!")`'),
        ("loot 5000", "put `=` between"),
        ("ifdie == 6:\n    print(1)", "a space after `if`"),
        ("a = 1 print(a)", "new line just before `print`"),
        ("printloot)", "`print(loot)`"),
        ("stops = []\nstops,append(1)", "needs a dot"),
        ("stops = []\nprint(stops,loot)", "does not know the name `loot`"),
        ("hidden, square = {'a1': 5}, 'a1'\nhidden.square", "`[square]`"),
        ("hidden = {'a1': 5}\nhidden.a1", '`["a1"]`'),
        ("hidden, square = {'a1': 5}, 'b2'\nhidden.square", "has nothing called"),
    ],
)
def test_a_slip_of_the_fingers(cell, says):
    assert says in explained(cell)
