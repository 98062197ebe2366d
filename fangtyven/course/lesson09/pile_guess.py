from fangtyven.tutor import Mistake, Prediction, Text

exercise = Prediction(
    lesson=9,
    number=1,
    difficulty=1,
    title=Text(en="The thief's notebook", da="Tyvens regnskab"),
    task=Text(
        en="`hidden` says how much the thief has in each hideout. The code prints two numbers. Which?",
        da="`hidden` fortæller, hvor meget tyven har gemt i hver tyverede. Koden skriver to tal. "
        "Hvilke?",
    ),
    code="""
        hidden = {"a4": 4000}
        hidden["f7"] = 1000
        hidden["a4"] = 2000
        print(len(hidden))
        print(hidden["a4"])
    """,
    starter="first = ...\nsecond = ...",
    result=("first", "second"),
    hints=[
        Text(
            en="Write the dictionary down after each line.", da="Skriv ordbogen ned efter hver linje."
        ),
        Text(
            en="`len` counts the keys. Can the same key be there twice?",
            da="`len` tæller nøglerne. Kan den samme nøgle være der to gange?",
        ),
        Text(
            en="`=` works as it does for a variable: the old value is gone.",
            da="`=` virker som ved en variabel: Den gamle værdi er væk.",
        ),
    ],
    solution="first = 2\nsecond = 2000",
    explanation=Text(
        en='`"f7"` is a new key. `"a4"` is there already, so its value is replaced. '
        "The thief just lost 4000 kr!",
        da='`"f7"` er en ny nøgle. `"a4"` findes allerede, så værdien bliver skiftet ud. '
        "Tyven har lige mistet 4000 kr!",
    ),
    other_solutions=["first, second = 2, 2000"],
    mistakes=[
        Mistake(
            "added_up",
            "first = 2\nsecond = 6000",
            Text(
                en="`=` does not add. It puts a new value in place of the old one.",
                da="`=` lægger ikke til. Det sætter en ny værdi i stedet for den gamle.",
            ),
            when=lambda run: run.value[1] == 6000,
        ),
        Mistake(
            "key_twice",
            "first = 3\nsecond = 2000",
            Text(
                en="A key is in a dictionary only once. The third line makes no new key.",
                da="En nøgle står kun én gang i en ordbog. Tredje linje laver ikke en ny nøgle.",
            ),
            when=lambda run: run.value[0] == 3,
        ),
        Mistake(
            "first_value",
            "first = 2\nsecond = 4000",
            Text(
                en="That was the value at first. What does the third line do to it?",
                da="Det var værdien til at begynde med. Hvad gør tredje linje ved den?",
            ),
        ),
    ],
)
