from fangtyven.tutor import Mistake, Prediction, Text


def answers(*truths: bool) -> str:
    names = "first", "second", "third"
    return "\n".join(f"{name} = {truth}" for name, truth in zip(names, truths, strict=True))


exercise = Prediction(
    lesson=5,
    number=1,
    difficulty=1,
    title=Text(en="True or false?", da="Sandt eller falsk?"),
    task=Text(
        en="""
        The thief has been in a hideout, so she is no longer wanted.
        But she has taken some money with her.

        The code prints three lines. Guess each of them: `True` or `False`.
        """,
        da="""
        Tyven har været i en tyverede, så hun er ikke eftersøgt mere.
        Men hun har taget nogle penge med.

        Koden skriver tre linjer. Gæt hver af dem: `True` eller `False`.
        """,
    ),
    code="""
        wanted = False
        money = 3000
        print(wanted or money > 0)
        print(wanted and money > 0)
        print(not wanted and money > 5000)
    """,
    starter="first = ...\nsecond = ...\nthird = ...",
    result=("first", "second", "third"),
    hints=[
        Text(
            en="Work out each small question first. Is `money > 0` true? Is `money > 5000`?",
            da="Svar først på hvert lille spørgsmål. Er `money > 0` sandt? Er `money > 5000`?",
        ),
        Text(
            en="`or` needs one true side. `and` needs both.",
            da="`or` skal bruge én sand side. `and` skal bruge begge.",
        ),
        Text(
            en="In the last line, `not` turns only `wanted` round. So it asks `True and False`.",
            da="I den sidste linje vender `not` kun `wanted` om. Så der står `True and False`.",
        ),
    ],
    solution=answers(True, False, False),
    explanation=Text(
        en="The lines ask `False or True`, `False and True`, and `True and False`.",
        da="Der står `False or True`, `False and True` og `True and False`.",
    ),
    praise=Text(
        en="The first line is the dangerous one: the money alone gives her away.",
        da="Den første linje er den farlige: Pengene alene afslører hende.",
    ),
    other_solutions=["first = True\nsecond = third = not first"],
    mistakes=[
        Mistake(
            "not_reaches_far",
            answers(True, False, True),
            Text(
                en="In the last line, `not` belongs only to `wanted`. "
                "The other side of `and` must be true too. Is it?",
                da="I den sidste linje hører `not` kun til `wanted`. "
                "Den anden side af `and` skal også være sand. Er den det?",
            ),
        ),
        Mistake(
            "or_needs_both",
            answers(False, False, False),
            Text(
                en="Look at the first line. With `or`, one true side is enough.",
                da="Se på den første linje. Med `or` er én sand side nok.",
            ),
            when=lambda run: run.value[0] is False,
        ),
        Mistake(
            "and_needs_one",
            answers(True, True, False),
            Text(
                en="Look at the second line. With `and`, both sides must be true.",
                da="Se på den anden linje. Med `and` skal begge sider være sande.",
            ),
            when=lambda run: run.value[1] is True,
        ),
        Mistake("text_for_truth", 'first = "True"\nsecond = "False"\nthird = "False"'),
    ],
)
