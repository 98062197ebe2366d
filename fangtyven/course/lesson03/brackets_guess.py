from fangtyven.art import marks
from fangtyven.course._stage import OUTSIDE, at, long_street, numbered, stage
from fangtyven.tutor import Mistake, Picture, Prediction, Run, Text

STREET = long_street(14)


def guesses(run: Run) -> Picture:
    first, second = (at(x, 2, STREET) for x in run.value)
    caption = Text(
        en="The car is at your `first`. The ring is at your `second`.",
        da="Bilen står på dit `first`. Ringen er på dit `second`.",
    )
    signs = [numbered(STREET), marks.trail(["b2", first or "b2"]), marks.ring(second) if second else []]
    return stage(STREET, {"car": first}, signs, caption if first and second else OUTSIDE)


exercise = Prediction(
    lesson=3,
    number=1,
    difficulty=1,
    title=Text(en="Where does the car stop?", da="Hvor stopper bilen?"),
    task=Text(
        en="""
        The car is at x = 2, and the police roll 3. Two pupils work out where it stops.
        Only one of them is right.

        The code prints two numbers. Put the first in `first`, and the second in `second`.
        """,
        da="""
        Bilen holder på x = 2, og politiet slår 3. To elever regner ud, hvor den stopper.
        Kun den ene har ret.

        Koden skriver to tal. Skriv det første i `first` og det andet i `second`.
        """,
    ),
    code="""
        x = 2
        die = 3
        print(x + 2 * die)
        print((x + 2) * die)
    """,
    starter="first = ...\nsecond = ...",
    result=("first", "second"),
    picture=guesses,
    hints=[
        Text(
            en="Write both sums on paper, with numbers in place of the names.",
            da="Skriv begge regnestykker på papir med tal i stedet for navnene.",
        ),
        Text(
            en="Brackets come first. Then times. Then plus.",
            da="Parenteser kommer først. Så gange. Så plus.",
        ),
        Text(
            en="In the first sum, begin with 2 * 3. In the second, begin with 2 + 2.",
            da="Start med 2 * 3 i det første stykke. Start med 2 + 2 i det andet.",
        ),
    ],
    solution="first = 8\nsecond = 12",
    explanation=Text(en="2 + 6 is 8. And 4 * 3 is 12.", da="2 + 6 er 8. Og 4 * 3 er 12."),
    praise=Text(
        en="The first pupil is right: the car drives 6 squares, from 2 to 8.",
        da="Den første elev har ret: Bilen kører 6 felter, fra 2 til 8.",
    ),
    other_solutions=["first = 2 + 6\nsecond = 4 * 3"],
    mistakes=[
        Mistake(
            "left_to_right",
            "first = 12\nsecond = 12",
            Text(
                en="Python does times before plus, even when the plus is written first.",
                da="Python ganger, før den lægger sammen. Også når plusset står først.",
            ),
        ),
        Mistake(
            "skips_brackets",
            "first = 8\nsecond = 8",
            Text(
                en="The brackets change the second sum. Work out what is inside them first.",
                da="Parentesen ændrer det andet stykke. Regn først det ud, der står inde i den.",
            ),
        ),
        Mistake(
            "star_as_plus",
            "first = 7\nsecond = 7",
            Text(
                en="The star `*` means times, not plus.", da="Stjernen `*` betyder gange og ikke plus."
            ),
        ),
        Mistake(
            "swapped",
            "first = 12\nsecond = 8",
            Text(
                en="You have the right numbers. Which of them comes from the sum with `(x + 2)`?",
                da="Du har de rigtige tal. Hvilket af dem kommer fra stykket med `(x + 2)`?",
            ),
        ),
    ],
)
