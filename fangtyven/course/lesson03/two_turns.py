from fangtyven.course._stage import along, at, long_street, stage, stroll
from fangtyven.rules import police
from fangtyven.tutor import Mistake, Phrase, Picture, Run, Script, table

STREET = long_street(18)


def drive(run: Run) -> list[Picture]:
    pieces = {"car": "a2", "thief1": at(1 + run.expected, 2, STREET)}
    caption = Phrase("two_turns.caption", value=run.value, expected=run.expected)
    return stroll(stage(STREET, pieces, (), caption), "car", along(STREET, 1, run.value))


exercise = Script(
    number=2,
    result="steps",
    cases=table("first, second", [(3, 2), (1, 4), (6, 1), (2, 2), (1, 1), (3, 5)]),
    expected=lambda first, second: police.car_steps(first) + police.car_steps(second),
    picture=drive,
    starter=lambda first, second: first + second,
    solution=lambda first, second: 2 * (first + second),
    other_solutions=[lambda first, second: first * 2 + second * 2],
    mistakes=[
        Mistake("doubles_second", lambda first, second: first + second * 2),
        Mistake("doubles_first", lambda first, second: 2 * first + second),
        Mistake("multiplies_rolls", lambda first, second: first * second),
        Mistake("adds_two", lambda first, second: first + second + 2),
        Mistake("not_callable", "steps = 2(first + second)"),
    ],
)
