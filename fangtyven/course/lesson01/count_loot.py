from fangtyven.course.lesson01._purse import guessed
from fangtyven.tutor import Mistake, Prediction


def code():
    money = 2000
    money = money + 6000
    money = money - 1000
    print(money)


exercise = Prediction(
    number=1,
    picture=guessed,
    code=code,
    solution=lambda: 7000,
    other_solutions=[lambda: 2000 + 6000 - 1000],
    mistakes=[
        Mistake("first_value", lambda: 2000),
        Mistake("old_value", lambda: 1000),
        Mistake("no_ticket", lambda: 8000),
        Mistake("adds_ticket", lambda: 9000),
        Mistake("prints_name", lambda: "money"),
        Mistake("thousands_dot", "guess = 7.000"),
        Mistake("unit", "guess = 7000 kr"),
    ],
)
