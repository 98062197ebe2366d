"""Invent a rule: change it, guess, play it, measure it against the standard game, and get a poster."""

import linecache
import sys
from importlib import import_module
from typing import Any

from fangtyven.model.errors import SettingError
from fangtyven.model.house_rules import HouseRules
from fangtyven.storage.inventions import WITH_CODE, WITH_SLIDERS

__all__ = ["show", "use"]

STEPS = ("sliders", "guess", "play", "measure", "poster")


def show(step: str, lang: str | None = None, *, code: bool = False) -> Any:
    """One step of the project. With `code`, it is about the rule that was last given to `use`."""
    if step not in STEPS:
        raise SettingError("setting.choice", name="step", value=step, known=", ".join(STEPS))
    screen = getattr(import_module(f"fangtyven.invent.screens.{step}"), step.title())
    return screen(WITH_CODE if code and step != "sliders" else WITH_SLIDERS, lang)


def use(rules: HouseRules, lang: str | None = None) -> Any:
    """Make these house rules the pupil's own, and show what they give."""
    from fangtyven.invent.screens.code import Code

    return Code(rules, "".join(linecache.getlines(sys._getframe(1).f_code.co_filename)), lang)
