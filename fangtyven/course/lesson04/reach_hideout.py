from fangtyven.art import marks
from fangtyven.course._stage import allowed, along, at, stage, stroll
from fangtyven.scenes import position
from fangtyven.scenes.reading import read_town
from fangtyven.tutor import Changed, Mistake, Phrase, Picture, Run, Script, table

STREET = read_town(["#" * 14, "P.......H#####", "#" * 14])
HIDEOUT, HIDEOUT_X = "i2", 9


def by_the_rules(die: int, steps: int) -> tuple[int, str]:
    state = position(STREET, {"thief1": at(HIDEOUT_X - steps, 2)})
    return (steps, "hideout") if allowed(state, die, f"walk thief1 {HIDEOUT}") else (die, "street")


def run_home(run: Run) -> list[Picture]:
    (die, steps), (walked, place) = run.given.values(), run.value
    route = along(STREET, HIDEOUT_X - steps, walked)
    caption = Phrase("reach_hideout.caption", die=die, place=place)
    return stroll(
        stage(STREET, {}, marks.cross(route[-1]) if run.problem else (), caption), "thief1", route
    )


def solution(die, steps):
    if die >= steps:
        place = "hideout"
        walked = steps
    else:
        place = "street"
        walked = die
    return walked, place


def another_way(die, steps):
    walked = steps
    place = "hideout"
    if die < steps:
        walked = die
        place = "street"
    return walked, place


exercise = Script(
    number=3,
    result=("walked", "place"),
    cases=table("die, steps", [(6, 3), (2, 5), (4, 4), (5, 4), (3, 4), (1, 1), (6, 6), (4, 1)]),
    expected=by_the_rules,
    picture=run_home,
    starter=Changed("die >= steps", "die == steps"),
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("only_higher", Changed("die >= steps", "die > steps")),
        Mistake(
            "turned_round",
            Changed("die >= steps", "die <= steps"),
            when=lambda run: (
                run.again(die=1, steps=5) == (5, "hideout")
                and run.again(die=5, steps=1) == (5, "street")
            ),
        ),
        Mistake("any_other_roll", Changed("die >= steps", "die != steps")),
    ],
)
