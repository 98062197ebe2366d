from collections import Counter

from fangtyven.course.lesson12 import town
from fangtyven.course.lesson12._trials import heat, trials
from fangtyven.tutor import (
    Function,
    Mistake,
    Picture,
    Text,
)


def first(games: int) -> list[dict[str, list[str]]]:
    rows = trials(town, 40, thieves=2)[:games]
    return [{key: list(row[key]) for key in ("winners", "banks", "arrests")} for row in rows]


def decisive(games: int) -> dict[str, int]:
    won = (row for row in first(games) if "police" in row["winners"])
    return dict(Counter(square for row in won for square in row["arrests"]))


COUNT = """
    def hot_spots(rows):
        found = [square for row in rows if %s for square in row["%s"]]
        return {square: found.count(square) for square in found}
"""

exercise = Function(
    lesson=12,
    number=2,
    difficulty=1,
    title=Text(en="Where is the game lost?", da="Hvor bliver spillet tabt?"),
    task=Text(
        en="""
        `rows` has a dictionary for each game, such as
        `{"winners": ["police"], "banks": ["f7"], "arrests": ["e6"]}`.

        This function counts the robberies on each square. Make two changes:

        - Count the **arrests** instead.
        - Count only games where `"police"` is among the winners.
        """,
        da="""
        `rows` har en ordbog for hvert spil, for eksempel
        `{"winners": ["police"], "banks": ["f7"], "arrests": ["e6"]}`.

        Funktionen tæller røverierne på hvert felt. Lav to ændringer:

        - Tæl **anholdelserne** (`"arrests"`) i stedet.
        - Tæl kun de spil, hvor `"police"` er blandt vinderne (`"winners"`).
        """,
    ),
    starter="""
        def hot_spots(rows):
            counts = {}
            for row in rows:
                for square in row["banks"]:
                    if square not in counts:
                        counts[square] = 0
                    counts[square] = counts[square] + 1
            return counts
    """,
    function="hot_spots",
    parameters=("rows",),
    use=lambda hot_spots, games: hot_spots(first(games)),
    cases=[{"games": games} for games in (40, 15, 5, 0)],
    expected=decisive,
    picture=lambda run: Picture(
        town,
        heat(run.value),
        Text(
            en=f"Your counts from {run.given['games']} games.",
            da=f"Din optælling fra {run.given['games']} spil.",
        ),
    ),
    hints=[
        Text(
            en="Begin with the small change: which key has the squares of the arrests?",
            da="Begynd med den lille ændring: Hvilken nøgle har felterne med anholdelser?",
        ),
        Text(
            en='`row["winners"]` is a list, since a win can be shared. Ask with `in`.',
            da='`row["winners"]` er en liste, for en sejr kan deles. Spørg med `in`.',
        ),
        Text(
            en='Put `if "police" in row["winners"]:` between the two `for` lines, and indent what '
            "follows.",
            da='Sæt `if "police" in row["winners"]:` ind mellem de to `for`-linjer, og ryk det '
            "følgende ind.",
        ),
    ],
    solution="""
        def hot_spots(rows):
            counts = {}
            for row in rows:
                if "police" in row["winners"]:
                    for square in row["arrests"]:
                        if square not in counts:
                            counts[square] = 0
                        counts[square] = counts[square] + 1
            return counts
    """,
    explanation=Text(
        en="First choose the games, then count in them. Much of statistics is those two steps.",
        da="Vælg først spillene, og tæl så i dem. Meget statistik består af de to trin.",
    ),
    praise=Text(
        en="Why those squares? Keep them in mind when you rebuild the town.",
        da="Hvorfor netop de felter? Husk dem, når du bygger byen om.",
    ),
    other_solutions=[COUNT % ('"police" in row["winners"]', "arrests")],
    mistakes=[
        Mistake(
            "all_games",
            COUNT % ("True", "arrests"),
            Text(
                en="These are the arrests in all the games. "
                "Leave out the games that the police did not win.",
                da="Det er anholdelserne i alle spil. Udelad de spil, som politiet ikke vandt.",
            ),
        ),
        Mistake(
            "list_compared",
            COUNT % ('row["winners"] == "police"', "arrests"),
            Text(
                en='No game is counted. `row["winners"]` is a list, and a list never equals a text. '
                "Use `in`.",
                da="Ingen spil bliver talt med. "
                '`row["winners"]` er en liste, og en liste er aldrig lig med en tekst. Brug `in`.',
            ),
        ),
        Mistake(
            "still_robberies",
            COUNT % ('"police" in row["winners"]', "banks"),
            Text(
                en="The games are the right ones, but the code still counts robberies.",
                da="Det er de rigtige spil, men koden tæller stadig røverier.",
            ),
        ),
    ],
)
