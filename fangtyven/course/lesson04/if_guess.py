from fangtyven.course.lesson01._purse import guessed
from fangtyven.tutor import Mistake, Prediction


def code():
    money = 3000
    die = 5
    if die == 4:
        money = money + 6000
    elif die == 5:
        money = money + 2000
    if money > 5000:
        money = money - 1000
    print(money)


exercise = Prediction(
    number=1,
    picture=guessed,
    code=code,
    solution=lambda: 5000,
    other_solutions=[lambda: 2000 + 3000],
    mistakes=[
        Mistake("equal_as_greater", lambda: 4000),
        Mistake("runs_everything", lambda: 10000, when=lambda run: run.value in (10000, 11000)),
        Mistake("robs_the_bank", lambda: 8000, when=lambda run: run.value in (8000, 9000)),
        Mistake("skips_elif", lambda: 3000),
        Mistake("forgets_pocket", lambda: 2000),
    ],
)
