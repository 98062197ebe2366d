from fangtyven.art import marks
from fangtyven.course._stage import line, stage, stroll
from fangtyven.scenes.reading import read_town
from fangtyven.tutor import Mistake, Phrase, Picture, Run, Script

BLOCK = read_town(["#######", "P.....#", "#.###.H", "#.....#", "#######"])
RING = ["b2", *line("b2", "f4"), *line("f4", "b3")]


def round_and_round(run: Run) -> list[Picture]:
    laps, square = run.value
    signs = [marks.label(each, number) for number, each in enumerate(RING)]
    if square not in range(len(RING)):
        return [stage(BLOCK, {}, signs, Phrase("ring_road.no_square", square=square))]
    route = (RING * min(int(laps), 3)) + RING[: int(square) + 1]
    caption = Phrase("ring_road.caption", laps=laps, square=square)
    frames = stroll(stage(BLOCK, {"car": RING[0]}, (), caption), "car", route)
    return [frame._replace(marks=signs) for frame in frames]


def another_way(steps):
    laps = steps // 12
    square = steps - 12 * laps
    return laps, square


exercise = Script(
    number=3,
    difficulty=2,
    result=("laps", "square"),
    cases=[{"steps": steps} for steps in (14, 8, 30, 12, 22, 24, 40)],
    picture=round_and_round,
    starter=lambda steps: (0, steps),
    solution=lambda steps: (steps // 12, steps % 12),
    other_solutions=[another_way],
    mistakes=[
        Mistake("swapped", lambda steps: (steps % 12, steps // 12)),
        Mistake(
            "one_slash",
            lambda steps: (steps / 12, steps % 12),
            when=lambda run: run.value[0] == run.given["steps"] / 12 != run.expected[0],
        ),
        Mistake(
            "one_lap",
            lambda steps: (steps // 12, steps - 12),
            when=lambda run: run.value[1] == run.given["steps"] - 12 != run.expected[1],
        ),
        Mistake("eleven", lambda steps: (steps // 11, steps % 11)),
        Mistake("colon_divides", "laps = steps : 12\nsquare = steps % 12"),
    ],
)
