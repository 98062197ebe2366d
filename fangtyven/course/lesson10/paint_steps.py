from fangtyven.course.lesson10 import neighbours
from fangtyven.course.lesson10._search import STREETS, distances, wave
from fangtyven.tutor import Changed, Function, Mistake
from fangtyven.tutor.known import matching


def solution(start):
    steps = {start: 0}
    queue = [start]
    while len(queue) > 0:
        here = queue.pop(0)
        for there in neighbours[here]:
            if there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


exercise = Function(
    number=2,
    function="distances",
    tools={"neighbours": neighbours},
    cases=[{"start": start} for start in ("d4", "b7", "f4", "j2", "h2")],
    random_case=lambda dice: {"start": dice.choice(STREETS)},
    random_cases=0,
    expected=distances,
    picture=wave,
    starter=Changed("steps[here] + 1", "1"),
    solution=solution,
    other_solutions=[
        Changed("steps[here] + 1", "1 + min(steps[n] for n in neighbours[there] if n in steps)")
    ],
    mistakes=[
        Mistake("squares_counted", Changed("steps[here] + 1", "len(steps)")),
        Mistake("step_not_added", Changed("steps[here] + 1", "steps[here]")),
        Mistake("from_the_start", Changed("steps[here]", "steps[start]")),
        Mistake(
            "square_for_steps",
            Changed("steps[here]", "here"),
            when=lambda run: run.problem and run.problem.kind == "text_and_number",
        ),
        Mistake(
            "no_steps_yet",
            Changed("steps[here]", "steps[there]"),
            when=matching(r"[^=]= .*steps\[there\]|steps\[there\] *\+="),
        ),
    ],
)
