"""Possible repairs of code that Python can read, but that stops or gives a wrong answer."""

import ast
import re
from collections.abc import Iterator

from fangtyven.guard.crashes import near
from fangtyven.text.glossary import meant_by
from fangtyven.tutor.crashes import IMPORTS
from fangtyven.tutor.exercise import Problem
from fangtyven.tutor.repairs import parting
from fangtyven.tutor.repairs.drafts import GUESS, LIKELY, NUDGE, SURE, Draft, Lexicon, Repair, Rule
from fangtyven.tutor.repairs.unreadable import (
    COMMA_FOR_DOT,
    DOUBLE_EQUALS,
    FUNCTIONS,
    NAME,
    TIMES,
    TRANSLATED,
    digits,
)
from fangtyven.tutor.syntax import bound_names, nodes_in, used_names

OWN_WORDS = ["True", "False", "None", "not", "return", "break", "continue"]
UNKNOWN = ("unknown_name", "not_in_cell", "no_value_yet", "not_imported")
SYNONYMS = ["append", "add"]  # a list has the one, and a set the other
NEIGHBOURS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
RANGE = r"\brange\((?:[^()\n]|\([^()\n]*\))+()\)"
RULES = [
    DOUBLE_EQUALS,
    COMMA_FOR_DOT._replace(doubt=GUESS, pattern=rf'[\w")\]](,){NAME}'),
    Rule("sign", SURE, TIMES, "*"),
    Rule("thousands_dot", SURE, r"(?<![\w.])[1-9]\d{0,2}\.\d{3}\b", digits),
    Rule("comma_in_number", SURE, r"(?<![\w.])[1-9]\d{0,2},\d00\b", digits),
    Rule("comma_in_number", LIKELY, r"(?<![\w.])\d+,\d+\b", lambda pair: pair.replace(",", ".")),
    Rule("dots_left", LIKELY, r"(?<![\w.])\.(?=[1-9]\d*\b)", ""),
    Rule("power", SURE, r"\^(?! *\d{3}| *[\w.]+ *(?:\^|\*\*))", "**"),  # not a power too big to end
    Rule("sign", LIKELY, r"=[-+](?= )|=\+", lambda sign: sign[::-1]),
    Rule("missing_times", LIKELY, r"(?:(?<![\w.])\d+|\))()(?= ?\()", "*", shown=True),
    Rule("missing_comma", LIKELY, r'"_*"()(?=\s+")', ",", shown=True),
    Rule("missing_equals", LIKELY, rf"^ *{NAME}(?:\[\w+\])?()(?= +[-(\[])", " =", shown=True),
    Rule("wrong_sign", GUESS, rf"^ *{NAME} *(:)", "="),
    Rule("word_for_sign", NUDGE, r"\band\b", "+"),
    Rule("boundary", NUDGE, r"(?<![<>-])[<>]=?(?![<>])", NEIGHBOURS.__getitem__),
    Rule("range_end", NUDGE + 0.1, RANGE, " + 1"),
    Rule("range_end", NUDGE + 0.1, RANGE, " - 1"),
]


def repairs(draft: Draft, problem: Problem) -> Iterator[Repair]:
    yield from names(draft, problem)
    yield from spellings(draft, problem)
    yield from draft.by_rules(RULES)
    for start, end in draft.places(r'^ *()#[^"\n]*",?$', raw=True):  # a town's row, read as a comment
        yield draft.put("open_quote", LIKELY, (start, end, '"'), shown=True)
    for start, end in draft.places(r"^ *(#[#.A-Z]+),?$", raw=True):
        yield draft.put("no_quotes", GUESS, (start, end, f'"{draft.source[start:end]}"'))
    for propose in texts, statements, calls, blocks:
        found: dict[tuple[str, float], list[Repair]] = {}
        for node in nodes_in(draft.source):
            for repair in propose(draft, node):
                found.setdefault((repair.kind, repair.doubt), []).append(repair)
        for (kind, _), alike in found.items():
            alike.sort(key=lambda repair: repair.line)
            yield from draft.each(alike) if kind in HABITS else alike


HABITS = {"text_for_number", "text_for_truth", "missing_f", "printed", "sets_input"}
HABITS |= {"value_lost", "return_missing"}


def renamed(
    draft: Draft, kind: str, doubt: float, name: str, right: str, dot: str = ""
) -> list[Repair]:
    before = r"\.\s*" if dot else r"(?<![\w.])"
    edits = [(*span, right) for span in draft.places(rf"{before}({re.escape(name)})(?!\w)")]
    if not edits:  # it stands between the braces of an f-text
        edits = [(*span, right) for span in draft.places(rf"[{{.]({re.escape(name)})\b", raw=True)]
    return [draft.put(kind, doubt, *edits, typed=dot + name, right=dot + right)] if edits else []


def doubt_about(name: str, right: str, lexicon: Lexicon) -> float:
    """Of two spellings, the exercise's own is the one to keep."""
    if name in lexicon.usual and right not in lexicon.usual:
        return LIKELY + 0.5
    if name.lower() == right.lower():
        return SURE + 0.5
    return LIKELY if len(name) > 2 else GUESS


def names(draft: Draft, problem: Problem) -> Iterator[Repair]:
    """What a name that Python did not know may have been meant as."""
    name, lexicon = str(problem.facts.get("typed")), draft.lexicon
    if problem.kind == "attribute":
        has = problem.facts.get("has", ())
        for right in near(name, has) + [each for each in SYNONYMS if each in has]:
            yield from renamed(
                draft,
                "misspelt",
                GUESS if right in SYNONYMS and not near(name, [right]) else LIKELY,
                name,
                right,
                ".",
            )
        for start, end in draft.places(rf"\.{re.escape(name)}\b(?!\()", problem.facts["line"]):
            for key in name, f'"{name}"':
                yield draft.put("dot_for_brackets", LIKELY, (start, end, f"[{key}]"), shown=True)
    if problem.kind in (*UNKNOWN, "attribute"):
        meant = {*bound_names(draft.source), *lexicon.usual, *problem.facts.get("has", ())}
        for start, end in draft.places(r"\b\w+(?:-\w+)+"):
            if (joined := draft.source[start:end].replace("-", "_")) in meant:
                yield draft.put("space_in_name", SURE, (start, end, joined))
    if problem.kind == "no_module":
        for right in near(name, IMPORTS):
            yield from renamed(draft, "misspelt", SURE, name, right)
    if problem.kind not in UNKNOWN:
        return
    known = sorted({*bound_names(draft.source), *lexicon.inputs, *lexicon.tools} - {name})
    line = problem.facts["line"]
    for start, end in draft.places(rf'[\w")\]](, ?){re.escape(name)}\b', line):
        yield draft.put("comma_for_dot", LIKELY - 0.1, (start, end, "."), shown=True)
    if re.match(parting.GLUED, name):
        yield from parting.keywords(draft, line, [*known, *FUNCTIONS])
    if problem.kind == "not_imported":
        yield draft.put("not_imported", SURE + 0.5, (0, 0, f"{IMPORTS[name]}\n"), **problem.facts)
    if len(name) > 2 and name.lower() in TRANSLATED:
        yield from renamed(draft, "keyword", SURE, name, TRANSLATED[name.lower()])
    for right in meant_by(name):  # the lesson shows both words
        if right in known:
            yield from renamed(draft, "misspelt", SURE + 0.5, name, right)
    functions = FUNCTIONS if problem.kind == "not_in_cell" else []  # `name = Lis` is no `list`
    for right in near(name, [*known, *functions, *OWN_WORDS, *IMPORTS]):
        yield from renamed(draft, "misspelt", doubt_about(name, right, lexicon), name, right)
    if problem.kind == "unknown_name":
        doubt = GUESS if near(name, known) or name in lexicon.usual else LIKELY + 0.1
        for more in "", r"(?:-[^\W\d]\w*)+":  # Anne, or Anne-Marie
            pattern = rf"(?<![\w.])({re.escape(name)}{more})(?![\w.])"
            for start, end in draft.places(pattern, problem.facts["line"])[:1]:
                yield draft.put("no_quotes", doubt, (start, end, f'"{draft.source[start:end]}"'))
    for right in known if problem.kind != "no_value_yet" else ():
        yield from renamed(draft, "misspelt", GUESS + 0.5, name, right)


def spellings(draft: Draft, problem: Problem) -> Iterator[Repair]:
    """A name that is given a value under one spelling, and wanted under another."""
    doubt: float
    bound, used, lexicon = bound_names(draft.source), used_names(draft.source), draft.lexicon
    missing = problem.facts.get("right") if problem.kind in ("no_variable", "no_function") else None
    for name in sorted(bound.keys() - {*lexicon.wanted}):
        if missing and missing not in bound and name not in lexicon.inputs:
            doubt = LIKELY if near(name, [missing]) else GUESS
            yield from renamed(draft, "wrong_name", doubt, name, missing)
        if name not in used:
            for right in near(name, sorted({*used, *lexicon.wanted, *lexicon.usual})):
                doubt = doubt_about(name, right, lexicon) + 0.1
                kind = "two_spellings" if right in used else "wrong_name"
                yield from renamed(draft, kind, doubt, name, right)


def texts(draft: Draft, node: ast.AST) -> Iterator[Repair]:
    """Quotes that should not be there, braces with no `f`, and a text that is nearly a known one."""
    if not (isinstance(node, ast.Constant) and isinstance(text := node.value, str)):
        return
    start, end = draft.span(node)
    if draft.source[start + 1 : end - 1] != text:
        return
    if re.fullmatch(r"-?\d+(\.\d+)?", text):
        yield draft.put("text_for_number", LIKELY, (start, end, text))
    if (truth := TRANSLATED.get(text.lower(), text.capitalize())) in ("True", "False"):
        yield draft.put("text_for_truth", LIKELY, (start, end, truth))
    if text in draft.lexicon.inputs or text in bound_names(draft.source):
        yield draft.put("name_in_quotes", GUESS, (start, end, text))
    if re.search(r"\{[^\W\d][^{}]*\}", text):
        yield draft.put("missing_f", SURE, (start, start, "f"), shown=True)
    for right in meant_by(text):
        if right in draft.lexicon.texts:
            yield draft.put("misspelt_text", LIKELY, (start, end, f'"{right}"'))
    for right in near(text, draft.lexicon.texts):  # but "d6" for "d7" is no slip of the pen
        if right.lower() == text.lower().strip() or re.fullmatch(r"\D{4,}", right):
            yield draft.put("misspelt_text", LIKELY + 0.3, (start, end, f'"{right}"'))


def statements(draft: Draft, node: ast.AST) -> Iterator[Repair]:
    """Lines that look as if they kept a value or handed it back, and do not."""
    if not isinstance(node, ast.stmt | ast.BoolOp):
        return
    start, end = draft.span(node)
    match node:
        case ast.Expr(ast.BinOp(ast.Name() | ast.Subscript() as changed)):
            right = f"{draft.text(changed)} = "
            yield draft.put("value_lost", LIKELY + 0.1, (start, start, right), shown=True)
        case ast.AnnAssign(target, annotation, None):
            between = draft.span(target)[1], draft.span(annotation)[0]
            yield draft.put("lone_colon", SURE, (*between, " = "))
        case ast.Assign([ast.Name()], ast.Call(ast.Attribute(attr="append" | "add" | "sort" as typed))):
            edit = start, draft.span(node.value)[0], ""
            yield draft.put("keeps_none", SURE, edit, typed=typed, shown=True)
        case ast.Assign([ast.Attribute() as method], given):
            right = f"{draft.text(method)}({draft.text(given)})"
            yield draft.put("call_brackets", LIKELY, (start, end, right), typed=method.attr, shown=True)
        case ast.Assign([target], ast.Name() | ast.Subscript() as other):
            right = f"{draft.text(other)} = {draft.text(target)}"
            has_value = draft.text(other) in [*bound_names(draft.source), *draft.lexicon.inputs]
            is_odd = isinstance(target, ast.List) or (isinstance(other, ast.Name) and not has_value)
            yield draft.put(
                "backwards", LIKELY + 0.3 if is_odd else GUESS, (start, end, right), shown=True
            )
        case ast.BoolOp(ast.Or(), [*_, ast.Compare(left, [ast.Eq()]), ast.Constant() as last]):
            at = draft.span(last)[0]
            edit = at, at, f"{draft.text(left)} == "
            yield draft.put("half_comparison", LIKELY, edit, typed="or", shown=True)
    match node:
        case ast.Assign([ast.Name(name)], value) if name in draft.lexicon.inputs:
            is_fixed = not any(isinstance(part, ast.Name) for part in ast.walk(value))
            in_function = draft.lexicon.wanted and f"def {draft.lexicon.wanted[0]}" in draft.bare
            if is_fixed and node.col_offset <= (4 if in_function else 0):
                yield draft.put("sets_input", SURE + 0.5, (start, end, "pass"), typed=name)
        case ast.Expr(ast.Call(ast.Name("print"), [value])) if node.col_offset and "def " in draft.bare:
            yield draft.put("printed", GUESS, (start, end, f"return {draft.text(value)}"))
        case ast.Expr() if node.col_offset and "def " in draft.bare:
            if not re.match(r"print\b|\w+\.(append|add)\b|\.\.\.", draft.bare[start:end]):
                yield draft.put("return_missing", LIKELY + 0.2, (start, start, "return "))


def calls(draft: Draft, node: ast.AST) -> Iterator[Repair]:
    """Brackets that are missing, too many, or of the wrong shape."""
    if not isinstance(node, ast.expr):
        return
    end = draft.span(node)[1]
    functions = [*FUNCTIONS, *re.findall(r"\bdef +(\w+)", draft.bare)]
    match node:
        case ast.Call(ast.Name() | ast.Subscript() as callee, [_]) if (
            draft.text(callee) not in functions
        ):
            at = draft.bare.index("(", draft.span(callee)[1])
            edits = (at, at + 1, "["), (end - 1, end, "]")
            yield draft.put(
                "square_brackets", LIKELY + 0.3, *edits, typed=draft.text(callee), shown=True
            )
            yield draft.put("missing_times", GUESS, (at, at, "*"), shown=True)
        case ast.Call(callee, []) if draft.text(callee) not in [*functions, *draft.lexicon.tools]:
            edit = draft.span(callee)[1], end, ""
            yield draft.put("not_a_function", LIKELY + 0.4, edit, typed=draft.text(callee))
        case ast.Subscript(value) if isinstance(value, ast.Attribute) or draft.text(value) in [
            *functions,
            *draft.lexicon.tools,
        ]:
            at = draft.bare.index("[", draft.span(value)[1])
            edits = (at, at + 1, "("), (end - 1, end, ")")
            yield draft.put("call_brackets", LIKELY + 0.3, *edits, typed=draft.text(value), shown=True)
        case ast.Attribute(ctx=ast.Load()) | ast.Name(ctx=ast.Load()):
            may_be = isinstance(node, ast.Attribute) or node.id in functions
            if may_be and not draft.bare.startswith("(", end):
                yield draft.put(
                    "call_brackets", LIKELY + 0.3, (end, end, "()"), typed=draft.text(node), shown=True
                )


def blocks(draft: Draft, node: ast.AST) -> Iterator[Repair]:
    """A line that is just inside a block and belongs just outside it, or the other way round."""
    if isinstance(node, ast.For | ast.While) and node.orelse:  # the `else` of an `if` in the loop?
        first, last = node.orelse[0].lineno - 1, node.end_lineno or 0
        for end in first, last:
            yield draft.moved("indent_more", GUESS, first, end, node.body[0].col_offset)
    for body in (getattr(node, part, None) for part in ("body", "orelse")):
        if not isinstance(body, list):
            continue
        for before, line in zip([None, *body], body, strict=False):
            first, last = line.lineno, line.end_lineno
            inner = getattr(before, "orelse", None) or getattr(before, "body", None)
            # A line that would never run there is not repaired, only hidden.
            if (
                inner
                and not isinstance(inner[-1], ast.Return)
                and not isinstance(before, ast.FunctionDef)
            ):
                yield draft.moved("indent_more", NUDGE + 0.2, first, last, inner[-1].col_offset)
            if not isinstance(node, ast.For | ast.While | ast.If):
                continue
            in_loop = not isinstance(node, ast.If)
            if before and line is body[-1]:
                kind = "early_return" if in_loop and isinstance(line, ast.Return) else "indent_less"
                yield draft.moved(kind, NUDGE + 0.2, first, last, draft.depth(node.lineno))
            if in_loop and isinstance(line, ast.Assign) and isinstance(line.targets[0], ast.Name):
                top, indent = draft.span(node)[0], " " * node.col_offset
                edits = (*draft.span(line), "pass"), (top, top, f"{draft.text(line)}\n{indent}")
                yield draft.put("starts_over", NUDGE + 0.3, *edits, typed=line.targets[0].id)
