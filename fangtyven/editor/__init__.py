"""Draw your own town: `draw()` is the editor, and `latest()` gives the town that it saved last."""

from typing import TYPE_CHECKING

from fangtyven.editor.drawer import latest

if TYPE_CHECKING:
    from fangtyven.editor.editor import Editor

__all__ = ["draw", "latest"]


def draw(lang: str | None = None) -> "Editor":
    """The editor, as a widget. It opens the town that was drawn on last."""
    from fangtyven.editor.editor import Editor

    return Editor(lang)
