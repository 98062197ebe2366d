import random
from typing import Any

from fangtyven.course.lesson10 import hideouts, neighbours
from fangtyven.course.lesson10._search import STREETS, chase, distances, shortest_route
from fangtyven.tutor import (
    Function,
    Mistake,
    Picture,
    Problem,
    Run,
    Text,
    walk,
)


def judge(run: Run) -> Problem | str | None:
    away = {square: steps for square, steps in distances(**run.given).items() if square in hideouts}
    if run.value not in ("", *hideouts):
        return "wrong_value"
    if not run.value:
        return Problem("way_is_open", square=min(away)) if away else None
    if run.value not in away:
        return Problem("cut_off", square=run.value)
    best = min(away, key=away.__getitem__)
    if away[best] < away[run.value]:
        return Problem("one_is_nearer", steps=away[run.value], best=best, fewest=away[best])
    return None


def run_for_it(run: Run) -> list[Picture]:
    start, police = run.given.values()
    route = shortest_route(start, run.value, police) if run.value else [start]
    caption = Text(
        en="The thief runs for the hideout that your function chose.",
        da="Tyven løber mod den tyverede, din funktion valgte.",
    )
    return walk(chase(start, police), "thief1", route, caption if run.value else "")


def random_case(dice: random.Random) -> dict[str, Any]:
    start, *police = dice.sample(STREETS, 4)
    return {"start": start, "police": police}


CHOOSE = """
    def best_hideout(start, police):
        steps = distances(start, %s)
        return %s
"""
OPEN = "[square for square in hideouts if square in steps]"

exercise = Function(
    lesson=10,
    number=5,
    difficulty=2,
    title=Text(en="Run for cover", da="Løb i skjul"),
    task=Text(
        en="""
        Write `best_hideout(start, police)`. It returns the square of the nearest hideout that the
        thief can reach. If two are equally near, either will do. If the police block them all,
        return `""`.

        These are ready to use:

        - `distances(start, police)` from 10.3,
        - `hideouts`, which is `["b7", "j2", "j7"]`.
        """,
        da="""
        Skriv `best_hideout(start, police)`. Den returnerer feltet med den nærmeste tyverede, som
        tyven kan nå. Er to lige tæt på, må du selv vælge. Spærrer politiet for dem alle, så
        returner `""`.

        De her to ligger klar til dig:

        - `distances(start, police)` fra 10.3
        - `hideouts`, som er `["b7", "j2", "j7"]`
        """,
    ),
    starter="def best_hideout(start, police):\n    ...",
    function="best_hideout",
    tools={"distances": distances, "hideouts": hideouts, "neighbours": neighbours},
    cases=[
        {"start": start, "police": police}
        for start, police in [
            ("d4", ["f5", "h4"]),
            ("f5", ["e6"]),
            ("h4", ["j6", "h1"]),
            ("d4", ["f4"]),
            ("c2", []),
        ]
    ],
    random_case=random_case,
    judge=judge,
    picture=run_for_it,
    hints=[
        Text(
            en="Call `distances` once. Then go through `hideouts`, and remember the best so far.",
            da="Kald `distances` én gang. Gå så `hideouts` igennem, og husk den bedste indtil nu.",
        ),
        Text(
            en='Begin with `best = ""` and `fewest = 999`. '
            "A hideout that is cut off is not in the dictionary.",
            da='Start med `best = ""` og `fewest = 999`. '
            "En tyverede, der er spærret af, står ikke i ordbogen.",
        ),
        Text(
            en="`if square in steps and steps[square] < fewest:` then change both `best` and `fewest`.",
            da="`if square in steps and steps[square] < fewest:` Så skal både `best` og `fewest` "
            "ændres.",
        ),
    ],
    solution="""
        def best_hideout(start, police):
            steps = distances(start, police)
            best = ""
            fewest = 999
            for square in hideouts:
                if square in steps and steps[square] < fewest:
                    best = square
                    fewest = steps[square]
            return best
    """,
    explanation=Text(
        en="One search gives the distance to every hideout. The loop keeps the best so far. "
        "Your bot will use that pattern next time.",
        da="Én søgning giver afstanden til alle tyvereder. Løkken husker den bedste indtil nu. "
        "Det mønster skal din bot bruge næste gang.",
    ),
    other_solutions=[CHOOSE % ("police", f'min({OPEN}[::-1], key=steps.get, default="")')],
    mistakes=[
        Mistake(
            "one_is_nearer",
            CHOOSE % ("police", f'max({OPEN}, default="")'),
            Text(
                en="That is {steps} steps, but {best} is only {fewest} away. "
                "Remember the fewest steps so far, and compare each hideout with that.",
                da="Der er {steps} skridt derhen, men kun {fewest} til {best}. "
                "Husk det mindste antal skridt indtil nu, og sammenlign hver tyverede med det.",
            ),
        ),
        Mistake(
            "not_in_steps",
            CHOOSE % ("police", "min(hideouts, key=lambda square: steps[square])"),
            Text(
                en="A hideout that is cut off is not in the dictionary. "
                "Ask with `in` before you look it up.",
                da="En tyverede, der er spærret af, står ikke i ordbogen. "
                "Spørg med `in`, før du slår den op.",
            ),
            when=lambda run: (
                run.problem
                and run.problem.kind == "key"
                and any(square in str(run.problem.facts) for square in hideouts)
            ),
        ),
        Mistake(
            "cut_off",
            CHOOSE % ("police", "min(hideouts, key=lambda square: steps.get(square, 999))"),
            Text(
                en="The police block every way to {square}. "
                'Choose only a hideout that is in the dictionary, or else `""`.',
                da="Politiet spærrer alle veje til {square}. "
                'Vælg kun en tyverede, der står i ordbogen, og ellers `""`.',
            ),
        ),
        Mistake(
            "steps_for_square",
            CHOOSE % ("police", f"min(map(steps.get, {OPEN}), default=0)"),
            Text(
                en="That is a number of steps. Return the hideout's square.",
                da="Det er et antal skridt. Returner tyveredens felt.",
            ),
            when=lambda run: type(run.value) is int,
        ),
        Mistake(
            "way_is_open",
            CHOOSE % ("police", f'min({OPEN}, key=steps.get) if len({OPEN}) == 3 else ""'),
            Text(
                en="The way to {square} is open. Look at all the hideouts before you give up.",
                da="Vejen til {square} er fri. Se på alle tyvereder, før du giver op.",
            ),
        ),
    ],
)
