from fangtyven.tutor import Mistake, Prediction


def code():
    rolls = [4, 1, 6, 2, 6]
    tries = 0
    die = 0
    while die != 6:
        die = rolls[tries]
        tries = tries + 1
    print(tries)


exercise = Prediction(
    number=1,
    code=code,
    solution=lambda: 3,
    other_solutions=[lambda: 2 + 1],
    mistakes=[
        Mistake("stops_halfway", lambda: 2),
        Mistake("whole_list", lambda: 5),
        Mistake("the_die", lambda: 6),
    ],
)
