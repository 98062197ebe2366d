from fangtyven.tutor import Mistake, Prediction


def code():
    hidden = {"a4": 4000}
    hidden["f7"] = 1000
    hidden["a4"] = 2000
    print(len(hidden))
    print(hidden["a4"])


def another_way():
    first, second = 2, 2000
    return first, second


exercise = Prediction(
    number=1,
    result=("first", "second"),
    code=code,
    solution=lambda: (2, 2000),
    other_solutions=[another_way],
    mistakes=[
        Mistake("added_up", lambda: (2, 6000), when=lambda run: run.value[1] == 6000),
        Mistake("key_twice", lambda: (3, 2000), when=lambda run: run.value[0] == 3),
        Mistake("first_value", lambda: (2, 4000)),
    ],
)
