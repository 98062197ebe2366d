from fangtyven.course.lesson08._jail import crowd
from fangtyven.scenes.jailbreak import chance
from fangtyven.tutor import Function, Mistake


def solution(tries):
    stay = (5 / 6) ** tries
    return 1 - stay


def starter(tries):
    # {comment}
    stay = (5 / 6) * (5 / 6)
    return 1 - stay


exercise = Function(
    number=5,
    difficulty=2,
    function="chance",
    cases=[{"tries": tries} for tries in (6, 2, 1, 3, 4, 5, 10)],
    expected=chance,
    tolerance=0.001,
    picture=crowd,
    starter=starter,
    solution=solution,
    other_solutions=[lambda tries: sum((5 / 6) ** n / 6 for n in range(tries))],
    mistakes=[
        Mistake("times_for_power", lambda tries: 1 - 5 / 6 * tries),
        Mistake("chances_added", lambda tries: tries / 6),
        Mistake("no_brackets", lambda tries: 1 - 5 / 6**tries),
        Mistake("chance_to_stay", lambda tries: (5 / 6) ** tries),
    ],
)
