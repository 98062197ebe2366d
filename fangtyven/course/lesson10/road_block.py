from fangtyven.course.lesson10 import neighbours
from fangtyven.course.lesson10._search import distances, wave
from fangtyven.tutor import Changed, Function, Mistake, table


def solution(start, police):
    steps = {start: 0}
    queue = [start]
    while len(queue) > 0:
        here = queue.pop(0)
        for there in neighbours[here]:
            if there not in steps and there not in police:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def removed_afterwards(start, police):
    steps = {start: 0}
    queue = [start]
    while len(queue) > 0:
        here = queue.pop(0)
        for there in neighbours[here]:
            if there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return {s: n for s, n in steps.items() if s not in police}


exercise = Function(
    number=3,
    difficulty=2,
    function="distances",
    tools={"neighbours": neighbours},
    cases=table(
        "start, police",
        [
            ("d4", ["f5", "h4"]),
            ("d4", ["f4"]),
            ("f6", []),
            ("b2", ["b5", "f3", "h1"]),
            ("j4", ["j5", "i4"]),
        ],
    ),
    expected=distances,
    picture=wave,
    starter=Changed("there not in steps and there not in police", "there not in steps"),
    solution=solution,
    other_solutions=[Changed("steps and there not in police", "steps.keys() | set(police)")],
    mistakes=[
        Mistake("here_for_there", Changed("there not in police", "here not in police")),
        Mistake("list_compared", Changed("there not in police", "there != police")),
        Mistake("removed_afterwards", removed_afterwards),
        Mistake("endless_loop", Changed("and there", "or there")),
    ],
)
