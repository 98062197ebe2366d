from fangtyven.course._stage import at, long_street, numbered, stage
from fangtyven.tutor import Mistake, Phrase, Picture, Run, Script, table

STREET = long_street(13)
TURNS = 9


def hunt(run: Run) -> list[Picture]:
    """The pupil's code moves the officer again and again, from the case that is shown."""
    x, thief_x = run.given.values()
    frames = []
    for turn in range(TURNS):
        pieces = {"officer1": at(x, 2, STREET), "thief1": at(thief_x, 2, STREET)}
        caption = Phrase("chase_step.caption", turn=turn, x=x)
        frames.append(stage(STREET, pieces, numbered(STREET), caption))
        before, x = x, run.again(x=x, thief_x=thief_x)
        if not pieces["officer1"] or x == before:
            break
    return frames


def solution(x, thief_x):
    if thief_x > x:
        x = x + 1
    elif thief_x < x:
        x = x - 1
    return x


def another_way(x, thief_x):
    step = 0
    if x < thief_x:
        step = 1
    if x > thief_x:
        step = -1
    x = x + step
    return x


def never_still(x, thief_x):
    if x < thief_x:  # noqa: SIM108
        x = x + 1
    else:
        x = x - 1
    return x


def runs_away(x, thief_x):
    if x > thief_x:
        x = x + 1
    elif x < thief_x:
        x = x - 1
    return x


def only_right(x, thief_x):
    if x < thief_x:
        x = x + 1
    return x


def not_kept(x, thief_x):
    if x < thief_x:
        x + 1
    elif x > thief_x:
        x - 1
    return x


exercise = Script(
    number=5,
    difficulty=2,
    result="x",
    cases=table("x, thief_x", [(3, 9), (11, 5), (7, 7), (4, 5), (9, 8), (2, 2), (8, 12), (5, 1)]),
    picture=hunt,
    starter="# {comment}",
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake(
            "never_still",
            never_still,
            when=lambda run: run.finished and run.given["x"] == run.given["thief_x"],
        ),
        Mistake("runs_away", runs_away),
        Mistake("only_right", only_right),
        Mistake("not_kept", not_kept),
        Mistake("jumps", lambda thief_x: thief_x),
    ],
)
