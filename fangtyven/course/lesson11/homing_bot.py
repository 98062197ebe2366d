from fangtyven.course.lesson11 import town
from fangtyven.course.lesson11._games import VIEW_SLIPS, times
from fangtyven.tutor import Bot, Mistake, Run, Text


def judge(run: Run) -> str | None:
    games = run.value
    if times(games, "robbery") < len(games):
        return "never_robs"
    if times(games, "lie_low") < len(games):
        return "never_home"
    return "nothing_hidden" if times(games, "hide") < len(games) else None


BOT = """
    def bot(view, moves):
        if view.phase == "carry":
            return moves[%s]
        if %s:
            return view.towards(view.nearest_hideout())
        return view.towards(view.nearest_bank())
"""

exercise = Bot(
    lesson=11,
    number=2,
    difficulty=1,
    title=Text(en="Home with the loot", da="Hjem med byttet"),
    task=Text(
        en="""
        This thief robs and robs, but never hides. Run it, and watch.

        Add a rule: when the thief is **wanted**, head for the nearest hideout.
        You need `view.wanted` and `view.nearest_hideout()`.
        """,
        da="""
        Denne tyv røver og røver, men gemmer sig aldrig. Kør cellen, og se selv.

        Tilføj en regel: Når tyven er **eftersøgt**, skal botten gå mod den nærmeste tyverede.
        Du får brug for `view.wanted` og `view.nearest_hideout()`.
        """,
    ),
    starter="""
        def bot(view, moves):
            # en: In a hideout: the first move carries 0 kr out, so all is hidden.
            # da: I en tyverede: Det første træk tager 0 kr med ud, så alt bliver gemt.
            if view.phase == "carry":
                return moves[0]
            return view.towards(view.nearest_bank())
    """,
    board=town,
    games=4,
    round_limit=20,
    leftover_percent=50,
    judge=judge,
    hints=[
        Text(
            en="The bot takes the first `return` that it reaches. Where must your rule stand?",
            da="Botten bruger det første `return`, den når til. Hvor skal din regel så stå?",
        ),
        Text(
            en="Put `if view.wanted:` above the last line.",
            da="Sæt `if view.wanted:` ind over den sidste linje.",
        ),
        Text(
            en="Under it goes a copy of the last line, with `nearest_hideout` for `nearest_bank`.",
            da="Under den skal der stå en kopi af sidste linje, med `nearest_hideout` i stedet for "
            "`nearest_bank`.",
        ),
    ],
    solution=BOT % (0, "view.wanted"),
    explanation=Text(
        en="The rules are tried from the top, so the most urgent comes first. "
        "The last line is what the bot does otherwise.",
        da="Reglerne bliver prøvet oppefra, så den vigtigste står først. "
        "Sidste linje er det, botten ellers gør.",
    ),
    other_solutions=[BOT % (0, "view.money > 0"), BOT % (0, "view.catchable")],
    mistakes=[
        Mistake(
            "never_home",
            BOT % (0, 'view.phase == "wanted"'),
            Text(
                en="The thief robs, but seldom gets home. "
                "Ask `if view.wanted:`, and put it above the line that heads for the bank.",
                da="Tyven røver, men kommer sjældent hjem. "
                "Spørg `if view.wanted:`, og sæt det over linjen, der går mod banken.",
            ),
        ),
        Mistake(
            "never_robs",
            BOT % (0, "not view.wanted"),
            Text(
                en="The thief hardly robs at all. "
                "Head for the hideout only when wanted, and else for the bank.",
                da="Tyven røver næsten aldrig. "
                "Gå kun mod tyvereden, når tyven er eftersøgt, og ellers mod banken.",
            ),
        ),
        Mistake(
            "nothing_hidden",
            BOT % (-1, "view.wanted"),
            Text(
                en="The thief gets home, but takes the money out again. "
                'Keep the two lines about `"carry"` at the top.',
                da="Tyven kommer hjem, men tager pengene med ud igen. "
                'Behold de to linjer om `"carry"` øverst.',
            ),
        ),
        *VIEW_SLIPS,
    ],
)
