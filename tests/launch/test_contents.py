import asyncio

import nbformat

from fangtyven.launch import lab
from fangtyven.launch.contents import InTurn


def test_a_notebook_that_is_read_while_it_is_saved_keeps_what_was_saved(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))  # where Jupyter keeps its signatures
    files = InTurn(root_dir=str(tmp_path))

    async def save(text):
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(text) for _ in range(50)])
        await files.save({"type": "notebook", "content": notebook}, "a.ipynb")

    async def two_tabs():
        await save("old")
        for text in map(str, range(10)):
            await asyncio.gather(save(text), files.get("a.ipynb"), files.get("a.ipynb"))
            assert nbformat.read(tmp_path / "a.ipynb", 4).cells[0].source == text

    asyncio.run(two_tabs())
    assert any(
        word.endswith(f"={InTurn.__module__}.InTurn") for word in lab.command(tmp_path, "da", [])
    )
