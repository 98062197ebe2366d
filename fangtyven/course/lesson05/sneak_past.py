from fangtyven.course._stage import allowed, moved
from fangtyven.course.lesson05._ruling import BOTH, STREET, ruling
from fangtyven.model.state import State
from fangtyven.scenes import position
from fangtyven.tutor import Mistake, Picture, Run, Script, Text


def blocked(police_ahead: bool, catchable: bool) -> State:
    pieces = {"thief1": "d2", "officer1" if police_ahead else "thief2": "f2"}
    return position(STREET, pieces, wanted="thief1" if catchable else None)


def sneaking(run: Run) -> list[Picture]:
    before = blocked(**run.given)
    after = moved(before, "thief1", "h2") if run.value else before
    return ruling(
        run,
        before,
        after,
        Text(en="She may pass.", da="Hun må gå forbi."),
        Text(en="She may not pass.", da="Hun må ikke gå forbi."),
    )


exercise = Script(
    lesson=5,
    number=3,
    difficulty=2,
    title=Text(en="Sneak past", da="Snig dig forbi"),
    task=Text(
        en="""
        Someone stands in the thief's way.
        `police_ahead` is `True` if it is the police, and `False` if it is another thief.

        She may nearly always pass (`may_pass`).
        There is just one ban: she may **not** pass when it is the police **and** she is `catchable`.

        The code is too strict: it never lets her pass the police. Change it.
        """,
        da="""
        Der står nogen i vejen for tyven.
        `police_ahead` er `True`, hvis det er politiet, og `False`, hvis det er en anden tyv.

        Hun må næsten altid gå forbi (`may_pass`). Der er kun ét forbud:
        Hun må **ikke** gå forbi, når det er politiet, **og** hun kan fanges (`catchable`).

        Koden er for streng. Den lader hende aldrig gå forbi politiet. Ret den.
        """,
    ),
    starter="may_pass = not police_ahead",
    result="may_pass",
    cases=[
        {"police_ahead": ahead, "catchable": catchable} for ahead in BOTH for catchable in (False, True)
    ],
    expected=lambda **case: allowed(blocked(**case), 4, "walk thief1 h2"),
    picture=sneaking,
    hints=[
        Text(
            en="There are four cases. In how many of them is she stopped?",
            da="Der er fire muligheder. I hvor mange af dem bliver hun stoppet?",
        ),
        Text(
            en="She is stopped when `police_ahead and catchable`. `may_pass` is the opposite of that.",
            da="Hun bliver stoppet, når `police_ahead and catchable`. "
            "`may_pass` er det modsatte af det.",
        ),
        Text(
            en="Put brackets around the whole ban. Write `not` in front of them.",
            da="Sæt parentes om hele forbuddet. Skriv `not` foran.",
        ),
    ],
    solution="may_pass = not (police_ahead and catchable)",
    explanation=Text(
        en="`not police_ahead or not catchable` means just the same.",
        da="`not police_ahead or not catchable` betyder præcis det samme.",
    ),
    praise=Text(
        en="With empty pockets and a clean name, she can stroll right past the police.",
        da="Med tomme lommer og rent mel i posen kan hun gå lige forbi politiet.",
    ),
    other_solutions=["may_pass = not police_ahead or not catchable"],
    mistakes=[
        Mistake(
            "no_brackets",
            "may_pass = not police_ahead and catchable",
            Text(
                en="`not` turns only `police_ahead` round. Use brackets to turn the whole ban round.",
                da="`not` vender kun `police_ahead` om. "
                "Brug en parentes til at vende hele forbuddet om.",
            ),
        ),
        Mistake(
            "two_bans",
            "may_pass = not police_ahead and not catchable",
            Text(
                en="Now one thing is enough to stop her. She is stopped only when both are true.",
                da="Nu er én ting nok til at stoppe hende. Hun skal kun stoppes, når begge er sande.",
            ),
        ),
        Mistake(
            "the_ban",
            "may_pass = police_ahead and catchable",
            Text(
                en="That is the ban itself. `may_pass` must be the opposite, so use `not`.",
                da="Det er selve forbuddet. `may_pass` skal være det modsatte, så brug `not`.",
            ),
        ),
        Mistake(
            "stopped_by_thieves",
            "may_pass = not catchable",
            Text(
                en="A thief may always pass another thief. Use `police_ahead` too.",
                da="En tyv må altid gå forbi en anden tyv. Brug også `police_ahead`.",
            ),
        ),
    ],
)
