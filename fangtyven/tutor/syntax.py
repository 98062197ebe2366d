"""Explaining code that Python cannot read.

Python's own messages change from version to version. So each likely slip has a repair, and the
slip is named if its repair gets Python past the line.
"""

import difflib
import keyword
import re
import warnings
from collections.abc import Callable, Collection, Iterator

from fangtyven.text.words import typed
from fangtyven.tutor.exercise import Problem

TEXT_OR_COMMENT = re.compile(
    r'''(?s)""".*?"""|\'\'\'.*?\'\'\'|(["'])(?:\\.|(?!\1)[^\\\n])*\1|#[^\n]*'''
)
CURLY = "\u201c\u201d\u201e\u2018\u2019\u201a\xab\xbb\xb4`"
TIMES = "\xb7\xd7\u2022\u22c5\u2219"
SIGNS = {
    **dict.fromkeys(TIMES, "*"),
    **dict.fromkeys("\u2212\u2013\u2014", "-"),
    **{"\xf7": "/", "\u2264": "<=", "\u2265": ">=", "\u2260": "!=", "\xb2": "**2", "\xb3": "**3"},
    **{"=<": "<=", "=>": ">=", "<>": "!=", "=!": "!=", "===": "==", "&&": "and", "||": "or"},
}
TRANSLATED = typed("python")
KEYWORDS = ["if", "elif", "else", "for", "in", "while", "def", "return", "and", "or", "not", "import"]
MOST_PLACES = 30  # in one line, since each repair is compiled
BLOCK = r"^\s*(?:if|elif|else|for|while|def|class|try|except|finally|with)\b"
BARE_WORDS = r"(?:[=(,\[]|\breturn ) *([^\W\d]\w*(?:[ -]+\w+)+[!?.]*)(?= *(?:[,:)\]]|$))"
Repair = tuple[str, str, Callable[[str], str]]  # the kind of slip, what it looks like, and its repair
REPAIRS: list[Repair] = [
    ("dots_left", r"(?<![\w.])\.{2,} *|\.{2,}(?![\w.])", lambda found: ""),
    ("thousands", r"(?<![\w.])[1-9]\d{0,2}(?:[., ]\d{3})+\b", lambda found: re.sub(r"\D", "", found)),
    ("decimal_comma", r"(?<![\w.])\d+,\d+\b", lambda found: found.replace(",", ".")),
    ("unit", r"(?<=\d) *(?:(?:kroner|kr|DKK)\b\.?|%)", lambda found: ""),
    ("else_if", r"\belse +if\b", lambda found: "elif"),
    ("else_condition", r"\belse(?= +[^\s:])", lambda found: "elif"),
    (
        "backwards",
        r'^ *(?:[\d"]|\w+ *[+*/])[^=]*=(?= *[^\W\d]\w* *$)',
        lambda found: re.sub(r"\S.*", "_ =", found),
    ),
    ("single_equals", r"(?<![=!<>+*/-])=(?!=)", lambda found: "=="),
    ("missing_colon", rf"{BLOCK}.*?(?=;? *$)", lambda found: f"{found}:"),
    ("colon_divides", r"(?<=[\w)\]]) *:(?= *[\w(])", lambda found: "/"),
    ("missing_times", r"(?<=[\w)]) x (?=[\w(])", lambda found: "*"),
    ("missing_times", r"\b\d+ ?(?=[^\W\d]|\()", lambda found: f"{found}*"),
    ("print_brackets", r"\bprint +\S.*?(?= *$)", lambda found: f"print({found[5:]})"),
    ("def_brackets", r"\bdef +\w+(?= *:? *$)", lambda found: f"{found}()"),
    ("half_comparison", r"\b(?:and|or) +(?=[<>]|[=!]=)", lambda found: f"{found} x "),
]
LAST_REPAIRS: list[Repair] = [  # these also fit a misspelt keyword, so they are tried after it
    (
        "space_in_name",
        r"^ *[^\W\d]\w*(?:[ -]\w+)+(?= *=[^=])",
        lambda found: re.sub(r"\b[ -]", "_", found),
    ),
    ("missing_def", r"^\w+\([\w, ]*\)(?= *: *$)", lambda found: f"def {found}"),
    ("missing_comma", r"""(?<=[\w"')\]]) +(?=[\w"'(\[])""", lambda found: ", "),
]


def masked(source: str) -> str:
    """The code with its texts and comments blanked out, and everything still in its place.

    >>> masked('x = "5.000"  # 2,5')
    'x = "_____"       '
    """

    def blank(found: re.Match[str]) -> str:
        if found[0].startswith("#"):
            return " " * len(found[0])
        return '"' + re.sub(r"[^\n]", "_", found[0][1:-1]) + '"'

    return TEXT_OR_COMMENT.sub(blank, source)


def error_in(source: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "<exercise>", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError) as error:  # a null byte, or absurd nesting
        return SyntaxError(str(error))
    return None


def explain(source: str, error: SyntaxError, solution: str = "") -> Problem:
    """The slip behind the error. The `solution` tells the exercise's own names from plain words."""
    lines = masked(source).split("\n")
    number = min(error.lineno or 1, len(lines))
    if isinstance(error, IndentationError):
        return indentation(source, lines, number, error)
    if problem := odd_sign(lines, number) or unbalanced(lines):
        return problem
    if word := re.match(r"'(return|break|continue)' (outside|not properly)", error.msg):
        kind = "return_outside" if word[1] == "return" else "outside_loop"
        return Problem(kind, line=number, word=word[1])
    known = code_words(source, solution)
    for problem, repaired in repairs(source.split("\n")[number - 1], lines[number - 1], known):
        rest = source.split("\n")
        rest[number - 1] = repaired
        after = error_in("\n".join(rest))
        if after is None or (after.lineno or 0) > number:
            return Problem(problem.kind, line=number, **problem.facts)
    line = lines[number - 1].rstrip()
    if re.match(BLOCK, line) and ":" not in line:
        return Problem("missing_colon", line=number)
    if word := re.match(r"\s*(else|elif)\b[^:]*:", line):
        return Problem("lonely_else", line=number, word=word[1])
    if re.search(r"(?:[-+*/%=<>]|\b(?:and|or|not|in|if|while)) *:?$", line):
        return Problem("unfinished", line=number)
    return Problem("syntax", line=number)


def code_words(source: str, solution: str) -> set[str]:
    """The words that are code: Python's own, the solution's, and the names that the source makes."""
    made = re.findall(r"(?m)^ *(?:[\w, ]+=|(?:def|for|import|from)\b.*)", masked(source))
    return {*keyword.kwlist, *re.findall(r"[^\W\d]\w*", " ".join([masked(solution), *made]))}


def repairs(line: str, bare: str, known: Collection[str]) -> Iterator[tuple[Problem, str]]:
    """Each slip that the line might hold, with the line as it would be without it."""
    yield from unquoted_texts(line, bare, known)
    yield from repairs_from(REPAIRS, line, bare)
    yield from misspelt_keywords(line, bare)
    yield from repairs_from(LAST_REPAIRS, line, bare)


def repairs_from(table: list[Repair], line: str, bare: str) -> Iterator[tuple[Problem, str]]:
    """Repair each place alone, and then all at once, since a habit shows more than once."""
    for kind, pattern, repair in table:
        places = list(re.finditer(pattern, bare))[:MOST_PLACES]
        for chosen in [*([place] for place in places), places] if places else []:
            repaired = line
            for place in reversed(chosen):
                typed = line[place.start() : place.end()]
                right = repair(typed)
                repaired = repaired[: place.start()] + right + repaired[place.end() :].lstrip(";")
            yield Problem(kind, typed=typed.strip(), right=right.strip()), repaired


def unquoted_texts(line: str, bare: str, known: Collection[str]) -> Iterator[tuple[Problem, str]]:
    """Several words where one value belongs, and none of them is code: `name = Lange Lis`."""
    places = [
        place
        for place in list(re.finditer(BARE_WORDS, bare))[:MOST_PLACES]
        if " " in place[1] and not any(word in known for word in re.findall(r"\w+", place[1]))
    ]
    for place in reversed(places):
        line = f'{line[: place.start(1)]}"{place[1]}"{line[place.end(1) :]}'
    if places:
        yield Problem("no_quotes", typed=places[0][1]), line


def misspelt_keywords(line: str, bare: str) -> Iterator[tuple[Problem, str]]:
    for place in list(re.finditer(r"[^\W\d]\w*", bare))[:MOST_PLACES]:
        word = place[0].lower()
        near = difflib.get_close_matches(word, KEYWORDS, 2, cutoff=0.65)
        for right in [TRANSLATED[word]] if word in TRANSLATED else near:
            if place[0] not in KEYWORDS:
                repaired = line[: place.start()] + right + line[place.end() :]
                yield Problem("keyword", typed=place[0], right=right), repaired


def odd_sign(lines: list[str], number: int) -> Problem | None:
    """A sign from a word processor, a tablet's keyboard or the maths book."""
    line = lines[number - 1]
    if curly := re.search(f"[{CURLY}]", line):
        return Problem("curly_quotes", line=number, typed=curly[0].replace("`", "\xb4"))
    for sign, right in SIGNS.items():
        if sign in line:
            return Problem("sign", line=number, typed=sign, right=right)
    if any(not letter.isprintable() and letter != "\t" for letter in line):
        return Problem("invisible", line=number)
    if re.search("[\"']", re.sub(r'"_*"', "", line)):
        return Problem("open_quote", line=number)
    return None


def unbalanced(lines: list[str]) -> Problem | None:
    partners = {"(": ")", "[": "]", "{": "}"}
    opened: list[tuple[str, int]] = []
    for number, line in enumerate(lines, 1):
        for sign in re.findall(r"[][(){}]", line):
            if sign in partners:
                opened.append((sign, number))
            elif not opened:
                return Problem("extra_bracket", line=number, typed=sign)
            elif partners[opened[-1][0]] == sign:
                opened.pop()
            else:
                break
        else:
            continue
        break
    for sign, number in opened[-1:]:
        return Problem("open_bracket", line=number, typed=sign, right=partners[sign])
    return None


def indentation(source: str, lines: list[str], number: int, error: IndentationError) -> Problem:
    if isinstance(error, TabError):
        return Problem("indent_tabs", line=number)
    if error.msg.startswith("expected"):
        heads = [n for n, line in enumerate(lines[:number], 1) if line.rstrip().endswith(":")]
        if heads and not "".join(lines[heads[-1] :]).strip():
            return Problem("indent_empty", line=heads[-1])
        return Problem("indent_missing", line=number)
    return Problem("indent_extra" if "unexpected indent" in error.msg else "indent_uneven", line=number)
