from fangtyven.course._stage import along, at, long_street, stage, stroll
from fangtyven.rules import police
from fangtyven.tutor import Mistake, Picture, Run, Script, Text

STREET = long_street(18)


def drive(run: Run) -> list[Picture]:
    pieces = {"car": "a2", "thief1": at(1 + run.expected, 2, STREET)}
    caption = Text(
        en=f"Your car drives {run.value} squares. The thief is {run.expected} away.",
        da=f"Din bil kører {run.value} felter. Der er {run.expected} hen til tyven.",
    )
    return stroll(stage(STREET, pieces, (), caption), "car", along(STREET, 1, run.value))


exercise = Script(
    lesson=3,
    number=2,
    difficulty=1,
    title=Text(en="Full speed", da="Fuld fart"),
    task=Text(
        en="""
        The police have two turns. They roll `first`, and then `second`.

        The code counts how far an officer walks.
        Change it, so that `steps` is how far the **car** drives in the two turns.
        """,
        da="""
        Politiet har to ture. De slår først `first` og så `second`.

        Koden tæller, hvor langt en betjent går.
        Ret den, så `steps` bliver det antal felter, **bilen** kører på de to ture.
        """,
    ),
    starter="steps = first + second",
    result="steps",
    cases=[
        {"first": first, "second": second}
        for first, second in [(3, 2), (1, 4), (6, 1), (2, 2), (1, 1), (3, 5)]
    ],
    expected=lambda first, second: police.car_steps(first) + police.car_steps(second),
    picture=drive,
    hints=[
        Text(
            en="The car drives twice the die, in both turns.",
            da="Bilen kører det dobbelte af terningen i begge ture.",
        ),
        Text(
            en="You can double each roll. Or you can add first, and then double.",
            da="Du kan gange hvert slag med 2. Eller du kan lægge sammen først og så gange.",
        ),
        Text(
            en="Put brackets around `first + second`. Then write `2 *` in front.",
            da="Sæt parentes om `first + second`. Skriv så `2 *` foran.",
        ),
    ],
    solution="steps = 2 * (first + second)",
    explanation=Text(
        en="`2 * first + 2 * second` gives the same.", da="`2 * first + 2 * second` giver det samme."
    ),
    praise=Text(en="The car lands right on the thief.", da="Bilen lander lige på tyven."),
    other_solutions=["steps = first * 2 + second * 2"],
    mistakes=[
        Mistake(
            "doubles_second",
            "steps = first + second * 2",
            Text(
                en="Times comes before plus, so only `second` is doubled. Use brackets.",
                da="Gange kommer før plus, så kun `second` bliver fordoblet. Brug en parentes.",
            ),
        ),
        Mistake(
            "doubles_first",
            "steps = 2 * first + second",
            Text(
                en="Times comes before plus, so only `first` is doubled. Use brackets.",
                da="Gange kommer før plus, så kun `first` bliver fordoblet. Brug en parentes.",
            ),
        ),
        Mistake(
            "multiplies_rolls",
            "steps = first * second",
            Text(
                en="The two rolls must still be added. It is the total that is doubled.",
                da="De to slag skal stadig lægges sammen. Det er summen, der skal ganges med 2.",
            ),
        ),
        Mistake(
            "adds_two",
            "steps = first + second + 2",
            Text(
                en="Twice as far is times 2, not plus 2. Use `*`.",
                da="Det dobbelte er gange 2 og ikke plus 2. Brug `*`.",
            ),
        ),
        Mistake("not_callable", "steps = 2(first + second)"),
    ],
)
