"""The tutor's HTML. All that a pupil typed or printed is escaped here."""

import re
from functools import cache
from html import escape
from pathlib import Path

from fangtyven.storage.answers import FAILED, NOT_STARTED, PASSED

DAMAGED = "damaged"
SIGNS = {PASSED: "✓", FAILED: "✎", NOT_STARTED: "○", DAMAGED: "!"}  # colour is never the only cue
MOST_LINES = 40

# A kernel can change a cell only while that cell runs, so a button must do it in the page. It selects
# all and pastes, as the pupil could; the editor's undo therefore takes it back.
PASTE = """
const editor = this.closest('.jp-Cell')?.querySelector('.jp-InputArea .cm-content');
if (editor) {
  const mac = /Mac|iPad|iPhone/.test(navigator.platform), sent = {bubbles: true, cancelable: true};
  editor.focus();
  editor.dispatchEvent(new KeyboardEvent('keydown', {...sent, key: 'a', metaKey: mac, ctrlKey: !mac}));
  const paste = new Event('paste', sent);
  paste.clipboardData = {types: ['text/plain'], getData: () => this.dataset.cell};
  editor.dispatchEvent(paste);
} else {
  this.nextElementSibling.hidden = false;
}
"""


@cache
def style_sheet() -> str:
    return f"<style>{Path(__file__).with_name('tutor.css').read_text(encoding='utf-8')}</style>"


def inline(text: str) -> str:
    """
    >>> inline("Is `a < b`?")
    'Is <code>a &lt; b</code>?'
    """
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text, quote=False))


def paragraphs(text: str) -> str:
    return "".join(f"<p>{inline(line)}</p>" for line in text.split("\n"))


def listing(code: str) -> str:
    return f"<pre>{escape(code)}</pre>"


def shortened(printed: str) -> str:
    lines = [line[:300] for line in printed.rstrip("\n").split("\n")]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 10 : -9] = ["..."]
    return "\n".join(lines)


def class_of(status: str) -> str:
    return f"ft-{status.replace(' ', '-')}"


def paste_button(label: str, cell: str) -> str:
    """Puts `cell` in place of the cell above. Outside JupyterLab, it shows the text to copy instead."""
    return (
        f'<button class="jupyter-button ft-button" data-cell="{escape(cell)}" '
        f'onclick="{escape(PASTE)}">{escape(label)}</button><pre hidden>{escape(cell)}</pre>'
    )
