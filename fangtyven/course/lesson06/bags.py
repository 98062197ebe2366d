from fangtyven.tutor import Mistake, Prediction, Text

exercise = Prediction(
    lesson=6,
    number=1,
    title=Text(en="Full bags", da="Fulde sække"),
    task=Text(
        en="""
        A bag holds 5000 kr. Read the code, but do not run it. It prints two numbers.

        Put your guess at the first in `first`, and at the second in `second`.
        """,
        da="""
        Der kan være 5000 kr i en sæk. `bags` betyder sække, og `loot` betyder bytte.
        Læs koden uden at køre den. Den skriver to tal.

        Skriv dit gæt på det første tal i `first` og på det andet i `second`.
        """,
    ),
    code="""
        def bags(loot):
            return loot // 5000

        loot = 20000
        print(bags(12000))
        print(bags(9000) + bags(3000))
    """,
    result=("first", "second"),
    starter="""
        first = ...
        second = ...
    """,
    hints=[
        Text(
            en="In each call, `loot` gets the number in the brackets.",
            da="Ved hvert kald får `loot` det tal, der står i parentesen.",
        ),
        Text(
            en="`//` counts only whole bags. How many times does 5000 go into 12000?",
            da="`//` tæller kun hele sække. Hvor mange hele gange går 5000 op i 12000?",
        ),
        Text(
            en="The last line has two calls. Work out `9000 // 5000` and `3000 // 5000`. Then add.",
            da="Sidste linje har to kald. Regn `9000 // 5000` og `3000 // 5000` ud. Læg så sammen.",
        ),
    ],
    solution="""
        first = 2
        second = 1
    """,
    explanation=Text(
        en="12000 kr fills two bags. 9000 kr fills one, and 3000 kr fills none.",
        da="12000 kr fylder to sække. 9000 kr fylder én, og 3000 kr fylder ingen.",
    ),
    praise=Text(
        en="Each call has its own `loot`. The function never used the 20000.",
        da="Hvert kald har sit eget `loot`. Funktionen brugte slet ikke de 20000.",
    ),
    other_solutions=["first, second = 2.0, 1 + 0"],
    mistakes=[
        Mistake(
            "outer_variable",
            "first = 4\nsecond = 8",
            Text(
                en="That fits `loot = 20000`. But a call gives `loot` the number in its brackets.",
                da="Det passer til `loot = 20000`. Men i et kald får `loot` tallet i parentesen.",
            ),
            when=lambda run: run.value[0] == 4,
        ),
        Mistake(
            "keeps_decimals",
            "first = 2.4\nsecond = 2.4",
            Text(
                en="That is what `/` would give. `//` counts only whole bags, and drops the rest.",
                da="Det ville `/` give. `//` tæller kun hele sække og smider resten væk.",
            ),
            when=lambda run: 2.4 in run.value,
        ),
        Mistake(
            "adds_first",
            "first = 2\nsecond = 2",
            Text(
                en="There are two calls here. Each finds its own answer, and only then are they added.",
                da="Her er to kald. De finder hvert sit svar, og først bagefter bliver de lagt sammen.",
            ),
        ),
    ],
)
