from fangtyven.art import marks, shapes
from fangtyven.art.buildings import GOLD
from fangtyven.course._stage import TOWN, at, standing
from fangtyven.tutor import Mistake, Phrase, Picture, Run, Script, table


def seen_from_there(run: Run) -> Picture:
    """The friend's own numbers go along her edges of the board: the top, and the right."""
    width, height = TOWN.width, TOWN.height
    hers: list[shapes.Shape] = [
        shapes.Box(0, -height - 0.6, width, 0.56, GOLD),
        shapes.Box(width + 0.04, -height, 0.56, height, GOLD),
    ]
    hers += [shapes.Text(str(width - n), n + 0.5, -height - 0.32, 0.42) for n in range(width)]
    hers += [shapes.Text(str(height - n), width + 0.32, -n - 0.5, 0.42) for n in range(height)]
    picture = standing("thief1", run.value[0], run.value[1], [hers, marks.lit(at(*run.expected))])
    return picture._replace(caption=Phrase("upside_down.caption"))


exercise = Script(
    number=6,
    difficulty=3,
    result=("x", "y"),
    cases=table("her_x, her_y", [(3, 1), (10, 3), (1, 1), (13, 4), (7, 5), (4, 9)]),
    expected=lambda her_x, her_y: (TOWN.width + 1 - her_x, TOWN.height + 1 - her_y),
    picture=seen_from_there,
    starter=lambda her_x, her_y: (her_x, her_y),
    solution=lambda her_x, her_y: (14 - her_x, 10 - her_y),
    other_solutions=[lambda her_x, her_y: (13 - her_x + 1, 9 - her_y + 1)],
    mistakes=[
        Mistake("one_off", lambda her_x, her_y: (13 - her_x, 9 - her_y)),
        Mistake("only_x", lambda her_x, her_y: (14 - her_x, her_y)),
        Mistake("shifts", lambda her_x, her_y: (her_x + 12, her_y + 8)),
        Mistake("swaps", lambda her_x, her_y: (her_y, her_x)),
    ],
)
