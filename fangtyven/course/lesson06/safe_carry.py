from fangtyven.course.lesson06._street import purse
from fangtyven.model.state import Thief
from fangtyven.rules import arrest, robbery
from fangtyven.tutor import Function, Mistake, Picture, Run, Text


def most_to_carry(pile: int, limit: int) -> int:
    amounts = (move.number or 0 for move in robbery.carries(Thief("thief1", money=pile)))
    return max(amount for amount in amounts if arrest.reward(amount) <= limit)


def leaving_the_hideout(run: Run) -> Picture:
    earned = arrest.reward(run.value)
    caption = Text(
        en=f"The thief carries {{kr}}. An arrest would pay {earned} kr.",
        da=f"Tyven tager {{kr}} med. En anholdelse ville give {earned} kr.",
    )
    return purse("n2", run, run.expected, caption)


exercise = Function(
    lesson=6,
    number=6,
    difficulty=3,
    title=Text(en="The careful thief", da="Den forsigtige tyv"),
    task=Text(
        en="""
        A thief has `pile` kroner in a hideout, and wants to carry out as much as possible.
        But if she is caught, the reward must be at most `limit` kroner. Any more, and the police lead.

        Write `most_to_carry(pile, limit)` from scratch. `pile` is whole thousands. `limit` may not be.

        `most_to_carry(12000, 2000)` is 10000, since 11000 kr would give a reward of 3000 kr.
        """,
        da="""
        En tyv har `pile` kroner i sin tyverede. Hun vil have så meget som muligt med ud.
        Men bliver hun fanget, må dusøren højst være `limit` kroner. Ellers kommer politiet foran.

        Skriv `most_to_carry(pile, limit)` helt fra bunden. `pile` er hele tusinder.
        Det er `limit` ikke altid.

        `most_to_carry(12000, 2000)` er 10000, for 11000 kr ville give 3000 kr i dusør.
        """,
    ),
    starter="""
        # en: Write the whole function here.
        # da: Skriv hele funktionen her.
        ...
    """,
    function="most_to_carry",
    cases=[
        {"pile": pile, "limit": limit}
        for pile, limit in [
            (12000, 2000),
            (4000, 3000),
            (12000, 1500),
            (9000, 0),
            (5000, 1000),
            (0, 999),
        ]
    ],
    random_case=lambda dice: {"pile": dice.randrange(40) * 1000, "limit": dice.randrange(16) * 500},
    expected=most_to_carry,
    picture=leaving_the_hideout,
    hints=[
        Text(
            en="Run the reward backwards. How much can she carry for a reward of 1000 kr? Of 2000 kr?",
            da="Regn dusøren baglæns. Hvor meget kan hun bære for 1000 kr i dusør? Og for 2000 kr?",
        ),
        Text(
            en="Each whole 1000 kr of `limit` allows 5000 kr. `limit // 1000` counts them.",
            da="Hver hele 1000 kr i `limit` giver plads til 5000 kr. `limit // 1000` tæller dem.",
        ),
        Text(
            en="Work out `allowed = limit // 1000 * 5000`. She cannot carry more than `pile`: "
            "use `min`.",
            da="Regn `allowed = limit // 1000 * 5000` ud. "
            "Hun kan højst tage `pile` med, så brug `min`.",
        ),
    ],
    solution="""
        def most_to_carry(pile, limit):
            allowed = limit // 1000 * 5000
            return min(pile, allowed)
    """,
    explanation=Text(
        en="There are two ceilings: the reward and the pile. The lower one decides.",
        da="To ting sætter en grænse: dusøren og bunken. Den laveste grænse bestemmer.",
    ),
    other_solutions=[
        """
        def most_to_carry(pile, limit):
            while (pile + 4999) // 5000 * 1000 > limit:
                pile -= 1000
            return pile
        """
    ],
    mistakes=[
        Mistake(
            "more_than_the_pile",
            "def most_to_carry(pile, limit):\n    return limit // 1000 * 5000",
            Text(
                en="The reward fits. But she cannot carry more than she has. Compare with `pile`.",
                da="Dusøren passer. Men hun kan ikke tage mere med, end hun har. "
                "Sammenlign med `pile`.",
            ),
        ),
        Mistake(
            "five_times",
            "def most_to_carry(pile, limit):\n    return min(pile, 5 * limit)",
            Text(
                en="Rewards jump by whole thousands, so a limit of 1500 allows no more than 1000. "
                "Use `//`.",
                da="Dusøren springer i hele tusinder, så 1500 giver ikke mere plads end 1000. "
                "Brug `//`.",
            ),
        ),
        Mistake(
            "takes_the_larger",
            "def most_to_carry(pile, limit):\n    return max(pile, limit // 1000 * 5000)",
            Text(
                en="The code picks the larger of the two sums. Both are ceilings, so pick the smaller.",
                da="Koden vælger det største af de to beløb. Begge er grænser, så vælg det mindste.",
            ),
        ),
    ],
)
