"""The kernel's end of the line to the page; extension/scripts/desk.js is the other.

The page reports its cells whenever the pupil stirs. The reply asks who is working, or changes cells.
"""

from typing import TYPE_CHECKING, Any
from weakref import WeakSet

from fangtyven.model.errors import UserError
from fangtyven.storage import progress, pupils
from fangtyven.storage.progress import Desk
from fangtyven.text.words import language, say
from fangtyven.tutor import cells

if TYPE_CHECKING:
    from fangtyven.tutor.screens.who import Who

TARGET = "fangtyven.desk"
TEXTS = ("who_now", "someone_else", "your_name", "save_name", "close")

# Pupil mode says where the page was fetched from, and whether that is the static site.
ADDRESS, ON_SITE = "", False

WATCHING: "WeakSet[Who]" = WeakSet()
PAGES: dict[Any, str] = {}  # each page's line, and the stamp that it last reported


def register() -> None:
    from comm import get_comm_manager

    get_comm_manager().register_target(TARGET, opened)


def opened(line: Any, _message: object) -> None:
    PAGES[line] = ""
    line.on_close(lambda _: PAGES.pop(line, None))
    line.on_msg(lambda message: heard(line, message["content"]["data"]))


def heard(line: Any, report: dict[str, Any]) -> None:
    from fangtyven.ui.panel import LOG, ONE_AT_A_TIME

    with ONE_AT_A_TIME:
        PAGES[line], answer = report["stamp"], {}
        try:
            answer = reply(report)
        except Exception:  # the panels under the cells still ask, and still save for the right pupil
            LOG.exception("The page's report could not be answered")
        line.send(answer)


def reply(report: dict[str, Any]) -> dict[str, Any]:
    progress.arrive()
    trouble = ""
    try:
        if chosen := [pupil for pupil in pupils.everyone() if pupil.folder.name == report.get("pupil")]:
            progress.sit_down(chosen[0])
        elif "name" in report:
            progress.switch_to(report["name"])
    except UserError as error:
        trouble = error.text()
    desk = update_panels()
    if trouble or report.get("who") or (desk.asking and report.get("saves")):
        return {"ask": question(trouble, optional=bool(report.get("who")))}
    if report["stamp"] == cells.stamp(desk):
        return {}
    notebook = cells.Notebook(report["cells"], report["stamp"])
    if not notebook.answers or not notebook.is_shared:
        return {}
    if desk.asking:
        return {"ask": question()}
    try:
        changes = notebook.turn_to(desk.pupil, language())
    except UserError:  # what was typed cannot be saved, so it stays in the cells
        return {}
    live = {who.exercise for who in WATCHING if not who.panel.closed}
    with_panel = [
        id for exercise, ids in notebook.answers.items() if exercise.name in live for id in ids
    ]
    return {"turn": {"stamp": cells.stamp(desk), "cells": changes, "withPanel": with_panel}}


def question(trouble: str = "", optional: bool = False) -> dict[str, Any]:
    texts = {key: say(f"progress.{key}") for key in TEXTS}
    if not pupils.everyone():
        texts |= {"who_now": say("progress.who"), "someone_else": ""}
    return {
        "lang": language(),
        "texts": texts,
        "optional": optional,
        "pupils": [(pupil.folder.name, label) for pupil, label in pupils.labels().items()],
        "trouble": trouble,
    }


def update_panels() -> Desk:
    desk = progress.desk()
    for who in list(WATCHING):
        who.follow(desk)
    return desk


def announce() -> None:
    """Tell this notebook's panels and page that the pupil, or the pupil's work, has changed."""
    update_panels()
    for line in list(PAGES):
        line.send({"stir": True})


def shows(desk: Desk) -> bool:
    """Whether the cells have been turned to the pupil who is working."""
    return not desk.asking and bool(desk.sitting) and cells.stamp(desk) in PAGES.values()
