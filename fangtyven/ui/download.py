"""Downloads of what the kernel made. They also work over plain http: download.js says how."""

import base64
from html import escape
from pathlib import Path

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def download_script(name: str, contents: str) -> str:
    """A click handler. Both arguments are JavaScript: `contents` gives a Blob or a data: address."""
    return f"{SCRIPT}saveAs({name}, {contents}); return false"


def download_link(label: str, file: str, text: str | bytes, classes: str = "ft-button") -> str:
    """HTML for a link that holds the whole file."""
    data = base64.b64encode(text.encode(errors="replace") if isinstance(text, str) else text).decode()
    return (
        f'<a class="{classes}" download="{escape(file)}" '
        f'href="data:application/octet-stream;base64,{data}" '
        f'onclick="{escape(download_script("this.download", "this.href"))}">{escape(label)}</a>'
    )
