from fangtyven.course._stage import TOWN
from fangtyven.model.state import State, Thief
from fangtyven.rules import ending
from fangtyven.tutor import Mistake, Script, Text

MOST = "most = police\nif thief1 > most:\n    most = thief1\n{0} thief2 > most:\n    most = thief2\n"
COUNT = """winners = 0
if police == most:
    winners = winners + 1
{0} thief1 == most:
    winners = winners + 1
{0} thief2 == most:
    winners = winners + 1"""
ENDINGS = [
    (3, 8, 8),
    (2, 5, 9),
    (6, 0, 4),
    (1, 7, 2),
    (4, 4, 4),
    (5, 2, 5),
    (3, 3, 10),
    (0, 0, 0),
    (2, 2, 1),
    (5, 1, 6),
]


def by_the_rules(police: int, thief1: int, thief2: int) -> tuple[int, int]:
    abroad = Thief("thief1", "abroad", money=thief1), Thief("thief2", "abroad", money=thief2)
    end = State(TOWN, abroad, (), "", "over", rewards=police)
    return max(ending.scores(end).values()), len(ending.leaders(end))


exercise = Script(
    lesson=4,
    number=6,
    difficulty=3,
    title=Text(en="Who wins?", da="Hvem vinder?"),
    task=Text(
        en="""
        The game is over. The players' money is in `police`, `thief1` and `thief2`.
        The most money wins, and a tie shares the win.

        Make two variables. `most` is the biggest sum. `winners` is how many players have that sum.

        With 3000, 8000 and 8000 kr, `most` is 8000 and `winners` is 2.
        """,
        da="""
        Spillet er slut. Spillernes penge ligger i `police`, `thief1` og `thief2`.
        Den med flest penge vinder. Står det lige, deler man sejren.

        Lav to variabler. `most` er det største beløb.
        `winners` er, hvor mange spillere der har det beløb.

        Med 3000, 8000 og 8000 kr er `most` 8000, og `winners` er 2.
        """,
    ),
    starter="most = police\nwinners = 0",
    result=("most", "winners"),
    cases=[
        {"police": first * 1000, "thief1": second * 1000, "thief2": third * 1000}
        for first, second, third in ENDINGS
    ],
    expected=by_the_rules,
    hints=[
        Text(
            en="Find `most` first. Start with the police, and see whether each thief beats the record.",
            da="Find `most` først. Start med politiet, og se, om hver tyv slår rekorden.",
        ),
        Text(
            en="Write `if thief1 > most:` and then `most = thief1`. Do the same for `thief2`.",
            da="Skriv `if thief1 > most:` og så `most = thief1`. Gør det samme med `thief2`.",
        ),
        Text(
            en="Then ask each player: `if police == most:`. Add 1 to `winners` for each yes. "
            "Use `if` every time, not `elif`.",
            da="Spørg så hver spiller: `if police == most:`. Læg 1 til `winners` for hvert ja. "
            "Brug `if` hver gang og ikke `elif`.",
        ),
    ],
    solution=MOST.format("if") + COUNT.format("if"),
    explanation=Text(
        en="Every question must be asked, so each has its own `if`.",
        da="Alle spørgsmålene skal stilles, så de har hver sit `if`.",
    ),
    praise=Text(
        en="That is how the game finds its winners, by rule 10.2.",
        da="Sådan finder spillet sine vindere efter regel 10.2.",
    ),
    other_solutions=[
        "money = [police, thief1, thief2]\nmost = max(money)\nwinners = money.count(most)"
    ],
    mistakes=[
        Mistake(
            "one_winner",
            MOST.format("if") + COUNT.format("elif"),
            Text(
                en="The code finds only one winner. "
                "`elif` stops at the first yes, so count with three `if`.",
                da="Koden finder kun én vinder. `elif` stopper ved det første ja, så tæl med tre `if`.",
            ),
        ),
        Mistake(
            "skips_thief2",
            MOST.format("elif") + COUNT.format("if"),
            Text(
                en="Thief 2 has most, but is never compared with thief 1. "
                "Give thief 2 an `if` of their own.",
                da="Tyv 2 har flest penge, men bliver ikke sammenlignet med tyv 1. "
                "Giv tyv 2 sit eget `if`.",
            ),
            when=lambda run: run.value[0] == run.given["thief1"] < run.given["thief2"],
        ),
        Mistake(
            "no_count",
            MOST.format("if") + "winners = 0",
            Text(
                en="Now count the winners. Add 1 for each player who has exactly `most`.",
                da="Tæl nu vinderne. Læg 1 til for hver spiller, der har præcis `most`.",
            ),
        ),
    ],
)
