from fangtyven.art import marks
from fangtyven.course.lesson10 import neighbours
from fangtyven.course.lesson10._search import STREETS, chase, distances, shortest_route
from fangtyven.tutor import Changed, Function, Mistake, Phrase, Picture, Run, table
from fangtyven.tutor.known import matching


def picture(run: Run) -> Picture:
    start, goal = run.given.values()
    shapes = marks.trail(shortest_route(start, goal)) + marks.label(goal, run.value)
    caption = Phrase("search_bug.caption", value=run.value, expected=run.expected)
    return Picture(chase(start), shapes, caption)


def solution(start, goal):
    steps = {start: 0}
    queue = [start]
    while len(queue) > 0:
        here = queue.pop(0)
        if here == goal:
            return steps[here]
        for there in neighbours[here]:
            if there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)


def starter(start, goal):
    steps = {start: 0}
    queue = [start]
    while len(queue) > 0:
        here = queue.pop()
        if here == goal:
            return steps[here]
        else:
            return 0
        for there in neighbours[here]:
            if there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)


def another_way(start, goal):
    reached, steps = {start}, 0
    while goal not in reached:
        reached |= {there for here in reached for there in neighbours[here]}
        steps += 1
    return steps


exercise = Function(
    number=4,
    difficulty=2,
    function="how_far",
    tools={"neighbours": neighbours},
    cases=table("start, goal", [("d4", "j2"), ("d4", "b7"), ("f4", "f4")]),
    random_case=lambda dice: dict(zip(("start", "goal"), dice.sample(STREETS, 2), strict=True)),
    expected=lambda start, goal: distances(start)[goal],
    picture=picture,
    starter=starter,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("from_the_back", Changed("queue.pop(0)", "queue.pop()")),
        Mistake(
            "gives_up",
            Changed("queue.pop()", "queue.pop(0)", of=starter),
            when=lambda run: (
                run.finished and run.value in (0, None) and matching(r"else:\s+return")(run)
            ),
        ),
    ],
)
