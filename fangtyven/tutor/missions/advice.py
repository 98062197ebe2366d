"""What to tell a pupil about a mission: what went well, and the slips that only missions have."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress

from fangtyven.guard.crashes import near
from fangtyven.storage.answers import MOST_STARS
from fangtyven.text.words import say
from fangtyven.tutor import syntax
from fangtyven.tutor.exercise import Problem, Run
from fangtyven.tutor.missions import names, stars
from fangtyven.tutor.missions.mission import Mission


def praise(mission: Mission, runs: list[Run], lang: str) -> str:
    source = runs[0].source
    said = [say("mission.passed", lang, n=len(runs))]
    if (length := stars.length(source)) > mission.par:
        said.append(say("mission.shorter", lang, n=length, par=mission.par))
    elif stars.stars(source, mission.par) == MOST_STARS:
        said.append(say("mission.short", lang, n=length))
    return " ".join(said)


def so_far(mission: Mission, runs: list[Run], case: int, lang: str) -> Iterator[str]:
    """What is already right, and which try is not."""
    run, tries = runs[case], len(mission.all_cases)
    if right := sum(not each.problem for each in runs):
        yield say("mission.some_right", lang, n=right, tries=tries)
    elif run.trip.moves and run.finished and run.trip.refusal:
        yield say("mission.allowed", lang, n=len(run.trip.moves))
    values = mission.values(run.given, lang)
    if right or values:
        yield say(
            "mission.failed_with" if values else "mission.failed", lang, n=case + 1, values=values
        )


def uncalled(run: Run) -> Problem | None:
    """A command with no brackets is no error to Python. It just does nothing."""
    commands, nodes = names.spellings(*names.COMMANDS), syntax.nodes_in(run.source)
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    variables = {
        part.id
        for node in nodes
        for part in (node.args if isinstance(node, ast.Call) else ())
        if isinstance(part, ast.Name)
    }
    idle = [part for node in nodes for part in idle_parts(node) if isinstance(part, ast.Name)]
    reached = max(shot.line for shot in run.trip.shots) if run.trip.problem else len(run.source)
    for name in sorted(idle, key=lambda name: name.lineno):
        if name.lineno <= reached and name.id in own:
            return Problem("call_brackets", line=name.lineno, typed=name.id)
        if name.lineno <= reached and name.id in commands.keys() - variables:
            right = example_of(name.id, run.lang)
            return Problem("bare_command", line=name.lineno, typed=name.id, right=right)
    return None


def idle_parts(node: ast.AST) -> list[ast.expr]:
    """The places where a command's name, with no call, cannot be what was meant."""
    match node:
        case ast.BoolOp(_, several) | ast.Expr(ast.Tuple(several)):
            return several
        case ast.Expr(one) | ast.If(one) | ast.While(one) | ast.UnaryOp(_, one) | ast.AnnAssign(one):
            return [one]
        case ast.Assign([one], ast.Constant()) | ast.BinOp(one) | ast.Compare(one) | ast.Subscript(one):
            return [one]
    return []


def example_of(typed: str, lang: str) -> str:
    """In the pupil's own spelling."""
    return f"{typed}({names.example(names.english(typed), lang).partition('(')[2]}"


def own_mistake(mission: Mission, run: Run) -> Problem | None:
    assert run.problem
    for mistake in mission.mistakes:
        with suppress(Exception):  # `when` need not be ready for every program
            if mistake.when and mistake.when(run):
                return Problem(mistake.kind, **run.problem.facts)
    return None


def typed_out(mission: Mission, runs: list[Run], run: Run) -> Problem | None:
    """A route that fits one try, and looks at nothing that could tell it from the others."""
    assert run.problem
    asks = [command for command in mission.card if command in names.QUESTIONS]
    senses = names.spellings(*mission.given, *names.QUESTIONS)
    if all(each.problem for each in runs) or syntax.used_names(run.source) & senses.keys():
        return None
    if any(isinstance(node, ast.While | ast.If) for node in syntax.nodes_in(run.source)):
        return None
    use = [*(names.translated(name, run.lang) for name in mission.given)]
    use += [names.example(command, run.lang) for command in asks]
    facts = {"seen": run.problem.facts.get("seen", ""), "line": run.problem.facts.get("line")}
    return Problem("typed_out", **facts, names="`, `".join(use))


def in_own_words(problem: Problem, mission: Mission, run: Run) -> Problem:
    """An unknown name is told of in terms of the mission, and in the page's own language."""
    facts, lang = problem.facts, run.lang
    ways = "|".join(names.spellings(*names.WAYS))
    if problem.kind == "unknown_name" and re.search(rf"\b({ways})\( *{facts['typed']}\b", run.source):
        return Problem("not_steps", **facts, right=names.example("right", lang))
    if problem.kind == "misspelt" and not near(facts["typed"], [facts["right"]]):
        facts = facts | {"right": names.translated(names.english(facts["right"]), lang)}
    if problem.kind == "not_in_cell":
        known = (names.translated(name, lang) for name in (*names.WAYS, *mission.card))
        return Problem("no_command", **facts, names="`, `".join(known))
    return Problem(problem.kind, **facts)
