import ast

from fangtyven.course.missions._towns import built, ended, has, refused, says, town
from fangtyven.tutor import Changed, Mistake, syntax, table
from fangtyven.tutor.missions import goals
from fangtyven.tutor.missions.mission import Mission

ALLEYS = "first", "second", "third", "fourth"


def start(**alleys):
    signs = {(x, 1): sign for x, sign in enumerate("H.........H")} | {(5, 0): "P"}
    for x, steps in zip((2, 4, 6, 8), alleys.values(), strict=True):
        signs |= {(x, 1 + y): "." for y in range(steps)} | {(x, 1 + steps): "B"}
    return town(built(11, 5, signs))


def ignores_its_parameter(run):
    functions = [node for node in syntax.nodes_in(run.source) if isinstance(node, ast.FunctionDef)]
    return any(
        each.arg not in syntax.used_names(ast.unparse(function))
        for function in functions
        for each in function.args.args
    )


def starter(first, right, up):
    def rob(steps):
        right(2)
        up(steps)

    rob(first)


def solution(first, second, third, fourth, right, up, down):
    def rob(steps):
        right(2)
        up(steps)
        down(steps)

    rob(first)
    rob(second)
    rob(third)
    rob(fourth)
    right(2)


exercise = Mission(
    number=8,
    after=6,
    difficulty=3,
    start=start,
    cases=table(", ".join(ALLEYS), [(2, 1, 3, 2), (1, 3, 2, 3), (3, 2, 1, 1)]),
    given=ALLEYS,
    goals=[goals.rob, goals.home],
    ringed=("bank", "hideout"),
    starter=starter,
    solution=solution,
    other_solutions=[Changed("rob(fourth)\nright(2)", "rob(fourth)\nleft(6)\nleft(2)")],
    mistakes=[
        Mistake(
            "no_way_out",
            Changed("rob(first)", "rob(first)\nrob(second)", of=starter),
            when=lambda run: (
                refused("houses")(run) and run.trip.events("robbery") and not says(run, r"\bdown\b")
            ),
        ),
        Mistake(
            "same_steps",
            Changed("up(steps)\n    down(steps)", "up(2)\n    down(2)"),
            when=ignores_its_parameter,
        ),
        Mistake(
            "never_called",
            "def rob(steps):\n    up(steps)",
            when=lambda run: ended(run, "not_reached") and has(run, ast.FunctionDef),
        ),
    ],
)
