from fangtyven.course.lesson11 import town
from fangtyven.course.lesson11._games import VIEW_SLIPS, times
from fangtyven.tutor import Bot, Mistake, Problem, Run, Text

GAMES, ENOUGH = 6, 2  # a sound plan is still caught in about half the games


def judge(run: Run) -> Problem | str | None:
    games = run.value
    if sum(game.scores()["thief1"] > 0 for game in games) >= ENOUGH:
        return None
    if times(games, "ticket") < ENOUGH:
        return "no_ticket"
    return "stays_in_town"


BOT = """
    def bot(view, moves):
        if view.phase == "buy":
            return "buy %s"
        if %s:
            return view.towards(view.nearest_exit())
        if view.money > 0:
            return view.towards(view.nearest("agency"))
        return view.towards(view.nearest_bank())
"""

exercise = Bot(
    lesson=11,
    number=6,
    difficulty=3,
    title=Text(en="The great escape", da="Den store flugt"),
    task=Text(
        en="""
        Money taken abroad counts in full. Write a thief who robs, buys a ticket and leaves town.
        It must get abroad with money in at least 2 of 6 games.

        - `view.nearest("agency")` is the travel agency. There, `view.phase` becomes `"buy"`.
        - `view.ticket` is `""` until the thief has a ticket.
        - `view.nearest_exit()` is the nearest exit that the ticket opens.

        Does it work? Then move the best of it into your bot in 11.5.
        """,
        da="""
        Penge, der kommer med til udlandet, tæller fuldt ud. Skriv en tyv, der røver, køber billet og
        forlader byen. Den skal nå udlandet med penge i mindst 2 ud af 6 spil.

        - `view.nearest("agency")` er rejsebureauet. Der bliver `view.phase` til `"buy"`.
        - `view.ticket` er `""`, indtil tyven har en billet.
        - `view.nearest_exit()` er den nærmeste flugtrute, som billetten gælder til.

        Virker det? Så flyt det bedste over i din bot i 11.5.
        """,
    ),
    starter="def bot(view, moves):\n    ...",
    board=town,
    games=GAMES,
    round_limit=40,
    judge=judge,
    hints=[
        Text(
            en="The plan has three goals: bank, agency, exit. "
            "How can the bot tell how far it has come?",
            da="Planen har tre mål: bank, rejsebureau og flugtrute. "
            "Hvordan kan botten se, hvor langt den er nået?",
        ),
        Text(
            en="Ask about the last stage first: with a ticket, go to the exit. "
            "Else, with money, go to the agency.",
            da="Spørg om sidste trin først: Med billet går du mod flugtruten. "
            "Ellers går du mod rejsebureauet, hvis du har penge.",
        ),
        Text(
            en='Begin with `if view.ticket != "":`. '
            "You may leave the buying to `view.towards`, which picks a ticket for you.",
            da='Start med `if view.ticket != "":`. '
            "Selve købet kan du overlade til `view.towards`, der vælger en billet for dig.",
        ),
    ],
    solution="""
        def bot(view, moves):
            if view.phase == "buy":
                for move in moves:
                    if move.ticket == "train":
                        return move
            if view.ticket != "":
                return view.towards(view.nearest_exit())
            if view.money > 0:
                return view.towards(view.nearest("agency"))
            return view.towards(view.nearest_bank())
    """,
    explanation=Text(
        en="The bot remembers nothing. "
        "Its ticket and its money show how far the plan has come, even after an arrest.",
        da="Botten husker ingenting. Billetten og pengene viser, hvor langt planen er nået, også "
        "efter en anholdelse.",
    ),
    other_solutions=[
        """
        def bot(view, moves):
            goal = view.ticket or ("agency" if view.money else "bank")
            return view.towards(view.nearest(goal))
        """,
        """
        def bot(view, moves):
            for move in moves:
                if view.phase == "buy" and move.ticket == "boat":
                    return move
            if view.ticket:
                return view.towards(view.nearest_exit())
            richest = max(view.squares("bank"), key=view.loot)
            return view.towards(view.nearest("agency") if view.money else richest)
        """,
    ],
    mistakes=[
        Mistake(
            "stays_in_town",
            (BOT % ("nothing", "view.money == 0 and view.ticket")).replace(
                '"buy nothing"', "moves[-1]"
            ),
            Text(
                en="The thief buys a ticket, but seldom gets away with money. "
                "Ask about the ticket before you ask about the money.",
                da="Tyven køber billet, men slipper sjældent væk med penge. "
                "Spørg om billetten, før du spørger om pengene.",
            ),
        ),
        Mistake(
            "no_ticket",
            BOT % ("nothing", "view.ticket"),
            Text(
                en="The thief seldom gets a ticket. "
                "Rob first, then go to the agency, and choose a move other than `buy nothing`.",
                da="Tyven får sjældent en billet. "
                "Røv først, gå så til rejsebureauet, og vælg et andet træk end `buy nothing`.",
            ),
        ),
        *VIEW_SLIPS,
    ],
)
