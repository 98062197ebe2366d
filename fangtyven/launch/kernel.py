"""The kernel's end of pupil mode; extension/scripts/pupil/python.js is the other.

One Python serves every page. Here it is made ready for the next, and says how far the pupil is.
"""

import os
from pathlib import Path
from typing import Any

from comm import get_comm_manager
from IPython.core.getipython import get_ipython

from fangtyven.launch.member import Member, on_this_loop
from fangtyven.storage import progress, pupils
from fangtyven.storage.satchel import Satchel
from fangtyven.tutor import link
from fangtyven.ui.class_line import LINE
from fangtyven.ui.panel import CELLS, ONE_AT_A_TIME

TARGET = "fangtyven.page"


def begin(address: str, on_site: bool) -> None:
    """Python has started in one of the kit's folders."""
    LINE.register()
    member = Member(LINE, on_this_loop())
    link.ADDRESS, link.ON_SITE, root = address, on_site, Path.cwd().parents[1]

    def heard(line: Any, wish: dict[str, Any]) -> None:
        if "folder" in wish:
            turn_page(root / wish["folder"])
        line.send(standing())
        with ONE_AT_A_TIME:
            member.take_seat()

    def opened(line: Any, _message: object) -> None:
        line.on_msg(lambda message: heard(line, message["content"]["data"]))

    get_comm_manager().register_target(TARGET, opened)


def turn_page(folder: Path) -> None:
    """Leave nothing of the last page. The folder decides the language."""
    CELLS.close_all()
    if shell := get_ipython():
        shell.reset(new_session=False)  # type: ignore[no-untyped-call]
    folder.mkdir(parents=True, exist_ok=True)
    os.chdir(folder)


def standing() -> dict[str, Any]:
    """After a break it is the last pupil's, with `sure` false."""
    from fangtyven.scenes import badges

    desk = progress.arrive()
    solved = [name for name, answer in desk.pupil.answers().items() if answer.solved]
    return {
        "name": pupils.labels().get(desk.pupil, ""),
        "sure": not desk.asking,
        "done": sorted({*solved, *badges.done(desk.pupil)}),
        "badges": badges.earned(desk.pupil),
        "seat": Satchel(desk.pupil).seat,
    }
