"""Possible repairs of a line that Python cannot read."""

import keyword
import re
from collections.abc import Iterator
from itertools import takewhile

from fangtyven.guard.crashes import near
from fangtyven.text.words import typed
from fangtyven.tutor.repairs import parting
from fangtyven.tutor.repairs.drafts import GUESS, LIKELY, SURE, Draft, Repair, Rule
from fangtyven.tutor.syntax import PARTNERS, WORD, unpaired

CURLY = "[\u201c\u201d\u201e\u2018\u2019\u201a\xab\xbb\xb4`]"
TIMES = "[\xb7\xd7\u2022\u22c5\u2219]"
SIGNS = {
    **dict.fromkeys("\u2212\u2013\u2014", "-"),
    **{"\xf7": "/", "\u2264": "<=", "\u2265": ">=", "\u2260": "!=", "\xb2": "**2", "\xb3": "**3"},
    **{"===": "==", "=<": "<=", "=>": ">=", "<>": "!=", "=!": "!=", "&&": "and", "||": "or"},
}
TRANSLATED = typed("python")
KEYWORDS = ["if", "elif", "else", "for", "in", "while", "def", "return", "and", "or", "not", "import"]
RESERVED = rf"(?:{'|'.join(word for word in keyword.kwlist if word.islower())})\b"
NAME = rf"(?<!\w)(?!{RESERVED})[^\W\d]\w*"
BEGINS = rf'(?!{RESERVED})[\w"(\[{{]'  # the first sign of a value
TOKEN = r'"_*"|\d+\.\d+|\w+|[-+*/<>=!]=|\*\*|//|\S'
BLOCK = r"^ *(?:if|elif|else|for|while|def|class|try|except|finally|with)\b"
ASKS = r"^ *(?:if|elif|while)\b"
EQUALS = r"(?<![=!<>+*/-])=(?!=)"
PLAIN_WORDS = (
    r"(?:[=(,\[]|\breturn |^ +) *([^\s\"'(\[,=][^\"'()\[\],:=]*?)(?= *(?:[,:)\]]|$| and | or ))"
)
BETWEEN = ["+", "*", "-", "==", "and", "in", "or", "/", "//", "%", ">", "<", "."]
FUNCTIONS = ["print", "len", "range", "round", "abs", "min", "max", "sum", "sorted", "input"]
FUNCTIONS += ["int", "str", "float", "list", "set", "dict"]
LONGEST = 300  # characters in a line that is worth guessing at


def digits(text: str) -> str:
    return re.sub(r"\D", "", text)


def swapped(line: str) -> str:
    value, _, name = line.rpartition("=")
    return f"{name.strip()} = {value.strip()}"


DOUBLE_EQUALS = Rule("double_equals", SURE + 0.1, rf"^ *{NAME}(?:\[[^]]*\])? *(==)", "=")
COMMA_FOR_DOT = Rule("comma_for_dot", LIKELY, rf'[\w")\]](,){NAME}\(', ".", shown=True)
RULES = [
    Rule("sign", SURE, TIMES, "*"),
    Rule("sign", SURE, "|".join(map(re.escape, SIGNS)), SIGNS.__getitem__),
    Rule("sign", SURE, r"[-+*/<>=!] +=|/ +/|\* +\*", lambda sign: sign.replace(" ", "")),
    Rule("sign", SURE, r"= +[<>]", lambda sign: f"{sign[-1]}="),
    Rule("sign", LIKELY, r"!(?!=)", "not "),
    Rule("sign", SURE, r"(\+\+|--) *$", lambda sign: f" {sign[0]}= 1"),
    Rule("dots_left", SURE, r"(?<![\w.])\.{2,} *|\.{2,}(?![\w.])", ""),
    Rule("task_number", SURE, r"^ *((?:\d+(?:\.\d+)?[.):]|\d+\.\d+|[a-z][.)]|>>>) +)(?=\w)", ""),
    Rule("task_number", SURE + 0.5, r"^ *(\d+[.):]? *)(?=[^\W\d]\w*(?: *=|\(| \w))", ""),
    Rule("thousands", SURE, r"(?<![\w.])[1-9]\d{0,2}(?:[., ]\d{3})+\b", digits),
    Rule("decimal_comma", SURE + 0.1, r"(?<![\w.])\d+,0\d+\b", lambda pair: pair.replace(",", ".")),
    Rule("decimal_comma", LIKELY, r"(?<![\w.])\d+,[1-9]\d*\b", lambda pair: pair.replace(",", ".")),
    Rule(
        "leading_zero", SURE + 0.2, r"(?<![\w.])(?<!\d,)0+[1-9]\d*", lambda number: number.lstrip("0")
    ),
    Rule(
        "unit",
        SURE,
        r"(?i)(?<=\d) *(?:(?:kroner|kr|dkk)\b\.?|[.,]-(?= *$))|\b(?:kr|dkk)\.? *(?=\d)",
        "",
    ),
    Rule("unit", LIKELY + 0.4, rf"\b\d+( *%| +{NAME})(?= *(?:[,:)\]]|$))", ""),
    Rule("square_backwards", LIKELY, r"\b\d\d?[a-zA-Z]\b", lambda it: f'"{it[-1]}{it[:-1]}"'),
    Rule("extra_word", SURE, rf"(?i)^ *((?:var|let|const|int|set|s\xe6t) +){NAME} *=[^=<>]", ""),
    Rule("else_if", SURE, r"\belse +if\b", "elif"),
    Rule("else_condition", SURE + 0.1, r"^ *(else)(?= +(?!if\b)[^\s:])", "elif"),
    Rule("empty_elif", SURE, r"^ *(elif)(?= *:? *$)", "else"),
    Rule("return_assigns", SURE, rf"\breturn +({NAME} *=(?!=) *)", ""),
    DOUBLE_EQUALS,
    COMMA_FOR_DOT,
    Rule("sign", LIKELY, rf"^ *for +{NAME} *(==?|:)", " in "),
    Rule("missing_colon", SURE, rf"{BLOCK}.*?(;| *\{{| +then| +s\xe5) *:? *$", ":", shown=True),
    Rule("missing_colon", SURE + 0.1, rf"{BLOCK}(?:(?!: *$).)*?() *$", ":"),
    Rule("second_equals", LIKELY, rf"^ *{NAME} *=[^=]*[-+*/][^=]*?( *= *[\d.]+) *$", ""),
    Rule("colon_divides", LIKELY, r"[\w)\]] *(:)(?= *[\w(])", "/"),
    Rule("colon_divides", LIKELY + 0.1, r"[\w)\]] *(:)(?= *[\w(])", "//", shown=True),
    Rule("missing_times", LIKELY, r"(?:[\w\]\"] +|\) *|\b\d+)([xX])(?= +[\w(]|[\d(])", "*", shown=True),
    Rule(
        "missing_times",
        LIKELY + 0.1,
        rf"(?:\b\d+|\))()(?= ?(?!{RESERVED})(?:[^\W\d]|\())",
        "*",
        shown=True,
    ),
    Rule("def_brackets", SURE, r"^ *def +\w+()(?= *:? *$)", "()"),
    Rule("missing_def", LIKELY, rf"^{NAME}\([\w, ]*\)(?= *: *$)", lambda head: f"def {head}"),
]


def repairs(draft: Draft, error: SyntaxError) -> Iterator[Repair]:
    line = min(error.lineno or 1, len(draft.lines))
    yield from indentation(draft, line, error)
    yield from brackets(draft)
    known = {*code_words(draft), *FUNCTIONS}
    suspects = {line, min(error.end_lineno or line, len(draft.lines))}
    if error.msg == "unexpected indent":
        suspects |= set(filled_lines(draft, 1, line - 1)[-1:])
    for suspect in sorted(each for each in suspects if each > 0):
        if len(draft.lines[suspect - 1]) <= LONGEST:
            yield from draft.by_rules(RULES, suspect)
            for propose in quotes, statements, words, calls, tokens:
                yield from propose(draft, suspect)
            yield from parting.keywords(draft, suspect, known)
            yield from parting.lines(draft, suspect)


def filled_lines(draft: Draft, first: int, last: int) -> list[int]:
    return [line for line in range(first, last + 1) if draft.lines[line - 1].strip()]


def indentation(draft: Draft, line: int, error: SyntaxError) -> Iterator[Repair]:
    """Move this line or one above it, alone or with those below it."""
    for width in 4, 8:
        if tabs := [(start, end, " " * width) for start, end in draft.places("\t")]:
            yield draft.put("indent_tabs", SURE, *tabs, line=line)
    outside = re.match(r"'(\w+)' (outside|not properly)", error.msg)
    is_branch = re.match(r" *(else|elif)\b", draft.lines[line - 1])
    if not (isinstance(error, IndentationError) or outside or is_branch):
        return
    above = filled_lines(draft, 1, line)
    crooked = [each for each in above[-8:] if draft.depth(each) % 2]
    blamed = crooked[0] if len(crooked) == 1 else line  # Python notices a stray space only further down
    for back, first in enumerate(above[:-9:-1]):
        depths = [draft.depth(each) for each in above if each < first]
        opens = bool(depths) and draft.lines[above[len(depths) - 1] - 1].rstrip().endswith(":")
        has, below = draft.depth(first), filled_lines(draft, first, len(draft.lines))
        if opens:
            fitting = {depths[-1] + 4, *(draft.depth(each) for each in below[1:2])}
            fitting = {depth for depth in fitting if depth > depths[-1]}
        else:
            fitting = {0, *(depth for depth in depths if depth <= depths[-1])}
        ends = [each for each in below if draft.depth(each) < has][:1] or [len(draft.lines) + 1]
        block = [each for each in below if each < ends[0]]
        for depth in sorted(fitting - {has}, key=lambda depth: abs(depth - has)):
            kind = "indent_extra" if depth < has else "indent_missing" if opens else "indent_uneven"
            kind = "return_outside" if outside and outside[1] == "return" and not back else kind
            is_sure = first == blamed and not (is_branch and not isinstance(error, IndentationError))
            doubt = (SURE if is_sure else LIKELY) + back / 20 + abs(depth - has) / 100
            for last in sorted({*block[:6], *block[-1:]}):
                yield draft.moved(kind, doubt + (0.3 if last > first else 0), first, last, depth)


def brackets(draft: Draft) -> Iterator[Repair]:
    if (at := unpaired(draft.bare)) is None:
        return
    sign, line = draft.bare[at], draft.line_at(at)
    spans = draft.places(TOKEN, line)
    yield from parting.openers(draft, line, {*code_words(draft), *FUNCTIONS})
    if sign not in PARTNERS:
        yield draft.put("extra_bracket", LIKELY, (at, at + 1, ""), shown=True)
        return
    closer, below = PARTNERS[sign], filled_lines(draft, line + 1, len(draft.lines))
    goes_on = list(takewhile(lambda later: draft.depth(later) > draft.depth(line), below))
    for start, end in reversed(spans):
        if end > at and (end > at + 1 or not goes_on):
            yield draft.put("open_bracket", LIKELY, (end, end, closer), typed=sign, shown=True)
        if start > at and draft.bare[start] in PARTNERS.values() and draft.bare[start] != closer:
            yield draft.put("open_bracket", LIKELY, (start, end, closer), typed=sign, shown=True)
    for later in goes_on[-1:]:
        end = draft.starts[later - 1] + len(draft.lines[later - 1].rstrip())
        yield draft.put("missing_sign", LIKELY + 0.6, (end, end, closer), shown=True)


def quotes(draft: Draft, line: int) -> Iterator[Repair]:
    """Quotes that are curly or lost, and signs that cannot be seen."""
    if draft.places(CURLY, line):
        curly = draft.places(CURLY, line, raw=True)
        for quote in "\"'":
            yield draft.put("curly_quotes", SURE, *((start, end, quote) for start, end in curly))
    unseen = [span for span in draft.places(r"[^ -~\t]", line) if not draft.bare[span[0]].isprintable()]
    for text in (" ", "") if unseen else ():
        yield draft.put("invisible", SURE, *((start, end, text) for start, end in unseen))
    for start, end in draft.places(r"'[^'\"]*\w'\w[^'\"]*'", line, raw=True):
        yield draft.put("apostrophe", LIKELY, (start, end, f'"{draft.source[start + 1 : end - 1]}"'))
    found = draft.places("[\"']", line, raw=True)
    for quote in sorted({draft.source[start] for start, _ in found}):
        ends = draft.places(r"[^\s\"']()(?= *(?:[,:)\]}+]|$| and | or | in ))", line, raw=True)
        starts = draft.places(
            r"(?:[(=,\[{+] *|^ +|\b(?:return|in|if|or|and) +)()(?=[^\s=])", line, raw=True
        )
        for start, end in reversed(ends):
            yield draft.put("open_quote", LIKELY, (start, end, quote), shown=True)
        for start, end in reversed(starts):
            is_code = (
                "=" in draft.source[start:].partition(quote)[0]
                or not draft.lines[line - 1][: start - draft.starts[line - 1]].strip()
            )
            yield draft.put("open_quote", GUESS if is_code else LIKELY, (start, end, quote), shown=True)
        for start, end in found:
            if draft.source[start] != quote:
                yield draft.put("open_quote", LIKELY, (start, end, quote), shown=True)


def statements(draft: Draft, line: int) -> Iterator[Repair]:
    text = draft.lines[line - 1]
    is_question = re.match(ASKS, text)
    signs = [  # elsewhere, the first `=` of a line is as it should be
        draft.put("single_equals", SURE if is_question else LIKELY + 0.5, (start, end, "=="))
        for start, end in draft.places(r"(?<![=!<>+*/-])(?<![=!<>] )=(?! ?[=<>!])", line)
        if is_question
        or re.search(r"=|\breturn\b|\([^)]*$", draft.bare[draft.starts[line - 1] : start])
    ]
    yield from draft.each(signs)
    if not re.match(rf" *(?:(?!not ){RESERVED}|(?!True|False){NAME} *=[^=])", text):
        for start, end in draft.places(rf"^ *(\S.*[^=<>!]= *{NAME}(?:\[.*\])?) *$", line):
            right = swapped(draft.source[start:end])
            yield draft.put("backwards", LIKELY, (start, end, right), shown=True)
    for start, end in draft.places(rf"^ *{NAME}(\(.*\)) *[-+]?=(?!=)", line):
        edits = (start, start + 1, "["), (end - 1, end, "]")
        yield draft.put("square_brackets", LIKELY, *edits, typed=text.split("(")[0].strip(), shown=True)
    for start, end in draft.places(r'^ *def +\w+ *\(((?:.*, *)?[\d"].*)\)', line):
        yield draft.put(
            "value_in_def", SURE, (start, end, ", ".join(draft.lexicon.inputs) or "n"), shown=True
        )
    for _, end in draft.places(r"^ *elif(?= +(?:[<>]|[=!]=))", line):
        for name in re.findall(rf"\bif +({NAME})", draft.bare[:end])[-1:]:
            yield draft.put("missing_sign", SURE, (end, end, f" {name}"), shown=True)
    for start, end in draft.places(r"\b(and|or)(?= +(?:[<>]|[=!]=))", line):
        for name in re.findall(
            rf"({NAME}) *(?:[<>]|[=!]=)", draft.bare[draft.starts[line - 1] : start]
        ):
            yield draft.put(
                "half_comparison",
                SURE,
                (end, end, f" {name}"),
                typed=draft.source[start:end],
                shown=True,
            )


def code_words(draft: Draft) -> set[str]:
    """The words that are surely code: the exercise's, and the names that the source makes."""
    made = re.findall(
        r"(?m)^ *(?:\w+(?:, *\w+)* *=|for \w+(?:, *\w+)*|(?:def|import|from)\b.*)", draft.bare
    )
    lexicon = draft.lexicon
    given = [*lexicon.inputs, *lexicon.tools, *lexicon.wanted, *lexicon.usual]
    return {*keyword.kwlist, *given, *re.findall(WORD, " ".join(made))}


def words(draft: Draft, line: int) -> Iterator[Repair]:
    """One of Python's words that is mistyped, a name in two pieces, or a text with no quotes."""
    known, sure = code_words(draft), []
    for start, end in draft.places(NAME, line):
        word = draft.source[start:end]
        right = TRANSLATED.get(word.lower(), word.lower())
        if right in KEYWORDS:
            sure += [draft.put("keyword", SURE if len(word) > 1 else LIKELY, (start, end, right))]
            if right == "and":  # as in "two and two is four"
                yield draft.put("word_for_sign", LIKELY, (start, end, "+"))
        elif word not in draft.lexicon.usual:
            for right in near(word, KEYWORDS) or (["elif"] if word.startswith("els") else []):
                yield draft.put("keyword", LIKELY, (start, end, right))
    yield from draft.each(sure)
    for start, _ in draft.places(r"\b[^\W\d]\w*", line):
        if pieces := re.compile(r"\w+(?:[ -]\w+){1,2}?").match(draft.bare, start):
            longer = re.compile(r"\w+(?:[ -]\w+)+").match(draft.bare, start) or pieces
            for name in dict.fromkeys([pieces[0], longer[0]]):
                joined = re.sub("[ -]", "_", name)
                is_set = re.match(rf" *(?!{RESERVED}){re.escape(name)} *=[^=]", draft.lines[line - 1])
                if (
                    joined in known
                    or is_set
                    or (draft.bare[:start].endswith(".") and not re.search(rf"\b{RESERVED}", name))
                ):
                    edits = [(*span, joined) for span in draft.places(rf"\b{re.escape(name)}\b")]
                    doubt = SURE if joined in known else LIKELY + 0.3
                    yield draft.put("space_in_name", doubt, *edits)
    texts = [
        draft.put("no_quotes", LIKELY + 0.1, (start, end, f'"{draft.source[start:end]}"'))
        for start, end in draft.places(PLAIN_WORDS, line)
        if is_plain(draft.source[start:end], known)
    ]
    yield from draft.each(texts)
    for start, end in prose(draft, line):
        yield draft.put(
            "plain_words", LIKELY + 0.1, (start, end, f'print("{draft.source[start:end]}")')
        )


def prose(draft: Draft, line: int) -> list[tuple[int, int]]:
    """The line's place, if it holds only words that mean nothing to the code: `hej med dig`."""
    names = {*code_words(draft), *FUNCTIONS} - {*keyword.kwlist}
    if not names.isdisjoint(re.findall(WORD, draft.lines[line - 1])):
        return []
    return draft.places(rf"^ *({NAME}(?:,? +[^\W\d]+)+[.!?]*) *$", line)


def is_plain(text: str, known: set[str]) -> bool:
    """Whether these are plain words, which Python cannot take for a value."""
    found = re.findall(r"\w+", text)
    is_code = all(word in known or word.isdigit() for word in found)
    return not is_code and not text.isidentifier() and not re.search(rf"[+*/%<>]|{CURLY}", text)


def calls(draft: Draft, line: int) -> Iterator[Repair]:
    """Brackets round what follows a name: `range 1, 7`."""
    for start, end in draft.places(rf"({NAME})(?= +{BEGINS})", line):
        name = draft.source[start:end]
        is_defined = draft.bare[:start].endswith("def ")
        kind = (
            "def_brackets" if is_defined else "print_brackets" if name == "print" else "call_brackets"
        )
        is_known = name in [*FUNCTIONS, *draft.lexicon.tools] or f"def {name}" in draft.bare
        if near(name, KEYWORDS) and not is_known:
            continue
        doubt = LIKELY if is_known else LIKELY + 0.6 if draft.bare[:start].endswith(".") else GUESS
        gap = len(draft.bare[end:]) - len(draft.bare[end:].lstrip())
        for _, close in reversed(draft.places(r'[\w")\]](?![\w"(\[.])', line)):
            if close > end:
                edits = (end, end + gap, "("), (close, close, ")")
                yield draft.put(kind, doubt, *edits, typed=name, shown=True)


def tokens(draft: Draft, line: int) -> Iterator[Repair]:
    """Any one sign put in, left out or changed."""
    known, spans = code_words(draft), draft.places(TOKEN, line)
    takes_a_colon = re.match(BLOCK, draft.lines[line - 1]) or "{" in draft.bare
    signs = [*BETWEEN, ":"] if takes_a_colon else BETWEEN
    for number, (start, end) in enumerate(spans):
        token = draft.bare[start:end]
        is_value = bool(re.match(rf'(?!{RESERVED})[\w")\]}}]', token))
        if is_value and re.compile(rf" *(?:{BEGINS}|not\b)").match(draft.bare, end):
            if (number == 0 or token == "]") and not (draft.places(EQUALS, line) or prose(draft, line)):
                is_variable = token in known and token not in FUNCTIONS
                yield draft.put(
                    "missing_equals",
                    SURE + 0.5 if is_variable else LIKELY + 0.2,
                    (end, end, " ="),
                    shown=True,
                )
            in_brackets = unpaired(draft.bare[:end]) is not None
            comma = LIKELY + 0.2 if in_brackets else GUESS + 0.1
            yield draft.put("missing_comma", comma, (end, end, ","), shown=True)
            for sign in signs:
                text = sign if sign in ":." else f" {sign}"
                yield draft.put("missing_sign", GUESS, (end, end, text), shown=True)
        if token[0] != '"' and not (token in known and is_value):
            gap = draft.bare[start - 1 : end + 1] == f" {token} "
            yield draft.put("extra_sign", GUESS + 0.2, (start, end + gap, ""), shown=True)
            # A sign that begins a line does not mend it, but only makes it do nothing.
            for sign in ["=", ",", "(", ")", *signs] if number else "(":
                kind = "word_for_sign" if token.isalpha() and token not in known else "wrong_sign"
                if sign != token and (token.isalpha() or not sign.isalpha()):
                    yield draft.put(kind, GUESS + 0.5, (start, end, sign), shown=True)
