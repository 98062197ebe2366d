"""What an exercise file is written with. docs/exercises.md explains it with examples."""

import random
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from textwrap import dedent
from types import EllipsisType
from typing import Any, NamedTuple

from fangtyven.model.board import Board
from fangtyven.model.errors import UserError
from fangtyven.model.state import State
from fangtyven.text.words import FALLBACK, LANGUAGES, catalog, say
from fangtyven.tutor.sources import cell_of

PRINTED = "<printed>"  # as a `result`: the lines that the code prints
Case = Mapping[str, Any]  # the inputs of one try, by name
COMMENT = re.compile(r"# \{(\w+)\}")


class ExerciseError(UserError, ValueError):
    """An exercise that does not exist, or whose file cannot be used."""


class Text(NamedTuple):
    """Words in a teacher's own file. In any other language, they are said in English."""

    en: str
    da: str


class Phrase:
    """Words in the language's folder: "reward.caught" is `caught` in its course/reward.toml."""

    def __init__(self, key: str, /, **facts: object) -> None:
        self.key, self.facts = key, facts

    def __bool__(self) -> bool:
        return bool(self.text(FALLBACK))

    def text(self, lang: str) -> str:
        file, *path = self.key.split(".")
        try:
            found: Any = catalog(f"course/{file}", lang)
            for part in path:
                found = found[int(part) if isinstance(found, list) else part]
        except (LookupError, FileNotFoundError):
            return "" if lang == FALLBACK else self.text(FALLBACK)
        return str(found)


class Changed(NamedTuple):
    """The solution, or the answer `of`, with one piece of it changed."""

    old: str
    new: str
    of: Callable[..., Any] | None = None


Words = Text | Phrase | str  # a plain string serves every language
LEFT_OUT = Phrase("")  # as the course does: `library` finds its words in the language's folder


@dataclass(frozen=True)
class Source:
    """An exercise's code as a pupil would write it. It is not read until it is needed."""

    code: "Code"
    exercise: "Exercise"

    @cached_property
    def cell(self) -> str:
        code, exercise = self.code, self.exercise
        function = getattr(exercise, "function", "")
        results = [exercise.result] if isinstance(exercise.result, str) else exercise.result
        if isinstance(code, EllipsisType):
            if function:
                return f"def {function}({', '.join(exercise.inputs)}):\n    ..."
            return "\n".join(f"{name} = ..." for name in results if name.isidentifier())
        if isinstance(code, Changed):
            whole = Source(code.of or exercise.solution, exercise).cell
            if whole.count(code.old) != 1:
                raise ExerciseError("tutor.changed_once", name=exercise.name, old=code.old)
            return whole.replace(code.old, code.new)
        if isinstance(code, Source):
            return code.cell
        return cell_of(code, function, results) if callable(code) else in_language(code, FALLBACK)

    def text(self, lang: str) -> str:
        """A comment such as `# {plan}` is `plan` among the exercise's texts."""

        def said(gap: re.Match[str]) -> str:
            comment = Phrase(f"{self.exercise.name}.{gap[1]}")
            return f"# {comment.text(lang)}" if comment else gap[0]

        return COMMENT.sub(said, self.exercise.worded(self.cell, lang))


Code = Words | Callable[..., Any] | Changed | Source | EllipsisType


def tidy(text: str) -> str:
    return dedent(text).strip("\n").rstrip()


def in_language(words: Words, lang: str, /, **facts: object) -> str:
    """The text, with each known {fact} filled in. Other braces stay, since they may be code.

    >>> in_language("{n} in {1, 2}", "en", n=3)
    '3 in {1, 2}'
    """

    def filled(found: re.Match[str]) -> str:
        fact = facts.get(found[1], found[0])
        return in_language(fact, lang) if isinstance(fact, Text | Phrase) else str(fact)

    if isinstance(words, Phrase):
        facts, words = words.facts | facts, words.text(lang)
    elif not isinstance(words, str):
        words = words._asdict().get(lang, words.en)
    return re.sub(r"\{(\w+)\}", filled, tidy(words))


def code_in(code: Code, lang: str) -> str:
    """Code with the comments of one language: the mark goes from "# en: Hello", or the line does."""
    assert isinstance(code, Words | Source), "an exercise wraps its functions in `Source`"
    text = in_language(code.text(lang) if isinstance(code, Source) else code, lang)
    lang = lang if lang in Text._fields or f"# {lang}: " in text else FALLBACK
    other = "|".join(each for each in LANGUAGES if each != lang)
    return re.sub(rf"(?m)^ *# ({other}): .*\n?", "", text).replace(f"# {lang}: ", "# ").rstrip()


def table(names: str, rows: Iterable[Sequence[Any]]) -> list[Case]:
    """
    >>> table("x, y", [(1, 6), (4, 7)])
    [{'x': 1, 'y': 6}, {'x': 4, 'y': 7}]
    """
    return [dict(zip(re.findall(r"\w+", names), row, strict=True)) for row in rows]


class Problem(BaseException):
    """The one thing to tell the pupil: a kind of mistake, and the facts that its message names.

    A judge returns one. It is no `Exception`, so that it passes the pupil's own `except Exception`.
    """

    def __init__(self, kind: str, /, **facts: Any) -> None:
        super().__init__(kind)
        self.kind = kind
        self.facts = facts


@dataclass
class Run:
    """What the pupil's code did with one case. Judges and pictures get one of these."""

    given: Case
    source: str
    lang: str
    again: Callable[..., Any]  # again(loot=500): the value for other inputs
    value: Any = None
    expected: Any = None
    printed: str = ""
    pictures: list[dict[str, Any]] = field(default_factory=list)  # what it displayed
    names: dict[str, Any] = field(default_factory=dict)  # the pupil's variables
    rolled: bool = False  # whether the code drew from `random`
    problem: Problem | None = None
    finished: bool = False  # false if it crashed or was stopped, and so has no value
    trip: Any = None  # in a mission: what happened on the board


class Picture(NamedTuple):
    scene: State | Board | str  # a position, an empty town, or finished SVG
    marks: Iterable[Any] = ()  # shapes from fangtyven.art.marks
    caption: Words = ""


class Mistake(NamedTuple):
    """A plausible wrong answer, and what to say to any answer that behaves like it."""

    kind: str
    code: Code
    message: Words = ""  # none: `kind` is one of the tutor's own, and the code is only a test
    when: Callable[[Run], object] | None = None  # recognise it by the failing run instead


@dataclass(kw_only=True, eq=False)
class Exercise:
    title: Words = LEFT_OUT
    task: Words = LEFT_OUT
    starter: Code = ...  # left out, it is only the gaps to fill
    solution: Code
    hints: Sequence[Words] = (LEFT_OUT,)
    explanation: Words = ""  # shown with the worked solution
    praise: Words = ""  # shown on passing: what the result means in the game
    other_solutions: Sequence[Code] = ()
    mistakes: Sequence[Mistake] = ()
    lesson: int = 0
    number: int = 0
    difficulty: int = 1

    result: str | tuple[str, ...] = ""
    cases: Sequence[Case] | Callable[[], Iterable[Case]] = ({},)  # the first is the example
    random_case: Callable[[random.Random], Case] | None = None
    random_cases: int = 20
    tools: Mapping[str, Any] = field(default_factory=dict)  # names that the code may use
    expected: Callable[..., Any] | None = None
    judge: Callable[[Run], Problem | str | None] | None = None
    tolerance: float = 1e-9
    repeat: int = 0  # run each case so many times, and judge the list of values
    steps: int = 200_000
    picture: Callable[[Run], Picture | Sequence[Picture] | None] | None = None

    name: str = field(default="", init=False)  # the name of its file

    def __post_init__(self) -> None:
        self.starter, self.solution = self.source(self.starter), self.source(self.solution)
        self.other_solutions = [self.source(code) for code in self.other_solutions]
        self.mistakes = [each._replace(code=self.source(each.code)) for each in self.mistakes]

    def source(self, code: Code) -> Code:
        is_ready = isinstance(code, Text) or (isinstance(code, str) and not COMMENT.match(code))
        return code if is_ready else Source(code, self)

    def worded(self, code: str, lang: str) -> str:
        """The exercise's own code, with the names that it has in this language."""
        return code

    @property
    def inputs(self) -> list[str]:
        """The names under which the code gets its inputs."""
        return list(getattr(self, "parameters", ()) or self.all_cases[0])

    @cached_property
    def all_cases(self) -> list[Case]:
        """The listed cases, then the seeded ones. They are the same on every computer."""
        cases = list(self.cases() if callable(self.cases) else self.cases)
        if self.random_case:
            dice = random.Random(self.name)
            cases += [self.random_case(dice) for _ in range(self.random_cases)]
        return cases

    def heading(self, lang: str) -> str:
        place = f"{self.lesson}.{self.number} " if self.lesson else ""
        return place + in_language(self.title, lang)

    def level(self, lang: str) -> str:
        return f"{'★' * self.difficulty} {say(f'tutor.difficulty_{self.difficulty}', lang)}"

    def sheet(self, lang: str) -> str:
        """The task as Markdown, for the cell above the answer."""
        return f"### {self.heading(lang)} ({self.level(lang)})\n\n{in_language(self.task, lang)}"

    def cell(self, lang: str) -> str:
        """The notebook cell as it is handed out."""
        return f"%%exercise {self.name}\n{code_in(self.starter, lang)}"


@dataclass(kw_only=True, eq=False)
class Script(Exercise):
    """Plain lines of code. Each case sets input variables; `result` names the variables to read."""


@dataclass(kw_only=True, eq=False)
class Prediction(Exercise):
    """The pupil reads `code`, and sets each `result` variable to a line that it will print."""

    code: Code = ""
    result: str | tuple[str, ...] = "guess"

    def __post_init__(self) -> None:
        super().__post_init__()
        self.code = self.source(self.code)

    def sheet(self, lang: str) -> str:
        listing = f"\n\n```python\n{code_in(self.code, lang)}\n```" if self.code else ""
        return super().sheet(lang) + listing


@dataclass(kw_only=True, eq=False)
class Function(Exercise):
    """The pupil defines `function`. Each case is its arguments, in order."""

    function: str
    use: Callable[..., Any] | None = None  # use(function, **case) instead of a plain call
    parameters: tuple[str, ...] = ()  # needed only with `use`
    may_change: bool = False  # whether it may change a list that it is given


@dataclass(kw_only=True, eq=False)
class Bot(Function):
    """The pupil defines a bot. The value is the list of games that it played."""

    function: str = "bot"
    parameters: tuple[str, ...] = ("view", "moves")
    side: str = "thief"
    against: str = "random"
    board: Board | str = "village"
    thieves: int = 1
    games: int = 6
    round_limit: int = 25
    leftover_percent: int = 0
    wins: int = 0  # the fewest games that it must win
