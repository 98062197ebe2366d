from fangtyven.course.lesson06._street import LOOT, TOWN, coins
from fangtyven.engine.game import Game
from fangtyven.rules import arrest
from fangtyven.scenes import position
from fangtyven.text.words import kroner
from fangtyven.tutor import Function, Mistake, Picture, Run, Text


def payday(run: Run) -> list[Picture]:
    """A real arrest, in which the pupil's function pays the police."""
    loot, paid = run.given["loot"], run.value
    pieces = {"officer1": "e2", "thief1": "h2"}
    chase = position(TOWN, pieces, {"thief1": loot}, loot=LOOT, wanted="thief1")
    game = Game.from_position(chase)
    game.play("roll 3")
    game.play("walk officer1 h2")
    carried, pay, due = (kroner(amount, run.lang) for amount in (loot, paid, run.expected))
    return [
        Picture(chase, caption=Text(en=f"The thief has {carried}.", da=f"Tyven har {carried}.")),
        Picture(
            game.state,
            coins(paid, run.expected),
            Text(
                en=f"Caught! Your function pays {pay}. The rule says {due}.",
                da=f"Fanget! Din funktion betaler {pay}. Reglen siger {due}.",
            ),
        ),
    ]


exercise = Function(
    lesson=6,
    number=5,
    difficulty=2,
    title=Text(en="Pay the police", da="Betal politiet"),
    task=Text(
        en="""
        Write the function `reward(loot)`. It must return the police's reward.

        The police get 1000 kr for each 5000 kr that the thief carried, **or part of it**.
        So even a small remainder gives 1000 kr.

        | `loot` | 0 | 3000 | 5000 | 12000 |
        |---|---|---|---|---|
        | `reward(loot)` | 0 | 1000 | 1000 | 3000 |
        """,
        da="""
        Skriv funktionen `reward(loot)`. Den skal returnere politiets dusør. `loot` er tyvens bytte.

        Politiet får 1000 kr for hver **påbegyndte** 5000 kr, tyven havde på sig.
        Det vil sige, at en lille rest også giver 1000 kr.

        | `loot` | 0 | 3000 | 5000 | 12000 |
        |---|---|---|---|---|
        | `reward(loot)` | 0 | 1000 | 1000 | 3000 |
        """,
    ),
    starter="""
        def reward(loot):
            # en: Work out the reward, and return it.
            # da: Regn dusøren ud, og returner den.
            return ...
    """,
    function="reward",
    cases=[{"loot": loot} for loot in (12000, 3000, 5000, 6000, 10000, 0, 1000, 4999, 5001, 60000)],
    random_case=lambda dice: {"loot": dice.randrange(1, 200) * 1000},
    expected=arrest.reward,
    picture=payday,
    hints=[
        Text(
            en="Think of bags that hold 5000 kr each. How many bags does the loot need?",
            da="Tænk på sække, der hver kan rumme 5000 kr. Hvor mange sække skal der til byttet?",
        ),
        Text(
            en="`loot // 5000` is the number of full bags. `loot % 5000` is what is left over.",
            da="`loot // 5000` er antallet af fulde sække. `loot % 5000` er det, der er tilovers.",
        ),
        Text(
            en="Begin with `bags = loot // 5000`. Add 1 `if loot % 5000 > 0`. Each bag pays 1000 kr.",
            da="Start med `bags = loot // 5000`. Læg 1 til, hvis `loot % 5000 > 0`. "
            "Hver sæk giver 1000 kr.",
        ),
    ],
    solution="""
        def reward(loot):
            bags = loot // 5000
            if loot % 5000 > 0:
                bags = bags + 1
            return bags * 1000
    """,
    explanation=Text(
        en="First count the full bags. Money left over needs one more bag. Each bag pays 1000 kr.",
        da="Tæl først de fulde sække. Er der penge tilovers, skal der én sæk til. "
        "Hver sæk giver 1000 kr.",
    ),
    other_solutions=[
        "import math\ndef reward(loot):\n    return math.ceil(loot / 5000) * 1000.0",
        "reward = lambda bytte: (bytte + 4999) // 5000 * 1000",
    ],
    mistakes=[
        Mistake(
            "rounds_down",
            "def reward(loot):\n    return loot // 5000 * 1000",
            Text(
                en="The code pays only for each full 5000 kr. "
                "Add 1000 kr when there is money left over.",
                da="Koden betaler kun for hele 5000 kr. Læg 1000 kr til, når der er penge tilovers.",
            ),
        ),
        Mistake(
            "always_one_more",
            "def reward(loot):\n    return (loot // 5000 + 1) * 1000",
            Text(
                en="The code always adds 1000 kr. Add it only when there is money left over.",
                da="Koden lægger altid 1000 kr til. Gør det kun, når der er penge tilovers.",
            ),
        ),
        Mistake(
            "a_fifth",
            "def reward(loot):\n    return loot / 5",
            Text(
                en="The code pays a fifth of the loot. But rewards are whole thousands. "
                "Count with `//`.",
                da="Koden betaler en femtedel af byttet. Men dusøren er altid hele tusinder. "
                "Tæl med `//`.",
            ),
        ),
        Mistake(
            "rounds_to_nearest",
            "def reward(loot):\n    return round(loot / 5000) * 1000",
            Text(
                en="`round` sometimes rounds down. Here even a small rest must count, so always go up.",
                da="`round` runder nogle gange ned. Her tæller selv en lille rest, så rund altid op.",
            ),
        ),
        Mistake(
            "counts_bags",
            "def reward(loot):\n    return (loot + 4999) // 5000",
            Text(
                en="The count is right! Now turn it into kroner: each one pays 1000 kr.",
                da="Antallet er rigtigt! Lav det nu om til kroner: Hver af dem giver 1000 kr.",
            ),
        ),
        Mistake("printed", "def reward(loot):\n    print((loot + 4999) // 5000 * 1000)"),
        Mistake("hard_coded", "def reward(loot):\n    return 3000"),
    ],
)
