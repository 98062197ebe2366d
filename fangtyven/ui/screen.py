"""What the teacher's screens and the town editor share: downloads, uploads, pages and slow work."""

from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any, TypeVar

import ipywidgets as widgets

from fangtyven.ui.download import download_link as download_link
from fangtyven.ui.download import download_script
from fangtyven.ui.panel import Panel, html, set_visible, styled

Result = TypeVar("Result")
Uploads = list[tuple[str, bytes]]  # each file's name and contents

STYLE = f"<style>{Path(__file__).with_name('screen.css').read_text(encoding='utf-8')}</style>"
# Without it, a link inside a frame's page would load JupyterLab in the frame.
BASE = '<base href="about:srcdoc">'
FRAME = "this.closest('.ft-page').querySelector('iframe')"
BLOB = f"new Blob([{FRAME}.srcdoc.replace('{BASE}', '')], {{type: 'text/html'}})"
PAGE = f"window.URL.createObjectURL({BLOB})"  # in a handler, a bare URL is the document's address
# The page is sent once, for the frame. These make the rest of it in the browser.
ACTIONS = {
    "open": f"window.open({PAGE})",
    "print": f"{FRAME}.contentWindow.print()",
    "download": download_script("this.value", BLOB),
}


def choose(dropdown: Any, options: list[Any], value: object) -> None:
    """Options are sent only when they change, or an open list would close."""
    if list(dropdown.options) != options:
        dropdown.options = options
    dropdown.value = value


class Screen(Panel):
    def __init__(self, lang: str | None) -> None:
        super().__init__(lang, "ft-classroom")
        self.style_sheet = html(STYLE, "ft-hidden")
        self.progress = widgets.Output()

    def __repr__(self) -> str:
        """All that a saved notebook keeps of the screen. It must hold no pupil's name or code."""
        return self.say("teacher.asleep")

    def show(self, *children: Any) -> None:
        super().show(self.style_sheet, *children, self.progress)

    def dropdown(self, key: str, options: object, action: Callable[[], object] | None = None) -> Any:
        dropdown = widgets.Dropdown(description=self.say(key), options=options)
        if action:
            dropdown.observe(self.guarded(lambda _: action()), "value")
        return dropdown

    def upload_button(self, key: str, take: Callable[[Uploads], object], **kind: object) -> Any:
        button = styled(widgets.FileUpload(description=self.say(key), **kind), "ft-button")

        def arrived(_: object) -> None:
            if files := button.value:
                button.value = ()  # so that the same file can be chosen again
                take([(file["name"], bytes(file["content"])) for file in files])

        # Emptying it calls this again, and that must not wipe a complaint.
        button.observe(lambda change: change["new"] and self.guarded(arrived)(change), "value")
        return button

    def framed(self, page: str, file: str, *links: str) -> str:
        """A web page in a frame where no script runs, below buttons to open, print and keep it."""
        buttons = "".join(
            f'<button class="ft-button" value="{escape(file)}" onclick="{escape(script)}">'
            f"{self.say(f'teacher.{name}')}</button>"
            for name, script in ACTIONS.items()
        )
        inside = escape(page.replace("<head>", f"<head>{BASE}", 1))
        return (
            f'<div class="ft-page"><div class="ft-links">{buttons}{"".join(links)}</div>'
            f'<iframe title="{escape(file)}" sandbox="allow-same-origin allow-modals" '
            f'srcdoc="{inside}"></iframe></div>'
        )

    def slowly(self, button: Any, work: Callable[[], Result]) -> Result:
        """Do work that prints a progress bar. Its button shows that it is busy."""
        label, button.description, button.disabled = button.description, self.say("teacher.busy"), True
        set_visible(self.progress, True)
        self.progress.__enter__()  # `with` would swallow an error, and show its traceback
        try:
            return work()
        finally:
            self.progress.__exit__(None, None, None)
            self.progress.outputs = ()
            button.description, button.disabled = label, False
