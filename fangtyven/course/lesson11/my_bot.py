from dataclasses import replace

from fangtyven.course.lesson11 import town
from fangtyven.course.lesson11._games import VIEW_SLIPS
from fangtyven.tutor import Bot, Mistake, Picture, Problem, Run, Text
from fangtyven.tutor.matches import film

GAMES, ENOUGH = 12, 4  # it plays each role in half of the games, and must win so many in each


def judge(run: Run) -> Problem | None:
    as_thief = sum("police" not in game.winners() for game in run.value if game.seed % 2 == 0)
    as_police = sum(game.winners() == ["police"] for game in run.value if game.seed % 2 == 1)
    for kind, won in ("weak_thief", as_thief), ("weak_police", as_police):
        if won < ENOUGH:
            return Problem(kind, won=won, games=GAMES // 2, enough=ENOUGH)
    return None


def picture(run: Run) -> list[Picture]:
    """A game in the role that needs work."""
    as_police = run.problem is not None and run.problem.kind == "weak_police"
    return film(replace(run, value=run.value[1::2]) if as_police else run)


exercise = Bot(
    lesson=11,
    number=5,
    difficulty=2,
    title=Text(en="Your bot for the tournament", da="Din bot til turneringen"),
    task=Text(
        en="""
        Write the bot that will play for you in the class tournament. It must play **both** roles:
        `view.me` is `"police"` when it is the police.

        To pass, it must beat a bot that moves at random in 4 of 6 games, in each role.
        Begin with your code from 11.2 and 11.4. Then make it your own.

        The tournament is played in another town, so ask `view` instead of naming squares.
        Thieves score all the money that they take abroad, and half of what they have left in town.
        """,
        da="""
        Skriv den bot, der skal spille for dig i klassens turnering. Den skal kunne **begge** roller:
        `view.me` er `"police"`, når den er politiet.

        For at bestå skal den slå en bot, der trækker tilfældigt, i 4 ud af 6 spil i hver rolle.
        Begynd med din kode fra 11.2 og 11.4. Gør den så til din egen.

        Turneringen spilles i en anden by, så spørg `view` i stedet for at skrive bestemte felter.
        Tyvene får point for alle penge, de får med til udlandet, og for halvdelen af dem, de har i
        byen.
        """,
    ),
    starter="""
        def as_police(view, moves):
            ...

        def as_thief(view, moves):
            ...

        def bot(view, moves):
            if view.me == "police":
                return as_police(view, moves)
            return as_thief(view, moves)
    """,
    side="both",
    board=town,
    games=GAMES,
    round_limit=25,
    leftover_percent=50,
    picture=picture,
    judge=judge,
    hints=[
        Text(
            en="Each exercise stands alone, so copy the lines that you need into this cell.",
            da="Hver opgave står alene, så kopier de linjer, du skal bruge, ind i denne celle.",
        ),
        Text(
            en="The lines from 11.4 go under `def as_police`, and those from 11.2 under `def "
            "as_thief`.",
            da="Linjerne fra 11.4 skal stå under `def as_police`, og dem fra 11.2 under `def "
            "as_thief`.",
        ),
        Text(
            en="Leave out the old `def bot` lines. "
            "Both functions must end with a `return` that always gives a move.",
            da="Tag ikke de gamle `def bot`-linjer med. "
            "Begge funktioner skal slutte med et `return`, der altid giver et træk.",
        ),
    ],
    solution="""
        def as_police(view, moves):
            for move in moves:
                if len(view.arrests(move)) > 0:
                    return move
            return view.towards(view.nearest_thief())

        def as_thief(view, moves):
            if view.phase == "carry":
                return moves[0]
            if view.wanted:
                return view.towards(view.nearest_hideout())
            return view.towards(view.nearest_bank())

        def bot(view, moves):
            if view.me == "police":
                return as_police(view, moves)
            return as_thief(view, moves)
    """,
    explanation=Text(
        en="This bot is only a start. It never looks at the danger, and never goes abroad.",
        da="Denne bot er kun en begyndelse. Den ser aldrig på faren og rejser aldrig til udlandet.",
    ),
    praise=Text(
        en="Your bot is ready for the tournament. "
        "The latest version that passes is the one that plays.",
        da="Din bot er klar til turneringen. Det er den seneste udgave, der består, som spiller.",
    ),
    other_solutions=[
        """
        def bot(view, moves):
            if view.me == "police":
                return view.towards(view.nearest_thief())
            goal = view.nearest_hideout() if view.money else view.nearest_bank()
            if view.phase == "move":
                return min(moves, key=lambda move: view.distance(move, goal) + 3 * view.danger(move))
            return moves[0]
        """
    ],
    mistakes=[
        Mistake(
            "weak_police",
            """
            def bot(view, moves):
                if view.me == "police":
                    return moves[0]
                return view.towards(view.nearest_hideout() if view.wanted else view.nearest_bank())
            """,
            Text(
                en="The thief is good enough. As the police, the bot won {won} of {games} games, "
                "and needs {enough}. Arrest when you can, and else go towards the thief.",
                da="Tyven er god nok. Som politi vandt botten {won} af {games} spil, og den skal "
                "vinde {enough}. Anhold, når du kan, og gå ellers mod tyven.",
            ),
        ),
        Mistake(
            "weak_thief",
            "def bot(view, moves):\n    return view.towards(view.nearest_thief() or "
            "view.nearest_hideout())",
            Text(
                en="As the thief, the bot won {won} of {games} games, and needs {enough}. "
                "It must rob a bank, and get the money to safety.",
                da="Som tyv vandt botten {won} af {games} spil, og den skal vinde {enough}. "
                "Den skal røve en bank og få pengene i sikkerhed.",
            ),
        ),
        Mistake(
            "bot_no_move", 'def bot(view, moves):\n    if view.me == "police":\n        return moves[0]'
        ),
        *VIEW_SLIPS,
    ],
)
