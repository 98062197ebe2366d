from fangtyven.tutor import Mistake, Prediction


def code():
    wanted = False
    money = 3000
    print(wanted or money > 0)
    print(wanted and money > 0)
    print(not wanted and money > 5000)


def another_way():
    first = True
    second = third = not first
    return first, second, third


exercise = Prediction(
    number=1,
    result=("first", "second", "third"),
    code=code,
    solution=lambda: (True, False, False),
    other_solutions=[another_way],
    mistakes=[
        Mistake("not_reaches_far", lambda: (True, False, True)),
        Mistake("or_needs_both", lambda: (False, False, False), when=lambda run: run.value[0] is False),
        Mistake("and_needs_one", lambda: (True, True, False), when=lambda run: run.value[1] is True),
        Mistake("text_for_truth", lambda: ("True", "False", "False")),
    ],
)
