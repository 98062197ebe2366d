from fangtyven.tutor import PRINTED, Mistake, Script, Text

exercise = Script(
    lesson=1,
    number=4,
    difficulty=2,
    title=Text(en="Bug hunt: the police radio", da="Find fejlene: politiradioen"),
    task=Text(
        en="""
        The radio should call out the thief's `name` and `loot`. If Bo has 6000 kr, it should print:

        ```text
        Stop Bo
        6000 kr
        ```

        A mistake in code is called a **bug**. There is one in each line.
        Run the cell first, and see what happens. Then fix one bug at a time.
        """,
        da="""
        Radioen skal råbe tyvens navn (`name`) og bytte (`loot`) op.
        Hvis Bo har 6000 kr, skal den skrive:

        ```text
        Stop Bo
        6000 kr
        ```

        Der er én fejl i hver `print`-linje. Kør først cellen, og se, hvad der sker.
        Ret så én fejl ad gangen.
        """,
    ),
    starter='print("Stop", "name")\nprint(loot, kr)',
    result=PRINTED,
    cases=[
        {"name": name, "loot": loot} for name, loot in [("Bo", 6000), ("Alma", 2000), ("Omar", 10000)]
    ],
    hints=[
        Text(en="Both bugs are about quotes.", da="Begge fejl handler om anførselstegn."),
        Text(
            en="With quotes, Python prints the word itself. Without them, it looks in a variable.",
            da="Med anførselstegn skriver Python selve ordet. Uden dem kigger Python i en variabel.",
        ),
        Text(
            en="`name` is a variable, so it needs no quotes. But kr is just text.",
            da="`name` er en variabel og skal ikke have anførselstegn. Men kr er bare tekst.",
        ),
    ],
    solution='print("Stop", name)\nprint(loot, "kr")',
    explanation=Text(
        en="Text has quotes. Variables have none.", da="Tekst har anførselstegn. Variabler har ingen."
    ),
    praise=Text(
        en="Finding bugs is a big part of all programming.",
        da="Alle, der programmerer, bruger meget tid på at finde fejl.",
    ),
    other_solutions=['print("Stop " + name)\nunit = "kr"\nprint(loot, unit)'],
    mistakes=[
        Mistake(
            "quoted_name",
            'print("Stop", "name")\nprint(loot, "kr")',
            Text(
                en='`"name"` with quotes is just a word. Remove them to get the thief\'s name.',
                da='`"name"` med anførselstegn er bare et ord. Fjern dem, så får du tyvens navn.',
            ),
        ),
        Mistake(
            "quoted_loot",
            'print("Stop", name)\nprint("loot", "kr")',
            Text(
                en="`loot` is a variable. Put quotes around kr only.",
                da="`loot` er en variabel. Sæt kun anførselstegn om kr.",
            ),
            when=lambda run: "loot" in run.value[1],
        ),
        Mistake(
            "always_bo",
            'print("Stop", "Bo")\nprint(loot, "kr")',
            Text(
                en="Not every thief is called Bo. Use the variable `name`.",
                da="Ikke alle tyve hedder Bo. Brug variablen `name`.",
            ),
        ),
        Mistake(
            "no_kr",
            'print("Stop", name)\nprint(loot)',
            Text(
                en="Now kr is missing. Put it back after a comma, with quotes around it.",
                da="Nu mangler kr. Skriv det igen efter et komma, og sæt anførselstegn om.",
            ),
        ),
        Mistake("unknown_name", 'print("Stop", name)\nprint(loot, kr)'),
    ],
)
