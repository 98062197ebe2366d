from fangtyven.art import marks
from fangtyven.course._stage import TOWN
from fangtyven.course.lesson07._route import film
from fangtyven.tutor import Mistake, Phrase, Picture, Prediction, Run


def guessed(run: Run) -> list[Picture]:
    square = run.value[0]
    caption = Phrase("route_guess.caption", square=square)
    return (
        film(["b6", "b5", "c5", "d5", "d6"], caption, marks.lit(square))
        if square in TOWN.places
        else []
    )


def code():
    route = ["b6", "b5", "c5"]
    route.append("d5")
    if "b5" not in route:
        route.append("b5")
    route.append("d6")
    print(route[2])
    print(len(route) - 1)


exercise = Prediction(
    number=1,
    result=("square", "steps"),
    picture=guessed,
    code=code,
    solution=lambda: ("c5", 4),
    other_solutions=["steps = 5 - 1\nsquare = 'c5'"],
    mistakes=[
        Mistake("counts_from_one", lambda: ("b5", 4), when=lambda run: run.value[0] == "b5"),
        Mistake("one_too_many", lambda: ("c5", 5)),
        Mistake("no_append", lambda: ("c5", 2)),
        Mistake("one_too_few", lambda: ("c5", 3)),
    ],
)
