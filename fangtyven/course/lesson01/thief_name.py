from fangtyven.art import shapes
from fangtyven.art.buildings import GOLD
from fangtyven.course._stage import TOWN, stage
from fangtyven.text.words import kroner
from fangtyven.tutor import Mistake, Picture, Run, Script, Text

BUILDING_WITH = {amount: square for square, amount in TOWN.loot.items()}
LONGEST_SIGN = 20


def judge(run: Run) -> str | None:
    name = run.names.get("name")
    if run.value not in BUILDING_WITH:
        return "no_such_sum"
    return None if isinstance(name, str) and name.strip("? ") else "no_name"


def name_sign(name: str, square: str) -> list[shapes.Shape]:
    """Beside the square, on the side where there is most room."""
    (x, y), width = shapes.centre(square), 0.33 * len(name) + 0.5
    left = x + 0.6 if x < TOWN.width / 2 else x - 0.6 - width
    board = shapes.Box(left, y - 0.4, width, 0.8, GOLD, shapes.INK)
    return [board, shapes.Text(name, left + width / 2, y, 0.5)]


def on_the_job(run: Run) -> Picture:
    """The pupil's thief, in the building that has the pupil's sum."""
    name, loot = str(run.names.get("name", "???"))[:LONGEST_SIGN], run.value
    square = BUILDING_WITH.get(loot, "a6")
    caption = Text(en=f"{name} is still in the hideout.", da=f"{name} er stadig i tyvereden.")
    if loot in BUILDING_WITH:
        money = kroner(loot, run.lang)
        caption = Text(
            en=f"Wanted! {name} has stolen {money}.", da=f"Eftersøgt! {name} har stjålet {money}."
        )
    return stage(TOWN, {"thief1": square}, name_sign(name, square), caption)


exercise = Script(
    lesson=1,
    number=2,
    difficulty=1,
    title=Text(en="Your own thief", da="Din egen tyv"),
    task=Text(
        en="""
        Change two things in the code, and press **▶**.

        1. Make up a name for your thief. Type it between the quotes, in place of `???`.
        2. Pick a bank or a post office in the town. Type its sum in place of `0`.
        """,
        da="""
        Ret to ting i koden, og tryk på **▶**. `name` betyder navn, og `loot` betyder bytte.

        1. Find på et navn til din tyv. Skriv det mellem anførselstegnene i stedet for `???`.
        2. Vælg en bank eller et posthus i byen. Skriv beløbet derfra i stedet for `0`.
        """,
    ),
    starter='name = "???"\nloot = 0',
    result="loot",
    judge=judge,
    picture=on_the_job,
    hints=[
        Text(
            en="The name is text, so it needs quotes. The sum is a number, so it has none.",
            da="Navnet er tekst, så det skal have anførselstegn. Beløbet er et tal, så det skal ikke.",
        ),
        Text(
            en="The banks are green, and the post offices are orange. The sum is on the white sign.",
            da="Bankerne er grønne, og posthusene er orange. Beløbet står på det hvide skilt.",
        ),
        Text(
            en="Write the sum with digits only, as in `loot = 6000`.",
            da="Skriv kun cifrene i beløbet, som i `loot = 6000`.",
        ),
    ],
    solution='name = "Lynet"\nloot = 10000',
    explanation=Text(
        en="Any name will do. The sum can be 2000, 3000, 6000 or 10000.",
        da="Alle navne kan bruges. Beløbet kan være 2000, 3000, 6000 eller 10000.",
    ),
    praise=Text(
        en="Try another sum, and see where your thief goes.",
        da="Prøv et andet beløb, og se, hvor din tyv går hen.",
    ),
    other_solutions=["loot = 3000\nname = 'Søde Åse'"],
    mistakes=[
        Mistake(
            "no_such_sum",
            'name = "Bo"\nloot = 1000000',
            Text(
                en="No building has that sum. "
                "Read a white sign in the town, and put its number in `loot`.",
                da="Ingen bygning har det beløb. Læs et hvidt skilt i byen, og skriv tallet i `loot`.",
            ),
        ),
        Mistake(
            "no_name",
            'name = "???"\nloot = 6000',
            Text(
                en='The sum is fine. Now the thief needs a name, as in `name = "Bo"`.',
                da='Beløbet er fint. Nu mangler tyven et navn, som i `name = "Bo"`.',
            ),
        ),
        Mistake("unknown_name", "name = Bo\nloot = 6000"),
        Mistake("open_quote", 'name = "Bo\nloot = 6000'),
        Mistake("thousands", 'name = "Bo"\nloot = 10 000'),
        Mistake("text_for_number", 'name = "Bo"\nloot = "6000"'),
    ],
)
