"""Every step by its name, and its words."""

import re
from functools import cache
from typing import Any

from fangtyven.chance import bank, fair, jail, safe
from fangtyven.chance.steps import Facts, Step
from fangtyven.model.errors import SettingError
from fangtyven.storage import chances
from fangtyven.text import words

MAKERS = {"bank": bank.steps, "jail": jail.steps, "safe": safe.steps, "fair": fair.steps}
FACT = re.compile(r"\{([a-z]+-\w+)\.(\w+)\}")


@cache
def steps_of(lesson: str) -> dict[str, Step]:
    return {f"{lesson}-{name}": step for name, step in MAKERS[lesson]().items()}


def load(name: str) -> Step:
    known = [step for lesson in MAKERS for step in chances.steps_in(lesson)]
    if name not in known:
        raise SettingError("setting.choice", name="name", value=name, known=", ".join(known))
    return steps_of(name.partition("-")[0])[name]


@cache
def facts_of(step: str, lang: str) -> Facts:
    return load(step).facts(lang)


def text(step: str, key: str, lang: str, /, **facts: Any) -> str:
    """The step's own text; else the one that its lesson has; else the one that all four share."""
    lesson, _, name = step.partition("-")
    own = words.catalog(f"chance/{lesson}", lang)
    shared = (texts[key] for texts in (own[name], own, words.catalog("chance", lang)) if key in texts)
    found = next(each for each in shared if not isinstance(each, dict))
    facts = facts_of(step, lang) | facts
    return str((found[facts["n"] != 1] if isinstance(found, list) else found).format(**facts))


def filled(text: str, lang: str) -> str:
    """A plan or a sheet names the step that a fact is from.

    >>> filled("{jail-try6.chance} of 100", "en")
    '67 of 100'
    """
    return FACT.sub(lambda gap: str(facts_of(gap[1], lang)[gap[2]]), text)
