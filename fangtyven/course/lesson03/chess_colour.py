from fangtyven.art import marks, shapes
from fangtyven.course._stage import TOWN, at, numbered, stage, xy
from fangtyven.engine import movement, paths
from fangtyven.rules import police
from fangtyven.tutor import Mistake, Phrase, Picture, Run, Script, table

DARK = "rgba(20,30,70,0.55)"
OFF_STREET = movement.ground_for(TOWN, "car").closed


def painted(run: Run) -> list[Picture]:
    """The pupil's code colours every square. If it is right, the car then takes a drive."""
    colours = {square: run.again(x=xy(square)[0], y=xy(square)[1]) for square in TOWN.places}
    signs = numbered()
    for square, colour in colours.items():
        if colour == 1:
            signs += shapes.put([shapes.Box(-0.5, -0.5, 1, 1, DARK)], shapes.centre(square))
        elif colour != 0:
            signs += marks.label(square, str(colour)[:4])
    if run.problem:
        caption = Phrase("chess_colour.painted")
        return [stage(TOWN, {}, [signs, marks.ring(at(**run.given))], caption)]
    frames = []
    route: paths.Route = "b6", "b5"
    for die in 1, 3, 2, 4:
        behind, steps = route[-2], police.car_steps(die)
        route = max(
            way
            for way in paths.routes(TOWN, route[-1], steps, OFF_STREET, behind)
            if way[-1] not in OFF_STREET
        )
        signs = signs + marks.ring(route[-1])
        caption = Phrase("chess_colour.drive", die=die)
        frames.append(stage(TOWN, {"car": route[-1]}, [signs, marks.trail(route)], caption))
    return frames


def another_way(x, y):
    total = x + y
    colour = total - total // 2 * 2
    return colour


def wrong_name(x, y):
    color = (x + y) % 2
    return color


exercise = Script(
    number=5,
    difficulty=2,
    result="colour",
    cases=table("x, y", [(4, 5), (1, 1), (2, 1), (2, 2), (7, 4), (13, 9)]),
    random_case=lambda dice: {"x": dice.randint(1, TOWN.width), "y": dice.randint(1, TOWN.height)},
    random_cases=10,
    picture=painted,
    starter="# {comment}",
    solution=lambda x, y: (x + y) % 2,
    other_solutions=[another_way],
    mistakes=[
        Mistake("no_brackets", lambda x, y: x + y % 2),
        Mistake("halves", lambda x, y: (x + y) // 2),
        Mistake("divides", lambda x, y: (x + y) / 2),
        Mistake("stripes", lambda x: x % 2),
        Mistake("only_the_sum", lambda x, y: x + y),
        Mistake("wrong_name", wrong_name),
    ],
)
