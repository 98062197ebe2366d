"""A pupil's own rule, with the guess, the measured games and the words for the poster.

It is saved as the source of one step of an answer. So it is merged, moved and handed in as all other
work is, and a release that does not know it still keeps it whole.
"""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field, is_dataclass
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from fangtyven.engine.sliders import slid
from fangtyven.model.board import EXITS
from fangtyven.model.house_rules import CHANGES
from fangtyven.storage.answers import Answer, Step
from fangtyven.storage.handin import HAND_IN, HandIn, HandInError, is_count, writable

INVENTION = HAND_IN._replace(name="fangtyven invention", newest=1)
WITH_SLIDERS, WITH_CODE = "invent-sliders", "invent-code"
ANSWERS = {WITH_SLIDERS: "link.invent", WITH_CODE: "link.invent-code"}  # and the keys of their titles
QUESTIONS, GUESSES = ("length", "police"), ("less", "same", "more")
ENDINGS = POLICE, TIE, THIEVES, NO_END = "PDT-"
TROUBLES = ("endless", "no_escape", "thieves_never", "police_never")
PARTS = (*CHANGES, "round_limit", "leftover_percent")  # that a rule can have
PAIRS, GIVE_UP = 200, 100  # of games in a measurement; and rounds in one of them
MOST_LETTERS = {"title": 40, "comment": 300, "code": 3000}


@dataclass(frozen=True)
class Example:
    given: int | str
    usual: int
    mine: int


@dataclass(frozen=True)
class Rule:
    sliders: dict[str, int] = field(default_factory=dict)
    code: str = ""  # to be shown, never run
    gives: dict[str, list[Example]] = field(default_factory=dict)
    round_limit: int = 0
    leftover_percent: int = 0

    @property
    def parts(self) -> list[str]:
        return [part for part in PARTS if part in self.gives or vars(self).get(part)]

    @property
    def settings(self) -> dict[str, int]:
        """Where the sliders stand."""
        return self.sliders | ({"round_limit": self.round_limit} if self.round_limit else {})


@dataclass
class Games:
    """The games with one set of rules."""

    rounds: list[int] = field(default_factory=list)
    endings: str = ""  # one of ENDINGS for each
    escapes: int = 0  # games in which a thief reached an exit


@dataclass
class Measurement:
    town: str
    thieves: int
    seed: int
    usual: Games = field(default_factory=Games)
    mine: Games = field(default_factory=Games)
    causes: dict[str, list[str]] = field(default_factory=dict)  # the rule's parts, by trouble
    haul: int = 0  # the best bank's, by the new rule
    fare: int = 0  # the cheapest ticket's
    reward: int = 0  # for a thief with that haul


@dataclass(frozen=True)
class Invention:
    rule: Rule = field(default_factory=Rule)
    guess: dict[str, str] = field(default_factory=dict)  # by question
    game: str = ""  # the name of the saved game in which it is being tried
    played: int = 0  # rounds, in the latest game that was played to its end
    measured: Measurement | None = None
    title: str = ""
    comment: str = ""

    @property
    def is_guessed(self) -> bool:
        return len(self.guess) == len(QUESTIONS)

    def text(self) -> str:
        record = {"format": INVENTION.name, "version": INVENTION.newest, **asdict(self)}
        return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def parse(text: str, file: str = "") -> Invention:
    """Raises `HandInError`.

    >>> parse(Invention(title="Tough").text()).title
    'Tough'
    """
    record = INVENTION.record(text, file)
    with suppress(ValueError, TypeError, KeyError):
        invention: Invention = built(Invention, record)
        if is_sound(invention):
            return invention
    raise INVENTION.damaged(file, "invention")


def built(kind: Any, value: Any) -> Any:
    """JSON as a value of this type. Every field must be there. An unknown one is left out."""
    outer, inner = get_origin(kind), get_args(kind)
    if is_dataclass(kind) and isinstance(kind, type) and isinstance(value, dict):
        return kind(**{name: built(each, value[name]) for name, each in get_type_hints(kind).items()})
    if outer is UnionType:
        return built(type(value) if type(value) in inner else inner[0], value)
    if outer is list and isinstance(value, list):
        return [built(inner[0], each) for each in value]
    if outer is dict and isinstance(value, dict):
        return {name: built(inner[1], each) for name, each in value.items()}
    if type(value) is not kind or (kind is int and not is_count(value)):
        raise TypeError(kind)
    return writable(value) if kind is str else value


def is_sound(invention: Invention) -> bool:
    rule, guess, measured = invention.rule, invention.guess, invention.measured
    slid(rule.settings)
    texts = {"title": invention.title, "comment": invention.comment, "code": rule.code}
    checks = [
        *(len(texts[name]) <= most for name, most in MOST_LETTERS.items()),
        *(question in QUESTIONS and answer in GUESSES for question, answer in guess.items()),
        *(name in CHANGES and len(examples) <= 30 for name, examples in rule.gives.items()),
        *(
            example.given in EXITS if name == "fare" else isinstance(example.given, int)
            for name, examples in rule.gives.items()
            for example in examples
        ),
    ]
    if measured:
        checks += [invention.is_guessed, len(measured.usual.rounds) == len(measured.mine.rounds)]
        checks += (key in TROUBLES and {*parts} <= {*PARTS} for key, parts in measured.causes.items())
        for games in measured.usual, measured.mine:
            checks += [0 < len(games.rounds) == len(games.endings) <= PAIRS]
            checks += [{*games.endings} <= {*ENDINGS}, all(0 < n <= GIVE_UP for n in games.rounds)]
    return all(checks)


def held_in(answer: Answer) -> list[tuple[Step, Invention]]:
    """Those that can be read, with the one that was last worked on at the end."""
    found = []
    for step in answer.steps:
        with suppress(HandInError):
            found.append((step, parse(step.source)))
    return found


def posters_made(work: HandIn) -> dict[str, int]:
    """By the key of each page's title."""
    held = {title: held_in(work.answers.get(name, Answer())) for name, title in ANSWERS.items()}
    return {title: sum(bool(each.measured) for _, each in found) for title, found in held.items()}
