from fangtyven.tutor import Mistake, Prediction


def code():
    def bags(loot):
        return loot // 5000

    loot = 20000  # noqa: F841
    print(bags(12000))
    print(bags(9000) + bags(3000))


def another_way():
    first, second = 2.0, 1 + 0
    return first, second


exercise = Prediction(
    number=1,
    result=("first", "second"),
    code=code,
    solution=lambda: (2, 1),
    other_solutions=[another_way],
    mistakes=[
        Mistake("outer_variable", lambda: (4, 8), when=lambda run: run.value[0] == 4),
        Mistake("keeps_decimals", lambda: (2.4, 2.4), when=lambda run: 2.4 in run.value),
        Mistake("adds_first", lambda: (2, 2)),
    ],
)
